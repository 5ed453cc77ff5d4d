// Shows dates in this device's time zone. The server knows only UTC, where an evening may be the next day.
const format = { weekday: "short", day: "numeric", month: "long", year: "numeric" };

for (const time of document.querySelectorAll("time[datetime]")) {
  time.textContent = new Date(time.dateTime).toLocaleDateString(document.documentElement.lang, format);
}

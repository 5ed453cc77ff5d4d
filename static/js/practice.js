// Brings the practice table's screen that must act into view: a phone whose turn it is, or else the room page.
// The wait lets a player see what their tap did, and outlasts a double tap.
const FOLLOW_AFTER_MS = 700;

const table = document.querySelector(".practice");
const frames = [...table.querySelectorAll("iframe")];
const tabs = [...table.querySelectorAll(".screen-tabs button")];
const [roomPage, ...phones] = frames;
let current = roomPage;
let due = [roomPage];
let timer;

function mustAct({ contentDocument: page }) {
  if (!page) return false;
  const hasTurn = page.querySelector("[data-my-turn]") && page.querySelector("#board form, #taps .main, #taps .yes");
  return Boolean(hasTurn || page.querySelector("#taps > form > .main"));
}

function select(frame) {
  current = frame;
  frames.forEach((each, number) => {
    each.classList.toggle("current", each === frame);
    tabs[number].setAttribute("aria-pressed", each === frame);
  });
}

// Only a change in who must act moves the view, so that a player can look round the table in peace.
function noteWhoIsDue() {
  const acting = phones.filter(mustAct);
  const now = acting.length > 0 ? acting : [roomPage];
  if (now.length === due.length && now.every((frame) => due.includes(frame))) return;
  due = now;
  tabs.forEach((tab, number) => tab.classList.toggle("due", due.includes(frames[number])));
  clearTimeout(timer);
  timer = setTimeout(follow, FOLLOW_AFTER_MS);
}

function follow() {
  if (!due.includes(current)) select(due[0]);
  if (frames.includes(document.activeElement)) current.focus({ preventScroll: true });
  current.scrollIntoView({ block: "nearest" });
}

function watch(frame) {
  frame.contentDocument?.addEventListener("parlour:drawn", noteWhoIsDue);
  frame.contentDocument?.addEventListener("pointerdown", () => select(frame));
  noteWhoIsDue();
}

// On a phone, 100vh includes what the browser's own bars cover.
function fitWindow() {
  table.style.setProperty("--window-height", `${innerHeight}px`);
}

frames.forEach((frame, number) => {
  tabs[number].addEventListener("click", () => select(frame));
  frame.addEventListener("load", () => watch(frame));
  watch(frame);
});
addEventListener("resize", fitWindow);
fitWindow();
select(roomPage);
table.classList.add("tabbed");

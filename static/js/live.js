// Keeps the page current over a socket, and gets it back whatever the phone has been through.
// htmx's own socket extension neither notices a half-dead socket nor reconnects on waking.
const SILENCE_MS = 8000;
const FIRST_SCREEN_MS = 4000;
const QUEUE_MS = 25000;
const WAKE_CHECK_MS = 1000;
const ANSWER_EVERY_MS = 7000;
const REQUEST_MS = 8000;
const RELOAD = 4000;
// Given no title, htmx looks for one with a selector that throws before Chrome 88. This one is never shown.
const TITLE = "<head><title>Parlour</title></head>";

const offline = document.getElementById("offline");
let socket, watchdog, retry, offlineSoon, answeredAt;
let failures = 0;
let wasLive = false;
let draws = 0;

// While this is false, forms are plain forms and fallback.js keeps the page current by reloading it.
export const isScripted = () => document.documentElement.hasAttribute("data-scripted");
export const isLive = () => Boolean(socket) && socket.readyState === WebSocket.OPEN;
// The first draw only confirms what the page was loaded with. It may come before a later script is listening.
export const isFirstDraw = () => draws === 1;

export function send(text) {
  socket.send(text);
}

export function draw(text) {
  draws++;
  document.dispatchEvent(new Event("parlour:drawing"));
  // The swap itself is synchronous; only its promise is not.
  htmx.swap({ text: TITLE + text, swap: "none", target: document.body, sourceElement: document.body }).catch(giveUp);
  const { name, language } = document.querySelector("#place template").dataset;
  // Another tab has changed this device's language, and only a load redraws the rest of this page.
  if (language !== document.documentElement.lang) location.reload();
  document.body.dataset.place = name;
  document.dispatchEvent(new CustomEvent("parlour:drawn", { detail: text }));
}

function giveUp(error) {
  document.documentElement.removeAttribute("data-scripted");
  hangUp();
  throw error;
}

export function connect() {
  dial(FIRST_SCREEN_MS);
}

function dial(patience) {
  hangUp();
  if (!isScripted()) return;
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  try {
    socket = new WebSocket(`${scheme}://${location.host}${location.pathname}/live${location.search}`);
  } catch {
    return lost(); // Safari throws when a security policy forbids the socket.
  }
  answeredAt = -Infinity;
  socket.onmessage = ({ data }) => heard(data);
  socket.onclose = ({ code }) => (code === RELOAD ? location.replace(location.href) : lost({ refused: true }));
  watchdog = setTimeout(lost, patience);
}

function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (!socket) return;
  socket.onmessage = socket.onclose = null;
  socket.close();
  socket = null;
}

function heard(text) {
  failures = 0;
  wasLive = true;
  showOffline(false);
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE_MS);
  if (performance.now() - answeredAt > ANSWER_EVERY_MS) {
    answeredAt = performance.now();
    socket.send("");
  }
  if (text.trim()) draw(text);
}

function lost({ refused } = {}) {
  hangUp();
  showOffline(true);
  if (failures > 0) poll();
  // A server that refused is restarting, and will have a queue. Leaving it would make it longer.
  const patience = refused && wasLive && failures > 0 ? QUEUE_MS : FIRST_SCREEN_MS;
  const wait = Math.min(200 * 2 ** failures++, 2400);
  retry = setTimeout(dial, wait * (0.75 + Math.random() / 2), patience);
}

function showOffline(on) {
  if (on) {
    offlineSoon ||= setTimeout(() => (offline.hidden = false), 700);
  } else {
    clearTimeout(offlineSoon);
    offlineSoon = 0;
    offline.hidden = true;
  }
}

// Asks this page's own address for fragments. If the room has moved or gone, the page follows.
export async function request(options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), REQUEST_MS);
  const headers = { "HX-Request": "true" };
  const response = await fetch(location.href, { ...options, headers, signal: patience.signal });
  if (response.redirected || [403, 404].includes(response.status)) location.replace(location.href);
  const text = await response.text();
  if (!text.startsWith("<div id=")) throw new Error(response.statusText);
  return text;
}

// While sockets fail, plain requests keep the screen current, and learn if the room has gone.
export async function poll() {
  try {
    const text = await request({ method: "GET" });
    if (!isLive()) draw(text);
  } catch {
    // Still offline: the next failed socket asks again.
  }
}

// A phone that slept may hold a socket that is dead but looks open, so waking starts afresh.
function wake() {
  if (!document.hidden) connect();
}

if (window.htmx) {
  document.documentElement.setAttribute("data-scripted", "");
  let awakeAt = Date.now();
  setInterval(() => {
    if (Date.now() - awakeAt > 4 * WAKE_CHECK_MS) wake();
    awakeAt = Date.now();
  }, WAKE_CHECK_MS);
  document.addEventListener("visibilitychange", wake);
  document.addEventListener("resume", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
}

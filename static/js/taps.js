// Sends forms without leaving the page: by socket when it can, and else by the same POST.
// A form names its step, so sending one twice is safe.
import { connect, draw, isLive, isScripted, poll, request, send } from "./live.js";
import { clearNotice, hasNotice, showMessage, showNotice } from "./notice.js";

const ANSWER_MS = 1500;

// A player's other taps go by POST, whose answer can set a cookie.
const isWatching = document.documentElement.classList.contains("watching");
const pending = new Set();
let queue = Promise.resolve();

async function submit(form, body) {
  clearNotice();
  // Found now, because the answer may take the form away.
  const sheets = [...document.querySelectorAll(".sheet")].filter((sheet) => sheet.contains(form));
  const bySocket = ("timely" in form.dataset || isWatching) && isLive();
  if (!(bySocket && (await sendBySocket(body).catch(() => false)))) {
    if (bySocket) connect();
    await post(body);
  }
  if (hasNotice()) return showNotice();
  form.reset();
  for (const sheet of sheets) sheet.querySelector(":scope > .close").click();
}

function sendBySocket(body) {
  return new Promise((resolve) => {
    const finish = (answered) => (document.removeEventListener("parlour:drawn", onDrawn), resolve(answered));
    const onDrawn = ({ detail }) => detail.startsWith('<div id="notice"') && finish(true);
    document.addEventListener("parlour:drawn", onDrawn);
    setTimeout(finish, ANSWER_MS, false);
    send(body.toString());
  });
}

async function post(body) {
  try {
    draw(await request({ method: "POST", body }));
    if (!isLive()) poll();
  } catch {
    showMessage(document.getElementById("toast").dataset.unsent);
  }
}

function onSubmit(event) {
  const form = event.target;
  // A form with an address of its own, such as the language picker, is not a tap.
  if (!isScripted() || form.hasAttribute("action")) return;
  event.preventDefault();
  if (pending.has(form)) return;
  const body = new URLSearchParams(new FormData(form));
  pending.add(form);
  const sent = queue.then(() => submit(form, body));
  // The next tap waits for this one, whether or not it threw.
  queue = sent.catch((error) => console.error(error)).then(() => pending.delete(form));
}

// When the focused button goes with its question, a keyboard carries on from the new one.
function keepKeyboardPlace() {
  let byKeyboard, hadFocus;
  document.addEventListener("keydown", () => (byKeyboard = true));
  document.addEventListener("pointerdown", () => (byKeyboard = false));
  document.addEventListener("parlour:drawing", () => (hadFocus = byKeyboard && document.activeElement));
  document.addEventListener("parlour:drawn", () => {
    if (hadFocus && !hadFocus.isConnected) document.querySelector("main").focus({ preventScroll: true });
  });
}

// When only the step in the menu's forms has changed, the server sends it alone.
function stepMenu({ detail }) {
  if (!detail.includes('<div id="step"')) return;
  const step = document.getElementById("step").textContent;
  for (const field of document.querySelectorAll("#options [name=step]")) field.value = step;
}

document.addEventListener("parlour:drawn", stepMenu);
document.addEventListener("submit", onSubmit);
keepKeyboardPlace();

// Sends forms without leaving the page: by socket when it can, and else by the same POST.
// A form names its step, so sending one twice is safe.
import { connect, draw, isLive, poll, request, send } from "./live.js";

const ANSWER_MS = 1500;
const DOUBLE_TAP_MS = 350;
const NOTICE_MS = 6000;

const toast = document.getElementById("toast");
const notice = () => document.getElementById("notice");
let queue = Promise.resolve();
let last = { form: null, at: 0, pending: false };
let noticeTimer;

async function submit(form, body) {
  notice().replaceChildren();
  // Found now, because the answer may take the form away.
  const sheets = [...document.querySelectorAll(".sheet")].filter((sheet) => sheet.contains(form));
  const bySocket = "timely" in form.dataset && isLive();
  if (!(bySocket && (await sendBySocket(body)))) {
    if (bySocket) connect();
    await post(body);
  }
  if (notice().firstChild) return showNotice();
  form.reset();
  sheets.filter((sheet) => sheet.isConnected).forEach(close);
}

function sendBySocket(body) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const finish = (answered) => (waiting.abort(), resolve(answered));
    const onDrawn = ({ detail }) => detail.startsWith('<div id="notice"') && finish(true);
    document.addEventListener("parlour:drawn", onDrawn, { signal: waiting.signal });
    setTimeout(finish, ANSWER_MS, false);
    send(body.toString());
  });
}

async function post(body) {
  try {
    draw(await request({ method: "POST", body }));
    if (!isLive()) poll();
  } catch {
    notice().append(Object.assign(document.createElement("p"), { textContent: toast.dataset.unsent }));
  }
}

function showNotice() {
  if (toast.showPopover) {
    // Shown again each time, to lie above any sheet that is open.
    toast.popover = "manual";
    toast.hidePopover();
    toast.showPopover();
  }
  clearTimeout(noticeTimer);
  if (!notice().querySelector("form")) noticeTimer = setTimeout(() => notice().replaceChildren(), NOTICE_MS);
}

function close(sheet) {
  sheet.removeAttribute("open");
  sheet.hidePopover?.();
}

function onSubmit(event) {
  event.preventDefault();
  const form = event.target;
  const again = form === last.form && !form.matches(".asks") && event.timeStamp - last.at < DOUBLE_TAP_MS;
  if (again || (form === last.form && last.pending)) return;
  const tap = (last = { form, at: event.timeStamp, pending: true });
  const body = new URLSearchParams(new FormData(form));
  document.documentElement.classList.add("settling");
  setTimeout(() => document.documentElement.classList.remove("settling"), DOUBLE_TAP_MS);
  queue = queue.then(() => submit(form, body)).finally(() => (tap.pending = false));
}

// When the focused button goes with its question, a keyboard carries on from the new one.
function keepKeyboardPlace() {
  let hadFocus;
  document.addEventListener("parlour:drawing", () => (hadFocus = document.querySelector(":focus-visible")));
  document.addEventListener("parlour:drawn", () => {
    if (hadFocus && !hadFocus.isConnected) document.querySelector("main").focus({ preventScroll: true });
  });
}

if (window.htmx) {
  document.addEventListener("submit", onSubmit);
  keepKeyboardPlace();
}

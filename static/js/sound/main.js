// The show's sound, on the room page or the one phone. It compares each screen with the one before and plays what
// is new, so a reload or a reconnect plays nothing again.
import { isFirstDraw } from "../live.js";
import { afterTimedLines, forgetElements, isAnimating, noteNewElements } from "./animated.js";
import { playEffect, preloadEffects, stopEffects } from "./effects.js";
import { followScreen } from "./music.js";
import { dropIfStale, forgetQueue, hush, say } from "./narrator.js";
import { canPlay, onPermission, tryToStart } from "./output.js";
import { isOn, onSwitch } from "./switches.js";

const WELCOME = "welcome";

const find = (selector) => document.querySelector(selector);
const isPaused = ({ line }) => Boolean(line?.startsWith("paused"));
let before = look();
let untaught; // A lesson that has yet to be spoken.

function look() {
  const prompt = find(".prompt");
  return {
    prompt: prompt.id,
    line: prompt.dataset.line,
    moment: find(".moment")?.id,
    lesson: find("#board .lesson"),
    players: find(".roster")?.querySelectorAll(".chip").length,
    left: find(".face.urgent, .face.count")?.dataset.left,
  };
}

function effectFor(now) {
  if (now.moment && now.moment !== before.moment) return find(".moment").dataset.cue;
  if (now.players > before.players) return "arrive";
  if (now.prompt !== before.prompt && find(".prompt").dataset.cue) return find(".prompt").dataset.cue;
  if (now.left && now.left !== before.left) return now.left === "0" ? "buzzer" : "tick";
}

function sayPromptsLine({ prompt, line }) {
  say({ key: line, isCurrent: () => look().prompt === prompt && look().line === line });
}

function narrate(now) {
  const isNewMoment = now.moment && now.moment !== before.moment;
  const isNewPrompt = now.prompt !== before.prompt || now.line !== before.line;
  if (isNewMoment || isNewPrompt) forgetQueue();
  // A count is spoken in time with its numbers, so it can't wait for another line to end.
  if (isNewPrompt && find(".face.count")) hush();
  dropIfStale();
  if (isNewMoment) say({ key: find(".moment").dataset.line, isCurrent: () => look().moment === now.moment });
  else if (isPaused(before) && !isPaused(now) && now.players === undefined) {
    say({ key: "resumed", isCurrent: () => look().prompt === now.prompt });
  }
  noteNewElements();
  if (isNewPrompt && now.line !== WELCOME) afterTimedLines(() => sayPromptsLine(now));
  if (now.lesson !== before.lesson) untaught = now.lesson;
}

function isFirstWelcome() {
  try {
    const wasSaid = sessionStorage.getItem(WELCOME) === location.pathname;
    sessionStorage.setItem(WELCOME, location.pathname);
    return !wasSaid;
  } catch {
    return false; // Where storage is blocked, a reload can't be told from a first visit.
  }
}

// Starts whatever is still worth hearing late, if sound has only just been allowed or switched on.
function catchUp() {
  followScreen();
  preloadEffects();
  if (!canPlay("voice")) return;
  if (before.line === WELCOME && isFirstWelcome()) say({ key: WELCOME, isCurrent: () => look().line === WELCOME });
  if (untaught && ![...document.querySelectorAll(".moment")].some(isAnimating)) teach();
}

function teach() {
  for (const [number, card] of [...untaught.children].entries()) {
    if (card.hasAttribute("data-silent")) continue;
    say({ key: `lesson-${number + 1}`, mark: card, isCurrent: () => card.isConnected });
  }
  untaught = null;
}

document.addEventListener("parlour:drawn", () => {
  const now = look();
  if (isFirstDraw()) forgetElements(); // moments.js finishes their animations.
  playEffect(effectFor(now));
  narrate(now);
  const isNewPrompt = now.prompt !== before.prompt;
  before = now;
  if (isNewPrompt) tryToStart();
  catchUp();
});

document.addEventListener("parlour:skipped", () => {
  forgetElements();
  stopEffects();
  hush();
});

document.addEventListener("animationend", () => untaught && catchUp());
document.addEventListener("visibilitychange", followScreen);
onSwitch(() => {
  if (!isOn("voice")) hush();
  if (!isOn("effects")) stopEffects();
});
onPermission(catchUp);
tryToStart();

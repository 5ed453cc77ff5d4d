// Speaks lines one after another, each only for as long as what it is about is on the screen.
import { hideCaption, showCaption } from "./captions.js";
import { decode, index } from "./library.js";
import { duck } from "./music.js";
import { canPlay, play } from "./output.js";
import { speak } from "./speech.js";

const PAUSE_MS = 350;

const unused = new Map(); // The wordings of each line that have yet to be said, and the last that was.
let queue = [];
let speaking;

// A line has a `key` and an `isCurrent` function. It may have an element to `mark` while it is spoken.
export function say(line) {
  if (!line.key || !canPlay("voice")) return;
  if (![speaking, ...queue].some((each) => each?.key === line.key && each.isCurrent())) queue.push(line);
  if (!speaking) speakNext();
}

export function forgetQueue() {
  queue = [];
}

export function hush() {
  forgetQueue();
  if (speaking) speakNext();
}

// Call it after each redraw, which also takes the mark off an element.
export function dropIfStale() {
  if (speaking && !speaking.isCurrent()) speakNext();
  else if (speaking?.stop) speaking.mark?.setAttribute("data-speaking", "");
}

// Every wording is used before any comes again, and none is used twice running.
function choose(wordings) {
  const name = JSON.stringify(wordings);
  const { left = [], last } = unused.get(name) ?? {};
  const pool = left.length > 0 ? left : [...wordings.keys()];
  const choices = pool.length > 1 ? pool.filter((number) => number !== last) : pool;
  const chosen = choices[Math.floor(Math.random() * choices.length)];
  unused.set(name, { left: pool.filter((number) => number !== chosen), last: chosen });
  return wordings[chosen];
}

function endLine() {
  if (!speaking?.stop) return;
  clearTimeout(speaking.timer);
  speaking.stop();
  speaking.mark?.removeAttribute("data-speaking");
  hideCaption();
  duck(false);
}

async function speakNext() {
  endLine();
  queue = queue.filter((each) => each.isCurrent());
  const line = (speaking = queue.shift());
  if (!line) return;
  const wordings = (await index()).lines[line.key];
  const wording = wordings && choose(wordings);
  const buffer = wording?.url && (await decode(wording.url));
  if (line !== speaking) return;
  if (!wording || (wording.url && !buffer) || !canPlay("voice")) return speakNext();
  const goOnIn = (ms) => {
    clearTimeout(line.timer);
    line.timer = setTimeout(speakNext, ms + PAUSE_MS);
  };
  if (buffer) {
    duck(true);
    line.stop = play(buffer);
    goOnIn(buffer.duration * 1000);
  } else line.stop = speak(wording.text, () => goOnIn(0));
  line.mark?.setAttribute("data-speaking", "");
  showCaption(wording.text);
}

addEventListener("pagehide", hush); // A device's voice would talk on over the next page.

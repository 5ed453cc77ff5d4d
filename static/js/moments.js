// Paces the page's animations: ends them on a page load, so that a reload never replays them, and when the host
// skips, and speeds them up at a brisk pace. A skip is announced to other scripts as "parlour:skipped".
import { isFirstDraw, request } from "./live.js";

const BRISK_RATE = 2;
const CONTROLS = "button, a, summary, label, input, select, textarea, .sheet";

const onTv = document.documentElement.classList.contains("tv");
const pace = () => document.querySelector("#pace template").dataset;
const isFinite = (animation) => animation.effect.getComputedTiming().endTime !== Infinity;
const running = () => document.getAnimations().filter((each) => isFinite(each) && each.playState !== "finished");
let skips = Number(pace().skips); // How many this page has carried out, which includes its own on their way.
let lastSweep;

export function finishAll() {
  for (const animation of running()) animation.finish();
}

// In place of :has(), so that a place can hold back the buttons and clocks that would give a result away.
function markSuspense() {
  document.body.classList.toggle("in-suspense", Boolean(document.querySelector("[data-suspense]")));
}

function hurry() {
  if (!("brisk" in pace())) return;
  for (const animation of running()) if (animation.playbackRate === 1) animation.playbackRate = BRISK_RATE;
}

function skipHere() {
  document.dispatchEvent(new Event("parlour:skipped"));
  finishAll();
}

// It goes by a request of its own, so that it never holds up a tap.
function skipEverywhere() {
  skipHere();
  if (!("maySkip" in pace())) return;
  const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ do: "skip_moment", csrfmiddlewaretoken });
  skips++;
  request({ method: "POST", body }).catch(() => (skips = Number(pace().skips)));
}

function skipIfPlaying() {
  if (running().length > 0 || document.querySelector("#narration:not([hidden])")) skipEverywhere();
}

const hasOpenSheet = () => [...document.querySelectorAll(".sheet")].some((sheet) => sheet.getClientRects().length > 0);

document.addEventListener("parlour:drawn", () => {
  markSuspense();
  if (isFirstDraw()) finishAll();
  if (Number(pace().skips) > skips) {
    skips = Number(pace().skips);
    skipHere();
  }
  Promise.resolve().then().then(hurry); // After the animations that other scripts start in a microtask.
});
// Some animations begin without a redraw, as when a place's stylesheet arrives.
document.addEventListener("animationstart", () => {
  if (lastSweep !== document.timeline.currentTime) hurry();
  lastSweep = document.timeline.currentTime;
});

document.addEventListener("click", ({ target }) => target.closest("#skip") && skipEverywhere());
if (onTv) {
  let closesSheet;
  document.addEventListener("pointerdown", () => (closesSheet = hasOpenSheet()));
  document.addEventListener("click", ({ target }) => !closesSheet && !target.closest(CONTROLS) && skipIfPlaying());
  // It listens first, because Escape closes any sheet.
  addEventListener(
    "keydown",
    ({ key, target, repeat }) => {
      const isSkip = key === "Escape" || ([" ", "Enter"].includes(key) && !target.closest(CONTROLS));
      if (isSkip && !repeat && !hasOpenSheet()) skipIfPlaying();
    },
    true,
  );
}
markSuspense();
finishAll();

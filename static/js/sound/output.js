// The page's audio context, and the browser's permission to use it.
import { controls, isAnyOn, isOn, listen, page } from "./switches.js";

const OFFER_AFTER_MS = 600;
const KEYS_THAT_ALLOW_NOTHING = ["Escape", "Shift", "Control", "Alt", "Meta"];

const offer = page === "tv" && controls.getElementById("sound-on");
const listeners = [];
let isStarting = false;
let offerSoon;

export let context;

const isAllowed = () => isStarting || context?.state === "running";

// Nothing may be started while this is false, or it would all come out at once after the next tap.
export const canPlay = (name) => isOn(name) && isAllowed();
export const onPermission = (listener) => listeners.push(listener);

function notePermission() {
  clearTimeout(offerSoon);
  if (offer && isAnyOn() && !isAllowed()) offerSoon = setTimeout(() => (offer.hidden = false), OFFER_AFTER_MS);
  else if (offer) offer.hidden = true;
  for (const listener of listeners) listener();
}

// Most browsers allow sound only after a tap, but some count a tap on the page before, or in another frame.
export function tryToStart({ tapped = false } = {}) {
  // Only "playback" is heard on an iPhone set to silent. It also stops other apps' music, so silence gives it up.
  // eslint-disable-next-line no-restricted-properties -- Used only where it exists.
  if (tapped && "audioSession" in navigator) navigator.audioSession.type = isAnyOn() ? "playback" : "ambient";
  if (isAnyOn() && !isAllowed()) {
    context ??= Object.assign(new AudioContext(), { onstatechange: notePermission });
    isStarting = tapped;
    const settle = () => (isStarting = false);
    context.resume().then(settle, settle);
  }
  notePermission();
}

// Starts a buffer, and returns a function that fades it out and stops it.
export function play(buffer, { to = context.destination, after = 0, from = 0, fadeIn = 0, ...options } = {}) {
  const source = new AudioBufferSourceNode(context, { buffer, ...options });
  const volume = new GainNode(context, { gain: fadeIn ? 0 : 1 });
  if (fadeIn) fade(volume, 1, fadeIn);
  source.connect(volume).connect(to);
  source.onended = () => volume.disconnect();
  source.start(context.currentTime + after, from);
  return (seconds = 0) => {
    if (seconds) fade(volume, 0, seconds);
    source.stop(context.currentTime + seconds);
  };
}

export function fade({ gain }, level, seconds) {
  gain.setTargetAtTime(level, context.currentTime, seconds / 5);
}

listen(controls, "click", ({ isTrusted }) => tryToStart({ tapped: isTrusted }));
listen(controls, "keydown", ({ key }) => tryToStart({ tapped: !KEYS_THAT_ALLOW_NOTHING.includes(key) }));
addEventListener("pagehide", () => offer && (offer.hidden = true));

// Reads out a line that has no recording, in a voice of the device's own if it has one for the page's language.
import { duck } from "./music.js";

const NOTICE_MS = 1500;
const LETTER_MS = 60;
const IDEOGRAPHS = /[\u3040-\u9fff]/g; // Each takes as long to read as three letters.
const SLOWEST_VOICE = 3; // As a multiple of the reading time.

const { lang } = document.documentElement;
const synthesis = window.speechSynthesis;

const readingMs = (text) => NOTICE_MS + LETTER_MS * text.replace(IDEOGRAPHS, "abc").length;

/* eslint-disable no-restricted-properties -- Every supported browser has these on Intl.Locale. */
// Fills in a tag's script and region, which tell Mandarin's "zh-CN" from Cantonese's "zh-HK".
function localeOf(tag) {
  try {
    return new Intl.Locale(tag.replace(/_/g, "-")).maximize();
  } catch {
    return {};
  }
}

// A voice that isn't local would send the line to another site.
function localVoice() {
  const wanted = localeOf(lang);
  const voices = (synthesis?.getVoices() ?? []).filter((voice) => {
    const { language, script } = localeOf(voice.lang);
    return voice.localService && language && language === wanted.language && script === wanted.script;
  });
  const from = ({ region }) => voices.find((voice) => localeOf(voice.lang).region === region);
  return from(localeOf(navigator.language)) ?? from(wanted) ?? voices[0];
}
/* eslint-enable no-restricted-properties */

// Calls `done` when the text has been spoken, or could have been read. Returns a function that stops it sooner.
export function speak(text, done) {
  let timer = setTimeout(done, readingMs(text));
  const voice = localVoice();
  if (!voice) return () => clearTimeout(timer);

  function finishIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(done, ms);
  }

  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
  utterance.onstart = () => {
    duck(true);
    finishIn(SLOWEST_VOICE * readingMs(text)); // Some voices never report their end.
  };
  utterance.onend = () => finishIn(0);
  synthesis.speak(utterance);
  return () => {
    clearTimeout(timer);
    utterance.onstart = utterance.onend = null;
    synthesis.cancel();
  };
}

// Some browsers list their voices only a while after they are first asked.
if (lang !== "en") synthesis?.getVoices();

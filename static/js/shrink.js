// Shrinks a name or a word that is too long for its box, so that it isn't broken across two lines.
// Everything that players type or are dealt is in a <bdi>, and a label that is tight in translation is a .shrinks.
// A word that would be too small to read is left broken. A stylesheet can raise that limit with --smallest-rem.
const SMALLEST_PX = 11;
const SMALLEST_SCALE = 0.4;
const STEP = 0.94;
const MOVES_WORDS = /<bdi|id="(board|prompt|news|tools|taps)"/;
// Short words always fit, and scripts that have no spaces are meant to break between any two letters.
const LONG_WORD = /[^\s\p{Pd}/\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{4,}/gu;

let isScheduled = false;

function hasBrokenWord(element) {
  const text = element.firstChild;
  if (!(text instanceof Text)) return false;
  const range = document.createRange();
  return [...text.data.matchAll(LONG_WORD)].some((word) => {
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    const [first, ...others] = range.getClientRects();
    return others.some((box) => box.top > first.top + first.height / 2);
  });
}

// Returns whether the text now fits.
function shrink(element) {
  const style = getComputedStyle(element);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const smallestPx = Math.max(SMALLEST_PX, style.getPropertyValue("--smallest-rem") * rem);
  const smallest = Math.max(SMALLEST_SCALE, smallestPx / parseFloat(style.fontSize));
  for (let scale = 1; smallest <= 1 && scale > smallest * STEP; scale *= STEP) {
    element.style.fontSize = `${Math.max(scale, smallest)}em`;
    if (!hasBrokenWord(element)) return true;
  }
  element.style.fontSize = "";
  return false;
}

function fitWords() {
  isScheduled = false;
  for (const element of [...document.querySelectorAll("bdi, .shrinks")].filter(hasBrokenWord)) {
    if (shrink(element)) continue;
    // In a grid of players, a very long name gets a row to itself.
    const cell = element.closest("li, .grid > *");
    cell?.classList.add("whole-row");
    if (!shrink(element)) cell?.classList.remove("whole-row");
  }
}

// Words go back to full size at once, so that fit.js sizes a TV's board for them, and shrink before the next paint.
function schedule() {
  for (const element of document.querySelectorAll("bdi[style], .shrinks[style]")) element.style.fontSize = "";
  for (const cell of document.querySelectorAll(".whole-row")) cell.classList.remove("whole-row");
  if (!isScheduled) requestAnimationFrame(fitWords);
  isScheduled = true;
}

// A clock's tick, which comes every second, moves no words.
document.addEventListener("parlour:drawn", ({ detail }) => MOVES_WORDS.test(detail) && schedule());
// Text in a closed sheet or a face-down card can't be measured until it opens.
document.addEventListener("toggle", schedule, true);
document.addEventListener("click", schedule);
addEventListener("resize", schedule);
document.fonts.addEventListener("loadingdone", schedule);
document.fonts.ready.then(schedule);
schedule();

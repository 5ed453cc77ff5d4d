// Shows what the narrator is saying at the bottom of the screen, clear of every control.
const CONTROLS = "button, .button, summary, input, select, textarea, .qr";
const GAP_PX = 8;
// Shares of the width of a screen that is wider than it is tall.
const NARROWEST = 0.2;
const NARROWEST_CENTRED = 0.5;

const caption = document.getElementById("narration");

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

// Returns the left and right of the widest stretch of the screen that none of these boxes is in.
function widestGap(boxes) {
  const gaps = [0, ...boxes.map((box) => box.right)].map((left) => {
    const next = boxes.filter((box) => box.right > left).map((box) => box.left);
    return [left + GAP_PX, Math.min(innerWidth, ...next) - GAP_PX];
  });
  return gaps.sort((a, b) => b[1] - b[0] - (a[1] - a[0]))[0];
}

// It is centred if there is room. If not, it moves between the controls, and only failing that rises over the board.
function place() {
  if (caption.hidden) return;
  const controls = [...document.querySelectorAll(CONTROLS)]
    .map((each) => each.getBoundingClientRect())
    .filter((box) => box.width > 0);
  const covered = () => controls.filter((box) => overlap(box, caption.getBoundingClientRect()));
  caption.style.left = caption.style.right = caption.style.transform = "";
  if (covered().length === 0) return;
  const centred = caption.getBoundingClientRect();
  const [left, right] = widestGap(controls.filter((box) => box.bottom > centred.top && box.top < centred.bottom));
  if (innerWidth > innerHeight && right - left > innerWidth * NARROWEST) {
    const margin = Math.max(left, innerWidth - right);
    const staysCentred = innerWidth - 2 * margin > innerWidth * NARROWEST_CENTRED;
    caption.style.left = `${staysCentred ? margin : left}px`;
    caption.style.right = `${staysCentred ? margin : innerWidth - right}px`;
  }
  const { top, bottom } = caption.getBoundingClientRect();
  for (let boxes = covered(); boxes.length > 0; boxes = covered()) {
    const rise = bottom + GAP_PX - Math.min(...boxes.map((box) => box.top));
    caption.style.transform = `translateY(${-Math.min(rise, top)}px)`;
    if (rise >= top) break;
  }
}

export function showCaption(text) {
  caption.textContent = text;
  caption.hidden = false;
  place();
}

export function hideCaption() {
  caption.hidden = true;
}

document.addEventListener("parlour:drawn", () => queueMicrotask(place)); // Once the page has been fitted.
for (const type of ["resize", "scroll"]) addEventListener(type, place);

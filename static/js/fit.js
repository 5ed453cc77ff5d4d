// The room page never scrolls: its board is drawn at the largest size that fits.
const stage = document.querySelector(".stage");
const board = document.getElementById("board");

function fitsAt(scale) {
  stage.style.setProperty("--fit", scale);
  return board.offsetHeight <= stage.clientHeight;
}

function fit() {
  if (fitsAt(1)) return;
  let [low, high] = [0.25, 1];
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
}

document.addEventListener("parlour:drawn", ({ detail }) => detail.includes('id="board"') && fit());
new ResizeObserver(fit).observe(stage);
document.fonts.ready.then(fit);

// The room page never scrolls: it is drawn at the largest size at which its board fits.
const main = document.querySelector("main");
const stage = document.querySelector(".stage");
const board = document.getElementById("board");

function fitsAt(scale) {
  main.style.setProperty("--fit", scale);
  return board.offsetHeight <= stage.clientHeight;
}

function fit() {
  if (fitsAt(1)) return;
  let [low, high] = [0.2, 1];
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
}

document.addEventListener("parlour:drawn", ({ detail }) => /id="(board|prompt|news|tools|taps)"/.test(detail) && fit());
addEventListener("resize", fit);
document.fonts.ready.then(fit);
fit();

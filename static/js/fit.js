// The room page never scrolls: it is drawn at the largest size at which its board fits.
const TAKES_UP_ROOM = /id="(board|prompt|news|requests|tools|taps)"/;

const main = document.querySelector("main");
const stage = document.querySelector(".stage");
const board = document.getElementById("board");

function fitsAt(scale) {
  main.style.setProperty("--fit", scale);
  return board.offsetHeight <= stage.clientHeight;
}

function fit() {
  // In place of :has(), which a TV's browser may lack.
  document.body.classList.toggle("lobby", Boolean(board.querySelector(":scope > .invitation")));
  document.body.classList.toggle("finale", Boolean(board.querySelector(":scope > .prize-giving")));
  if (fitsAt(1)) return;
  let [low, high] = [0.2, 1];
  while (high - low > 0.02) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
}

document.addEventListener("parlour:drawn", ({ detail }) => TAKES_UP_ROOM.test(detail) && fit());
addEventListener("resize", fit);
// A place's stylesheet and fonts may arrive after its screen.
document.addEventListener("load", fit, true);
document.fonts.addEventListener("loadingdone", fit);
document.fonts.ready.then(fit);
fit();

// A secret shows only while held. Keyboards and screen readers, which cannot hold, toggle it.
let pressedAt = -Infinity;

const cardAt = (event) => event.target.closest?.(".secret");

function hideAll() {
  for (const card of document.querySelectorAll(".secret[open]")) card.open = false;
}

document.addEventListener("pointerdown", (event) => {
  // A screen reader's double tap can arrive as a pointer with no size; leave it to toggle.
  if (!cardAt(event) || event.width * event.height === 0) return;
  cardAt(event).open = true;
  pressedAt = Infinity;
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    if (pressedAt !== Infinity) return;
    pressedAt = event.timeStamp;
    hideAll();
  });
}

document.addEventListener("click", (event) => {
  if (cardAt(event) && event.detail > 0 && event.timeStamp - pressedAt < 500) event.preventDefault();
});
document.addEventListener("contextmenu", (event) => cardAt(event) && event.preventDefault());
document.addEventListener("focusout", (event) => cardAt(event) && pressedAt !== Infinity && hideAll());
document.addEventListener("visibilitychange", hideAll);
addEventListener("blur", hideAll);
addEventListener("pagehide", hideAll);

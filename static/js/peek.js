// A secret shows only while held. Keyboards and screen readers, which cannot hold, toggle it.
const CLICK_AFTER_RELEASE_MS = 500;
let held = false;
let releasedAt = -Infinity;

const cardAt = (event) => event.target.closest?.(".secret");

function hideAll() {
  for (const card of document.querySelectorAll(".secret[open]")) card.open = false;
}

document.addEventListener("pointerdown", (event) => {
  // A screen reader's double tap can arrive as a pointer with no size; leave it to toggle.
  if (!cardAt(event) || event.width * event.height === 0) return;
  cardAt(event).open = true;
  held = true;
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    if (!held) return;
    held = false;
    releasedAt = event.timeStamp;
    hideAll();
  });
}

// The click that ends a hold would toggle the card open again.
document.addEventListener("click", (event) => {
  const endsAHold = held || event.timeStamp - releasedAt < CLICK_AFTER_RELEASE_MS;
  if (cardAt(event) && event.detail > 0 && endsAHold) event.preventDefault();
});
document.addEventListener("contextmenu", (event) => cardAt(event) && event.preventDefault());
document.addEventListener("focusout", (event) => cardAt(event) && !held && hideAll());
document.addEventListener("visibilitychange", hideAll);
addEventListener("blur", hideAll);
addEventListener("pagehide", hideAll);

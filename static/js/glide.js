// Slides each name from where it was to where it is, so a branch is seen moving to its new Family.
// A view transition would do it too, but holds back the swap and the next tap while it runs.
const calm = matchMedia("(prefers-reduced-motion: reduce)");
let places = new Map();

const gliders = () => [...document.querySelectorAll("[data-glide]")];

document.addEventListener("parlour:drawing", () => {
  places = new Map(gliders().map((each) => [each.dataset.glide, each.getBoundingClientRect()]));
});

document.addEventListener("parlour:drawn", ({ detail }) => {
  if (calm.matches || !detail.includes("data-glide")) return;
  // After fit.js has had its turn, and held until any flash has cleared.
  queueMicrotask(() => {
    const delay = detail.includes('class="moment') ? 1900 : 0;
    for (const each of gliders()) {
      each.getAnimations().forEach((earlier) => earlier.cancel());
      const was = places.get(each.dataset.glide);
      const now = each.getBoundingClientRect();
      if (!was || (was.x === now.x && was.y === now.y)) continue;
      const translate = [`${was.x - now.x}px ${was.y - now.y}px`, "0 0"];
      each.animate({ translate }, { duration: 800, delay, easing: "ease-in-out", fill: "backwards" });
    }
  });
});

// Lists what overflows, is clipped, is too small to tap or shares an id.
(onTv) => {
  const faults = [];
  const root = document.documentElement;
  const name = (e) => `${e.tagName}.${e.className} "${e.textContent.trim().slice(0, 30)}"`;
  const shown = [...document.body.querySelectorAll("*")].filter(
    (e) => e.checkVisibility() && !e.closest(".unseen, svg, select, .awake"),
  );
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  if (onTv && root.scrollHeight > root.clientHeight) faults.push("the room page scrolls");

  const stage = document.querySelector(".stage")?.getBoundingClientRect();
  for (const e of shown) {
    const box = e.getBoundingClientRect();
    if (!box.width || !box.height) continue;
    const floats = e.closest(".sheet, .invitation");
    if (box.left < -1 || box.right > innerWidth + 1) faults.push(`off the side: ${name(e)}`);
    if (onTv && !e.closest(".sheet") && box.bottom > innerHeight + 1) faults.push(`off the bottom: ${name(e)}`);
    if (onTv && !floats && e.closest("#board") && (box.top < stage.top - 1 || box.bottom > stage.bottom + 1)) {
      faults.push(`off the stage: ${name(e)}`);
    }
    if (e.clientWidth && e.scrollWidth > e.clientWidth + 2 && !e.matches("input, .avatar, .top, .crowd")) {
      faults.push(`wider than its box: ${name(e)}`);
    }
    if (!onTv && e.matches("button, .button, summary") && Math.min(box.width, box.height) < 47.5) {
      faults.push(`under 48 px: ${name(e)}`);
    }
  }
  const ids = [...document.querySelectorAll("[id]")].map((e) => e.id);
  faults.push(...ids.filter((id, at) => ids.indexOf(id) !== at).map((id) => `id used twice: ${id}`));
  return faults.slice(0, 4);
};

// The Music, Voice and Effects switches in the menu, which the browser remembers.
// The room page and a one-phone game each have their own, since the one phone starts with only its effects.

const { classList } = document.documentElement;
export const page = classList.contains("tv") ? "tv" : "phone";
// A stage in a player's page is too small to tap, so its sound is controlled from the page around it.
export const controls = classList.contains("framed-stage") ? parent.document : document;
const group = controls.getElementById("sound");
const switches = [...group.querySelectorAll(".switch")];

export const isOn = (name) => switches.some((each) => each.name === name && isChecked(each));
export const isAnyOn = () => switches.some(isChecked);
export const onSwitch = (listener) => listen(group, "click", listener);

// Listens for as long as this page lasts, which in a frame may be less long than the controls do.
export function listen(target, type, listener) {
  target.addEventListener(type, listener);
  if (controls !== document) addEventListener("pagehide", () => target.removeEventListener(type, listener));
}

function isChecked(button) {
  return button.getAttribute("aria-checked") === "true";
}

// Storage throws where it is blocked or full. A switch then lasts only as long as the page.
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function flip(button) {
  button.setAttribute("aria-checked", !isChecked(button));
  try {
    localStorage.setItem(`${page}-${button.name}`, isChecked(button));
  } catch {
    // As in `stored`.
  }
}

for (const button of switches) {
  // "muted" was stored by the single Mute button of earlier releases.
  const atFirst = stored("muted") !== "true" && (page === "tv" || button.name === "effects");
  button.setAttribute("aria-checked", stored(`${page}-${button.name}`) ?? atFirst);
  listen(button, "click", () => flip(button));
}
group.hidden = false;
if (controls !== document) addEventListener("pagehide", () => (group.hidden = true));

// The stage, framed in a player's page. It is laid out as a 1280×720 TV, and scaled to the space that it is given.
const WIDTH = 1280;

function scale() {
  const { clientWidth } = frameElement.parentElement;
  parent.document.documentElement.style.setProperty("--stage-scale", clientWidth / WIDTH);
}

if (frameElement) {
  const observer = new parent.ResizeObserver(scale);
  observer.observe(frameElement.parentElement);
  addEventListener("pagehide", () => observer.disconnect());
}

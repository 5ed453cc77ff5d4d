// Shows why a tap was refused, above everything else on the page.
const NOTICE_MS = 6000;

const toast = document.getElementById("toast");
const notice = () => document.getElementById("notice");
let timer;

export const hasNotice = () => notice().hasChildNodes();

export function clearNotice() {
  notice().textContent = "";
}

export function showNotice() {
  // A notice that offers a way out stays, so it takes a place on the page instead of covering it.
  const stays = Boolean(notice().querySelector("form"));
  /* eslint-disable no-restricted-properties -- Without popovers, its z-index keeps it on top. */
  if ("popover" in toast) {
    // Shown again each time, to lie above any sheet that is open.
    toast.popover = null;
    if (!stays) {
      toast.popover = "manual";
      toast.showPopover();
    }
  }
  /* eslint-enable no-restricted-properties */
  clearTimeout(timer);
  if (stays) toast.scrollIntoView({ block: "nearest" });
  else timer = setTimeout(clearNotice, NOTICE_MS);
}

export function showMessage(text) {
  clearNotice();
  notice().append(Object.assign(document.createElement("p"), { textContent: text }));
  showNotice();
}

// Copies a link, to paste into a chat.
const SAY_SO_MS = 2000;
document.documentElement.setAttribute("data-copies", "");

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".invitation-link button");
  if (!button) return;
  button.parentElement.querySelector("input").select();
  // Unlike navigator.clipboard, this works over plain http, as on a home network.
  if (!document.execCommand("copy")) return;
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), SAY_SO_MS);
});

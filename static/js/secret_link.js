// Moves a group's secret from the address into its form, so that it stays out of the address bar.
function take() {
  if (!location.hash) return;
  const input = document.getElementById("secret-link");
  input.value = location.hash;
  input.parentElement.hidden = true;
  history.replaceState(null, "", location.pathname);
}

take();
addEventListener("hashchange", take);

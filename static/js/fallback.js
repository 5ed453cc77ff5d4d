// For older TVs and phones, so in the oldest JavaScript there is.
(function () {
  // Without htmx the page is still plain forms, and keeps up by reloading.
  if (!window.htmx) {
    setInterval(function () {
      var busy = document.querySelector("[open], input:focus, input:checked:not([checked])");
      if (!busy) location.replace(location.href);
    }, 3000);
  }

  if (!("popover" in document.body)) {
    document.addEventListener("click", function (event) {
      var button = event.target.closest("[popovertarget]");
      if (button) document.getElementById(button.getAttribute("popovertarget")).toggleAttribute("open");
    });
  }
})();

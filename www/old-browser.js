// Warns a browser that is too old. This file stands alone, in old syntax, so that one can read it.
(function () {
  const recent =
    typeof CSS !== "undefined" &&
    // New in Chrome 108.
    CSS.supports("height", "1dvh") &&
    // New in Safari 16.4 and Firefox 128.
    "registerProperty" in CSS;
  const warning = document.getElementById("old-browser");
  if (warning) warning.hidden = recent;
})();

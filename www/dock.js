// A screen's dock and the toast are fixed over the page, and grow with their text. Their heights
// keep the page's end and the keyboard's focus clear of both, and the toast clear of the dock.

/** @type {(HTMLElement | null)[]} */
let covers = [];

function measure() {
  const [dock, toast] = covers.map((cover) => cover?.offsetHeight ?? 0);
  if (toast) setCovered(".toasts", dock);
  // Nothing in sight moves with these, so this frame is spared a second layout.
  setTimeout(() => setCovered("html, main", dock + toast));
}

/**
 * Sets it on each element that reads it: an inherited property would restyle the whole page.
 * @param {string} readers
 * @param {number} height
 */
function setCovered(readers, height) {
  for (const reader of document.querySelectorAll(readers)) {
    /** @type {HTMLElement} */ (reader).style.setProperty("--covered", `${height}px`);
  }
}

const sizes = new ResizeObserver(measure);

new MutationObserver(() => {
  /** @type {(HTMLElement | null)[]} */
  const found = [document.querySelector("main .dock:not(dialog *)"), document.querySelector(".toast")];
  if (found.every((cover, index) => cover === covers[index])) return;
  covers = found;
  sizes.disconnect();
  for (const cover of covers) if (cover) sizes.observe(cover);
  if (!covers.some(Boolean)) measure();
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });

// A screen's dock, the notices in play and the toast are stacked over the page's foot, and grow
// with their text. Their heights keep them clear of each other, the page's end and the focus.

const COVERS = ["main .dock:not(dialog *, .list:not(:only-child) *)", ".notices.in-play", ".toast"];

/** @type {(HTMLElement | null)[]} */
let covers = [];

function measure() {
  const [dock, notices, toast] = covers.map((cover) => cover?.offsetHeight ?? 0);
  if (notices) setCovered(".notices", dock);
  if (toast) setCovered(".toasts", dock + notices);
  // Nothing in sight moves with these, so this frame is spared a second layout.
  setTimeout(() => {
    setCovered("main", dock + toast);
    setCovered("html", dock + notices + toast);
  });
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
  const found = COVERS.map((cover) => /** @type {HTMLElement | null} */ (document.querySelector(cover)));
  if (found.every((cover, index) => cover === covers[index])) return;
  covers = found;
  sizes.disconnect();
  for (const cover of covers) if (cover) sizes.observe(cover);
  if (!covers.some(Boolean)) measure();
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });

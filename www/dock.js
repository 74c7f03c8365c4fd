// A screen's dock is fixed over the page and grows with its text. Its height goes into `--dock`,
// which keeps the page's end, the toast and the keyboard's focus clear of it.

/** @type {HTMLElement | null} */
let dock = null;

function measure() {
  document.documentElement.style.setProperty("--dock", `${dock?.offsetHeight ?? 0}px`);
}

const sizes = new ResizeObserver(measure);

new MutationObserver(() => {
  /** @type {HTMLElement | null} */
  const found = document.querySelector("main .dock:not(dialog *)");
  if (found === dock) return;
  dock = found;
  sizes.disconnect();
  if (dock) sizes.observe(dock);
  else measure();
}).observe(document.body, { childList: true, subtree: true, attributeFilter: ["class"] });

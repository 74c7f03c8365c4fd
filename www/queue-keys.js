// Working through a queue of requests from the keyboard. J and K move between the `.queued` cards,
// and a card's buttons name their own keys in `aria-keyshortcuts`.

/** @type {Record<string, number | undefined>} */
const STEPS = { J: 1, K: -1 };

/** The place of the card last worked on. Once that has been judged, the next card has its place. */
let place = -1;

const cards = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".queued")]);

addEventListener("keydown", (press) => {
  const target = /** @type {Element} */ (press.target);
  const isTyping = target.matches("input, textarea, select");
  const [key, card] = [press.key.toUpperCase(), /** @type {HTMLElement | null} */ (target.closest(".queued"))];
  if (card) place = cards().indexOf(card);
  if (isTyping && key === "ESCAPE") card?.focus();
  if (isTyping || press.ctrlKey || press.metaKey || press.altKey || !/^[A-Z]$/.test(key)) return;
  const [all, step] = [cards(), STEPS[key]];
  if (step) return (card ? all[all.indexOf(card) + step] : all[0])?.focus();
  const button = card?.querySelector(`[aria-keyshortcuts="${key}"]`);
  // A key that is held down must not go on to judge the next card.
  if (!card || !(button instanceof HTMLElement) || press.repeat) return;
  press.preventDefault();
  button.click();
});

addEventListener("focusin", () => (place = -1));
addEventListener("pointerdown", () => (place = -1));

new MutationObserver(() => {
  if (place < 0 || document.activeElement !== document.body) return;
  const all = cards();
  const next = all[Math.min(place, all.length - 1)];
  place = -1;
  next?.focus();
}).observe(document.body, { childList: true, subtree: true });

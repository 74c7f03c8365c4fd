// On a relaunch, shows the running counts until the app has loaded. The app works out each one and
// the time for which it holds: see `ForeseenCount` in rules-core.

/**
 * @typedef {object} Count
 * @property {string} name
 * @property {string} triage
 * @property {string} words
 * @property {number} from
 * @property {number | null} to
 * @property {number | null} until
 */

/** It is read afresh each time, since another tab may have stopped a count. @returns {Count[]} */
function countsNow() {
  try {
    const open = JSON.parse(localStorage.getItem("aon/phone/note/open") ?? "null");
    const all = JSON.parse(localStorage.getItem(`aon/campaign/${open}/forecast`) ?? "[]");
    return all.filter((/** @type {Count} */ it) => it.from <= Date.now() && Date.now() < (it.to ?? Infinity));
  } catch {
    // Blocked storage or a damaged note: the app will show them.
    return [];
  }
}

/** @param {string} tag @param {string} text */
function part(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @param {Count} count */
function row({ name, triage, words, until }) {
  const item = Object.assign(document.createElement("li"), { className: `is-${triage}` });
  item.append(part("strong", name), " ", part("span", `${triage}${until ? "," : ""} ${words}`));
  if (until) {
    const seconds = Math.ceil((until - Date.now()) / 1000);
    item.append(" ", part("b", `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`));
  }
  return item;
}

function show() {
  const [list, counts] = [document.getElementById("opening-counts"), countsNow()];
  list?.replaceChildren(...counts.map(row));
  if (list && counts.length > 0) setTimeout(show, 250);
}

// This comes as soon as the page is parsed, and before any module runs.
document.addEventListener("readystatechange", show, { once: true });

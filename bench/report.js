// The Markdown table. A median decides whether a budget is met, since 95th percentiles swing widely.

/** @typedef {import("./phone.js").Times} Times */

export function heading() {
  console.log("| What | Measured | Budget | Met |\n|---|---|---|---|");
}

/** @param {string} what @param {number} value @param {string} unit @param {number} [budget] */
export function row(what, value, unit, budget) {
  const shown = Number(value.toFixed(value < 20 ? 2 : 0));
  const verdict = budget === undefined ? "|" : `${budget} ${unit} | ${value <= budget ? "yes" : "**no**"}`;
  console.log(`| ${what} | ${shown} ${unit} | ${verdict} |`);
}

/** @param {string} what @param {Times} times @param {number} [budget] */
export function timeRow(what, times, budget) {
  row(`${what} (${tail(times)})`, times.median, "ms", budget);
}

/**
 * One median as a multiple of another.
 * @param {string} what
 * @param {Times} times
 * @param {number | undefined} budget
 * @param {string} unit
 * @param {Times} against
 */
export function ratioRow(what, times, budget, unit, against) {
  row(`${what} (${ms(times.median)}; ${tail(times)})`, times.median / against.median, `x ${unit}`, budget);
}

/** Of fewer than 20 runs, the 95th percentile is the slowest. @param {Times} times */
function tail({ p95, runs }) {
  return runs < 20 ? `slowest of ${runs}, ${ms(p95)}` : `95th percentile ${ms(p95)}`;
}

/** @param {number} time */
export function ms(time) {
  return `${Math.round(time)} ms`;
}

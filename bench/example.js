// What is measured on the example game.
import { setTimeout as pause } from "node:timers/promises";
import { ask, finger, go, slowestOf, timeTo, timesOf } from "./phone.js";
import { row } from "./report.js";

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {import("@playwright/test").Page} Page */

/** Longer than the app waits before its upkeep. */
const SETTLE_MS = 4000;

/** @template T @param {Bench} bench @param {(page: Page) => Promise<T>} use */
async function inExample({ phone }, use) {
  await phone.store([]);
  const first = await phone.blank.context().newPage();
  await first.goto("./");
  await first.getByRole("button", { name: "Try the example game" }).click();
  await first.locator(".tile").first().waitFor();
  await first.close();
  return phone.launch(use);
}

/** @param {Bench} bench */
export async function route(bench) {
  const routes = await inExample(bench, async (page) => {
    const routes = [];
    for (const who of ["edda", "bran"]) {
      for (const skill of ["third-circle", "the-unmaking", "two-in-one-skin"]) {
        routes.push(await timesOf(3, () => plan(page, who, skill)));
      }
    }
    return routes;
  });
  await bench.inTaps("Slowest of six hard routes to a skill", slowestOf(routes), 4);
}

/** @param {Page} page @param {string} who @param {string} skill */
async function plan(page, who, skill) {
  await go(page, "/people");
  await page.getByRole("heading", { name: "People" }).waitFor();
  return timeTo(page, () => go(page, `/skills/${who}/route/${skill}`), ".route-answer");
}

/** Six players against three cultists and nine guards. @param {Bench} bench */
export async function rating(bench) {
  const done = ".rating[aria-busy=false]";
  let longestTask = 0;
  const times = await inExample(bench, async (page) => {
    await go(page, "/adventures/drownedtoll/encounters/cart");
    await page.getByText("and the guesses").click();
    for (const name of ["Corvin", "Hob"]) await page.getByRole("button", { name }).click();
    /** @param {string} key */
    const guards = (key) => page.getByRole("button", { name: `Turncoat Guard: one ${key}` });
    for (let more = 0; more < 8; more++) await guards("more").click();
    return timesOf(5, async () => {
      await guards("fewer").click();
      await page.locator(done).waitFor();
      const more = await finger(page, "Turncoat Guard: one more");
      await ask(page, "longestTask()");
      const time = await timeTo(page, more, done);
      longestTask = Math.max(longestTask, await ask(page, "longestTask()"));
      return time;
    });
  });
  await bench.inRelaunches("Rating an encounter", times, 1);
  row("Longest pause of the page while it rates, if over 50 ms", longestTask, "ms");
}

/** @param {Bench} bench */
export function idle(bench) {
  return inExample(bench, async (page) => {
    await pause(SETTLE_MS);
    const before = await ask(page, "activity()");
    await pause(SETTLE_MS);
    const { timers, writes } = await ask(page, "activity()");
    row("Timers and writes while idle", timers + writes - before.writes, "", 0);
  });
}

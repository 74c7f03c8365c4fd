// What is measured on a campaign.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { filesIn } from "../scripts/lib/site.js";
import { BETWEEN_TAPS_MS, ask, finger, medianOf, percentile, timeTo } from "./phone.js";

/** @typedef {import("./phone.js").Phone} Phone */
/** @typedef {import("@playwright/test").Page} Page */

const RULING = "dialog [role=status]";
const TAPS = 100;
/** Longer than the app waits before its upkeep. */
const SETTLE_MS = 6000;

/** @param {Page} page @param {string} address */
export const go = (page, address) => page.evaluate((address) => (location.hash = address), address);

/** A campaign that ends now. @param {number} scale */
export function generated(scale) {
  const folder = `target/bench/${scale}`;
  mkdirSync(folder, { recursive: true });
  execFileSync("target/release/examples/generate", [`${scale}`, `${Date.now()}`, folder]);
  /** @type {[string, string][]} */
  const stored = Object.entries(JSON.parse(readFileSync(`${folder}/storage.json`, "utf8")));
  requireSameRules(stored);
  return { folder, stored };
}

/** @param {Phone} phone @param {Phone} floor @param {number} scale */
export async function measureCampaign(phone, floor, scale) {
  const { folder, stored } = generated(scale);
  /** @template T @param {Parameters<typeof phone.launch<T>>[0]} use */
  const afresh = (use, items = stored) => phone.store(items).then(() => phone.launch(use));
  const noCheckpoints = stored.filter(([key]) => !key.includes("/checkpoint/"));
  const runs = scale === 1 ? 5 : 1;

  console.error(`Measuring at scale ${scale}`);
  phone.memoryPeak = 0;
  await afresh(() => {});
  return {
    ...(await relaunches(phone, floor)),
    taps: await afresh((page) => tapRulings(page)),
    undo: await medianOf(runs, () => afresh(strikeOut)),
    merge: await medianOf(runs, () => afresh((page) => merge(page, `${folder}/colleague.txt`))),
    replay: await medianOf(runs, () => afresh((_, ms) => ms, noCheckpoints)),
    units: stored.flat().join("").length,
    memory: phone.memoryPeak,
  };
}

/**
 * In turn with the floor, so that both meet the machine at the same speed.
 * @param {Phone} phone
 * @param {Phone} floor
 */
async function relaunches(phone, floor) {
  const [ours, floors] = /** @type {number[][]} */ ([[], []]);
  while (ours.length < 15) {
    ours.push(await phone.launchMs());
    floors.push(await floor.launchMs());
  }
  return { launch: percentile(ours), floor: percentile(floors) };
}

/**
 * A checkpoint made by other source is ignored, and every launch would be a full replay.
 * @param {[string, string][]} stored
 */
function requireSameRules(stored) {
  const revision = stored.find(([key]) => key.endsWith("/checkpoint/latest"))?.[1].split(":")[0];
  const isBuiltIn = (/** @type {string} */ file) =>
    revision && readFileSync(`dist/${file}`).includes(revision);
  if (!filesIn("dist").some(isBuiltIn)) throw new Error("dist/ is out of date. Build it again.");
}

/** @param {Page} page @param {Promise<unknown>} [over] Ends the tapping early. */
export async function tapRulings(page, over) {
  let isOver = false;
  void over?.then(() => (isOver = true));
  const living = await page.evaluate(
    () => document.querySelector(".tile:not(.is-dead) strong")?.textContent ?? "",
  );
  await (await finger(page, living))();
  const [heal, single] = [await finger(page, "heal"), await finger(page, "single")];
  const leftLeg = await finger(page, "left leg,");
  const times = [];
  while (times.length < TAPS && !isOver) {
    times.push(await timeTo(page, heal, RULING, "HEAL"));
    await pause(BETWEEN_TAPS_MS);
    await single();
    times.push(await timeTo(page, leftLeg, RULING, "SINGLE"));
  }
  return spreadOf(times);
}

/** What a tap costs before any app has done anything with it. @param {Phone} floor */
export function measureFloorTaps(floor) {
  return floor.launch(async (page) => {
    const count = await finger(page, "0");
    const times = [];
    while (times.length < TAPS) times.push(await timeTo(page, count, "button"));
    return spreadOf(times);
  });
}

/** @param {number[]} times */
function spreadOf(times) {
  return { median: percentile(times), p95: percentile(times, 0.95) };
}

/** The entry lies behind the latest checkpoint, which is the dear case. @param {Page} page */
async function strikeOut(page) {
  await go(page, "/log");
  return timeTo(page, await finger(page, "Strike out"), "main button", "Put back");
}

/** @param {Page} page @param {string} file */
async function merge(page, file) {
  await go(page, "/join");
  await page.getByLabel("Open a file").setInputFiles(file);
  return timeTo(page, await finger(page, "Merge"), "main button", "Undo merge");
}

/** The route planner, a rating and idleness, on the example game. @param {Phone} phone */
export async function measureExample(phone) {
  await phone.store([]);
  const first = await phone.blank.context().newPage();
  await first.goto("./");
  await first.getByRole("button", { name: "Try the example game" }).click();
  await first.locator(".tile").first().waitFor();
  await first.close();
  return phone.launch(async (page) => {
    await pause(SETTLE_MS);
    const before = await ask(page, "activity()");
    await pause(SETTLE_MS);
    const { timers, writes } = await ask(page, "activity()");
    const routes = [];
    for (const who of ["edda", "bran"]) {
      for (const skill of ["third-circle", "the-unmaking", "two-in-one-skin"]) {
        routes.push(await medianOf(3, () => plan(page, who, skill)));
      }
    }
    return { timers, writes: writes - before.writes, route: Math.max(...routes), ...(await rate(page)) };
  });
}

/** Six players against three cultists and nine guards. @param {Page} page */
async function rate(page) {
  const done = ".rating[aria-busy=false]";
  await go(page, "/adventures/drownedtoll/encounters/cart");
  await page.getByText("and the guesses").click();
  for (const name of ["Corvin", "Hob"]) await page.getByRole("button", { name }).click();
  /** @param {string} key */
  const guards = (key) => page.getByRole("button", { name: `Turncoat Guard: one ${key}` });
  for (let more = 0; more < 8; more++) await guards("more").click();
  let ratingTask = 0;
  const rating = await medianOf(5, async () => {
    await guards("fewer").click();
    await page.locator(done).waitFor();
    const more = await finger(page, "Turncoat Guard: one more");
    await ask(page, "longestTask()");
    const time = await timeTo(page, more, done);
    ratingTask = Math.max(ratingTask, await ask(page, "longestTask()"));
    return time;
  });
  return { rating, ratingTask };
}

/** @param {Page} page @param {string} who @param {string} skill */
async function plan(page, who, skill) {
  await go(page, "/people");
  await page.getByRole("heading", { name: "People" }).waitFor();
  return timeTo(page, () => go(page, `/skills/${who}/route/${skill}`), ".route-answer");
}

// What is measured on the generated campaigns.
import { setTimeout as pause } from "node:timers/promises";
import { RELAUNCHES, TAPS } from "./bench.js";
import { OLD_CLUB, TEN_TIMES, USUAL } from "./generated.js";
import { BETWEEN_TAPS_MS, finger, go, slowestOf, spreadOf, timeTo, timeToSettle, timesOf } from "./phone.js";
import { ratioRow, row, timeRow } from "./report.js";

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {import("./generated.js").Campaign} Campaign */
/** @typedef {import("@playwright/test").Page} Page */

const RULING = "dialog [role=status]";
/** Long enough for the app to pack its entries after a tap. */
const UPKEEP_MS = 5000;
const STORAGE_UNITS = 2_600_000;

/** Runs of what needs a launch of its own each time. @param {Campaign} campaign */
const runsWith = (campaign) => (campaign === USUAL ? 5 : 3);

/** In turn with the floor, so that both meet the machine at the same speed. @param {Bench} bench */
export async function relaunch(bench) {
  for (const [campaign, budget] of /** @type {const} */ ([[USUAL, 2.5], [TEN_TIMES, 3], [OLD_CLUB, undefined]])) {
    await bench.afresh(campaign, () => {});
    const [ours, floors] = /** @type {number[][]} */ ([[], []]);
    while (ours.length < RELAUNCHES) {
      ours.push(await bench.phone.launchMs());
      floors.push(await bench.floor.launchMs());
    }
    bench.floorRelaunches = spreadOf(floors);
    timeRow(`The floor's relaunch, beside ${campaign.name}`, bench.floorRelaunches);
    await bench.inRelaunches(`Relaunch to the board, ${campaign.name}`, spreadOf(ours), budget);
  }
}

/** The loading page's counts, with someone dying. @param {Bench} bench */
export async function counts(bench) {
  await bench.afresh(USUAL, async (page) => {
    await openPad(page);
    await (await finger(page, "dying"))();
    await pause(UPKEEP_MS);
  });
  const [ours, floors] = /** @type {number[][]} */ ([[], []]);
  while (ours.length < RELAUNCHES) {
    ours.push(await bench.phone.launch((_, ms) => ms, { until: "counted" }));
    floors.push(await bench.floor.launchMs());
  }
  ratioRow("Relaunch until running counts show", spreadOf(ours), 1.3, "floor's relaunch", spreadOf(floors));
}

/** @param {Bench} bench */
export async function tap(bench) {
  await bench.inTaps("Tap to painted ruling, usual", await usualTaps(bench), 2);
  await bench.inTaps("Tap to painted ruling, ten times", await bench.afresh(TEN_TIMES, (page) => tapRulings(page)), 2);
}

/** @param {Bench} bench */
export async function usualTaps(bench) {
  return (bench.usualTaps ??= await bench.afresh(USUAL, (page) => tapRulings(page)));
}

/** @param {Page} page @param {Promise<unknown>} [over] Ends the tapping early. */
export async function tapRulings(page, over) {
  let isOver = false;
  void over?.then(() => (isOver = true));
  const { heal, single, leftLeg } = await openPad(page);
  const times = [];
  while (times.length < TAPS && !isOver) {
    times.push(await timeTo(page, heal, RULING, "HEAL"));
    await pause(BETWEEN_TAPS_MS);
    await single();
    times.push(await timeTo(page, leftLeg, RULING, "SINGLE"));
  }
  return spreadOf(times);
}

/** Opens the pad of someone living, and gives some of its keys. @param {Page} page */
export async function openPad(page) {
  const living = await page.evaluate(() => document.querySelector(".tile:not(.is-dead) strong")?.textContent ?? "");
  await (await finger(page, living))();
  return { heal: await finger(page, "heal"), single: await finger(page, "single"), leftLeg: await finger(page, "left leg,") };
}

/** Gives the tap that strikes out the latest entry, and tells how long it took. @param {Page} page */
export async function openLog(page) {
  await go(page, "/log");
  const touch = await finger(page, "Strike out");
  return () => timeTo(page, touch, "main button", "Put back");
}

/** The entry lies behind the latest checkpoint, which is the dear case. @param {Bench} bench */
export async function undo(bench) {
  /** @param {Page} page */
  const strikeOut = async (page) => (await openLog(page))();
  for (const campaign of [USUAL, TEN_TIMES]) {
    const times = await timesOf(runsWith(campaign), () => bench.afresh(campaign, strikeOut));
    await bench.inTaps(`Undo of this week's entry, ${campaign.name}`, times, 5);
  }
}

/** Gives the tap that merges a colleague's file, and tells how long it took. @param {Page} page @param {Campaign} campaign */
export async function openMerge(page, campaign) {
  await go(page, "/join");
  await page.getByLabel("Open a file").setInputFiles(campaign.colleague);
  const touch = await finger(page, "Catch up");
  return () => timeTo(page, touch, "main button", "Undo catching up");
}

/** @param {Bench} bench */
export async function merge(bench) {
  for (const [campaign, budget] of /** @type {const} */ ([[USUAL, 0.5], [TEN_TIMES, 2]])) {
    /** @param {Page} page */
    const takeIn = async (page) => (await openMerge(page, campaign))();
    const times = await timesOf(runsWith(campaign), () => bench.afresh(campaign, takeIn));
    await bench.inRelaunches(`Merge of 500 recent entries, ${campaign.name}`, times, budget);
  }
}

/** @param {Bench} bench */
export async function replay(bench) {
  /** @param {Campaign} campaign */
  const withNoCheckpoints = (campaign) => {
    const items = campaign.stored.filter(([key]) => !key.includes("/checkpoint/"));
    return timesOf(runsWith(campaign), () => bench.afresh(campaign, (_, ms) => ms, items));
  };
  const usual = await withNoCheckpoints(USUAL);
  timeRow("Full replay, usual", usual);
  ratioRow("Full replay, ten times", await withNoCheckpoints(TEN_TIMES), 12, "usual", usual);
}

/** Each search's name, address, label and word. @param {Page} page */
export async function searchesOf(page) {
  await go(page, "/people");
  const who = (await page.locator("main .rows a[href^='#/people/']").first().getAttribute("href"))?.split("/")[2];
  return [
    ["people", "/people", "Find a character or player", "hero 1"],
    ["skills", `/skills/${who}`, "Find a skill: try healer, armour or big damage", "strike"],
    ["a quick swap", `/week/swap/${who}`, "Find a skill to take", "strike"],
    ["the catalogue", "/catalogue", "Find by name", "strike"],
    ["the rule book", "/rules", "Search the rules", "armour"],
    ["the chronicle", "/chronicle", "Search every session and week", "hero 1"],
  ];
}

/** Gives what types the word and rubs it out, a key at a time. @param {Page} page @param {string[]} search */
export async function openSearch(page, [, address, label, word]) {
  await go(page, address);
  await page.getByLabel(label, { exact: true }).focus();
  return async () => {
    const times = [];
    for (const key of [...word, ...Array(word.length).fill("Backspace")]) {
      times.push(await timeToSettle(page, () => page.keyboard.press(key)));
    }
    return spreadOf(times);
  };
}

/** @param {Bench} bench */
export async function search(bench) {
  const found = await bench.afresh(USUAL, async (page) => {
    const found = [];
    for (const search of await searchesOf(page)) {
      const type = await openSearch(page, search);
      found.push({ name: search[0], ...(await type()) });
    }
    return found;
  });
  const slowest = slowestOf(found);
  await bench.inTaps(`A keystroke in the slowest of six searches, ${slowest.name}`, slowest, 4);
}

/** @param {Bench} bench */
export async function chronicle(bench) {
  const times = await bench.afresh(USUAL, async (page) => {
    const open = async () => {
      const time = await timeTo(page, () => go(page, "/chronicle"), "main .contents");
      await timeTo(page, () => go(page, "/field"), "main .tile");
      return time;
    };
    row("Opening the chronicle for the first time", await open(), "ms");
    return timesOf(5, open);
  });
  await bench.inRelaunches("Opening the chronicle a second time", times, 0.5);
}

export function storage() {
  for (const [campaign, budget] of /** @type {const} */ ([[USUAL, 15], [TEN_TIMES, 100], [OLD_CLUB, 50]])) {
    row(`localStorage used, ${campaign.name}`, (100 * campaign.stored.flat().join("").length) / STORAGE_UNITS, "%", budget);
  }
}

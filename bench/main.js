// Prints each budget beside its measurement. The method is in docs/programmers/performance.md.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";
import * as sizes from "../scripts/lib/sizes.js";
import { measureCampaign, measureExample, measureFloorTaps } from "./campaign.js";
import { measureLink } from "./link.js";
import { Phone } from "./phone.js";

const FLOOR = "target/floor-site";
const STORAGE_UNITS = 2_600_000;

const browser = await chromium.launch(launchOptions);
const bytes = await downloads();
const floor = await Phone.with(FLOOR);
const slowdown = await floor.trueSlowdown();
const phone = await Phone.with("dist");
const usual = await measureCampaign(phone, floor, 1);
const floorTaps = await measureFloorTaps(floor);
const large = await measureCampaign(phone, floor, 10);
const example = await measureExample(phone);

console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}\n`);
console.log("| What | Measured | Budget | Met |\n|---|---|---|---|");
row("Download until the loading page shows", bytes.first / 1000, "KB", sizes.LOADING_PAGE_BYTES_MAX / 1000);
row("Everything cached for offline use", bytes.all / 1000, "KB", sizes.OFFLINE_BYTES_MAX / 1000);
row("True effect of the 4 x slowing", slowdown, "x");
row("The floor's relaunch, beside usual", usual.floor, "ms");
row("The floor's relaunch, beside ten times", large.floor, "ms");
row(`The floor's tap, 95th percentile (median ${ms(floorTaps.median)})`, floorTaps.p95, "ms");
inRelaunches("Relaunch to the board, usual", usual.launch, usual, 2);
inRelaunches("Relaunch to the board, ten times", large.launch, large, 2.5);
inTaps("Tap to painted ruling, 95th percentile, usual", usual.taps.p95, 2);
inTaps("Tap to painted ruling, 95th percentile, ten times", large.taps.p95, 2);
inTaps("Undo of this week's entry, usual", usual.undo, 3);
inTaps("Undo of this week's entry, ten times", large.undo, 6);
inRelaunches("Merge of 500 recent entries, usual", usual.merge, usual, 0.5);
inRelaunches("Merge of 500 recent entries, ten times", large.merge, large, 2);
row("Full replay, usual", usual.replay, "ms");
row(`Full replay, ten times (${ms(large.replay)})`, large.replay / usual.replay, "x usual", 12);
inTaps("Slowest of six hard routes to a skill", example.route, 3.5);
inRelaunches("Rating an encounter", example.rating, large, 4);
row("Longest pause of the page while it rates", example.ratingTask, "ms");
row("localStorage used, usual", (100 * usual.units) / STORAGE_UNITS, "%", 15);
row("localStorage used, ten times", (100 * large.units) / STORAGE_UNITS, "%", 100);
row("Peak wasm memory, usual", usual.memory / 1e6, "MB");
row("Peak wasm memory, ten times", large.memory / 1e6, "MB", 64);
row("Timers and writes while idle", example.timers + example.writes, "", 0);

const link = await measureLink();
row("Link: tap on one phone to painted on another, 95th percentile", link.across, "ms", 500);
row(`Link: a new phone has the usual campaign (${ms(link.joining)}, against ${ms(link.restore)})`, link.joining / link.restore, "x a restore", 1.5);
for (const [what, event, budget] of /** @type {const} */ ([["Event", link.event, 2], ["Event on a cluster", link.cluster, 20]])) {
  row(`${what}: all agree (scripted referees in ${ms(event.referees)})`, event.everyone / 1000, "s", budget);
  row(`${what}: entries lost`, event.lost, "", 0);
}
inTaps("Event: the real page's tap, 95th percentile", link.event.taps.p95, 2);
await Promise.all([browser, floor, phone].map((each) => each.close()));

async function downloads() {
  const server = await serve("dist");
  const page = await browser.newPage({ serviceWorkers: "block" });
  const first = sizes.gzippedBytes("dist", await sizes.loadingPageFiles(page, server));
  await page.close();
  await server.stop();
  return { first, all: sizes.gzippedBytes("dist") };
}

/** @param {string} what @param {number} time @param {number} budget */
function inTaps(what, time, budget) {
  row(`${what} (${ms(time)})`, time / floorTaps.p95, "x floor's tap", budget);
}

/** @param {string} what @param {number} time @param {{ floor: number }} run @param {number} budget */
function inRelaunches(what, time, run, budget) {
  row(`${what} (${ms(time)})`, time / run.floor, "x floor's relaunch", budget);
}

/** @param {number} time */
function ms(time) {
  return `${Math.round(time)} ms`;
}

/** @param {string} what @param {number} value @param {string} unit @param {number} [budget] */
function row(what, value, unit, budget) {
  const shown = Number(value.toFixed(value < 20 ? 2 : 0));
  const verdict =
    budget === undefined ? "|" : `${budget} ${unit} | ${value <= budget ? "yes" : "**no**"}`;
  console.log(`| ${what} | ${shown} ${unit} | ${verdict} |`);
}

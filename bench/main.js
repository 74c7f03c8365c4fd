// Prints each budget beside its measurement. The method is in docs/performance.md.
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";
import { writePage, writeServiceWorker } from "../scripts/lib/site.js";
import * as sizes from "../scripts/lib/sizes.js";
import { buildWasm } from "../scripts/lib/wasm.js";
import { measureCampaign, measureExample, measureFloorTaps } from "./campaign.js";
import { Phone } from "./phone.js";

const FLOOR = "target/floor-site";
const STORAGE_UNITS = 2_600_000;

await buildFloor();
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
row(
  "Download until the first screen works",
  bytes.first / 1000,
  "KB",
  sizes.FIRST_SCREEN_BYTES_MAX / 1000,
);
row("Download until the example game's board works", bytes.board / 1000, "KB");
row("Everything cached for offline use", bytes.all / 1000, "KB", sizes.OFFLINE_BYTES_MAX / 1000);
row("True effect of the 4 x slowing", slowdown, "x");
for (const [size, { launch, floor }, budget] of /** @type {const} */ ([
  ["usual", usual, 1.5],
  ["ten times", large, 3],
])) {
  const what = `Relaunch to the board, ${size} (${ms(launch)}; floor ${ms(floor)})`;
  row(what, launch / floor, "x floor", budget);
}
for (const [size, { taps }] of Object.entries({ usual, "ten times": large })) {
  row(`Tap to painted ruling, 95th percentile, ${size} (median ${ms(taps.median)})`, taps.p95, "ms", 50);
}
row(`Tap in the floor app, 95th percentile (median ${ms(floorTaps.median)})`, floorTaps.p95, "ms");
row("Undo of this week's entry, usual", usual.undo, "ms", 100);
row("Undo of this week's entry, ten times", large.undo, "ms");
row("Merge of 500 recent entries, usual", usual.merge, "ms", 300);
row("Merge of 500 recent entries, ten times", large.merge, "ms");
row("Full replay, usual", usual.replay, "ms");
row(`Full replay, ten times (${ms(large.replay)})`, large.replay / usual.replay, "x usual", 12);
row("Slowest of six hard routes", example.route, "ms", 100);
row("localStorage used, usual", (100 * usual.units) / STORAGE_UNITS, "%", 15);
row("localStorage used, ten times", (100 * large.units) / STORAGE_UNITS, "%", 100);
row("Peak wasm memory, usual", usual.memory / 1e6, "MB");
row("Peak wasm memory, ten times", large.memory / 1e6, "MB", 64);
row("Timers and writes while idle", example.timers + example.writes, "", 0);
await Promise.all([browser, floor, phone].map((each) => each.close()));

/** The floor gets the app's own page and service worker, without its styles. */
async function buildFloor() {
  const select = ["--package", "aon-app", "--example", "floor"];
  await writePage(FLOOR, await buildWasm({ name: "app", select }), "bench/floor.js", "");
  rmSync(`${FLOOR}/data`, { recursive: true });
  await writeServiceWorker(FLOOR);
}

async function downloads() {
  const server = await serve("dist");
  const page = await browser.newPage({ serviceWorkers: "block" });
  const soFar = () => sizes.gzippedBytes("dist", sizes.filesAskedOf(server));
  await page.goto(server.url, { waitUntil: "networkidle" });
  const first = soFar();
  await page.getByRole("button", { name: "Try the example game" }).click();
  await page.locator(".tile").first().waitFor();
  const board = soFar();
  await page.close();
  await server.stop();
  return { first, board, all: sizes.gzippedBytes("dist") };
}

/** @param {number} time */
function ms(time) {
  return `${Math.round(time)} ms`;
}

/** @param {string} what @param {number} value @param {string} unit @param {number} [budget] */
function row(what, value, unit, budget) {
  const shown = Number(value.toFixed(value < 20 ? 1 : 0));
  const verdict =
    budget === undefined ? "|" : `${budget} ${unit} | ${value <= budget ? "yes" : "**no**"}`;
  console.log(`| ${what} | ${shown} ${unit} | ${verdict} |`);
}

// What the times are measured under: the site's weight, and how slow the phone really is.
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";
import { filesIn, offlineFilesIn } from "../scripts/lib/site.js";
import { LOADING_PAGE_BYTES_MAX, OFFLINE_BYTES_MAX, gzippedBytes, loadingPageFiles } from "../scripts/lib/sizes.js";
import { ask, timesOf } from "./phone.js";
import { row } from "./report.js";

/** @typedef {import("./bench.js").Bench} Bench */

/** @param {Bench} bench */
export async function size({ site }) {
  const [server, browser] = [await serve(site), await chromium.launch(launchOptions)];
  const first = await loadingPageFiles(await browser.newPage({ serviceWorkers: "block" }), server);
  await browser.close();
  await server.stop();
  row("Download until the loading page shows", gzippedBytes(site, first) / 1000, "KB", LOADING_PAGE_BYTES_MAX / 1000);
  row("Everything cached for offline use", gzippedBytes(site) / 1000, "KB", OFFLINE_BYTES_MAX / 1000);
  const fetched = filesIn(site).filter((file) => !offlineFilesIn(site).includes(file));
  row("The workbook reader, which is not cached", gzippedBytes(site, fetched) / 1000, "KB");
}

/** The throttling's own cost adds to it in a VM. @param {Bench} bench */
export async function slowing({ floor }) {
  /** @param {import("@playwright/test").Page} page */
  const layoutMs = async (page) => (await timesOf(5, () => ask(page, "layoutMs()"))).median;
  const ratios = await timesOf(3, async () => (await floor.launch(layoutMs)) / (await floor.launch(layoutMs, { rate: 1 })));
  row("True effect of the 4 x slowing", ratios.median, "x");
}

// The two limits on bytes, and how a site is weighed against them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { offlineFilesIn } from "./site.js";

export const LOADING_PAGE_BYTES_MAX = 40_000;
/** Only a guard against accidents: the site is downloaded once, and its size barely moves a relaunch. */
export const OFFLINE_BYTES_MAX = 3_000_000;

/**
 * @param {string} site
 * @param {string[]} [files] By default, what a phone caches.
 */
export function gzippedBytes(site, files = offlineFilesIn(site)) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(site, file)), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/**
 * Opens the site with the app's wasm and its bindings held back, waits until the page shows the
 * name, the purpose and a progress bar, and gives every other file that it has asked for.
 * @param {import("@playwright/test").Page} page One that allows no service worker.
 * @param {import("./server.js").Server} server
 */
export async function loadingPageFiles(page, server) {
  await page.route(/\/main(\.js|_bg\.wasm)$/, () => {});
  await page.goto(server.url, { waitUntil: "commit" });
  await page.getByRole("heading", { name: "Aon Referee" }).waitFor();
  await page.getByText("Rulings, clocks and skills").waitFor();
  await page.getByRole("progressbar").waitFor();
  // The styles and then the theme hold up the first paint.
  await page.locator("html[data-theme]").waitFor();
  const home = new URL(server.url).pathname;
  return [...new Set(server.requests.map((path) => path.slice(home.length) || "index.html"))];
}

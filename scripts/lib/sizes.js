// The two byte budgets, and how a site is weighed against them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn } from "./site.js";

export const FIRST_SCREEN_BYTES_MAX = 260_000;
export const OFFLINE_BYTES_MAX = 800_000;

/**
 * @param {string} site
 * @param {string[]} [files] By default all of them.
 */
export function gzippedBytes(site, files = filesIn(site)) {
  const sizes = files.map((file) => gzipSync(readFileSync(join(site, file)), { level: 9 }).length);
  return sizes.reduce((sum, size) => sum + size, 0);
}

/**
 * The files that a server has been asked for.
 * @param {import("./server.js").Server} server
 */
export function filesAskedOf(server) {
  const home = new URL(server.url).pathname;
  return [...new Set(server.requests.map((path) => path.slice(home.length) || "index.html"))];
}

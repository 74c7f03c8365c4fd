import { filesIn } from "../../scripts/lib/site.js";
import {
  FIRST_SCREEN_BYTES_MAX,
  OFFLINE_BYTES_MAX,
  filesAskedOf,
  gzippedBytes,
} from "../../scripts/lib/sizes.js";
import { expect, test } from "./harness.js";

// The worker would fetch everything, and it is the page's own requests that count here.
test.use({ serviceWorkers: "block" });

function weigh(site, files) {
  const weights = files.map((file) => [file, gzippedBytes(site.folder, [file])]);
  const total = gzippedBytes(site.folder, files);
  console.log(Object.fromEntries(weights.filter(([, bytes]) => bytes > 2000)), total);
  return total;
}

test("the first screen is within its byte budget", async ({ page, site }) => {
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.getByRole("button", { name: "Try the example game" })).toBeEnabled();
  expect(weigh(site, filesAskedOf(site))).toBeLessThanOrEqual(FIRST_SCREEN_BYTES_MAX);
});

test("everything cached for offline use is within its byte budget", ({ site }) => {
  expect(weigh(site, filesIn(site.folder))).toBeLessThanOrEqual(OFFLINE_BYTES_MAX);
});

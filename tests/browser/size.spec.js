import {
  LOADING_PAGE_BYTES_MAX,
  OFFLINE_BYTES_MAX,
  gzippedBytes,
  loadingPageFiles,
} from "../../scripts/lib/sizes.js";
import { offlineFilesIn } from "../../scripts/lib/site.js";
import { expect, test } from "./harness.js";

// The worker would fetch everything, and it is the page's own requests that count here.
test.use({ serviceWorkers: "block" });

function weigh(site, files) {
  const weights = files.map((file) => [file, gzippedBytes(site.folder, [file])]);
  const total = gzippedBytes(site.folder, files);
  console.log(Object.fromEntries(weights.filter(([, bytes]) => bytes > 2000)), total);
  return total;
}

test("the loading page is within its byte budget", async ({ page, site }) => {
  const files = await loadingPageFiles(page, site);
  expect(weigh(site, files)).toBeLessThanOrEqual(LOADING_PAGE_BYTES_MAX);
});

test("what is weighed is all that a phone asks for until it is ready offline", async ({ newPhone, site }) => {
  const { page } = await newPhone({ serviceWorkers: "allow" });
  await page.goto("./");
  await expect(page.getByText("Ready offline")).toBeVisible();
  const asked = site.requests.map((path) => path.slice(new URL(site.url).pathname.length) || "index.html");
  expect([...new Set(asked)].sort()).toEqual(offlineFilesIn(site.folder));
});

test("everything cached for offline use is within the guard against accidents", ({ site }) => {
  expect(weigh(site, offlineFilesIn(site.folder))).toBeLessThanOrEqual(OFFLINE_BYTES_MAX);
});

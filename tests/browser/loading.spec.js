// What the page shows by itself, before the wasm has arrived.
import { cachedForOffline, expect, expectAccessible, expectNoSidewaysScroll, screenshot, test } from "./harness.js";

test.use({ serviceWorkers: "block" });

const BACKGROUNDS = { daylight: "rgb(243, 241, 236)", night: "rgb(0, 0, 0)" };

for (const [theme, background] of Object.entries(BACKGROUNDS)) {
  test(`a slow download shows the name, purpose and progress in ${theme}`, async ({
    page,
    site,
  }) => {
    await page.addInitScript(
      (theme) => localStorage.setItem("aon/phone/note/theme", JSON.stringify(theme)),
      theme,
    );
    const signal = site.stallHalfway(/main_bg\.wasm$/);
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByRole("heading", { name: "Aon Referee" })).toBeVisible();
    await expect(page.getByText("Rulings, clocks and skills")).toBeVisible();
    const bar = page.getByRole("progressbar", { name: "Opening Aon Referee" });
    await expect.poll(() => bar.evaluate((bar) => bar.position)).toBeCloseTo(0.5);
    await expect(page.locator("html")).toHaveCSS("background-color", background);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await screenshot(page, `loading-${theme}`);

    signal.resume();
    await expect(page.getByRole("button", { name: "Try the example game" })).toBeVisible();
    await expect(bar).toHaveCount(0);
    await expect(page.getByText("too old")).toBeHidden();
  });
}

test("a first download has the rule book's first page to read", async ({ page, site }) => {
  const signal = site.stallHalfway(/main_bg\.wasm$/);
  await page.goto("./#/rules/aon/your-first-fight", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Your first fight" })).toBeInViewport();
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await expect(page.getByRole("link")).toHaveCount(0);
  const read = await page.locator(".first-fight :is(p, li)").allInnerTexts();
  expect(read.join(" ")).toContain("When you hear Halt");

  signal.resume();
  await expect(page.locator(".prose :is(p, li)")).toHaveText(read);
  await expect(page.locator(".first-fight")).toHaveCount(0);
});

test.describe("once the app is on the phone", () => {
  test.use({ serviceWorkers: "allow" });

  test("the loading page has nothing to read", async ({ page }) => {
    await page.goto("./");
    await cachedForOffline(page);
    // Holds the loading page, since the network cannot slow what is cached.
    await page.addInitScript(() => (WebAssembly.instantiateStreaming = () => new Promise(() => {})));
    await page.reload();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await expect(page.getByRole("heading")).toHaveText(["Aon Referee"]);
  });
});

test("an old browser is told which ones work, also when the app cannot start", async ({ page }) => {
  await page.addInitScript(() => delete CSS.registerProperty);
  await page.goto("./");
  const warning = page.getByText("This browser is too old");
  await expect(page.getByRole("button", { name: "Try the example game" })).toBeVisible();
  await expect(warning).toBeInViewport();
  await expect(warning).toContainText("iOS 16.4, Chrome 108");
  await screenshot(page, "old-browser");

  await page.route(/\.wasm$/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("heading", { name: "could not start" })).toBeVisible();
  await expect(warning).toBeInViewport();
});

test("the page declines translation and pull-to-refresh", async ({ page }) => {
  await page.goto("./");
  const start = page.getByRole("button", { name: "Try the example game" });
  await expect(start).toHaveJSProperty("translate", false);
  for (const root of ["html", "body"]) {
    await expect(page.locator(root)).toHaveCSS("overscroll-behavior-y", "none");
  }
});

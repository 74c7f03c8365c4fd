// What real phones do, as far as a stubbed API or a small screen can show it.
import { code, fitCamera } from "./exchange.js";
import { counts, enter, ruling, startSession, tap, tile } from "./field.js";
import { expect, screenshot, test } from "./harness.js";
import { button, tryExample } from "./start.js";

const installedOnIphone = (page) => page.addInitScript(() => (navigator.standalone = true));

test("an installed iPhone backs up by the share sheet, and only if that worked", async ({ page }) => {
  await installedOnIphone(page);
  await page.addInitScript(() => {
    navigator.share = async ({ files: [file] }) => {
      if (window.refusal) throw new DOMException("No", window.refusal);
      window.shared = await file.text();
    };
  });
  await tryExample(page);
  await page.goto("./#/data");
  for (const [refusal, label] of [["AbortError", "Save a backup"], ["DataError", "Send it"]]) {
    await page.evaluate((refusal) => (window.refusal = refusal), refusal);
    await button(page, label).click();
  }
  await expect(page.locator(".toast")).toContainText("That did not leave the phone.");
  await expect(page.getByText("Never backed up")).toBeVisible();
  await page.evaluate(() => delete window.refusal);
  await button(page, "Save a backup").click();
  await expect(page.getByText("Last backup just now")).toBeVisible();
  expect(await page.evaluate(() => window.shared)).toContain("The Last Gaol");
});

test("a refused wake lock is asked for at the next tap, and a QR code holds one", async ({ page }) => {
  const locks = () => page.evaluate(() => window.locks);
  await page.addInitScript(() => {
    window.locks = 0;
    addEventListener("pointerdown", () => (window.tapped = true), true);
    navigator.wakeLock.request = async () => {
      if (!window.tapped) throw new DOMException("No tap yet", "NotAllowedError");
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await startSession(page, ["Ash"]);
  await enter(page, "Ash", "wounded");
  await page.reload();
  await expect(tile(page, "Ash")).toContainText("wounded");
  expect(await locks()).toBe(0);
  await tile(page, "Ash").click();
  await expect.poll(locks).toBe(1);
  await tap(page, "fine", "Done");
  await expect.poll(locks).toBe(0);
  await page.goto("./#/club/referees");
  await button(page, "Show mine").click();
  await expect.poll(locks).toBe(1);
});

test.describe("on iOS 17", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148" });

  test("an installed app says once that it cannot keep the screen on", async ({ page }) => {
    const told = page.getByText("Set Auto-Lock to Never");
    await installedOnIphone(page);
    await startSession(page, ["Ash"]);
    const place = await tile(page, "Ash").boundingBox();
    await expect(told).toHaveCount(0);
    await enter(page, "Ash", "wounded");
    await expect(told).toBeInViewport();
    expect(await tile(page, "Ash").boundingBox()).toEqual(place);
    await screenshot(page, "field-notice");
    await button(page, "OK").click();
    await page.reload();
    await expect(tile(page, "Ash")).toBeVisible();
    await expect(told).toHaveCount(0);
  });
});

test("a muted camera is noticed", async ({ page }) => {
  await fitCamera(page);
  await tryExample(page);
  await page.goto("./#/club/referees");
  await button(page, "Scan theirs").click();
  await page.waitForFunction(() => window.cameras.length > 0);
  await page.evaluate(() =>
    Object.defineProperty(MediaStreamTrack.prototype, "muted", { value: true }),
  );
  await expect(page.getByText("The camera has stopped sending pictures")).toBeVisible();
  await expect(button(page, "Try again")).toBeVisible();
});

test("a screen reader can leave the rain lock", async ({ page }) => {
  await startSession(page, ["Ash"]);
  await button(page, "Rain lock").click();
  await button(page, "Unlock now").dispatchEvent("click", { detail: 1 });
  await expect(page.locator(".rain-lock")).toHaveCount(0);
});

test("on a short screen the ruling and the urgent clock stay in sight", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await tryExample(page);
  await tile(page, "Wren").click();
  await tap(page, "through", "left arm");
  await screenshot(page, "pad-short");
  for (const shown of [ruling(page), button(page, "Done"), button(page, "Undo")]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
  await tap(page, "dying", "Done");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(60);
  await expect(counts(page)).toBeInViewport({ ratio: 1 });
  await screenshot(page, "field-short");
});

test("large text clips no triage word or clock, and namesakes differ", async ({ page }) => {
  const clipped = (selector) =>
    page.locator(selector).evaluateAll((all) =>
      all
        .filter((it) => it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 1)
        .map((it) => it.textContent),
    );
  const names = ["Ash", "Sir Bartholomew the Elder", "Sir Bartholomew the Younger"];
  await startSession(page, names);
  await expect(page.locator(".tile strong > :last-child")).toHaveText(["Ash", /Elder/, /Younger/]);
  expect(await clipped(".tile strong > :last-child")).toEqual([]);
  await enter(page, "Ash", "incapacitated");
  await screenshot(page, "field-namesakes");
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  await screenshot(page, "field-large-text");
  expect(await clipped(".tile, .counts, .count, .count .said, .dock button")).toEqual([]);
  await tile(page, "Ash").click();
  await tap(page, "single");
  await screenshot(page, "pad-large-text");
  expect(await clipped(".pad button")).toEqual([]);
});

test("a QR code fits a phone on its side, clear of the toast", async ({ page }) => {
  await tryExample(page);
  await button(page, "Halt").click();
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto("./#/club/referees");
  await button(page, "Show mine").click();
  await expect(code(page)).toBeInViewport({ ratio: 1 });
  await screenshot(page, "code-landscape");
  const shown = await code(page).boundingBox();
  for (const cover of await page.locator(".toast, .tabs, .dock").all()) {
    const { x, y } = await cover.boundingBox();
    expect(y >= shown.y + shown.height || x >= shown.x + shown.width).toBe(true);
  }
});

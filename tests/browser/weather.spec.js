// Themes, the rain lock, the wake lock and alarms.
import { expectFitForUse } from "./club.js";
import { enter, startSession, tile } from "./field.js";
import { GAME_NIGHT, expect, fakeClock, passTime, test } from "./harness.js";
import { button, openSettings, tab, tryExample } from "./start.js";

/** Counts in `window.felt` what a headless browser cannot show, and lets a test hide the page. */
function addSenses() {
  const felt = (window.felt = { locks: 0, buzzes: [] });
  navigator.wakeLock.request = async () => {
    felt.locks++;
    return { release: () => felt.locks-- };
  };
  navigator.vibrate = (pattern) => felt.buzzes.push(pattern.length / 2) > 0;
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}

const felt = (page) => page.evaluate(() => window.felt);
const expectFelt = (page, expected) => expect.poll(() => felt(page)).toMatchObject(expected);

async function woundAsh(page) {
  await fakeClock(page);
  await page.addInitScript(addSenses);
  await startSession(page, ["Ash", "Bea"]);
  await expectFelt(page, { locks: 0 });
  await enter(page, "Ash", "wounded");
}

test("a running clock keeps the screen on, also after switching apps", async ({ page }) => {
  await woundAsh(page);
  await expectFelt(page, { locks: 1 });
  await page.evaluate(() => window.setHidden(true));
  await expectFelt(page, { locks: 0 });
  await page.evaluate(() => window.setHidden(false));
  await expectFelt(page, { locks: 1 });
  await enter(page, "Ash", "bandage");
  await expectFelt(page, { locks: 0 });
});

test("alarms vibrate a minute before and at a change of triage, unless muted", async ({ page }) => {
  await woundAsh(page);
  await passTime(page, { minutes: 3, seconds: 30 });
  await expect(tile(page, "Ash")).toContainText(/1:[123]\d/);
  await expectFelt(page, { buzzes: [] });
  await passTime(page, { seconds: 35 });
  await expectFelt(page, { buzzes: [4] });
  await page.clock.runFor(60_000);
  await expectFelt(page, { buzzes: [4, 6] });

  await openSettings(page);
  await button(page, "Off").click();
  await tab(page, "Field").click();
  await passTime(page, { minutes: 5 });
  await expect(tile(page, "Ash")).toContainText("dying");
  await expectFelt(page, { buzzes: [4, 6] });
});

test("on waking, and on relaunching, it tells what happened meanwhile", async ({ page }) => {
  await woundAsh(page);
  const missed = page.locator(".missed");
  await page.evaluate(() => window.setHidden(true));
  await passTime(page, { minutes: 11 });
  await page.evaluate(() => window.setHidden(false));
  await expect(missed).toContainText(/While you were away\s*Ash: dying, since 19:1\d/);
  await expectFitForUse(page, "while-away");
  await page.reload();
  await button(missed, "OK").click();
  await page.reload();
  await expect(tile(page, "Ash")).toContainText("dying");
  await expect(missed).toHaveCount(0);
});

test("it still tells what happened meanwhile after a fast clock is put right", async ({ page }) => {
  await woundAsh(page);
  await enter(page, "Ash", "fine");
  await page.clock.setSystemTime(GAME_NIGHT - 3_600_000);
  await page.reload();
  await page.getByRole("link", { name: "Check clocks" }).click();
  await page.getByRole("button", { name: /^The new time/ }).click();
  await tab(page, "Field").click();
  await enter(page, "Bea", "wounded");
  await page.evaluate(() => window.setHidden(true));
  await passTime(page, { minutes: 11 });
  await page.evaluate(() => window.setHidden(false));
  await expect(page.locator(".missed")).toContainText("Bea: dying");
});

test("the rain lock ignores taps, shows the clocks, and halts on a long press", async ({ page }) => {
  await woundAsh(page);
  await button(page, "Rain lock").click();
  const lock = page.locator(".rain-lock");
  await expect(lock.getByRole("listitem").first()).toContainText(/Ash.*wounded.*[45]:\d\d/);
  await expectFitForUse(page, "rain-lock");
  for (let y = 20; y < 740; y += 60) for (const x of [60, 300]) await page.touchscreen.tap(x, y);
  await page.clock.runFor(2000);
  await page.reload();
  await expect(lock).toContainText("No fight on");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  const hold = async (name) => {
    await button(page, name).hover();
    await page.mouse.down();
    await page.clock.runFor(1000);
    await page.mouse.up();
  };
  await hold("Hold to halt");
  await expect(lock).toContainText("Halted");
  await passTime(page, { minutes: 20 });
  await hold("Hold to unlock");
  await expect(lock).toHaveCount(0);
  await expect(tile(page, "Ash")).toContainText("wounded");
});

test("the theme follows the phone until one is chosen, which holds before the app starts", async ({
  page,
}) => {
  const background = () => page.evaluate(() => getComputedStyle(document.documentElement).background);
  await page.goto("./#/settings");
  await expect.poll(background).toContain("rgb(243, 241, 236)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(background).toContain("rgb(16, 20, 24)");
  await button(page, "Red night").click();
  await page.addInitScript(() => (WebAssembly.instantiateStreaming = () => new Promise(() => {})));
  await page.reload();
  await expect(page.getByText("Opening Aon Referee")).toBeVisible();
  expect(await background()).toContain("rgb(0, 0, 0)");
});

test("red night has no white or grey, even in what the browser draws itself", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/settings");
  await button(page, "Red night").click();
  for (const address of ["field", "house-rules", "start", "join", "injury", "remembrance"]) {
    await page.goto(`./#/${address}`);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    const picture = (await page.screenshot()).toString("base64");
    const notRed = await page.evaluate(async (picture) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (it) => it.charCodeAt(0))]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      return data.filter((red, at) => at % 4 === 0 && Math.max(data[at + 1], data[at + 2]) > red / 2 + 24).length;
    }, picture);
    expect(notRed, address).toBe(0);
  }
});

test("an iPhone that has not installed keeps a warning, and can copy its data", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.standalone = false));
  await startSession(page, ["Ash"]);
  await expectFitForUse(page, "not-installed");
  await button(page, "Copy my data").click();
  await expect(page.locator(".toast")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\{"aon":3.*"Ash"/s);
});

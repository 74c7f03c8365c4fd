// Alarms from a locked phone, the counts on every screen and on the loading page, and Check this phone.
import { expectFitForUse, link } from "./club.js";
import { counts, enter, startSession, tap, tile } from "./field.js";
import { expect, expectAccessible, fakeClock, passTime, screenshot, test } from "./harness.js";
import { button, openSettings, startAsPlayer, tab, tryExample } from "./start.js";

/** Keeps what a headless browser cannot show, and lets a test hide the page or refuse to play. */
function addSenses() {
  const made = new Map();
  const create = URL.createObjectURL;
  URL.createObjectURL = (file) => {
    const address = create(file);
    made.set(address, file);
    return address;
  };
  window.trackFile = () => made.get(document.querySelector("audio")?.src);
  window.lockScreen = { buttons: {} };
  navigator.mediaSession.setActionHandler = (name, handler) => (window.lockScreen.buttons[name] = handler);
  navigator.mediaSession.setPositionState = (state) => (window.lockScreen.left = state?.duration);
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    const isRefused = window.needsATap && window.event?.type !== "click";
    return isRefused ? Promise.reject(new DOMException("", "NotAllowedError")) : play.call(this);
  };
  window.setHidden = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
}

/** By the browser's own decoder: each alarm of the loaded track, in seconds from where it is playing. */
const alarms = (page) =>
  page.evaluate(async () => {
    const [file, at] = [window.trackFile(), document.querySelector("audio")?.currentTime];
    if (!file) return [];
    if (file.size > 16e6) throw new Error(`The track is ${file.size} bytes`);
    const sound = await new OfflineAudioContext(1, 1, 8000).decodeAudioData(await file.arrayBuffer());
    const found = [];
    sound.getChannelData(0).forEach((sample, place) => {
      if (Math.abs(sample) < 0.5) return;
      const [second, last] = [place / 8000 - at, found.at(-1)];
      if (last && second - last.end < 0.5) last.end = second;
      else found.push({ start: second, end: second });
    });
    return found.filter((it) => it.start > 0).map((it) => [it.end - it.start > 1.5 ? "change" : "minute", it.start]);
  });

/** Each is expected so many seconds after the first count on the screen runs out. */
async function expectAlarms(page, expected) {
  await expect(async () => {
    const heard = await alarms(page);
    const [minutes, seconds] = (await counts(page).locator("b").first().innerText()).split(":").map(Number);
    expect(heard.map(([kind]) => kind)).toEqual(expected.map(([kind]) => kind));
    heard.forEach(([, at], place) => expect(Math.abs(at - (minutes * 60 + seconds) - expected[place][1])).toBeLessThan(3));
  }).toPass({ timeout: 30_000 });
}

const isPlaying = (page) => page.evaluate(() => document.querySelector("audio")?.paused === false);
const expectPlaying = (page, plays) => expect.poll(() => isPlaying(page)).toBe(plays);
const lockScreen = (page) =>
  page.evaluate(() => [navigator.mediaSession.metadata?.title, Math.round(window.lockScreen.left / 20) * 20]);
const DYING = [["minute", -60], ["change", 0]];

async function startWithSenses(page) {
  await fakeClock(page);
  await page.context().addInitScript(addSenses);
  await startSession(page, ["Ash", "Bea"]);
}

test("the track has each alarm at its time, and follows Halt, Undo and a cure", async ({ page }) => {
  await startWithSenses(page);
  expect(await isPlaying(page)).toBe(false);
  await enter(page, "Ash", "dying");
  await expectPlaying(page, true);
  await expectAlarms(page, DYING);
  expect(await lockScreen(page)).toEqual(["Ash is dying", 300]);

  await button(page, "Halt").click();
  await expectPlaying(page, false);
  await passTime(page, { minutes: 7 });
  await button(page, "Resume").click();
  await expectAlarms(page, DYING);
  await enter(page, "Ash", "cure", "Undo");
  await expectAlarms(page, DYING);

  await enter(page, "Ash", "cure");
  await expectPlaying(page, false);
  expect([await alarms(page), (await lockScreen(page))[0]]).toEqual([[], undefined]);
  await enter(page, "Bea", "wounded");
  await expectAlarms(page, [0, 300, 600].flatMap((at) => [["minute", at - 60], ["change", at]]));
});

test("a track stops for someone who is saved elsewhere, while the page is out of sight", async ({ page, context }) => {
  await startWithSenses(page);
  await enter(page, "Ash", "dying");
  await expectPlaying(page, true);
  await page.evaluate(() => window.setHidden(true));
  const other = await context.newPage();
  await other.goto("./#/field");
  await enter(other, "Ash", "heal");
  await expectPlaying(page, false);
  expect(await alarms(page)).toEqual([]);
});

test("pausing on the lock screen halts nothing, and the app says that alarms are off", async ({ page }) => {
  await startWithSenses(page);
  await enter(page, "Ash", "dying");
  await expectPlaying(page, true);
  await page.evaluate(() => window.lockScreen.buttons.pause());
  await expect(page.getByRole("alert")).toContainText("Alarms are off, since their sound was paused");
  await expectFitForUse(page, "alarms-off");
  await passTime(page, { minutes: 2 });
  await expect(counts(page)).toContainText(/dead in [23]:\d\d/);
  expect(await isPlaying(page)).toBe(false);
  await button(page, "Turn alarms on").click();
  await expectAlarms(page, DYING);
  await expect(page.getByText("Alarms are off")).toHaveCount(0);
});

test("a browser that wants a tap first is given one", async ({ page }) => {
  await startWithSenses(page);
  await enter(page, "Ash", "dying");
  await page.addInitScript(() => (window.needsATap = true));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("Alarms are off until you tap.");
  await tab(page, "Rules").click();
  await expectPlaying(page, true);
  await expect(page.getByText("Alarms are off")).toHaveCount(0);
});

test("Me has the track too, and it can be turned off", async ({ page }) => {
  await page.addInitScript(addSenses);
  await startAsPlayer(page);
  await button(page, "Record a hit or healing").click();
  await tap(page, "dying", "Done");
  await expectAlarms(page, DYING);
  await openSettings(page);
  await button(page, "Vibrate only").click();
  await expectPlaying(page, false);
  await expect(page.getByText("Alarms are off")).toHaveCount(0);
});

test("every screen and drawer has each count, worst first, and Halt in one tap", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await tryExample(page);
  const hurt = { Bran: "wounded", Wren: "dying", Maud: "incapacitated", Hob: "dying", Osric: "wounded", Isolde: "dying" };
  for (const [name, state] of Object.entries(hurt)) {
    await enter(page, name, state);
    await screenshot(page, `counts-with-${name}`);
  }
  const worstFirst = [/^Wren dying/, /^Hob dying/, /^Isolde dying/, /^Maud incap/, /^Bran wounded/, /^Osric wounded/];
  await expectFitForUse(page, "counts");
  for (const screen of ["rules/aon/calls", "people/bran", "week", "settings", "tabletop", "field/after", "ask/mortal/plain"]) {
    await page.goto(`./#/${screen}`);
    const bar = screen.startsWith("ask") ? page.locator("dialog .counts") : counts(page);
    await expect(bar.locator(".count")).toHaveText(worstFirst);
    for (const count of await bar.locator(".count").all()) await expect(count).toBeInViewport({ ratio: 0.99 });
    await button(bar, "Halt").click();
    await expect(bar).toContainText("Game halted");
    await button(bar, "Resume").click();
  }
  await page.locator("dialog .count").first().click();
  await expect(page.getByRole("dialog", { name: "Wren" })).toBeVisible();
});

test("the loading page runs the counts before the app has loaded, and none that has stopped", async ({ page, context }) => {
  await fakeClock(page);
  await startSession(page, ["<b>Ash</b>", "Bea"]);
  await enter(page, "Bea", "incapacitated");
  await passTime(page, { minutes: 1 });
  await enter(page, "<b>Ash</b>", "dying");
  const loading = await context.newPage();
  await loading.addInitScript(() => (WebAssembly.instantiateStreaming = () => new Promise(() => {})));
  const early = loading.getByRole("list", { name: "Counts" }).getByRole("listitem");
  await expect(async () => {
    await loading.goto("./");
    await expect(early).toHaveText([/^<b>Ash<\/b> dying, dead in [45]:\d\d$/, /^Bea incapacitated, dying in 3:\d\d$/], { timeout: 1000 });
  }).toPass();
  await expectAccessible(loading);
  await screenshot(loading, "loading-counts");
  await passTime(loading, { minutes: 4 });
  await expect(early).toHaveText([/^<b>Ash<\/b> dying, dead in 0:/, /^Bea dying, dead in 4:/]);

  await page.bringToFront();
  await button(page, "Halt").click();
  await expect(early).toHaveCount(0);
  await button(page, "Resume").click();
  // The app is gone before it can leave a new note.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2000);
  await tile(page, "<b>Ash</b>").click();
  await tap(page, "cure");
  await page.close();
  await loading.reload();
  await expect(loading.getByText("Opening Aon Referee")).toBeVisible();
  await expect(early.filter({ hasText: "Ash" })).toHaveCount(0);
});

test("Check this phone gives a verdict on each thing, and promises only what it has shown", async ({ page }) => {
  await fakeClock(page);
  await page.addInitScript(addSenses);
  await page.addInitScript(() => (navigator.storage.persist = async () => false));
  await page.goto("./#/settings");
  await expect(page.getByText("has not shown that it rings while locked")).toBeVisible();
  await expect(page.getByText("Ready offline")).toBeVisible();
  await link(page, "Check this phone").click();
  const check = (name) => page.getByRole("region", { name });
  await button(page, "Ring in one minute").click();
  await expectPlaying(page, true);
  expect(await alarms(page)).toEqual([["change", expect.closeTo(57, -1)]]);
  await passTime(page, { seconds: 65 });
  await expect(page.getByRole("alert")).toContainText("that shows nothing");

  await button(page, "Ring in one minute").click();
  await expect(page.getByText("Lock the phone now")).toBeVisible();
  await page.evaluate(() => window.setHidden(true));
  await passTime(page, { seconds: 70 });
  await page.evaluate(() => window.setHidden(false));
  await button(page, "It rang").click();
  await expect(check("Alarms while locked")).toContainText("Works");

  await button(check("Vibration"), "Try it").click();
  await button(page, "I felt nothing").click();
  for (const name of ["Keeping the screen on", "Camera", "Sharing", "Lasting storage", "Working offline"]) {
    await button(check(name), "Try it").click();
    await expect(check(name).locator(".badge")).toHaveText(/Works|Does not work/);
  }
  await expect(check("Vibration")).toContainText("Keep the sound on");
  await expect(check("Lasting storage")).toContainText("Install the app, and save backups");
  await expect(check("Working offline")).toContainText("opens with no signal");
  await expectFitForUse(page, "check-this-phone");
  await link(page, "Back").click();
  await expect(page.getByText("It rang while locked")).toBeVisible();
});

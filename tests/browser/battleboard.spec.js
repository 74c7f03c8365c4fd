import { expectFitForUse, link, title } from "./club.js";
import { fitCamera, scan } from "./exchange.js";
import { endFight, enter, numberKey, openRow, ruling, tap, tile } from "./field.js";
import { expect, fakeClock, passTime, screenshot, test } from "./harness.js";
import { inviteAndPost } from "./players.js";
import { button, tab, tryExample } from "./start.js";

/** Gives a way to ask how many taps the page has had from now on. */
async function countTaps(page) {
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("pointerdown", () => (window.taps += 1), true);
  });
  return () => page.evaluate(() => window.taps);
}

test("six players with two values each are caught up with in at most 18 taps", async ({ page }) => {
  await fakeClock(page);
  await tryExample(page);
  await button(page, "Start fight").click();
  await button(page, "End fight").click();
  await expect(title(page)).toHaveText("After: the fight");
  const taps = await countTaps(page);

  const say = async (name, ...values) => {
    const row = await openRow(page, name);
    for (const value of values) await (Array.isArray(value) ? numberKey(row, ...value) : button(row, value)).click();
  };
  await say("Bran", "wounded", ["Body", 1]);
  await say("Isolde", ["Body", 1], "shaken");
  await say("Osric", ["Body", 0], "shaken");
  await say("Maud", ["Body", 1], ["Well Sprites", 2]);
  await say("Wren", "wounded", ["Body", 0]);
  await say("Tamsin", ["Berserk Rage", 0], "shaken");
  expect(await taps()).toBeLessThanOrEqual(18);
  console.log(`${await taps()} taps for twelve values`);
  await expectFitForUse(page, "battleboard");

  // Nothing waits to be saved, so any way out will do.
  await tab(page, "Field").click();
  for (const name of ["Isolde", "Osric", "Maud", "Tamsin"]) await expect(tile(page, name)).toContainText("shaken");
  await expect(tile(page, "Bran").getByRole("img", { name: "body 1 of 3" })).toBeVisible();
  await passTime(page, { minutes: 1 });
  await expect(tile(page, "Wren")).toContainText(/wounded.*(4:00|3:[45]\d)/);
  await page.goto("./#/log");
  await expect(page.locator(".log > li", { hasText: "Maud Well Sprites 2 left" })).toBeVisible();
});

test("a tap on the board is recorded at once, and outlasts a reload and the next fight", async ({ page }) => {
  await tryExample(page);
  await button(page, "Start fight").click();
  await button(page, "End fight").click();
  await button(await openRow(page, "Wren"), "dying").click();
  await expect(button(page, "Save")).toHaveCount(0);
  await page.reload();
  const wren = page.locator("summary", { hasText: "Wren" });
  await expect(wren).toContainText(/dying.*(5:00|4:\d\d)/);
  await tab(page, "Field").click();
  await expect(tile(page, "Wren")).toContainText("dying");
  await button(page, "Start fight").click();
  await button(page, "End fight").click();
  await expect(wren).toContainText("dying");
});

test("a named healer spends their use in at most four taps from the board", async ({ page }) => {
  await tryExample(page);
  await enter(page, "Bran", "wounded");
  const taps = await countTaps(page);
  await tile(page, "Bran").click();
  await tap(page, "cure");
  const offers = page.getByRole("group", { name: "Add to the call" }).getByRole("button");
  // Edda and Yara are not here today, and nobody else can cure.
  await expect(offers).toHaveText([/^By Maud, Well Sprites/, /^By Maud, River Mothers/]);
  await expect(offers.first()).toBeInViewport({ ratio: 1 });
  await expectFitForUse(page, "pad-healers");
  await tap(page, "By Maud, Well Sprites (3 left)", "Done");
  expect(await taps()).toBeLessThanOrEqual(4);
  await expect(tile(page, "Bran").getByRole("img", { name: "body 1 of 3" })).toBeVisible();
  await tile(page, "Maud").click();
  await expect(button(page, "Cure with Well Sprites (2 left)")).toBeVisible();
});

test("a blow remembered after the fight lands now and starts no fight, from the pad or the board", async ({ page }) => {
  await fakeClock(page);
  await tryExample(page);
  await button(page, "Start fight").click();
  await passTime(page, { minutes: 1 });
  await endFight(page);
  await passTime(page, { minutes: 6 });
  await enter(page, "Osric", "through", "left leg", "Part of the last fight");
  await expect(button(page, "Start fight")).toBeVisible();
  await expect(tile(page, "Osric")).toContainText(/wounded.*(5:00|4:[45]\d)/);

  await link(page, "Battleboard").click();
  await button(await openRow(page, "Isolde"), "Enter a late blow").click();
  await tap(page, "through", "torso", "Done");
  await expect(page.locator("summary", { hasText: "Isolde" })).toContainText(/wounded.*(5:00|4:[45]\d)/);
  await button(page, "Done").click();
  await expect(button(page, "Start fight")).toBeVisible();
});

test("a blow that restarts the fight shows the way back with no scrolling, and each clock says what it counts to", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await tryExample(page);
  await enter(page, "Bran", "through", "torso");
  await enter(page, "Wren", "wounded");
  await endFight(page);
  await tile(page, "Osric").click();
  await tap(page, "single", "left arm");
  await expect(button(page, "Part of the last fight")).toBeInViewport({ ratio: 0.9 });
  await screenshot(page, "pad-fight-restarted");
  await tap(page, "Part of the last fight", "Done");
  await button(page, "Halt").click();
  await link(page, "Battleboard").click();
  await expect(page.locator("summary", { hasText: "Wren" })).toContainText(/held, then incapacitated in [45]:\d\d/);
  await screenshot(page, "battleboard-halted");
  await button(page, "Done").click();
  await button(page, "Rain lock").click();
  const row = page.locator(".rain-lock li", { hasText: "Wren" });
  const [words, figures] = [await row.locator("> small").boundingBox(), await row.locator(".clock-left").boundingBox()];
  expect(figures.x).toBeGreaterThan(words.x + words.width);
  await screenshot(page, "rain-lock-halted");
});

test("a mass call takes a reply for each target", async ({ page }) => {
  await tryExample(page);
  await tile(page, "Bran").click();
  await tap(page, "mass", "Isolde", "Osric");
  await page.getByText("Replies").click();
  await page.getByLabel("Isolde's reply").selectOption({ label: "negate" });
  await page.getByLabel("Osric's reply").selectOption({ label: "resist" });
  await expectFitForUse(page, "pad-mass-replies");
  await tap(page, "fear");
  await expect(ruling(page)).toContainText("Bran: Now afraid.");
  await expect(ruling(page)).toContainText("Isolde: Negate cancels the call.");
  await expect(ruling(page)).toContainText("Osric: They resist its status.");
});

test("a player's own report is scanned from Me", async ({ page, newPhone }) => {
  await fitCamera(page);
  await tryExample(page);
  const player = (await newPhone()).page;
  await inviteAndPost(page, player, "Maud");
  await button(player, "Cure with Well Sprites (3 left)").click();
  await tap(player, "Someone else");
  await button(player, "Done").click();
  await button(player, "Record a hit or healing").click();
  await tap(player, "wounded", "left arm", "Done");
  await link(player, "Show a referee how I am").click();
  await expectFitForUse(player, "my-report");

  await tab(page, "Field").click();
  await link(page, "Battleboard").click();
  await button(page, "Scan").click();
  await scan(player, page, page.getByText("Maud's row is filled in"));
  await tap(page, "Close");
  await expect(page.locator("summary", { hasText: "Maud" })).toContainText(/wounded.*Sprites 2\/3/);
  await button(page, "Done").click();
  await tile(page, "Maud").click();
  await expect(page.getByRole("button", { name: /^left arm, wounded/ })).toBeVisible();
});

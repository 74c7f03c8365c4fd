// What must stay true of a session: its date, its fight, its uses and its names.
import { expectFitForUse } from "./club.js";
import { counts, enter, ruling, startSession, tap, tile } from "./field.js";
import { expect, fakeClock, passTime, test } from "./harness.js";
import { button, startCampaign, tryExample } from "./start.js";

test("a session left on for a week asks whether it ended, and kills nobody", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash"]);
  await button(page, "Start fight").click();
  await enter(page, "Ash", "incapacitated");
  await passTime(page, { minutes: 7 * 24 * 60 });
  await expect(page.getByRole("group", { name: "Has the session ended?" })).toBeVisible();
  await expect(button(page, "End fight")).toHaveCount(0);
  await expect(button(page, "Ash died then")).toBeVisible();
  await expectFitForUse(page, "session-left-on");
  await page.getByRole("button", { name: /^It ended on/ }).click();
  await passTime(page, { minutes: 30 });
  await expect(page.getByRole("link", { name: "Start a session" })).toBeVisible();
  await expect(page.getByText("dead unless helped")).toHaveCount(0);
});

test("striking out keeps the fight that a blow began, and first names a bystander", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "single", "torso");
  await enter(page, "Bea", "wounded");
  await passTime(page, { minutes: 11 });
  await page.goto("./#/log");
  const line = (words) => page.locator(".log > li").filter({ hasText: words });
  await button(line("SINGLE on Ash"), "Strike out").click();
  await expect(button(line("SINGLE on Ash"), "Put back")).toBeVisible();

  const fight = line("Fight started for Ash");
  await button(fight, "Strike out").click();
  await expect(fight.getByRole("alert")).toContainText("Bea would go from wounded to dying.");
  await expect(button(fight, "Strike out anyway")).toBeVisible();
  await expectFitForUse(page, "log-asks-first");
  await button(fight, "Leave it").click();
  await page.goto("./#/field");
  await expect(tile(page, "Bea")).toContainText("wounded");
});

test("an ability's button makes its call on a target, for one use", async ({ page }) => {
  await tryExample(page);
  await enter(page, "Bran", "wounded");
  await tile(page, "Maud").click();
  await tap(page, "Cure with Well Sprites (3 left)");
  await expect(page.getByRole("heading", { name: "Cure on whom?" })).toBeVisible();
  await expectFitForUse(page, "pad-target");
  await tap(page, "Bran");
  await expect(ruling(page)).toContainText("shaken");
  await tap(page, "Done");
  await tile(page, "Maud").click();
  await expect(button(page, "Cure with Well Sprites (2 left)")).toBeVisible();
});

test("the banner shows a death count before a wound that worsens sooner", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "wounded");
  await passTime(page, { minutes: 2 });
  await enter(page, "Bea", "dying");
  await expect(counts(page)).toContainText("Bea dying, dead in");
});

test("a name turns no text round, and a backup keeps a name in any script", async ({ page }) => {
  await startCampaign(page, "最後の牢獄");
  await page.getByRole("link", { name: "Start a session" }).click();
  await page.getByLabel("Walk-in's name").fill("Ash\u202eley");
  await button(page, "Add walk-in").click();
  await button(page, "Done").click();
  await expect(tile(page, "Ashley")).toBeVisible();
  expect(await page.locator("body").textContent()).not.toContain("\u202e");

  await page.goto("./#/field/end");
  await button(page, "End session").click();
  const download = page.waitForEvent("download");
  await button(page, "Save a backup").click();
  expect((await download).suggestedFilename()).toMatch(/^aon-最後の牢獄-[\d-]{10}\.txt$/);
});

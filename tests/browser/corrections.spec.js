// A correction leaves the rest true, and nobody is healed in passing.
import { expectFitForUse } from "./club.js";
import { addCharacter, enterSwap, openPerson, slots } from "./desk.js";
import { endFight, enter, startSession, tap, tile } from "./field.js";
import { expect, fakeClock, passTime, test } from "./harness.js";
import { button, startAsPlayer, startCampaign, tab } from "./start.js";

test("striking out a killing blow leaves them out of the fight, on a running clock", async ({
  page,
}) => {
  await fakeClock(page);
  await startSession(page, ["Ash", "Bea"]);
  await button(page, "Start fight").click();
  await enter(page, "Ash", "double", "torso", "single", "torso", "torso");
  await expect(tile(page, "Ash")).toContainText("dead");
  await endFight(page);
  await passTime(page, { minutes: 2 });
  await page.goto("./#/log");
  await button(page.locator(".log > li").filter({ hasText: "DOUBLE" }), "Strike out").click();
  await tab(page, "Field").click();
  await expect(tile(page, "Ash")).toContainText(/incapacitated.*(3:00|2:\d\d)/);
  await expect(button(page, "Start fight")).toBeVisible();
});

test("a first call starts the fight for everyone, and one Undo takes both back", async ({
  page,
}) => {
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "single", "torso", "Undo");
  await expect(button(page, "Start fight")).toBeVisible();
  await enter(page, "Ash", "single", "torso");
  await enter(page, "Bea", "wounded");
  await expect(tile(page, "Bea")).toContainText("Clock held5:00");
});

test("reopening a week and closing it again keeps what it earned", async ({ page }) => {
  await startCampaign(page);
  await addCharacter(page, "Ash", { skills: { Hardy: 2 } });
  await tab(page, "Week").click();
  await button(page, "Close week 1").click();
  await expect(button(page, "Reopen week 1")).toBeVisible();
  const summary = page.url();
  await tab(page, "Week").click();
  await enterSwap(page, "Ash", "Hardy");
  await button(page, "Accept").click();
  await page.goto(summary);
  await button(page, "Reopen week 1").click();
  await button(page, "Close week 1").click();
  await tab(page, "Week").click();
  await button(page.getByRole("main"), "Undo").click();
  await openPerson(page, "Ash");
  await expect(slots(page).getByRole("link")).toHaveText(["Hardy3 weeks of play"]);
});

test("a dying player leaves the party only once they are settled", async ({ page }) => {
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "dying");
  await page.goto("./#/field/party");
  await button(page, "Ash").click();
  await expect(button(page, "Done")).toBeDisabled();
  await expectFitForUse(page, "party-settle");
  await button(page.getByRole("group", { name: "Ash" }), "Died").click();
  await button(page, "Done").click();
  await expect(page.locator(".tile")).toHaveCount(1);
});

test("New day on Me asks a dying player what happened, and triage is a triage word", async ({
  page,
}) => {
  await fakeClock(page);
  await startAsPlayer(page);
  await button(page, "Record a call or my state").click();
  await tap(page, "dying", "Close");
  await button(page, "New day").click();
  await expect(page.getByText("first say what happened")).toBeVisible();
  await expect(page.locator(".me .triage")).toHaveText("dying");
  await passTime(page, { minutes: 6 });
  await expect(page.locator(".me .triage")).toHaveText("dead");
});

// Nobody is healed in passing.
import { expectFitForUse } from "./club.js";
import { enter, startSession, tap } from "./field.js";
import { expect, fakeClock, passTime, test } from "./harness.js";
import { button, startAsPlayer } from "./start.js";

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
  await button(page, "Record a hit or healing").click();
  await tap(page, "dying", "Done");
  await button(page, "New day").click();
  await expect(page.getByText("first say what happened")).toBeVisible();
  await expect(page.locator(".me .triage")).toHaveText("dying");
  await passTime(page, { minutes: 6 });
  await expect(page.locator(".me .triage")).toHaveText("dead");
});

import { expectFitForUse } from "./club.js";
import { tap } from "./field.js";
import { expect, fakeClock, passTime, test } from "./harness.js";
import { button, startAsPlayer } from "./start.js";

test("a player records a call, runs their own fight and rests", async ({ page }) => {
  await fakeClock(page);
  await startAsPlayer(page);
  const me = page.locator(".me");
  await button(page, "Record a hit or healing").click();
  await tap(page, "through", "left arm", "Done");
  await expect(me).toContainText("Will be incapacitated 5:00 after the fight.");
  await expect(me).toContainText("A bad gash");
  await button(page, "End fight").click();
  await passTime(page, { minutes: 6 });
  await expect(me).toContainText("One last blow or parry with the left arm.");
  await expect(page.getByRole("img", { name: "left arm, incapacitated" })).toBeVisible();
  await expectFitForUse(page, "me");

  await button(page, "Record a hit or healing").click();
  await tap(page, "shaken", "Done");
  await button(page, "Rest").click();
  await expect(me).toContainText("Resting");
  await passTime(page, { minutes: 5 });
  await expect(me.getByRole("img", { name: "body 1 of 1" })).toBeVisible();
  await button(page, "New day").click();
  await expect(me.locator(".triage")).toHaveText("fine");
});

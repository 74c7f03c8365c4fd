import { expectFitForUse, link, title } from "./club.js";
import { addCharacter, closeWeek, named, openPerson } from "./desk.js";
import { heading } from "./exchange.js";
import { enter, startSession } from "./field.js";
import { expect, screenshot, test } from "./harness.js";
import { button, tab } from "./start.js";

async function endSession(page) {
  await page.goto("./#/field/end");
  await button(page, "End session").click();
}

test("a session is written up, marks its crew present, and is found again", async ({ page }) => {
  await startSession(page, ["Ash", "Birch"]);
  await enter(page, "Ash", "dying");
  await enter(page, "Ash", "fine");
  await addCharacter(page, "Cedar");
  await addCharacter(page, "Damson");
  await endSession(page);
  await link(page, "Write it up").click();
  await page.getByLabel("Who referees on this phone?").fill("Sam");
  await button(page, "Save my name").click();
  await page.getByLabel("Its name").fill("The Ford");
  await page.getByLabel("Notes").fill("The <i>ferryman</i> lied.");
  await button(page.getByRole("group", { name: "Cedar's part" }), "Crewed").click();
  await page.reload();
  await expect(page.getByLabel("Its name")).toHaveValue("The Ford");
  await expectFitForUse(page, "write-up");
  await button(page, "Save").click();
  await expect(title(page)).toContainText("The Ford");
  await expect(page.getByRole("main")).toContainText(/ferryman<.i> lied.*Sam/s);
  await expectFitForUse(page, "chronicle-session");

  await tab(page, "Week").click();
  await expect(named(page, "link", "Cedar")).toContainText("At a session");
  await expect(named(page, "link", "Damson")).toContainText("Not seen");
  await closeWeek(page, 1);
  await tab(page, "Club").click();
  await link(page, "Chronicle").click();
  await page.getByText(/^Who did what in/).click();
  await expect(page.getByRole("row", { name: /^Cedar/ })).toHaveText("Cedar010");
  await expectFitForUse(page, "chronicle");
  await named(page, "link", "Week 1").click();
  await expectFitForUse(page, "chronicle-week");
  await page.goBack();
  await page.getByLabel("Search every session and week").fill("FERRYMAN");
  await expect(link(page, "The Ford")).toContainText("lied");
  await expect(named(page, "link", "Week 1")).toHaveCount(0);

  await page.goto("./#/log");
  await expect(page.getByRole("listitem").filter({ hasText: "dying" }).first()).toContainText("Sam");
  await openPerson(page, "Ash");
  await link(page, "Life story and costs").click();
  await expect(page.locator(".story > li")).toHaveText([/joined/, /escape/i]);
  await expectFitForUse(page, "life-story");
});

test("the confirmed dead have their names cut, with an epitaph", async ({ page }) => {
  await startSession(page, ["Ash", "Birch", "Cedar of the Nine Wells"]);
  await page.goto("./#/remembrance");
  await expect(page.getByText("is cut here yet")).toBeVisible();
  await tab(page, "Field").click();
  await enter(page, "Ash", "dead");
  await page.locator(".tile").last().click();
  await button(page, "dead").click();
  await button(page, "Done").click();
  await tab(page, "People").click();
  await link(page, "The Field of Remembrance").click();
  await expect(page.locator(".stones > li")).toHaveCount(2);
  await link(page.getByRole("listitem").filter({ has: heading(page, "Ash") }), "Write an epitaph").click();
  await page.getByLabel("Epitaph").fill("She held the ford, and the rest went home.");
  await page.getByLabel("How they fell").fill("To a cleave, at the Ford.");
  await button(page, "Save").click();
  await page.reload();
  await expect(page.locator(".epitaph")).toHaveText("She held the ford, and the rest went home.");
  await expectFitForUse(page, "remembrance");
  await screenshot(page, "remembrance-whole", { fullPage: true });
  await page.setViewportSize({ width: 1280, height: 800 });
  await screenshot(page, "laptop-remembrance");
  await page.emulateMedia({ media: "print" });
  await expect(link(page, "Change the words")).toBeHidden();
  await expect(heading(page, "Ash")).toBeVisible();
});

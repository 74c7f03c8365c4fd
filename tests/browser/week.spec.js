import { expectFitForUse, link, saved, title } from "./club.js";
import { addCharacter, closeWeek, enterSwap, named, openPerson, slots, verdict } from "./desk.js";
import { enter, ruling, startSession, tap, tile } from "./field.js";
import { expect, fakeClock, passTime, test } from "./harness.js";
import { button, startCampaign, tab, tryExample } from "./start.js";

const decided = (page) => page.locator("section", { hasText: "Decided this week" });

test("three weeks with an absence, a refusal, a waiver and a breach", async ({ page }) => {
  await startCampaign(page);
  await addCharacter(page, "Ash", { skills: { Hardy: 2 } });
  await addCharacter(page, "Bea", { skills: { Hardy: 2 } });
  await addCharacter(page, "Cal", { backgrounds: ["Callow Youth"] });

  await tab(page, "Week").click();
  await enterSwap(page, "Cal", "Litany of Names", "Gate Wardens");
  await button(page, "Accept").click();
  await page.getByRole("group", { name: "Bea's attendance" }).getByText("Away").click();
  await expect(page.getByText("1 of 3 seen, 1 away")).toBeVisible();
  await closeWeek(page, 1);
  await expect(page.getByRole("listitem").filter({ hasText: "Absent (1)" })).toContainText("Bea");

  await tab(page, "Week").click();
  await enterSwap(page, "Ash", "Hard to Kill");
  await button(page, "Accept").click();
  await enterSwap(page, "Bea", "Hard to Kill");
  await expect(verdict(page, "Bea")).toContainText("for 3 weeks of play; 2 so far");
  await button(page, "Refuse").click();
  await button(page, "Refuse this swap").click();
  await expect(decided(page)).toContainText("Bea Refused");
  await openPerson(page, "Cal");
  await button(page, "Broke it").click();
  await expect(named(slots(page), "link", "Gate Wardens")).toContainText("Suspended");
  await tab(page, "Week").click();
  await closeWeek(page, 2);

  await tab(page, "Week").click();
  await enterSwap(page, "Cal", "Field Surgery");
  await button(page, "Waive").click();
  await button(page, "Accept with this note").click();
  await expect(page.getByText("A waiver needs a note.")).toBeVisible();
  await page.getByLabel("Why is it allowed?").fill("Trained in play.");
  await button(page, "Accept with this note").click();
  await closeWeek(page, 3);
  await page.reload();
  await expect(page.getByText("needs First Aid. Note: Trained in play.")).toBeVisible();
  const backup = page.waitForEvent("download");
  await button(page, "Back up").click();
  expect((await backup).suggestedFilename()).toMatch(/\.txt$/);

  await openPerson(page, "Cal");
  await button(page, "Restore").click();
  await expect(named(slots(page), "link", "Gate Wardens")).toContainText("1 week of play");
  await expect(named(slots(page), "link", "Litany of Names")).toContainText("3 weeks of play");
});

test("a swap takes four taps, and it and a closed week can be undone", async ({ page }) => {
  await startCampaign(page);
  await addCharacter(page, "Ash", { skills: { Hardy: 0 } });
  await tab(page, "Week").click();
  await named(page, "link", "Ash").click();
  await named(page, "button", "Hardy").click();
  await named(page, "button", "Archery").click();
  await button(page, "Accept").click();
  await expect(decided(page)).toContainText("Take Archery, and drop Hardy.");

  await closeWeek(page, 1);
  await page.reload();
  await page.getByText("Closed too soon?").click();
  await button(page, "Undo close").click();
  await button(decided(page), "Undo").click();
  await openPerson(page, "Ash");
  await expect(slots(page).getByRole("link")).toHaveText(["Hardy+1 body hitNot played yet"]);
});

test("closing asks about those not seen, and a past week's page puts attendance right", async ({
  page,
}) => {
  await startCampaign(page);
  await addCharacter(page, "Ash", { skills: { Hardy: 0 } });
  await addCharacter(page, "Bea", { skills: { Hardy: 0 } });
  await tab(page, "Week").click();
  await button(page, "Close week 1").click();
  await expect(title(page)).toHaveText("Closing week 1");
  await expectFitForUse(page, "week-closing");
  await page.getByRole("group", { name: "Bea's attendance" }).getByText("Here").click();
  await button(page, "Mark 1 away").click();
  await button(page, "Close week 1").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Absent (1)" })).toContainText("Ash");
  await tab(page, "Week").click();
  await closeWeek(page, 2);

  await tab(page, "Week").click();
  await page.getByText("Past weeks").click();
  await link(page, "Week 1").last().click();
  await expect(title(page)).toHaveText("Week 1 is closed");
  await expect(page.getByText("Closed too soon?")).toHaveCount(0);
  await page.getByText("Change attendance").click();
  await expectFitForUse(page, "week-past");
  await page.getByRole("group", { name: "Ash's attendance" }).getByText("Here").click();
  await expect(page.getByText("Present (2)")).toBeVisible();
  await openPerson(page, "Ash");
  await expect(named(slots(page), "link", "Hardy")).toContainText("2 weeks of play");
});

test("the legal asks are accepted together, and the rest wait", async ({ page }) => {
  await tryExample(page);
  await tab(page, "Week").click();
  await button(page, "Accept all that are legal (3)").click();
  await expect(page.getByRole("heading", { name: "Waiting (1)" })).toBeVisible();
  await expect(verdict(page, "Tamsin")).toContainText("Not legal");
});

test("a character is corrected, retired and brought back", async ({ page }) => {
  await startCampaign(page);
  await addCharacter(page, "Ash", { skills: { "Hollowed Memory": 1 } });
  await openPerson(page, "Ash");
  await expect(page.getByText("1 cost paid")).toBeVisible();
  await page.getByRole("link", { name: "Edit" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Ashlin");
  await page.getByLabel("Body hits before skills").fill("many");
  await button(page, "Remove Hollowed Memory").click();
  await button(page, "Save").click();
  await expect(page.getByText("Enter a whole number from 0 to 4.")).toBeVisible();
  await page.getByLabel("Body hits before skills").fill("2");
  await button(page, "Save").click();
  await expect(page.getByText("No costs paid")).toBeVisible();
  await expect(page.getByText("2 body, 0 armour")).toBeVisible();

  await button(page, "Retire this character").click();
  await tab(page, "People").click();
  await page.getByText("Retired (1)").click();
  await named(page, "link", "Ashlin").click();
  await button(page, "Bring back").click();
  await tab(page, "People").click();
  await expect(page.getByText("1 in play")).toBeVisible();
});

test("a breach in mid-fight changes the ruling on the same blow", async ({ page }) => {
  await startCampaign(page);
  await addCharacter(page, "Ash", { skills: { "Already Cold": 0, Hardy: 0 } });
  await tab(page, "Field").click();
  await page.getByRole("link", { name: "Start a session" }).click();
  await button(page, "Ash").click();
  await button(page, "Start with 1 player").click();
  await tile(page, "Ash").click();
  await tap(page, "cleave", "left arm");
  await expect(ruling(page)).toContainText(/shaken/i);

  await tap(page, "more", "Broke it");
  await expect(page.getByText("Broken. Suspended: Already Cold.")).toBeVisible();
  await tap(page, "Back to the pad", "cleave", "left arm");
  await expect(ruling(page)).toContainText(/incapacitated/i);
});

test("closing the week waits for a death in doubt, then leads to the post", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "dying");
  await passTime(page, { minutes: 6 });
  await tab(page, "Week").click();
  await button(page, "Close week 1").click();
  await expect(page.getByText("Say what became of Ash.")).toBeVisible();
  await expectFitForUse(page, "week-closing-in-doubt");
  await button(page, "Was helped").click();
  await button(page, "Close week 1 anyway").click();
  await expect(page.getByText("Present (2)")).toBeVisible();
  await expectFitForUse(page, "week-closed");
  await expect(page.getByText("It has no card for Ash or Bea")).toBeVisible();
  expect((await saved(page, "Save file")).text).toContain("The weekly post of");
});

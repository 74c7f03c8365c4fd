// A club that goes on from year to year.
import { expectFitForUse, fillStorage, link, saved, title } from "./club.js";
import { addCharacter, closeWeek, openPerson, slots } from "./desk.js";
import { backupOf, fitCamera, heading, joinByFile, openFile, paste, scan } from "./exchange.js";
import { expect, expectAccessible, expectNoSidewaysScroll, screenshot } from "./harness.js";
import { expectLinked, follow, refereesLink, setUp, test } from "./link.js";
import { askFor, inviteAndPost, request, requestText, usePost, weeklyPost } from "./players.js";
import { button, startCampaign, tab, tryExample } from "./start.js";

async function importSheet(page, sheet) {
  await page.getByLabel("Open a spreadsheet").setInputFiles("tests/fixtures/sheets/club.xlsx");
  await expect(page.getByText("Which sheet has the")).toBeVisible();
  await expectFitForUse(page, "spreadsheets-sheets");
  await page.locator(".rows").getByRole("button", { name: sheet, exact: true }).click();
  await page.getByRole("button", { name: /^Import \d+ changes/ }).click();
}

async function startSeason(page, name) {
  await page.goto("./#/seasons");
  await link(page, "Start a new season…").click();
  await page.getByLabel("Name for the new season").fill(name);
  await button(page, "Start the season, for good").click();
}

const expectSeason = (page, name) => expect(page.getByRole("heading", { name: `This season, ${name}` })).toBeVisible();

async function saveAndCheck(page, within) {
  const download = page.waitForEvent("download");
  await button(within, "1. Save its file").click();
  const path = await (await download).path();
  await within.getByLabel("2. Check the saved file").setInputFiles(path);
  await expect(within.getByText("The file is sound")).toBeVisible();
  return path;
}

async function answerAndPost(referee, player, skill, week) {
  await askFor(player, skill);
  await referee.goto("./#/join");
  await paste(referee, await requestText(player));
  await request(referee, "Orla Finch").getByRole("button", { name: /^Accept/ }).click();
  await referee.goto("./#/week");
  await closeWeek(referee, week);
  await usePost(player, await weeklyPost(referee));
  await tab(player, "Skills").click();
  await expect(slots(player)).toContainText(skill);
}

test("a club goes from a workbook through two seasons, with a player and a colleague", async ({ page, newPhone }) => {
  test.slow();
  const [{ page: player }, { page: colleague }] = [await newPhone(), await newPhone()];
  await startCampaign(page, "Thornwood");
  await page.goto("./#/spreadsheets");
  await button(page, "Catalogue").click();
  await importSheet(page, "Skills");
  await button(page, "Roster").first().click();
  await importSheet(page, "Roster");
  await inviteAndPost(page, player, "Orla Finch");
  await answerAndPost(page, player, "Hardy", 1);
  await joinByFile(colleague, page);

  await tab(page, "Club").click();
  await link(page, /^Seasons/).click();
  await link(page, "Start a new season…").click();
  await page.getByLabel("Name for the season that is ending").fill("The Frost");
  await page.getByLabel("Name for the new season").fill("The Thaw");
  await button(page, "Zoë").click();
  await expect(page.getByText("Zoë, who can be brought in later")).toBeVisible();
  await expectFitForUse(page, "season-new");
  await button(page, "Start the season, for good").click();
  await expectSeason(page, "The Thaw");

  // The colleague has not heard, and adds someone to the old season.
  await addCharacter(colleague, "Hob");
  await openFile(colleague, await backupOf(page));
  await expectFitForUse(colleague, "season-following");
  await button(colleague, "Go on to the new season").click();
  await expect(title(colleague)).toHaveText("Late for the season");
  await expectFitForUse(colleague, "season-late");
  await button(colleague, "Enter those ticked").click();
  await openFile(page, await backupOf(colleague));
  await button(page, "Catch up").click();
  await tab(page, "People").click();
  await expect(page.locator(".rows.badged strong")).toHaveText(["Hob", "Orla Finch (Sam)", "Tam, the Younger (Kit)"]);
  await answerAndPost(page, player, "Archery", 2);

  await page.goto("./#/seasons");
  await page.getByText("Save it as a file, or take it off this phone").click();
  await expect(button(page, "3. Take it off this phone")).toBeDisabled();
  const file = await saveAndCheck(page, page.locator("details[open]"));
  await expectFitForUse(page, "seasons");
  await button(page, "3. Take it off this phone").click();

  await startSeason(page, "The Flood");
  await expectSeason(page, "The Flood");
  await answerAndPost(page, player, "First Aid", 3);
  await openFile(colleague, await backupOf(page));
  await button(colleague, "Go on to the new season").click();
  await openPerson(colleague, "Orla Finch");
  await expect(colleague.locator("main")).toContainText("First Aid");

  await page.goto("./#/seasons");
  await page.reload();
  await link(page, /^Read it from its file/).click();
  await expectFitForUse(page, "season-not-here");
  await page.getByLabel("Open its file").setInputFiles(file);
  await expect(link(page, /^Week 1/)).toBeVisible();
  await expectFitForUse(page, "season-book");
  await link(page, /^Zoë/).click();
  await expectFitForUse(page, "season-life");
  await button(page, "Bring into The Flood").click();
  await tab(page, "People").click();
  await expect(link(page, /^Zoë/)).toBeVisible();
});

test("a full phone starts a season, and reads the old one from its file", async ({ page }) => {
  await startCampaign(page);
  await addCharacter(page, "Bran");
  await page.goto("./#/week");
  await closeWeek(page, 1);
  await fillStorage(page);
  await startSeason(page, "The Thaw");
  await expect(page.getByText("This phone has no room for both seasons")).toBeVisible();
  const file = await saveAndCheck(page, page);
  await expectFitForUse(page, "season-full");
  await button(page, "Start the season, for good").click();
  await expectSeason(page, "The Thaw");
  await page.reload();
  await expectSeason(page, "The Thaw");
  await fillStorage(page);
  await openFile(page, file);
  await link(page, /^Week 1/).click();
  await expect(title(page)).toHaveText("Week 1");
  await expectFitForUse(page, "season-page");
});

test("a phone warns at 70% full, and offers the way on", async ({ page }) => {
  await startCampaign(page);
  await page.evaluate(() => localStorage.setItem("aon/filler", "x".repeat(1_850_000)));
  await addCharacter(page, "Bran");
  await expect(page.getByText(/The app's space is 7\d% full/)).toBeVisible({ timeout: 15_000 });
  await expectFitForUse(page, "storage-nearly-full");
  await link(page, "Start a new season").click();
  await expect(title(page)).toHaveText("New season");
});

test("a colleague on the live link follows with no tap", async ({ page, newPhone, relay }) => {
  const { page: other } = await newPhone();
  await startCampaign(page);
  await setUp(page, relay);
  await follow(other, await refereesLink(page));
  await startSeason(page, "The Thaw");
  await other.goto("./#/seasons");
  await expect(other.getByRole("heading", { name: "This season, The Thaw" })).toBeVisible({ timeout: 30_000 });
  await expectLinked(page, other);
  await addCharacter(other, "Hob");
  await tab(page, "People").click();
  await expect(link(page, /^Hob/)).toBeVisible({ timeout: 30_000 });
});

test("the yearbook is one page that loads nothing, and leaves players' names out", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/seasons");
  await link(page, /^Yearbook/).click();
  await expectFitForUse(page, "yearbook-choices");
  const { text } = await saved(page, "Save the yearbook");
  expect(text).toContain("Piers");
  expect(text).not.toMatch(/Morgan|<script|src=|href=|url\(/);
  await page.getByLabel("Players' own names").check();
  expect((await saved(page, "Save the yearbook")).text).toContain("Played by Morgan");

  await page.goto("about:blank");
  await page.setContent(text);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await screenshot(page, "yearbook", { fullPage: true });
});

test("handing over ticks itself on the new referee's phone", async ({ page, newPhone }) => {
  const { page: heir } = await newPhone();
  await Promise.all([page, heir].map(fitCamera));
  await startCampaign(page);
  await startSeason(page, "The Thaw");
  await page.getByText("Save it as a file, or take it off this phone").click();
  const file = await saveAndCheck(page, page.locator("details[open]"));
  await joinByFile(heir, page);
  await heir.goto("./#/seasons/handover");
  await expectFitForUse(heir, "handover");
  await heir.getByLabel("Who referees on this phone?").fill("Sam");
  await button(heir, "Save my name").click();
  await link(heir, /Match the old referee's phone/).click();
  await button(heir, "Show mine").click();
  await page.goto("./#/club/referees");
  await button(page, "Scan theirs").click();
  await scan(heir, page, page.getByText("Now the other phone scans this answer."));
  await button(heir, "Next: scan their answer").click();
  await scan(page, heir, heir.getByText("Now the other phone scans this answer."));
  await button(page, "Next: scan their answer").click();
  await scan(heir, page, heading(page, "What will change"));
  await button(page, "Catch up").click();
  await button(heir, "Next: scan their answer").click();
  await scan(page, heir, heading(heir, "Both phones match"));
  await heir.goto("./#/seasons/handover");
  await link(heir, /Open their file of/).click();
  await heir.getByLabel("Open its file").setInputFiles(file);
  await expect(heir.getByLabel("Search this season")).toBeVisible();
  await heir.goto("./#/seasons/handover");
  await expect(heir.getByText("This phone holds everything")).toHaveCount(0);
  await backupOf(heir);
  await heir.goto("./#/seasons/handover");
  await expect(heir.getByText("This phone holds everything")).toBeVisible();
});

test("the catalogue's fairness is reported", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/catalogue");
  await link(page, /fair/).click();
  await expect(page.locator(".weighed").filter({ hasText: /^Hardy/ })).toContainText(/Week 1.*\+\d+: wins/, { timeout: 60_000 });
  await expect(page.getByText("The fight cannot measure healing")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Mortal", exact: false }).first()).toBeVisible();
  await expectFitForUse(page, "fairness");
});

import { readFileSync } from "node:fs";
import { expectFitForUse, link, saved } from "./club.js";
import { openFile } from "./exchange.js";
import { cachedForOffline, expect, test } from "./harness.js";
import { button, startCampaign, tab, tryExample } from "./start.js";

const open = (page, file) => page.getByLabel("Open a spreadsheet").setInputFiles(file);

async function paste(page, cells) {
  await page.getByLabel("Or paste cells").fill(cells);
  await button(page, "Preview").click();
}

test("a roster is previewed, imported once and exported", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/spreadsheets");
  await expect(button(page, "Preview")).toBeVisible();
  await expectFitForUse(page, "spreadsheets");
  await open(page, "tests/fixtures/sheets/roster-semicolons.csv");
  await expect(page.getByText("Player: Zoë · Hardy, Light Armour and Old Soldier")).toBeVisible();
  await expectFitForUse(page, "spreadsheets-preview");
  await button(page, "Import 3 changes").click();

  await page.reload();
  const roster = await saved(page, /^Roster Everyone/);
  expect(roster.text).toContain('"Bran","Zoë","Hardy; Light Armour","Old Soldier","2","full + 1"');
  await open(page, roster.path);
  await expect(page.getByText("0 changes, and 3 already the same.")).toBeVisible();
  await button(page, "Cancel").click();

  await paste(page, "Name\tSkills\nWren\tArchery");
  await page.getByLabel("Set the skills of 1 character").check();
  await button(page, "Import 1 change").click();
  expect((await saved(page, /^Roster Everyone/)).text).toContain('"Wren","","Archery"');
  await button(page, "Undo").click();
  expect((await saved(page, /^Roster Everyone/)).text).toEqual(roster.text);
});

test("People lists names as people expect, and the export keeps its own order", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/spreadsheets");
  await paste(page, "Name\nGoblin 10\nÉowyn\nBran\nGoblin 2\nash\nEdda");
  await button(page, "Import 6 changes").click();
  const { text } = await saved(page, /^Roster Everyone/);
  expect(text).toMatch(/"ash".*"Bran".*"Edda".*"Goblin 10".*"Goblin 2".*"Éowyn"/s);
  await tab(page, "People").click();
  const names = page.locator(".rows.badged strong");
  await expect(names).toHaveText(["ash", "Bran", "Edda", "Éowyn", "Goblin 2", "Goblin 10"]);
});

test("a sheet with a slip, or in another encoding, is refused whole", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/spreadsheets");
  await paste(page, "Name\tSkills\nBran\tHardy\nWren\tFrist Aid");
  await expect(page.getByRole("alert")).toContainText(
    "Row 3, column Skills: There is no skill called “Frist Aid”. Did you mean First Aid?",
  );
  await expect(page.getByRole("alert")).toBeInViewport();
  await expectFitForUse(page, "spreadsheets-refused");
  const buffer = Buffer.from("Name\nZoë", "latin1");
  await open(page, { name: "roster.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("alert")).toContainText("Save it as “CSV UTF-8”");
  expect((await saved(page, /^Roster Everyone/)).text).not.toContain("Bran");
});

test("the catalogue's template replaces the starter catalogue", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/spreadsheets");
  await button(page, "Catalogue").click();
  await open(page, (await saved(page, "Get a template")).path);
  await expect(button(page, "Import 11 changes")).toBeVisible();
  await expectFitForUse(page, "spreadsheets-catalogue");
  await page.getByLabel("Retire everything").check();
  await page.getByRole("button", { name: /^Import \d{3} changes/ }).click();
  await page.goto("./#/catalogue");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Hedge magic", "Retired"]);
  await expect(link(page, /^Briar Lash/)).toBeVisible();
});

test("the week's summary and the log go out", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/spreadsheets");
  expect((await saved(page, /^Week 4/)).text).toContain('"4","Piers","Morgan","Absent"');
  const log = (await saved(page, /^Log/)).text;
  expect(log).toMatch(/"\d{4}-\d\d-\d\d","\d\d:\d\d:\d\d",.*Soulfire/);
});

test("any column can be assigned, and each change shows as old and new", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/spreadsheets");
  await paste(page, "Name,Who turns up\nBran,Sam\nTotal: 1 player,");
  await page.getByLabel("Column “Who turns up”").selectOption({ label: "Player" });
  await expect(page.locator(".difference ins")).toHaveText("Sam");
  await expect(page.getByText(/Row 3/)).toBeVisible();
  await expectFitForUse(page, "spreadsheets-columns");
  await button(page, "Import 1 change").click();
  expect((await saved(page, /^Roster Everyone/)).text).toContain('"Bran","Sam"');
});

test("a public snapshot has characters and no players, and says what it is when opened", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/spreadsheets");
  await open(page, "tests/fixtures/sheets/roster-semicolons.csv");
  await button(page, "Import 3 changes").click();

  await page.reload();
  const { path, text } = await saved(page, /^Public snapshot/);
  expect(JSON.parse(text)["aon-snapshot"]).toBe(1);
  expect(text).toContain('"name":"Bran"');
  expect(text).not.toContain("Zoë");
  await openFile(page, path);
  await expect(page.getByText("That is a public snapshot")).toBeVisible();
});

test("Excel's Unicode text reads, and a damaged workbook is told so", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/spreadsheets");
  const whole = readFileSync("tests/fixtures/sheets/club.xlsx");
  await open(page, { name: "club.xlsx", mimeType: "application/zip", buffer: whole.subarray(0, 2000) });
  await expect(page.getByRole("alert")).toContainText("This workbook is damaged");
  await open(page, { name: "roster.txt", mimeType: "text/plain", buffer: Buffer.from("\ufeffName\tPlayer\r\nZoë\tSam\r\n", "utf16le") });
  await button(page, "Import 1 change").click();
  expect((await saved(page, /^Roster Everyone/)).text).toContain('"Zoë","Sam"');
});

test("with no signal, a workbook is told another way in", async ({ page, site }) => {
  await startCampaign(page);
  await cachedForOffline(page);
  await site.stop();
  await page.goto("./#/spreadsheets");
  await open(page, "tests/fixtures/sheets/club.ods");
  await expect(page.getByRole("alert")).toContainText("Opening a workbook needs a signal");
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("a workbook that is slow to open does not replace what was pasted meanwhile", async ({ page, context }) => {
    await startCampaign(page);
    await page.goto("./#/spreadsheets");
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    await context.route(/workbook_bg/, (route) => held.then(() => route.continue()));
    const started = page.waitForEvent("worker");
    await open(page, "tests/fixtures/sheets/club.xlsx");
    await expect(page.getByText("Reading club.xlsx…")).toBeVisible();
    const ended = (await started).waitForEvent("close");
    await paste(page, "Name\nWren");
    letThrough();
    await ended;
    await button(page, "Import 1 change").click();
    await expect(page.getByText("Which sheet")).toHaveCount(0);
  });
});

import { expectFitForUse, link, saved, title } from "./club.js";
import { counts, endFight, enter, ruling, startSession, tap, tile } from "./field.js";
import { expect, fakeClock, passTime, test } from "./harness.js";
import { inviteAndPost } from "./players.js";
import { button, startCampaign, tab, tryExample } from "./start.js";

const name = (page) => page.getByLabel("Name", { exact: true });
const choose = (page, field, label) =>
  page.getByRole("combobox", { name: field }).selectOption({ label });
const key = (page, group, word) => button(page.getByRole("group", { name: group }), word);
const toast = (page) => page.locator(".toast");

test("a campaign with no rules of its own shows none", async ({ page }) => {
  await startSession(page, ["Ash"]);
  await expect(link(page, "Adventures")).toHaveCount(0);
  await expect(page.locator(".strip")).toHaveCount(0);
  await tile(page, "Ash").click();
  await expect(page.locator(".calls button")).toHaveCount(12);
  await tap(page, "more");
  await expect(link(page, "Correct by hand")).toBeVisible();
  await expect(link(page, "Statuses and items")).toHaveCount(0);
  await page.goto("./#/rules");
  await expect(link(page, "The battleboard")).toBeVisible();
  await expect(link(page, /^(Club calls|Statuses|Items)/)).toHaveCount(0);
});

test("fear is made from nothing, and works on the pad, tiles, log and paper", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash"]);
  await page.goto("./#/catalogue");
  await link(page, /^Calls$/).click();
  await link(page, "New call").click();
  await name(page).fill("cleave");
  await button(page, "Save").click();
  await expect(page.locator(".dock")).toContainText("“cleave” already has a meaning");
  await name(page).fill("fear");
  await link(page, "Make a new status first").click();
  await expect(page.getByRole("heading", { name: "New status" })).toBeVisible();
  await name(page).fill("afraid");
  await key(page, "Stops", "abilities").click();
  await expectFitForUse(page, "catalogue-status");
  await button(page, "Save").click();
  await page.goto("./#/catalogue/new/call");
  await choose(page, "Gives the status", "afraid");
  await expect(page.locator(".terms")).toContainText("Hostile. The target is afraid for 0:30.");
  await expectFitForUse(page, "catalogue-call");
  await button(page, "Save").click();
  await expectFitForUse(page, "catalogue-calls");

  await tab(page, "Field").click();
  await tile(page, "Ash").click();
  await tap(page, "fear");
  await expect(page.locator(".ruling")).toContainText(/Now afraid.*Afraid for 0:\d\d. No abilities./);
  await tap(page, "Done");
  await expect(tile(page, "Ash")).toContainText(/Afraid0:\d\d/);
  await passTime(page, { seconds: 31 });
  await expect(tile(page, "Ash")).not.toContainText("Afraid");
  await page.goto("./#/log");
  await expect(page.locator(".log").first()).toContainText(/No longer afraid.*FEAR on Ash/);
  await page.goto("./#/print/calls");
  await expect(page.locator(".paper")).toContainText("Lasts for 0:30. No abilities.");
  await page.goto("./#/rules");
  await page.getByLabel("Search the rules").fill("afraid");
  await link(page, /^Statuses/).click();
  await expectFitForUse(page, "rules-statuses");

  await page.goto("./#/catalogue/call/fear");
  await button(page, "Retire").click();
  await tab(page, "Field").click();
  await tile(page, "Ash").click();
  await expect(page.locator(".calls button")).toHaveCount(12);
  await button(page, "more").click();
  await link(page, "Log").last().click();
  await expect(page.locator(".log").first()).toContainText("FEAR on Ash");
});

test("an example is one tap, and venom's clock has the banner and the away notice", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash"]);
  for (const example of ["Venom", "A ward"]) {
    await page.goto("./#/catalogue/call");
    await button(page, example).click();
    await expect(toast(page)).toContainText("ready to use or change");
  }
  await expect(title(page)).toHaveText("shield");
  await tab(page, "Field").click();
  await enter(page, "Ash", "shield", "venom", "torso");
  await expect(tile(page, "Ash").getByRole("img", { name: "ward 1 of 1" })).toBeVisible();
  await enter(page, "Ash", "venom", "torso", "torso");
  await endFight(page);
  await expect(counts(page)).toContainText(/Ash shaken, incapacitated in (2:00|1:5\d)/);
  await passTime(page, { minutes: 3 });
  await expect(page.locator(".missed")).toContainText("Ash: incapacitated");
});

test("items are gained, handed over and used, and reach the player's phone", async ({ page, newPhone }) => {
  await tryExample(page);
  await tile(page, "Bran").click();
  await tap(page, "more");
  await link(page, "Statuses and items").click();
  for (let count = 0; count < 3; count++) await button(page, "Potion: one more").click();
  await button(page, "poisoned").click();
  await page.getByLabel("How many").fill("5");
  await choose(page, "Hand them to", "Wren");
  await expectFitForUse(page, "kit");
  await button(page, "Hand to Wren").click();
  await expect(toast(page)).toContainText("Cut short: they had only 3.");
  await tab(page, "Field").click();
  await tile(page, "Bran").click();
  await tap(page, "cure", "By Wren, Potion (3 left)");
  await expect(ruling(page)).toContainText("No longer poisoned.");
  await page.goto("./#/print/cards/wren");
  await expect(page.getByRole("article")).toContainText("Carries Potion ×2");

  const player = (await newPhone()).page;
  await inviteAndPost(page, player, "Wren");
  await button(player, "Record a hit or healing").click();
  await tap(player, "fear", "Done");
  await button(player, "Use own Potion: cure").click();
  await expect(player.locator(".terms").first()).toContainText(/Afraid.*Potion ×1/);
  await expectFitForUse(player, "me-kit");
  expect(await player.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Toll|Adder/);
});

test("a counted resistance is offered when it applies, until it runs out", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/catalogue/skill/light-armour");
  await page.getByText("Its ability").click();
  await choose(page, "How often", "Per week");
  await page.getByText("As a counted resistance").click();
  await key(page, "A use answers", "cleave").click();
  await expect(page.locator(".terms")).toContainText("1 use a week: resist cleave.");
  await button(page, "Save").click();
  await tab(page, "Field").click();
  await tile(page, "Isolde").click();
  const offer = page.getByRole("button", { name: /^Isolde answers with Light Armour/ });
  await tap(page, "mark", "torso");
  await expect(offer).toHaveCount(0);
  await tap(page, "cleave", "left arm");
  await expect(ruling(page)).toContainText("incapacitated");
  await offer.click();
  await expect(ruling(page)).toContainText("CLEAVE, left arm: shaken.");
  await tap(page, "left arm");
  await expect(ruling(page)).toContainText("incapacitated");
  await expect(offer).toHaveCount(0);
});

test("Ask and Practice know the club's rules", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/ask");
  await link(page, "A plain mortal").click();
  const answer = page.locator(".ruling");
  await tap(page, "venom", "left leg");
  await expect(answer).toContainText("Poisoned for 2:00");
  await tap(page, "fear");
  await expect(answer).toContainText("Afraid for 0:30");
  await page.goto("./#/practice");
  // After a few right answers, a third of the new questions have a club call. A miss returns until it is got right.
  const answers = new Map();
  for (let asked = 0; !/FEAR|VENOM/.test(await page.locator(".question").innerText()); asked++) {
    expect(asked).toBeLessThan(150);
    const question = await page.locator(".question").innerText();
    await button(page, answers.get(question) ?? "fine").click();
    answers.set(question, (await page.getByRole("status").getByRole("heading").innerText()).match(/: (\w+)\./)[1]);
    await button(page, "Next").click();
  }
});

test("a club's rules go out as a spreadsheet, and into another campaign", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/spreadsheets");
  const { path } = await saved(page, /^Catalogue Trees/);
  await startCampaign(page);
  await page.goto("./#/spreadsheets");
  await button(page, "Catalogue").click();
  await page.getByLabel("Open a spreadsheet").setInputFiles(path);
  await expect(page.getByText("Lifted by: cure; heal")).toBeVisible();
  await page.getByRole("button", { name: /^Import/ }).click();
  await page.goto("./#/field/monsters");
  await expect(page.locator(".band", { hasText: "Toll Wraith" })).toContainText(
    /Immune to fear, venom, freezing.*Mist Form \(1 use a fight: negate cleave or double\)/,
  );
});

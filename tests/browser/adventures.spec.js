import { expectFitForUse, link, saved, title } from "./club.js";
import { joinByFile, openFile } from "./exchange.js";
import { endFight, enter, numberKey, openRow, ruling, tap, tile } from "./field.js";
import { GAME_NIGHT, cachedForOffline, expect, screenshot, test } from "./harness.js";
import { copiedLink } from "./players.js";
import { button, startCampaign, tab, tryExample } from "./start.js";

const strip = (page) => page.getByRole("region", { name: "Encounter" });
const name = (page) => page.getByLabel("Name", { exact: true });
const choose = (page, field, label) =>
  page.getByRole("combobox", { name: field }).selectOption({ label });
const rating = (page) => page.locator(".rating[aria-busy=false]");
const encounters = (page) => page.locator(".encounter strong");

async function handOut(page, ...keys) {
  await link(strip(page), "Loot").click();
  for (const key of keys) await button(page, key).first().click();
  await button(page, "Hand it out, and go on").click();
}

test("the example's linear is run offline from briefing to the session's end", async ({ newPhone, site }) => {
  test.slow();
  const phone = await newPhone({ time: GAME_NIGHT });
  let { page } = phone;
  await tryExample(page);
  await cachedForOffline(page);
  await site.stop();

  await link(page, "Adventures").click();
  await link(page, /^The Drowned Toll/).click();
  await expectFitForUse(page, "adventure");
  await button(page, "Run it").click();
  await expect(page.locator(".large-type")).toContainText("One of you is the Warden.");
  await button(page, "Start").click();
  await expect(button(page, "Start fight")).toBeVisible();
  await handOut(page, "Bran: one more", "Isolde: one more");

  await expect(strip(page)).toContainText("The FordThen: The Cart");
  await link(strip(page), /Brief/).click();
  await expect(page.locator(".large-type")).toContainText(/3 × Husk, 1 respawn each.*Calls venom/);
  await expectFitForUse(page, "encounter-brief");
  await page.getByLabel("Give each monster a tile").check();
  await button(page, "Start").click();
  await expect(page.locator(".tile.monster")).toHaveCount(5);
  await enter(page, "Osric", "venom", "left leg");
  await expect(tile(page, "Osric")).toContainText("Poisoned");
  await expectFitForUse(page, "field-adventure");
  await button(page, "End fight").click();
  await expect(title(page)).toHaveText("After: The Ford");
  await numberKey(await openRow(page, "Isolde"), "Potion", 0).click();
  await button(page, "Done").click();

  page = await phone.restart({ minutes: 3 });
  await expect(page.locator(".missed")).toContainText("Osric: wounded");
  await button(page, "OK").click();
  await enter(page, "Osric", "cure", "By Bran, Potion (1 left)");
  await link(strip(page), "Loot").click();
  await button(page, "Share evenly").click();
  await expectFitForUse(page, "loot");
  await button(page, "Hand it out, and go on").click();
  await expect(page.locator(".tile.monster")).toHaveCount(0);

  await button(strip(page), "Start").click();
  await endFight(page);
  await handOut(page, "Share evenly");
  await expect(strip(page)).toContainText("The Toll HouseThe last encounter");
  await button(strip(page), "Start").click();
  await tile(page, "Tamsin").click();
  await tap(page, "fear", "By Toll Wraith 1, Wail (3 left)");
  await expect(ruling(page)).toContainText("Now afraid.");
  await screenshot(page, "pad-club-call");
  await tap(page, "Done");
  await tile(page, "Toll Wraith 1").click();
  await tap(page, "double", "torso", "Toll Wraith 1 answers with Mist Form (1 left)");
  await expect(ruling(page)).toContainText("Negate cancels the call.");
  await tap(page, "Done");
  await endFight(page);
  await handOut(page, "Share evenly");
  await button(strip(page), "Finish").click();
  await expect(strip(page)).toHaveCount(0);

  await link(page, "End session").click();
  await button(page, "End session").click();
  await expect(title(page)).toHaveText("Session ended");
  await page.goto("./#/people/bran");
  // 1 of 4, 2 of 12 and 4 of 30. His potion went to Osric.
  await expect(page.locator(".terms dt")).toHaveText(["Coins ×7"]);
});

test("an adventure is written, rated, reordered, copied and printed", async ({ page }) => {
  test.slow();
  await tryExample(page);
  await page.goto("./#/adventures");
  await expectFitForUse(page, "adventures");
  await link(page, "New adventure").click();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveText("A name is needed.");
  await name(page).fill("<i>The Mill</i>");
  await choose(page, "Crew to play the monsters", "2");
  await button(page, "Save").click();
  await expect(title(page)).toHaveText("<i>The Mill</i>");

  await link(page, "New encounter").click();
  await name(page).fill("Yard");
  await page.getByLabel("Brief for the crew").fill("Stand in the gate.");
  await page.getByLabel("Notes for the referee").fill("The miller did it.");
  await choose(page, "Add a monster", "Flenser");
  await choose(page, "Add an item", "Coins");
  await expect(rating(page)).toContainText("The party loses0%");
  await expect(page.getByText("This is a guide")).toBeVisible();
  for (let more = 0; more < 11; more++) await button(page, "Flenser: one more").click();
  await expect(rating(page)).toContainText(/Too hard: the party loses \d+% of the time, and \w+ is most/);
  await expect(page.getByText("Needs 12 crew, and you have 2.")).toBeVisible();
  await page.reload();
  await expect(rating(page)).toContainText("Too hard");
  await expectFitForUse(page, "encounter");
  await screenshot(page, "encounter-whole", { fullPage: true });
  await page.getByText("The party (8) and the guesses").click();
  await choose(page, "Monsters land, %", "1");
  await expect(rating(page)).toContainText("The party loses0%");
  await button(page, "Save").click();

  await link(page, "New encounter").click();
  await name(page).fill("Lane");
  await button(page, "Save").click();
  await button(page, "Move Lane earlier").click();
  await expect(encounters(page)).toHaveText(["1. Lane", "2. Yard"]);
  await button(page, "Make a copy").click();
  await expect(title(page)).toHaveText("<i>The Mill</i> 2");
  await link(page, /^1. Lane/).click();
  await button(page, "Remove").click();
  await expect(encounters(page)).toHaveText(["1. Yard"]);
  await link(page, "Crew pack").click();
  await link(page, "Print it").click();
  const sheet = page.locator(".paper");
  await expect(sheet).toContainText(/Stand in the gate.12 × FlenserBody 4Armour 2Calls double/);
  await expect(sheet).not.toContainText("miller");
  await page.goto("./#/print/crew/drownedtoll");
  await expect(sheet).toContainText("The target is poisoned for 2:00");
  await expectFitForUse(page, "crew-sheet");
});

test("encounters are skipped, brought back and made up on the spot", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/adventures/drownedtoll");
  await button(page, "Run it").click();
  await button(page, "Skip it").click();
  await expect(title(page)).toHaveText("The Ford");
  await tab(page, "Field").click();
  await link(page, "Monsters").click();
  await button(page, "Cultist").click();
  await button(page, "Fight 1 monster").click();
  await expect(strip(page)).toContainText("1 × CultistThen: The Ford");
  await expect(button(page, "End fight")).toBeVisible();
  await expect(page.locator(".tile.monster")).toHaveCount(0);
  await endFight(page);
  await button(strip(page), "Next").click();
  await page.goto("./#/adventures/drownedtoll");
  await button(page, "Play it").first().click();
  await tab(page, "Field").click();
  await expect(strip(page)).toContainText("The Warden's OrdersThen: The Ford");
});

test("a run that is stopped is carried on, and kept shares follow the loot", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/adventures/drownedtoll");
  await button(page, "Run it").click();
  await button(page, "Start").click();
  await link(strip(page), "Loot").click();
  await button(page, "Share evenly").click();
  await page.goto("./#/adventures/drownedtoll/encounters/warden");
  await choose(page, "Potion", "1");
  await button(page, "Save").click();
  await tab(page, "Field").click();
  await link(strip(page), "Loot").click();
  await expect(page.getByText("some shares are cut")).toBeVisible();
  await button(page, "Hand it out, and go on").click();

  await page.goto("./#/adventures/drownedtoll");
  await button(page, "Stop running it").click();
  await expect(button(page, "Run it from the start, with all its loot again")).toBeVisible();
  await expectFitForUse(page, "adventure-unfinished");
  await button(page, "Carry on").click();
  await expect(title(page)).toHaveText("The Ford");
  await link(page, "Rate or change it").click();
  await expect(rating(page)).toContainText("Taken to be harmless to anyone in armour: Husk.");
});

test("an adventure reaches a colleague by merging, and another club as a file", async ({ page, newPhone }) => {
  await tryExample(page);
  const other = (await newPhone()).page;
  await joinByFile(other, page);
  await other.goto("./#/adventures/drownedtoll");
  await expect(encounters(other)).toHaveCount(4);

  await page.goto("./#/adventures/drownedtoll");
  const { path } = await saved(page, "Save file");
  await startCampaign(other, "Another club");
  await openFile(other, path);
  await expect(other.getByText(/4 encounters, for Another club. Your catalogue gains .*Toll Wraith/)).toBeVisible();
  await expectFitForUse(other, "adventure-arrives");
  await button(other, "Add this adventure").click();
  await expect(title(other)).toHaveText("The Drowned Toll");
  await link(other, "Crew pack").click();
  await link(other, "Print it").click();
  await expect(other.locator(".paper")).toContainText("Wail (3 uses a fight: call fear)");
});

test("another club's Husk is shown beside ours, and both are kept unless we say", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/adventures/drownedtoll");
  const { path } = await saved(page, "Save file");
  await startCampaign(page, "Another club");
  await page.goto("./#/catalogue/monster/husk");
  await choose(page, "Body hits", "6");
  await button(page, "Save").click();
  await openFile(page, path);
  const husks = page.locator("section", { hasText: "You both have Husk" });
  await expect(husks).toContainText(/YoursBody 6.*Theirs, kept as Husk \(The Drowned Toll\)Body 1/);
  await expectFitForUse(page, "adventure-differs");
  await page.getByLabel("Use mine instead of keeping both").check();
  await expect(page.getByText("it will not play as written")).toBeVisible();
  await page.getByLabel("Use mine instead of keeping both").uncheck();
  await button(page, "Add this adventure").click();
  await link(page, "Crew pack").click();
  await link(page, "Print it").click();
  await expect(page.locator(".paper")).toContainText("3 × Husk (The Drowned Toll), 1 respawn eachBody 1");
  await page.goto("./#/field/monsters");
  await expect(page.locator(".band", { hasText: /^HuskBody/ })).toContainText("Body 6");
});

test("crew open a link on a phone with no game, and keep their cards offline", async ({ page, newPhone, site }) => {
  await tryExample(page);
  await page.goto("./#/adventures/drownedtoll");
  await expect(page.locator("section", { hasText: "Props to pack" })).toContainText("Grey hoodsThe Ford, The Cart");
  await link(page, "Crew pack").click();
  await expect(page.getByRole("img", { name: "QR code of the crew pack" })).toBeVisible();
  await expectFitForUse(page, "crew-pack-code");
  const crew = await newPhone();
  await crew.page.goto(await copiedLink(page, "The crew pack for The Drowned Toll"));
  await expect(title(crew.page)).toHaveText("The Drowned Toll");
  await expect(crew.page.getByText("Ready offline")).toBeVisible();
  await site.stop();

  const again = await crew.restart();
  await again.goto("./");
  await again.getByText("2. The Ford").click();
  const ford = again.locator("details[open]");
  await expect(ford).toContainText(/Rise out of the reeds.*The stream below the car park.*About 15 min/);
  await expect(ford.locator(".band").last()).toContainText(/Marsh Adder.*venom.*poisoned for 2:00.*single.*1 hit/);
  await expect(again.locator("main")).not.toContainText(/carter is hiding|Coins|Potion/);
  await expectFitForUse(again, "crew-pack");
});

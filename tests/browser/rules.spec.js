import { expectFitForUse, link, setHouseRule, title } from "./club.js";
import { cachedForOffline, expect, test } from "./harness.js";
import { button, startAsPlayer, startCampaign } from "./start.js";

test("the rule book is searched offline before there is any game", async ({ page, site }) => {
  await page.goto("./");
  await cachedForOffline(page);
  await site.stop();
  await page.goto("./#/rules");
  await expect(link(page, "Triage")).toBeVisible();
  await expect(page.getByText("Requiem/AproposOfNothing")).toBeVisible();
  await expectFitForUse(page, "rules");

  await page.getByLabel("Search the rules").fill("CLEAVE limb");
  await expect(link(page, "Triage")).toBeHidden();
  await expectFitForUse(page, "rules-search");
  await link(page, /^Combat calls/).click();
  await expect(page).toHaveURL(/#\/rules\/aon\/combat-calls$/);
  await expect(page.getByText("(even at 0 body hits)")).toBeVisible();
  await expectFitForUse(page, "rules-section");

  await page.goBack();
  await expect(page.getByLabel("Search the rules")).toHaveValue("CLEAVE limb");
  await page.goto("./#/rules/aon/clocks");
  await page.reload();
  await expect(title(page)).toHaveText("Clocks");
  await expectFitForUse(page, "rules-clocks");
  await page.goto("./#/rules/aon/no-such-rule");
  await expect(link(page, "Open the contents")).toBeVisible();
});

test("a referee sees which rules are the project's", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/rules");
  await expect(page.getByText("A diamond marks")).toBeVisible();
  await link(page, "Combat calls").click();
  await expect(page.locator(".project-ruling").getByText("even at 0 body hits")).toBeVisible();
  await expect(page.getByText("◆ Project ruling")).toBeVisible();
});

for (const [who, start] of Object.entries({ "a player": startAsPlayer, "someone with no game": () => {} })) {
  test(`${who} sees no diamonds`, async ({ page }) => {
    const expectNone = () => expect(page.locator("main")).not.toContainText(/◆|diamond|project ruling/i);
    await start(page);
    await page.goto("./#/rules");
    await expect(page.getByText("Requiem/AproposOfNothing")).toBeVisible();
    await expectNone();
    await page.getByLabel("Search the rules").fill("cleave");
    await expect(link(page, /^Combat calls/)).toContainText("even at 0 body hits");
    await expectNone();
    await link(page, /^Combat calls/).click();
    await expect(title(page)).toHaveText("Combat calls");
    await expectNone();
    await expect(page.locator(".project-ruling")).toHaveCount(0);
  });
}

test("a search that finds nothing offers somewhere to go", async ({ page }) => {
  await page.goto("./#/rules");
  await page.getByLabel("Search the rules").fill("xylophone");
  await expect(page.getByText("No section of the rules has that.")).toBeVisible();
  await expect(link(page, "Your first fight")).toHaveAttribute("href", /rules\/aon\/your-first-fight$/);
  await expect(link(page, "Ask what a blow would do")).toHaveAttribute("href", /ask$/);
  await button(page, "Show the contents").click();
  await expect(page.getByLabel("Search the rules")).toHaveValue("");
  await expect(page.locator(".contents a").first()).toContainText("Your first fight");
});

test("a house rule lasts, shows by the rule it changes, and is undone", async ({ page }) => {
  await startCampaign(page);
  await setHouseRule(page, "Head blows count as torso.");
  await expectFitForUse(page, "house-rules");
  await page.goto("./#/rules/aon/locations");
  await page.reload();
  await expect(page.getByText(/^House rule.*Head blows count as torso/)).toBeVisible();

  await setHouseRule(page, "Every character has seven slots.");
  await button(page, "Undo").click();
  await expect(page.getByRole("radio", { name: "five slots" })).toBeChecked();
  await page.goto("./#/rules/aon/house-rules");
  await expect(page.getByText(/^House rule\./)).toHaveCount(1);
  await page.goto("./#/log");
  await expect(page.getByText("House rule “Blows to the head” set to torso")).toBeVisible();
});

test("a length is typed, and a bad one is refused by its field", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/house-rules");
  const length = page.getByRole("textbox", { name: "Dying to dead" });
  await length.fill("3");
  await length.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Give minutes and seconds");
  await length.fill("3:00");
  await button(page, "Set: Dying to dead").click();
  await page.goto("./#/rules/aon/clocks");
  await expect(page.getByText("Dying to dead: 3:00, in place of 5:00.")).toBeVisible();
});

test("a search finds a referee's own words, and marks them", async ({ page }) => {
  await page.goto("./#/rules");
  const words = { "cleave?": /cleave/i, bandages: /bandage/i, armor: /armour/i, dies: /d[eyi]/i };
  for (const [typed, marked] of Object.entries(words)) {
    await page.getByLabel("Search the rules").fill(typed);
    await expect(page.locator("mark").first()).toHaveText(marked);
  }
  await expectFitForUse(page, "rules-marked");
});

import { expectFitForUse, link, title } from "./club.js";
import { named } from "./desk.js";
import { expect, screenshot, test } from "./harness.js";
import { button, startCampaign, tryExample } from "./start.js";

const name = (page) => page.getByLabel("Name", { exact: true });

const choose = (page, field, label) =>
  page.getByRole("combobox", { name: field }).selectOption({ label });

async function add(page, list, item) {
  await page.getByRole("group", { name: list }).getByRole("button", { name: list }).click();
  await named(page.getByRole("dialog"), "button", item).click();
}

async function create(page, kind, called, fill = async () => {}) {
  await page.goto(`./#/catalogue/${kind}`);
  await link(page, `New ${kind}`).click();
  await name(page).fill(called);
  await fill();
  await button(page, "Save").click();
  await expect(page.locator(".toast")).toContainText(`${called} saved.`);
}

test("a club adds a tree, a stricture and a skill with an ability", async ({ page }) => {
  test.slow();
  await startCampaign(page);
  await page.goto("./#/catalogue");
  await expect(link(page, /^Archery/)).toBeVisible();
  await expectFitForUse(page, "catalogue");
  await create(page, "tree", "Hedge magic");
  await create(page, "stricture", "Touch No Iron", () =>
    choose(page, "Tier", "tier 2, a regular nuisance"),
  );
  await create(page, "skill", "<b>Épine</b>", async () => {
    await choose(page, "Tree", "Hedge magic");
    for (const fold of await page.locator("summary").all()) await fold.click();
    await add(page, "Needs one of", "Hardy");
    await add(page, "Needs one of", "Archery");
    await add(page, "And one of", "First Aid");
    await choose(page, "How often", "Per day");
    await choose(page, "Uses", "3");
    await button(page.getByRole("group", { name: "A use makes one of" }), "through").click();
    await choose(page, "Price", "A death count");
    await page.getByLabel("Lasting harm").fill("Your shadow");
    await add(page, "Binds you to", "Touch No Iron");
    await expectFitForUse(page, "catalogue-skill");
    await screenshot(page, "catalogue-skill-whole", { fullPage: true });
  });

  await link(page, /^<b>Épine<\/b>/).click();
  await page.reload();
  await expect(title(page)).toHaveText("<b>Épine</b>");
  const read = page.locator(".terms");
  await expect(read).toContainText("3 uses a day: call through. The price is a death count.");
  await expect(read).toContainText("Hardy or Archery; and First Aid.");
  await expect(read).toContainText("Your shadow.");
  await expect(read).toContainText("Touch No Iron (tier 2");
});

test("a cycle, a contradiction and a taken name are named and not saved", async ({ page }) => {
  await startCampaign(page);
  await page.goto("./#/catalogue/skill/first-aid");
  await page.getByText("Who can take it").click();
  await page.getByRole("button", { name: "Needs one of" }).click();
  await page.getByRole("dialog").getByLabel("Find by name").fill("steady");
  await expectFitForUse(page, "catalogue-picker");
  await named(page, "button", "Steady Hands").click();
  const alerts = page.locator(".dock").getByRole("alert");
  await expect(alerts).toContainText(/circle: .*First Aid needs Steady Hands/);
  await expectFitForUse(page, "catalogue-fault");
  await button(page, "Remove Steady Hands").click();
  await add(page, "Excludes, while held", "Field Surgery");
  await expect(alerts).toContainText("Field Surgery needs First Aid, but an exclusion");
  await button(page, "Remove Field Surgery").click();
  await name(page).fill("hardy");
  await button(page, "Save").click();
  await expect(alerts).toContainText("Another skill is already called hardy.");
  await page.reload();
  await button(page, "Discard changes").click();
  await expect(name(page)).toHaveValue("First Aid");
});

test("renaming and retiring a held skill leave its holder's card whole", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/catalogue/skill/hard-to-kill");
  await expect(page.getByText("Held by Bran.")).toBeVisible();
  await name(page).fill("Unburied");
  await button(page, "Save").click();
  await link(page, /^Unburied/).click();
  await button(page, "Retire").click();
  await expect(page.locator("section", { hasText: /^Retired/ })).toContainText("Unburied");
  await page.goto("./#/print/cards/bran");
  await expect(page.getByRole("article")).toContainText("Unburied");
  await expect(page.getByRole("article")).toContainText("Body 3");
});

test("a monster card keeps its hits and calls", async ({ page }) => {
  await startCampaign(page);
  await create(page, "monster", "Bog Wight", async () => {
    await choose(page, "Body hits", "9");
    await button(page, "crush").click();
    await expectFitForUse(page, "catalogue-monster");
  });
  await link(page, "Bog Wight").click();
  await expect(page.getByRole("combobox", { name: "Body hits" })).toHaveValue("9");
  await expect(button(page, "crush")).toHaveAttribute("aria-pressed", "true");
});

test("unsaved changes outlast a look at another skill, until discarded", async ({ page }) => {
  await startCampaign(page);
  const open = async (id, called) => {
    await page.goto(`./#/catalogue/skill/${id}`);
    await expect(title(page)).toHaveText(called);
  };
  await open("first-aid", "First Aid");
  await name(page).fill("Leechcraft");
  await open("hardy", "Hardy");
  await open("first-aid", "First Aid");
  await expect(name(page)).toHaveValue("Leechcraft");
  await button(page, "Discard changes").click();
  await open("hardy", "Hardy");
  await open("first-aid", "First Aid");
  await expect(name(page)).toHaveValue("First Aid");
});

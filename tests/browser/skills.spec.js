import { named, slots, verdict } from "./desk.js";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  screenshot,
  test,
} from "./harness.js";
import { button, startAsPlayer, tab, tryExample } from "./start.js";

test("a player finds why a skill is locked and follows the route to it", async ({ page }) => {
  await startAsPlayer(page, "Wren");
  await tab(page, "Skills").click();
  await button(page, "Mortal").click();
  const node = named(page.getByRole("group", { name: "Mortal" }), "button", "Hard to Kill");
  await expect(node).toContainText(/\+1 body hit.*In 3 weeks/);
  await node.click();
  await expect(node).toContainText("Tap again to read it");
  await node.click();
  await expect(page.getByRole("dialog")).toContainText("Hard to Kill needs Hardy.");
  await expect(page.getByRole("dialog")).toContainText("Play 3 more weeks with Hardy.");

  await page.getByRole("link", { name: "How do I get this?" }).click();
  await expect(page.getByText("Week 4, 3 weeks from now")).toBeVisible();
  await button(page, "Try this swap").click();
  await expect(verdict(page, "Wren")).toContainText("Legal Take Hardy.");
  await button(page, "Make this swap").click();

  await button(page, "I missed it").click();
  await expect(page.getByText("Week 5, 3 weeks from now")).toBeVisible();
  for (let week = 0; week < 3; week++) await button(page, "I played").click();
  await button(page, "Try this swap").click();
  await button(page, "Make this swap").click();
  await expect(page.getByText("Already held")).toBeVisible();

  await tab(page, "Skills").click();
  await page.reload();
  await expect(named(slots(page), "link", "Hard to Kill")).toContainText("New this week");
});

test("trying a swap shows what is permanent and changes nothing", async ({ page }) => {
  await startAsPlayer(page, "Wren");
  await tab(page, "Skills").click();
  const tryTaking = async (skill) => {
    await page.getByLabel("Find a skill").fill(skill);
    await named(page, "link", skill).last().click();
    await button(page, "Try taking it").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  };
  await tryTaking("Host of the Pale Lady");
  await tryTaking("Grave Chill");
  await expect(verdict(page, "Wren")).toContainText(/Legal.*Cost.*Barred for good/);
  await button(page, "Clear this swap").click();
  await expect(slots(page).getByText("5 empty slots")).toBeVisible();

  await tryTaking("Host of the Pale Lady");
  await button(page, "Make this swap").click();
  await page.getByLabel("Find a skill").fill("heartwood");
  await named(page, "link", "Heartwood").click();
  await page.getByRole("link", { name: "How do I get this?" }).click();
  await expect(page.getByText("Never", { exact: true })).toBeVisible();
  await expect(page.getByText("was barred for good by taking Host of the Pale Lady")).toBeVisible();
});

test("every page of Skills, People and Week is accessible and fits", async ({ page }) => {
  test.slow();
  const check = async (name) => {
    await screenshot(page, name);
    await expectNoSidewaysScroll(page);
    for (const theme of ["dark", "night", "daylight"]) {
      await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
      await expectAccessible(page);
    }
  };
  await tryExample(page);
  for (const [address, words] of [
    ["people", "in play"],
    ["people/edda", "Strictures"],
    ["people/edda/edit", "Held now"],
    ["skills/edda/tree/direct-right", "Step 2"],
    ["skills/wren/skill/the-unmaking", "How do I get this?"],
    ["skills/wren/route/the-unmaking", "This is the quickest way"],
    ["skills/edda/history", "Costs paid"],
    ["week", "Waiting"],
    ["week/swap/tamsin", "Not legal"],
    ["week/summary/4", "Present"],
  ]) {
    await page.goto(`./#/${address}`);
    await expect(page.getByText(words).first()).toBeVisible();
    await check(address.replaceAll("/", "-"));
  }
});

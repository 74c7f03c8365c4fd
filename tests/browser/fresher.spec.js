// Someone who has read nothing makes a character, finds skills, or sets up a club.
import { expectFitForUse, link, saved, title } from "./club.js";
import { named, slots, verdict } from "./desk.js";
import { openFile, paste } from "./exchange.js";
import { enter, tile } from "./field.js";
import { expect, screenshot, test } from "./harness.js";
import { invitation, inviteAndPost, request, requestText, tapsIn, weeklyPost } from "./players.js";
import { button, makeCharacter, startAsPlayer, startCampaign, tab, tryExample } from "./start.js";

test("from the club's post to a healer sent in takes at most 12 taps", async ({ page, newPhone }) => {
  await startCampaign(page);
  const [post, player] = [await weeklyPost(page), (await newPhone()).page];
  expect(post.text).toContain(`The app is at ${page.url().split("#")[0]}\n`);
  await player.setViewportSize({ width: 360, height: 640 });
  await openFile(player, post.path);
  let sent;
  const taps = await tapsIn(player, async () => {
    await button(player, "Use this post").click();
    await link(player, "Make a character").click();
    await player.getByLabel("Your own name").fill("Sam");
    await makeCharacter(player, "Orla", "Healer");
    await expect(button(player, "Send…")).toBeInViewport({ ratio: 1 });
    sent = (await saved(player, "Save file")).text;
  });
  // Opening the post took three more: Open a file or code, the picker, and the file.
  expect(taps + 3).toBeLessThanOrEqual(12);
  await tab(player, "Me").click();
  await expect(link(player, "Send them in")).toBeVisible();
  await link(player, "What do I do when I am hit?").click();
  await expect(title(player)).toHaveText("Your first fight");
  await page.goto("./#/join");
  await paste(page, sent);
  await expect(request(page, "Orla")).toContainText(/First Aid.*Well Sprites/);
  await button(request(page, "Orla"), "Accept").click();
  await expect(page.getByText("Accepted for Orla. Now invite them.").first()).toBeVisible();
  await tab(page, "People").click();
  await expect(named(page, "link", "Orla")).toContainText("Orla (Sam)First Aid, Field Surgery, Litany of Names and Well Sprites");
  expect(await requestText(player)).toBeTruthy();
});

test("every choice says what it does and costs, can be changed, and survives Back and a reload", async ({ page }) => {
  await page.goto("./");
  await link(page, /^I play/).click();
  await page.getByLabel("Character's name").fill("Orla");
  await button(page, "Choose who to be").click();
  const witch = page.locator(".build", { hasText: "Be the Witch" });
  await expect(witch).toContainText(/Costs for goodYour childhood memories.*Leads toSoulfire/);
  await expect(page.locator(".build", { hasText: "Be the Healer" })).toContainText("BackgroundCloister Raised");
  await expectFitForUse(page, "making-build");
  await button(page, "Be the Healer").click();
  await expect(named(page, "button", "Callow Youth")).toContainText("Opens Blooded after 4 weeks of playBlooded: +1 body hit");
  await button(page, "A priestly guard").click();
  await expectFitForUse(page, "making-past");
  await link(page, "Go on to skills").click();
  const chosen = page.getByRole("list", { name: "Your skills" });
  await expect(chosen).toContainText(/Call cure or strikedown, 3 a day.*1 body hit back/);
  await expectFitForUse(page, "making-skills");

  await button(page, "Remove First Aid").click();
  await expect(page.getByRole("alert")).toContainText("Field Surgery needs First Aid");
  await button(page, "Remove Field Surgery").click();
  await button(page, "Add a skill").click();
  await page.getByLabel("Find a skill").fill("soul");
  await expect(named(page, "button", "Sell Your Soul")).toContainText("the Tallyman owns your soul");
  await page.getByLabel("Find a skill").fill("big damage");
  await expectFitForUse(page, "making-add");
  await named(page, "button", "Witch Bolt").click();
  await page.goBack();
  await page.goBack();
  await page.reload();
  await button(page, "Be the Healer").click();
  await expect(button(page, "A priestly guard")).toHaveAttribute("aria-pressed", "true");
  await link(page, "Go on to skills").click();
  await expect(page.locator("section", { hasText: "What it costs" })).toContainText("Your childhood memories");
  await button(page, "Make Orla").click();
  await expect(page.getByRole("heading", { name: "Show or send this to a referee" })).toBeVisible();
  await expect(title(page)).toBeInViewport();
  await tab(page, "Skills").click();
  await expect(slots(page).getByRole("link")).toHaveText([/^Litany/, /^Well/, /^Hollowed/, /^Witch Bolt/, /^Cloister/]);
  await page.goBack();
  await page.goBack();
  await expect(title(page)).toHaveText("Orla");
});

test("Skills opens on what can be had, and a tree lights a skill's kin, by keyboard too", async ({ page }) => {
  await startAsPlayer(page);
  await tab(page, "Skills").click();
  const standings = await page.getByRole("list", { name: "Skills" }).locator(".standing").allTextContents();
  expect(new Set(standings)).toEqual(new Set(["Open"]));
  await expectFitForUse(page, "skills-fresher");
  await button(page, "Direct left-hand").click();
  const tree = page.getByRole("group", { name: "Direct left-hand" });
  await named(tree, "button", "Black Brand").focus();
  await page.keyboard.press("Enter");
  await expect(tree.locator(".lit strong")).toHaveText(["Hollowed Memory", "Witch Bolt", "Black Brand", "Ruin", "The Unmaking"]);
  await expect(tree.getByRole("status")).toHaveText("Black Brand. Before it: Hollowed Memory and Witch Bolt. After it: Ruin and The Unmaking.");
  await expectFitForUse(page, "skills-tree-lit");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Open with Hollowed Memory and Witch Bolt");
  await button(page, "Try the swap that gets it").click();
  await expect(verdict(page, "Wren")).toContainText("Legal Take Hollowed Memory, Witch Bolt and Black Brand.");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.getByLabel("Find a skill").fill("healer");
  await expect(page.getByRole("list", { name: "Skills" })).toContainText(/First Aid.*Well Sprites/);

  await tab(page, "Rules").click();
  await page.getByLabel("Search the rules").fill("armour");
  await page.locator("summary", { hasText: "Light Armour" }).click();
  await expectFitForUse(page, "rules-skills-found");
});

test("a club edits its builds, is told of one that is not legal, and gives one to a walk-in", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/catalogue/skill/archery");
  await button(page, "Retire").click();
  await expect(page.getByRole("alert")).toContainText("Players are not offered the build Archer");
  await tab(page, "Club").click();
  await expect(named(page, "link", "Catalogue")).toContainText("1 build needs mending");
  await page.goto("./#/field/party");
  await expect(page.getByLabel("They play as").getByRole("option", { name: "Archer" })).toHaveCount(0);
  await page.goto("./#/catalogue/build/archer");
  await named(page, "button", "Archery").click();
  await page.getByLabel("Add to Skills").fill("polearms");
  await page.keyboard.press("Enter");
  await named(page, "button", "Polearms").click();
  await page.getByLabel("Name", { exact: true }).fill("Pike");
  await expectFitForUse(page, "catalogue-build");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goto("./#/field/party");
  await page.getByLabel("Walk-in's name").fill("Pip");
  await page.getByLabel("They play as").selectOption("Pike");
  await button(page, "Add walk-in").click();
  await tab(page, "People").click();
  await expect(named(page, "link", "Pip")).toContainText("Polearms");
  await tab(page, "Field").click();
  await enter(page, "Pip", "single", "torso");
  await expect(tile(page, "Pip")).toContainText("shaken");
});

test("a new club's list ticks itself off, and can be put away", async ({ page }) => {
  await startCampaign(page);
  const step = async (name) => {
    await tab(page, "Field").click();
    await link(page, new RegExp(`^To do: ${name}`)).click();
  };
  await expectFitForUse(page, "first-steps");
  await page.getByLabel("Who referees on this phone?").fill("Jo");
  await button(page, "Save my name").click();
  await step("Add characters");
  await link(page, "Add a character").click();
  await page.getByLabel("Name", { exact: true }).fill("Ash");
  await page.keyboard.press("Enter");
  await step("Look over the house rules");
  await step("Invite players");
  await invitation(page, "Ash");
  await step("Send the first post");
  await step("Send the first post");
  await saved(page, "Save file");
  await step("Save a backup");
  await saved(page, "Save a backup");
  await tab(page, "Field").click();
  await expect(link(page, /^To do:/)).toHaveText([/Add another referee/]);
  await screenshot(page, "first-steps-done");
  await button(page, "Put this list away").click();
  await page.reload();
  await expect(title(page)).toHaveText("Field");
  await expect(page.getByText("Set up your club")).toHaveCount(0);
});

async function expectPlainWords(page, addresses, jargon) {
  for (const address of addresses.split(" ")) {
    await page.goto(`./#/${address}`);
    await expect(title(page)).not.toHaveText("Not found");
    await expect(page.locator("main")).not.toContainText(jargon, { useInnerText: true });
  }
}

const JARGON = /\b(entry|entries|journal|merge[ds]?|merging|relay|keys?|campaigns?)\b/i;

test("a referee's everyday screens have none of the programmers' words", async ({ page }) => {
  await tryExample(page);
  const addresses = "field field/party people week club club/referees club/players share/post share/review share/requests";
  await expectPlainWords(page, `${addresses} catalogue house-rules seasons seasons/handover print data join`, JARGON);
});

test("a player's screens have none of the programmers' words", async ({ page, newPhone }) => {
  await tryExample(page);
  const player = (await newPhone()).page;
  await inviteAndPost(page, player, "Wren");
  const addresses = "me skills club house-rules remembrance rules rules/aon settings data join check";
  const sections = "rules/aon/clocks rules/aon/hits-and-armour rules/aon/statuses rules/aon/house-rules";
  await expectPlainWords(player, `${addresses} ${sections}`, new RegExp(`${JARGON.source}|◆`, "i"));
});

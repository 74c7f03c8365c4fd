// A referee's phone is lost: every key changes, and the list of those to tell ticks itself off.
import { Relay } from "../../scripts/lib/relay.js";
import { expectFitForUse, link, saved, title } from "./club.js";
import { openFile, sayColleagueHasIt, whatTheyLack } from "./exchange.js";
import { enter, startSession, tile } from "./field.js";
import { expect } from "./harness.js";
import { expectLinked, follow, line, refereesLink, setUp, test } from "./link.js";
import { copiedLink, invitation, join, weeklyPost } from "./players.js";
import { button, tab } from "./start.js";

const viewport = { width: 360, height: 640 };
test.use({ viewport });

const row = (page, name) => page.getByRole("listitem").filter({ hasText: name });

async function giveName(page, name) {
  await page.goto("./#/chronicle");
  await page.getByLabel("Who referees on this phone?").fill(name);
  await page.getByLabel("Who referees on this phone?").press("Enter");
}

async function catchUp(from, to) {
  await openFile(to, await whatTheyLack(from));
  await button(to, "Catch up").click();
  await expect(title(to)).toHaveText("After catching up");
}

async function goToLostPhone(page) {
  await tab(page, "Club").click();
  await link(page, "Referees").click();
  await page.getByText("Live link, clocks, a lost phone").click();
  await link(page, "A referee's phone is lost").click();
  await expect(page.getByText("That phone can still read all that it holds")).toBeVisible();
}

async function goToList(page, waiting) {
  await tab(page, "Club").click();
  await expect(page.getByText(`${waiting} still to be told.`)).toBeVisible();
  await link(page, "See who").click();
}

async function inviteAgain(referee, player, name) {
  await link(row(referee, name), "Invite").click();
  await player.goto(await copiedLink(referee, name));
  await button(player, "A referee sent it: use it").click();
  await expect(title(player)).toHaveText(name);
}

test("with no link, the keys change and the list leads through everyone", async ({ page, newPhone }) => {
  test.slow();
  const [{ page: lost }, { page: colleague }, { page: player }] = [await newPhone(), await newPhone(), await newPhone()];
  await startSession(page, ["Ash", "Birch"]);
  await join(player, await invitation(page, "Ash"), "Ash");
  await invitation(page, "Birch");
  await page.goto("./#/club/referees");
  const backup = await saved(page, "Send the backup…");
  await button(page, "It arrived").click();
  for (const [name, phone] of Object.entries({ Lou: lost, Col: colleague })) {
    await openFile(phone, backup.path);
    await button(phone, "Add this club").click();
    await sayColleagueHasIt(phone);
    await giveName(phone, name);
    await catchUp(phone, page);
  }

  await goToLostPhone(page);
  await expect(page.getByLabel("The relay's line")).toHaveCount(0);
  await expectFitForUse(page, "lost-phone");
  await button(page, "Change every key").click();
  await expect(page.getByRole("listitem")).toContainText([/Lou|Col/, /Lou|Col/, "Ash", "Birch"]);
  await expectFitForUse(page, "lost-phone-list");
  await button(row(page, "Lou"), "Tick off").click();
  await tab(page, "Club").click();
  await expect(link(page, "See who")).toBeVisible();
  await expectFitForUse(page, "lost-phone-reminder");

  await catchUp(page, colleague);
  await catchUp(colleague, page);
  await page.reload();
  await goToList(page, "2 people are");
  await expect(row(page, "Col")).toContainText("Done");
  await inviteAgain(page, player, "Ash");

  await goToList(page, "1 person is");
  await page.evaluate(() => (window.print = () => {}));
  await link(page, "Print everyone's slip").click();
  await button(page, "Print, or save as PDF").click();
  await tab(page, "Club").click();
  await expect(title(page)).toHaveText("Club");
  await expect(link(page, "See who")).toHaveCount(0);

  await openFile(player, (await weeklyPost(lost)).path);
  await expect(player.getByRole("alert")).toBeVisible();
  await expect(player.getByRole("button", { name: /^Use/ })).toHaveCount(0);
  await openFile(player, (await weeklyPost(colleague)).path);
  await expect(button(player, "Use this post")).toBeVisible();
});

test("with a link, the passwords change too, and the lost phone hears no more", async ({ page, newPhone, relay }) => {
  test.slow();
  const [{ page: lost }, { page: colleague }, { page: player }] = [await newPhone(), await newPhone(), await newPhone()];
  await startSession(page, ["Ash", "Birch"]);
  await setUp(page, relay);
  for (const [name, phone] of Object.entries({ Lou: lost, Col: colleague })) {
    await follow(phone, await refereesLink(page));
    await giveName(phone, name);
    await tab(phone, "Field").click();
    await enter(phone, "Birch", name === "Lou" ? "shaken" : "fine");
    await expect(tile(page, "Birch")).toContainText(name === "Lou" ? "shaken" : "fine");
  }
  await join(player, await invitation(page, "Ash"), "Ash");
  await expectLinked(player);
  await relay.stop("SIGTERM");
  const renewed = await Relay.configured(relay.folder, [Number(new URL(relay.address).port)], true);
  relay.servers = renewed.servers;
  await relay.start();

  await goToLostPhone(page);
  await page.getByLabel("The relay's line").fill(renewed.line());
  await expectFitForUse(page, "lost-phone-linked");
  await button(page, "Change every key").click();
  await expectLinked(page);
  await button(row(page, "Lou"), "Tick off").click();
  await link(page, "Get the new link").click();
  await follow(colleague, await copiedLink(page, "For referees"));
  await goToList(page, "1 person is");
  await expect(row(page, "Col")).toContainText("Done");
  await inviteAgain(page, player, "Ash");

  await tab(page, "Field").click();
  await enter(page, "Ash", "dead");
  await expect(tile(colleague, "Ash")).toContainText("dead");
  await expect(player.getByRole("main")).toContainText(/dead|died/i);
  await expect(tile(lost, "Ash")).toContainText("fine");
  await link(line(lost), "See why").click();
  await expect(lost.getByRole("alert")).toContainText("refused the password");
  await tab(page, "Club").click();
  await expect(link(page, "See who")).toHaveCount(0);
});

// Invitations, the weekly post and downtime.
import { expectFitForUse, link, saved, title } from "./club.js";
import { addCharacter, closeWeek, named, slots } from "./desk.js";
import { fitCamera, heading, openFile, paste, record, scan } from "./exchange.js";
import { expect, screenshot, test } from "./harness.js";
import {
  askFor, invitation, join, pickPost, request, requestText, tapsIn, usePost, weeklyPost,
} from "./players.js";
import { button, makeNewcomer, openSettings, startAsPlayer, startCampaign, tab, tryExample } from "./start.js";

const stored = (page) => page.evaluate(() => JSON.stringify(localStorage));

test("a referee and three players go through two weeks on two posts", async ({ page, newPhone }) => {
  test.slow();
  await tryExample(page);
  await addCharacter(page, "Nell");
  const phones = {};
  for (const name of ["Nell", "Bran", "Maud"]) {
    const [{ page: player }, address] = [await newPhone(), await invitation(page, name)];
    await player.goto(address);
    await expect(heading(player, `${name}'s invitation`)).toBeVisible();
    expect(player.url()).not.toContain("AON");
    if (name === "Nell") await expectFitForUse(player, "invited");
    expect(await tapsIn(player, () => button(player, `Join as ${name}`).click())).toBe(1);
    await expect(title(player)).toHaveText(name);
    phones[name] = player;
  }
  const { Nell: nell, Bran: bran, Maud: maud } = phones;
  await expectFitForUse(page, "invitation");
  await expectFitForUse(nell, "first-post");

  const first = await weeklyPost(page);
  for (const [name, player] of Object.entries(phones)) {
    expect(await tapsIn(player, () => usePost(player, first))).toBe(2);
    await expect(title(player)).toHaveText(name);
  }
  expect(await stored(nell)).not.toMatch(/Bran\b|Maud|Sergeant/);
  await expectFitForUse(bran, "me-with-a-card");
  await screenshot(bran, "me-with-a-card-whole", { fullPage: true });

  await askFor(nell, "Archery");
  await nell.getByLabel("What does Nell do between games?").fill("I fletch <b>arrows</b>.");
  await button(nell, "Put it in my request").click();
  await expectFitForUse(nell, "downtime-written");
  const asked = await requestText(nell);
  await bran.goto("./#/join");
  await paste(bran, asked);
  await expect(bran.getByRole("alert")).toContainText("a player's request");

  await tab(page, "Week").click();
  await link(page, "Players' requests").click();
  await paste(page, `Jo: ${asked}\nAl: pub?`);
  await expect(page.getByText("For The Last Gaol, week 5.")).toBeVisible();
  await button(request(page, "Nell"), "Accept").click();
  await expect(request(page, "Nell")).toContainText("I fletch <b>arrows</b>.");
  await page.getByLabel("Your answer").fill("A pedlar buys the lot.");
  await page.getByLabel("Give an item").selectOption({ index: 1 });
  await expect(page.getByLabel("Give an item").locator(":checked")).toHaveText("Add…");
  await request(page, "Nell").scrollIntoViewIfNeeded();
  await expectFitForUse(page, "downtime-queue");
  await button(page, "Answer").click();
  await record(page, { set: { who: "maud", triage: "dead" } });

  await tab(page, "Week").click();
  await closeWeek(page, 5);
  let second;
  const taps = await tapsIn(page, async () => {
    await page.getByLabel("Announcement").fill("Bring a torch.");
    second = await saved(page, "Save file");
  });
  expect(taps).toBe(1);
  await expectFitForUse(page, "weekly-post");

  for (const player of [nell, bran, maud]) await tab(player, "Me").click();
  await pickPost(nell, second);
  await expect(nell.getByText("Take Archery.Accepted")).toBeVisible();
  await expectFitForUse(nell, "post-preview");
  await button(nell, "Use this post").click();
  await expect(nell.getByText("Bring a torch.")).toBeVisible();
  await tab(nell, "Club").click();
  await expect(nell.getByText("A pedlar buys the lot.")).toBeVisible();
  await expect(nell.getByRole("link", { name: "House rules" })).toBeVisible();
  await expect(nell.getByRole("heading", { name: /this to a referee|link sends this/ })).toHaveCount(0);
  await expectFitForUse(nell, "downtime-answered");
  await tab(nell, "Skills").click();
  await expect(named(slots(nell), "link", "Archery")).toContainText("1 week of play");

  await usePost(maud, second);
  await expect(maud.locator(".me")).toContainText(/dead/i);
  await screenshot(maud, "me-dead");
  await usePost(bran, second);
  expect(await stored(bran)).not.toMatch(/pedlar|fletch/);
  await pickPost(bran, first);
  await expect(bran.getByRole("alert")).toContainText("older than the one you have");
});

test("one print run invites the club, and the app's scanner reads a slip", async ({ page, newPhone }) => {
  const { page: player } = await newPhone();
  await fitCamera(player);
  await tryExample(page);
  await page.goto("./#/club/players");
  await expectFitForUse(page, "invitations");
  await button(page, "Invite everyone, on slips").click();
  await expect(page.getByRole("article").filter({ hasText: "Isolde" })).toContainText("is invited to");
  await expectFitForUse(page, "slips");
  await page.goto("./#/club/players");
  await expect(page.getByText("Not invited")).toHaveCount(0);
  await named(page, "link", "Isolde").click();
  await player.goto("./#/join");
  await button(player, "Scan a code").click();
  await scan(page, player, button(player, "Join as Isolde"));
  await page.goto("./#/data");
  await expect(page.getByRole("main")).toContainText("can read every note and act as a referee");
});

test("a revoked invitation opens no later post, and cannot be put back", async ({ page, newPhone }) => {
  const { page: player } = await newPhone();
  await tryExample(page);
  await invitation(page, "Wren");
  await join(player, await invitation(page, "Bran"), "Bran");
  await page.getByText("Lost, or seen by someone else?").click();
  await button(page, "Revoke for good").click();
  await expect(button(page, "Undo")).toHaveCount(0);
  await pickPost(player, await weeklyPost(page));
  await expect(player.getByRole("alert")).toContainText("no card");
  await player.goto(await invitation(page, "Bran"));
  await expect(player.getByRole("alert")).toContainText("only if it came from a referee");
  await expectFitForUse(player, "invited-again");
  await button(player, "A referee sent it: use it").click();
  await usePost(player, await weeklyPost(page));
  await expect(title(player)).toHaveText("Bran");
});

test("an iPhone's browser says how to get an invitation into the app", async ({ page, newPhone }) => {
  const [{ page: safari }, { page: app }] = [await newPhone(), await newPhone()];
  await safari.addInitScript(() => {
    navigator.standalone = false;
    addEventListener("beforeinstallprompt", (offer) => offer.stopImmediatePropagation());
  });
  await safari.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tryExample(page);
  await safari.goto(await invitation(page, "Bran"));
  await button(safari, "Copy the invitation").click();
  await expectFitForUse(safari, "invited-on-iphone");
  await app.goto("./#/join");
  await paste(app, await safari.evaluate(() => navigator.clipboard.readText()));
  await expect(button(app, "Join as Bran")).toBeVisible();
});

test("a newcomer starts from a post, is refused and then invited, and stays wounded", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: player } = await newPhone();
  await tryExample(page);
  await invitation(page, "Bran");
  await openFile(player, (await weeklyPost(page)).path);
  await button(player, "Use this post").click();
  await makeNewcomer(player, "Gandalf");
  const send = async () => {
    await page.goto("./#/join");
    await paste(page, await requestText(player));
  };
  await send();
  await button(request(page, "Gandalf"), "Refuse").click();
  await page.getByLabel("Why not?").fill("Pick a name of your own.");
  await button(page, "Refuse this character").click();
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await button(page, "Tell them").click();
  await expect
    .poll(() => page.evaluate(() => window.shared))
    .toBe("The referees of The Last Gaol have not accepted Gandalf. Pick a name of your own.");
  await openFile(player, (await weeklyPost(page)).path);
  await button(player, "Use this post").click();
  await tab(player, "Club").click();
  await expect(player.getByText("Refused", { exact: true })).toBeVisible();
  expect(await stored(player)).not.toContain("Pick a name");
  await expectFitForUse(player, "newcomer-refused");

  await tab(player, "Skills").click();
  await link(player, "Edit").click();
  await player.getByLabel("Name", { exact: true }).fill("Moss");
  await button(player, "Save").click();
  await tab(player, "Me").click();
  await button(player, "Record a hit or healing").click();
  await button(player, "wounded").click();
  await button(player, "Done").click();
  await send();
  await button(request(page, "Moss"), "Accept").click();
  await expect(link(page, "Invite")).toBeVisible();
  await join(player, await invitation(page, "Moss"), "Moss");
  await usePost(player, await weeklyPost(page));
  await expect(player.locator(".me")).toContainText(/wounded/i);
});

test("a character made on the phone becomes the club's, and keeps its injuries", async ({
  page,
  newPhone,
}) => {
  const { page: player } = await newPhone();
  await startCampaign(page);
  await addCharacter(page, "Moss");
  await startAsPlayer(player, "moss");
  await button(player, "Record a hit or healing").click();
  await button(player, "wounded").click();
  await player.goto(await invitation(page, "Moss"));
  await expect(player.getByLabel("This is the moss that I made")).toBeChecked();
  await expectFitForUse(player, "invited-self-made");
  await button(player, "Join as Moss").click();
  await usePost(player, await weeklyPost(page));
  await expect(player.locator(".me")).toContainText(/wounded/i);
  await openSettings(player);
  await expect(player.getByText("Switch to it")).toHaveCount(0);
});

test("a player whose request waits is seen, and the week does not close over it in silence", async ({
  page,
  newPhone,
}) => {
  const { page: player } = await newPhone();
  await startCampaign(page);
  await addCharacter(page, "Moss");
  await join(player, await invitation(page, "Moss"), "Moss");
  await usePost(player, await weeklyPost(page));
  await askFor(player, "Hardy");
  await page.goto("./#/join");
  await paste(page, await requestText(player));
  await tab(page, "Week").click();
  await expect(named(page, "link", "Moss")).toContainText("Request waiting");
  await expect(page.getByText("not seen as away")).toHaveCount(0);
  await button(page, "Close week 1").click();
  await expect(title(page)).toHaveText("Closing week 1");
  await expect(page.getByText("no verdict yet")).toBeVisible();
});

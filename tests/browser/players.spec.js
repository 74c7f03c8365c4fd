import { expectFitForUse, link, title } from "./club.js";
import { addCharacter, named, openPerson, slots, verdict } from "./desk.js";
import { fitCamera, openFile, paste, record, scan } from "./exchange.js";
import { expect, test } from "./harness.js";
import { askFor, invitation, inviteAndPost, join, request, requestText, useRulesOf, weeklyPost } from "./players.js";
import { button, makeNewcomer, startAsPlayer, startCampaign, tab, tryExample } from "./start.js";

test("card, request and approval go by camera, and injuries stay", async ({ page, newPhone }) => {
  test.slow();
  const { page: player } = await newPhone();
  await Promise.all([page, player].map(fitCamera));
  await tryExample(page);
  await addCharacter(page, "Nell");
  await useRulesOf(player, page);
  await expectFitForUse(player, "player-no-card");

  const scanCard = async () => {
    await player.goto("./#/club");
    await link(player, "Open a file or code").click();
    await button(player, "Scan a code").click();
    await scan(page, player, button(player, "Use this post"));
  };
  await join(player, await invitation(page, "Nell"), "Nell");
  await openPerson(page, "Nell");
  await link(page, "Show their card now").click();
  await expect(title(page)).toHaveText("Nell's card");
  const who = page.url().split("/").pop();
  await expectFitForUse(page, "share-card");
  await scanCard();
  await button(player, "Use this post").click();
  await record(player, { set: { who, triage: "shaken" } });
  await askFor(player, "Archery");
  await expectFitForUse(player, "player-request");

  await tab(page, "Week").click();
  await link(page, "Players' requests").click();
  await button(page, "Scan phones").click();
  await scan(player, page, page.getByText("Got Nell's request."));
  await expect(button(page, "Close the scanner")).toBeVisible();
  await expect(request(page, "Nell")).toContainText("Take Archery.");
  await button(request(page, "Nell"), "Accept").click();
  await link(page, "Show their card now").click();

  await scanCard();
  await expect(player.getByText("Take Archery.Accepted")).toBeVisible();
  await expect(player.getByText("Gains Archery.", { exact: true })).toBeVisible();
  await expectFitForUse(player, "player-verdict");
  await button(player, "Use this post").click();
  await expect(player.getByRole("main")).toContainText(/shaken/i);
  await tab(player, "Skills").click();
  await expect(named(slots(player), "link", "Archery")).toBeVisible();
  const stored = await player.evaluate(() => JSON.stringify(localStorage));
  expect(stored).not.toMatch(/Isolde|Sergeant/);
});

test("the desk finds every request in a chat, and changes nothing until it accepts", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: player } = await newPhone();
  await tryExample(page);
  await startAsPlayer(player, "<i>Nell</i>");
  const newcomer = await requestText(player);
  await inviteAndPost(page, player, "Bran");
  await askFor(player, "Steady Hands", "Ask for a waiver");
  const swap = await requestText(player);

  await page.goto("./#/share/requests");
  const quoted = swap.replace(/.{40}/g, "$&\n> ");
  await paste(page, `Jo: ${newcomer}\nAl: pub?\n> ${quoted}\nAl: ${swap} ${swap.slice(0, -20)}`);
  await expect(page.getByText("Got 2 requests. 1 was seen before.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("1 code could not be read.");
  await expect(request(page, "Bran")).toContainText("Steady Hands needs Field Surgery.");
  await expectFitForUse(page, "share-requests");
  await tab(page, "People").click();
  await expect(named(page, "link", "Bran")).toBeVisible();
  await expect(link(page, "Nell")).toHaveCount(0);

  await page.reload();
  await tab(page, "Week").click();
  await link(page, /Players' requests.*2 waiting/).click();
  await button(request(page, "<i>Nell</i>"), "Accept").click();
  await button(page, "Waive").click();
  await button(page, "Accept with this note").click();
  await expect(page.getByText("A waiver needs a note.")).toBeVisible();
  await button(page, "Cancel").click();
  await button(page, "Refuse").click();
  await tab(page, "People").click();
  await expect(link(page, "<i>Nell</i>")).toBeVisible();

  await openFile(player, (await weeklyPost(page)).path);
  await button(player, "Use this post").click();
  await player.goto("./#/club");
  await expect(player.getByRole("listitem").filter({ hasText: "Take Steady Hands" })).toContainText(/needs Field Surgery.*Refused/);
});

test("a player with only a post makes a character to show", async ({ page, newPhone }) => {
  const { page: player } = await newPhone();
  await tryExample(page);
  await useRulesOf(player, page);
  await expectFitForUse(page, "post-with-nobody-invited");
  await makeNewcomer(player, "Nell", "Archer");
  await expect(player.getByText(/New character, with a past as Callow Youth/)).toBeVisible();
  await page.goto("./#/join");
  await paste(page, await requestText(player));
  await expect(request(page, "Nell")).toContainText("Callow Youth");
});

test("a newcomer's first skills are judged with them, and reach their card", async ({
  page,
  newPhone,
}) => {
  const { page: player } = await newPhone();
  await startCampaign(page);
  await startAsPlayer(player, "Moss");
  await tab(player, "Skills").click();
  await player.getByLabel("Find a skill").fill("Hardy");
  await named(player, "link", "Hardy").last().click();
  await button(player, "Try taking it").click();
  await button(player, "Make this swap").click();

  await page.goto("./#/share/requests");
  await paste(page, await requestText(player));
  await expect(request(page, "Moss")).toContainText("asking for Hardy");
  await expectFitForUse(page, "share-first-skills");
  await button(request(page, "Moss"), "Accept").click();
  await expect(verdict(page, "Moss")).toHaveCount(0);
  await expect(link(page, "Invite")).toBeVisible();
  await inviteAndPost(page, player, "Moss");
  await tab(player, "Skills").click();
  await expect(named(slots(player), "link", "Hardy")).toBeVisible();
});

// A player's side: the end of a life, the club's dead, and what became of their requests.
import { expectFitForUse, link, title } from "./club.js";
import { addCharacter, closeWeek, named } from "./desk.js";
import { heading, paste, record } from "./exchange.js";
import { expect, test } from "./harness.js";
import { askFor, invitation, join, pickPost, request, requestText, weeklyPost } from "./players.js";
import { button, makeNewcomer, startCampaign, tab, tryExample } from "./start.js";

/** Opens a new post from the player's Club tab, and waits for the Me that it leads to. */
async function readPost(referee, player, name) {
  const post = await weeklyPost(referee);
  await tab(player, "Club").click();
  await pickPost(player, post);
  await button(player, "Use this post").click();
  await expect(title(player)).toHaveText(name);
}

async function send(player, referee) {
  const text = await requestText(player);
  await referee.goto("./#/join");
  await paste(referee, text);
  await expect(title(referee)).toHaveText("Players' requests");
}

const verdict = (player, words) => player.getByRole("listitem").filter({ hasText: words });

test("a dead character's player starts the next, and later posts leave them on it", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: player } = await newPhone();
  await tryExample(page);
  await join(player, await invitation(page, "Maud"), "Maud");
  await record(page, { set: { who: "maud", triage: "dead" } });
  await readPost(page, player, "Maud");
  await expect(button(player, "Start my next character")).toBeVisible();
  await expect(button(player, "Start fight")).toHaveCount(0);
  await expect(button(player, "I broke it")).toHaveCount(0);
  await expect(heading(player, "Abilities")).toHaveCount(0);
  await expectFitForUse(player, "me-dead");

  await button(player, "Start my next character").click();
  await makeNewcomer(player, "Gandalf");
  await player.getByLabel("What does Gandalf do between games?").fill("I mourn.");
  await button(player, "Put it in my request").click();
  await expect(player.getByText("stays on this phone until you are invited")).toBeVisible();
  await send(player, page);
  await button(request(page, "Gandalf"), "Accept").click();
  await join(player, await invitation(page, "Gandalf"), "Gandalf");
  await readPost(page, player, "Gandalf");
  await expect(button(player, "Start fight")).toBeVisible();
});

test("a player's Club tab has the club's dead, with their epitaphs", async ({ page, newPhone }) => {
  const { page: player } = await newPhone();
  await tryExample(page);
  await join(player, await invitation(page, "Bran"), "Bran");
  await record(page, { set: { who: "maud", triage: "dead" } });
  await page.goto("./#/remembrance/maud");
  await page.getByLabel("Epitaph").fill("She held the ford.");
  await button(page, "Save").click();
  await expect(title(page)).toHaveText("The Field of Remembrance");
  const stone = (phone) => phone.getByRole("listitem").filter({ has: heading(phone, "Maud") });
  const dates = await stone(page).locator(".dates").first().innerText();

  await readPost(page, player, "Bran");
  await tab(player, "Club").click();
  await named(player, "link", "The Field of Remembrance").click();
  await expect(stone(player)).toContainText("She held the ford.");
  await expect(stone(player).locator(".dates")).toHaveText(dates, { useInnerText: true });
  await expect(link(player, "Change the words")).toHaveCount(0);
  await expectFitForUse(player, "players-remembrance");
});

test("a verdict waits for a player who missed the posts, and then stays on their phone", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: player } = await newPhone();
  await startCampaign(page);
  await addCharacter(page, "Moss");
  await join(player, await invitation(page, "Moss"), "Moss");
  await readPost(page, player, "Moss");
  await askFor(player, "Hardy");
  await send(player, page);
  await button(request(page, "Moss"), "Refuse").click();
  for (let week = 1; week <= 6; week++) {
    await tab(page, "Field").click();
    await tab(page, "Week").click();
    await closeWeek(page, week);
  }
  await send(player, page);
  await expect(page.getByText("No new requests.")).toBeVisible();

  await readPost(page, player, "Moss");
  await askFor(player, "Archery");
  await button(player, "Withdraw").click();
  await send(player, page);
  await readPost(page, player, "Moss");
  await tab(player, "Club").click();
  await expect(verdict(player, "Take Hardy.")).toContainText("Refused");
  await expect(verdict(player, "Take Archery.")).toContainText("Withdrawn");
  await expect(player.getByRole("link", { name: "House rules" })).toBeVisible();
  await expect(player.getByRole("heading", { name: /this to a referee|link sends this/ })).toHaveCount(0);
  await expectFitForUse(player, "players-club");
});

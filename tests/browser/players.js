// Steps between a referee's phone and a player's.
import { saved, title } from "./club.js";
import { named } from "./desk.js";
import { heading, openFile } from "./exchange.js";
import { expect } from "./harness.js";
import { button, tab } from "./start.js";

export const request = (page, name) => page.getByRole("article").filter({ has: heading(page, name) });

export async function askFor(player, skill, how = "Ask my referee") {
  await tab(player, "Skills").click();
  await player.getByLabel("Find a skill").fill(skill);
  await named(player, "link", skill).last().click();
  await player.getByRole("button", { name: /^Try taking it/ }).click();
  await button(player, how).click();
  await expect(title(player)).toHaveText("Club");
}

export async function requestText(player) {
  await player.goto("./#/club");
  return (await saved(player, "Save file")).text;
}

/** Taps Copy link, and gives the address in the message that says `words`. */
export async function copiedLink(page, words) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await button(page, "Copy link").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain(words);
  return (await copied()).match(/http\S+/)[0];
}

/** Invites a character if need be, and gives the link that their player is sent. */
export async function invitation(referee, name) {
  await referee.goto("./#/club/players");
  await named(referee, "link", name).click();
  await expect(title(referee)).toHaveText(`${name}'s invitation`);
  if (await button(referee, `Invite ${name}`).count()) await button(referee, `Invite ${name}`).click();
  return copiedLink(referee, name);
}

export async function join(player, address, name) {
  await player.goto(address);
  await button(player, `Join as ${name}`).click();
  await expect(player.locator(".toast")).toContainText("You have joined");
}

export async function weeklyPost(referee) {
  await referee.goto("./#/share/post");
  return saved(referee, "Save file");
}

/** From Me or Club, as far as the preview. */
export async function pickPost(player, post) {
  const picker = player.waitForEvent("filechooser");
  await player.getByText("Open the weekly post", { exact: true }).click();
  await (await picker).setFiles(post.path);
}

export async function usePost(player, post) {
  await pickPost(player, post);
  await button(player, "Use this post").click();
  await expect(player.locator(".toast")).toContainText("up to date");
}

/** For a phone that is not invited: the post brings it only the club's rules. */
export async function useRulesOf(player, referee) {
  await openFile(player, (await weeklyPost(referee)).path);
  await button(player, "Use this post").click();
  await expect(player.locator(".toast")).toContainText("skills and rules");
}

/** Leaves the player on Me, with their card and all the club's rules. */
export async function inviteAndPost(referee, player, name) {
  await join(player, await invitation(referee, name), name);
  await openFile(player, (await weeklyPost(referee)).path);
  await button(player, "Use this post").click();
  await expect(title(player)).toHaveText(name);
}

/** How often a finger comes down on the page during `act`. */
export async function tapsIn(page, act) {
  await page.evaluate(() => {
    window.taps = 0;
    window.onpointerdown = () => window.taps++;
  });
  await act();
  return page.evaluate(() => window.taps);
}

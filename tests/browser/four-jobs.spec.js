// The four sharing jobs on a small phone, each within its count of taps, and the one Open.
import { deflateSync, inflateSync } from "node:zlib";
import { expectFitForUse, link, title } from "./club.js";
import { closeWeek, named, openPerson, slots } from "./desk.js";
import { paste } from "./exchange.js";
import { tile } from "./field.js";
import { expect, screenshot } from "./harness.js";
import { expectLinked, setUp, test } from "./link.js";
import { copiedLink, requestText, tapsIn, weeklyPost } from "./players.js";
import { button, openSettings, startAsPlayer, tab, tryExample } from "./start.js";

const viewport = { width: 360, height: 640 };
test.use({ viewport });

/** Stands in for the phone's share sheet, and gives a way to wait for what it is handed. */
async function shareSheet(page) {
  await page.evaluate(() => {
    navigator.share = async ({ text, files }) => (window.shared = text ?? (await files[0].text()));
  });
  return async () => (await page.waitForFunction(() => window.shared)).jsonValue();
}

const tabNames = (page) => page.getByRole("navigation", { name: "Main" }).getByRole("link");

test("each tab has the settings button, and Club has the club's own pages", async ({ page }) => {
  await page.goto("./");
  await expectFitForUse(page, "first-run");
  await tryExample(page);
  const names = ["Field", "People", "Week", "Club", "Rules"];
  await expect(tabNames(page)).toHaveText(names);
  for (const name of names) {
    await tab(page, name).click();
    await expect(title(page)).toContainText(name);
    await expectFitForUse(page, `tab-${name}`);
    await openSettings(page);
    await expect(title(page)).toHaveText("Settings");
  }
  await expectFitForUse(page, "settings");
  for (const name of ["Referees", "Players", "Adventures", "Catalogue", "Chronicle", "House rules", "Open a file or code"]) {
    await tab(page, "Club").click();
    await named(page, "link", name).click();
    await expect(title(page)).toHaveText(name);
    await expect(tab(page, "Club")).toHaveAttribute("aria-current", "page");
  }
});

test("an invitation is copied in 4 taps, and shows the skills in 2", async ({ page, newPhone }) => {
  const { page: player } = await newPhone({ viewport });
  await tryExample(page);
  await openPerson(page, "Isolde");
  let address;
  const inviting = await tapsIn(page, async () => {
    await link(page, "Invite their player").click();
    await button(page, "Invite Isolde").click();
    address = await copiedLink(page, "Isolde");
  });
  expect(inviting).toBeLessThanOrEqual(4);
  await expectFitForUse(page, "invite-one");
  await link(page, "Back").click();
  await expect(named(page, "link", "Isolde")).toHaveText("IsoldeInvited");
  await expectFitForUse(page, "club-players");

  await player.goto(address);
  await expect(button(player, "Join as Isolde")).toBeVisible();
  await screenshot(player, "invitation-opened");
  const joining = await tapsIn(player, async () => {
    await button(player, "Join as Isolde").click();
    await tab(player, "Skills").click();
    await expect(named(slots(player), "link", "First Aid")).toBeVisible();
  });
  expect(joining).toBeLessThanOrEqual(2);
  await expectFitForUse(player, "skills-from-an-invitation");
  await expect(tabNames(player)).toHaveText(["Me", "Skills", "Club", "Rules"]);
  await tab(player, "Club").click();
  await expect(link(player, "Open a file or code")).toBeInViewport({ ratio: 1 });
});

test("a closed week reaches the share sheet in 1 tap, with nobody invited", async ({ page, newPhone }) => {
  const { page: newcomer } = await newPhone({ viewport });
  await tryExample(page);
  const shared = await shareSheet(page);
  await tab(page, "Week").click();
  await closeWeek(page, 5);
  for (const shown of [page.getByLabel("Announcement"), button(page, "Send this week")]) {
    await expect(shown).toBeInViewport({ ratio: 1 });
  }
  await expectFitForUse(page, "send-this-week");
  await page.getByLabel("Announcement").fill("Bring a torch.");
  expect(await tapsIn(page, () => button(page, "Send this week").click())).toBe(1);
  await newcomer.goto("./#/join");
  await paste(newcomer, await shared());
  await expect(newcomer.getByText("The Last Gaol, week 6.")).toBeVisible();
  await expect(newcomer.getByText("Bring a torch.")).toBeVisible();
});

test("a referee is added by the backup in 3 taps on each phone", async ({ page, newPhone }) => {
  const { page: other } = await newPhone({ viewport });
  await tryExample(page);
  const shared = await shareSheet(page);
  const sending = await tapsIn(page, async () => {
    await tab(page, "Club").click();
    await link(page, "Referees").click();
    await expect(page.getByText("Whoever has the backup can read every note")).toBeVisible();
    await expect(button(page, "Send the backup…")).toBeInViewport({ ratio: 1 });
    await screenshot(page, "add-a-referee");
    await button(page, "Send the backup…").click();
  });
  expect(sending).toBeLessThanOrEqual(3);
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(await shared()) };

  await other.goto("./");
  const opening = await tapsIn(other, async () => {
    await link(other, "Open a file or code").click();
    const picker = other.waitForEvent("filechooser");
    await other.getByText("Open a file", { exact: true }).click();
    await (await picker).setFiles(file);
    await button(other, "Add this club").click();
    await expect(tile(other, "Bran")).toBeVisible();
  });
  expect(opening).toBeLessThanOrEqual(3);
  await expectFitForUse(page, "referees-after-sending");
});

test("a referee is added by one link in 3 taps on each phone", async ({ page, newPhone, relay }) => {
  const { page: other } = await newPhone({ viewport });
  await tryExample(page);
  await setUp(page, relay);
  const shared = await shareSheet(page);
  const sending = await tapsIn(page, async () => {
    await tab(page, "Club").click();
    await link(page, "Referees").click();
    await button(page, "Send privately…").click();
  });
  expect(sending).toBeLessThanOrEqual(3);
  await expect(button(page, "Send the backup…")).toHaveCount(0);
  await expectFitForUse(page, "add-a-referee-linked");

  await other.goto((await shared()).match(/http\S+/)[0]);
  await expect(button(other, "Link this phone")).toBeVisible();
  await screenshot(other, "joining-link-opened");
  const opening = await tapsIn(other, async () => {
    await button(other, "Link this phone").click();
    await tab(other, "Field").click();
    await expect(tile(other, "Bran")).toBeVisible();
  });
  const tapOnTheLink = 1;
  expect(tapOnTheLink + opening).toBeLessThanOrEqual(3);
});

const unpacked = (text) => `${inflateSync(Buffer.from(text.match(/AON\d-(\S+)-END/)[1], "base64"))}`;

/** What anyone in the club's chat can make: a link to a relay of their own, for the club in a post. */
function forgedJoining(post) {
  const [, club] = unpacked(post).match(/"club":"(\w+)"/);
  const secret = Buffer.alloc(32, 7).toString("base64").replaceAll("=", "");
  const login = { era: 4_000_000_000, address: "ws://127.0.0.1:9", password: "x", channel: "1", secret };
  const packed = deflateSync(`${JSON.stringify({ joining: { club, name: "The Last Gaol", login } })}\n`);
  return `AON3-${packed.toString("base64").replaceAll("=", "")}-END`;
}

test("a forged joining code is not offered, from a pasted chat or by itself", async ({ page, newPhone, relay }) => {
  const { page: player } = await newPhone();
  const sockets = new Set();
  page.on("websocket", (socket) => sockets.add(new URL(socket.url()).host));
  await tryExample(page);
  await setUp(page, relay);
  await startAsPlayer(player, "Nell");
  const forged = forgedJoining((await weeklyPost(page)).text);

  await tab(page, "Week").click();
  await link(page, "Players' requests").click();
  await paste(page, `Jo: ${await requestText(player)}\nMal: ${forged}\nAl: pub?`);
  await expect(page.getByText("Got Nell's request.")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("A link for referees was left out");
  await expect(button(page, "Link this phone")).toHaveCount(0);
  await expectFitForUse(page, "forged-in-a-chat");

  await page.goto(`./#/invitation/${forged}`);
  await expect(page.getByRole("alert")).toContainText("Nothing shows that a referee of this club made that link");
  await expect(button(page, "Link this phone")).toHaveCount(0);
  await expectFitForUse(page, "forged-alone");
  await expectLinked(page);
  expect([...sockets]).toEqual([new URL(relay.address).host]);
});

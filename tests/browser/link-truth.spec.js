// "Linked" is true: when the club has gone elsewhere, when the relay refuses, and on a weak signal.
import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { Event, clubOn } from "../../bench/event.js";
import { backupLines } from "../../scripts/lib/entries.js";
import { freePort } from "../../scripts/lib/ports.js";
import { Relay } from "../../scripts/lib/relay.js";
import { connectAs } from "../../scripts/lib/scripted.js";
import { Throttle } from "../../scripts/lib/throttle.js";
import { link } from "./club.js";
import { joinByFile } from "./exchange.js";
import { enter, startSession, tile } from "./field.js";
import { expect } from "./harness.js";
import { test as base, expectLinked, follow, line, pasteLine, refereesLink, setUp } from "./link.js";
import { invitation } from "./players.js";
import { button, tab } from "./start.js";

const test = base.extend({
  throttle: async ({ relay }, use) => {
    const throttle = await Throttle.before(relay);
    await use(throttle);
    throttle.close();
  },
  /** The relay as its referees' password lets a test see it. */
  desk: async ({ relay }, use) => {
    const desk = await connectAs(relay, "referee");
    await use({ streams: (await jetstreamManager(desk)).streams, publish: (...letter) => jetstream(desk).publish(...letter) });
    await desk.close();
  },
});

const WEAK = 5000;
const PATIENT = { timeout: 90_000 };

async function expectTold(page, words) {
  await link(line(page), "See why").click(PATIENT);
  await expect(page.getByRole("alert").filter({ hasText: words })).toBeVisible(PATIENT);
  await expect(line(page)).not.toContainText("Linked");
}

async function playerOf(referee, name, newPhone) {
  const { page: player } = await newPhone();
  await player.goto(await invitation(referee, name));
  await button(player, `Join as ${name}`).click();
  await expectLinked(player);
  return player;
}

async function setUpThrough(throttle, page, relay) {
  await startSession(page, ["Ash", "Birch"]);
  await setUp(page, { line: () => relay.line(throttle.address) });
}

/** Gives whatever the link's line has said since, however briefly. */
async function wordsShown(page) {
  const watch = () => {
    window.shown = new Set();
    const note = () => window.shown.add(document.querySelector(".link-line")?.textContent.split(/,| ·/)[0]);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  };
  await page.addInitScript(watch);
  await page.evaluate(watch);
  return () => page.evaluate(() => [...window.shown]);
}

test("of two referees who each paste the line, the second is told, and follows the first's link", async ({ page, newPhone, relay }) => {
  const { page: other } = await newPhone();
  await startSession(page, ["Ash"]);
  await joinByFile(other, page);
  await setUp(page, relay);
  await pasteLine(other, relay.line());
  await expectTold(other, "The club is on another link");
  await tab(other, "Field").click();
  await enter(other, "Ash", "shaken");
  await follow(other, await refereesLink(page));
  await expect(tile(page, "Ash")).toContainText("shaken");
  await expectLinked(page, other);
});

test("a revoked player is told, and so is everyone on a relay that the club has left", async ({ page, newPhone, relay }) => {
  test.slow();
  await startSession(page, ["Ash", "Birch"]);
  await setUp(page, relay);
  const { page: other } = await newPhone();
  await follow(other, await refereesLink(page));
  const [ash, birch] = [await playerOf(page, "Ash", newPhone), await playerOf(page, "Birch", newPhone)];
  await page.locator("summary", { hasText: /revoke|lost/i }).click();
  await button(page, "Revoke for good").click();
  await expectTold(birch, "Your invitation has been revoked.");
  await expectLinked(ash);

  const next = await Relay.configured(join(relay.folder, "next"), [await freePort()]);
  relay.servers.push(...next.servers);
  await next.start();
  await page.goto("./#/share/link");
  await page.getByText("Another relay, or new passwords").click();
  await page.getByRole("textbox", { name: "The relay's line" }).fill(next.line());
  await button(page, "Move the link").click();
  await expectTold(other, "The club is on another link");
  await expectTold(ash, "The club's link has changed.");
  await follow(other, await refereesLink(page));
  await expectLinked(page);
});

for (const [limit, words] of [
  [{ max_msgs: 1 }, "The server is full."],
  [{ max_msg_size: 50 }, "The server refused what this phone sent."],
]) {
  test(`“${words}” stands through every new try, until the relay takes it`, async ({ page, relay, desk }) => {
    await startSession(page, ["Ash"]);
    await setUp(page, relay);
    await expect.poll(async () => (await desk.streams.info("LOG")).state.messages).toBe(1);
    await desk.streams.update("LOG", limit);
    await enter(page, "Ash", "shaken");
    await expectTold(page, words);
    const shown = await wordsShown(page);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(words);

    // Finding a signal makes it try at once.
    const wake = setInterval(() => page.evaluate(() => dispatchEvent(new window.Event("online"))).catch(() => {}), 250);
    try {
      for (let tries = 0; tries < 3; tries++) await page.waitForEvent("websocket");
      expect(await shown()).not.toContain("Linked");
      await expect(page.getByRole("alert")).toContainText(words);
      await desk.streams.update("LOG", { max_msgs: -1, max_msg_size: -1 });
      await expectLinked(page);
    } finally {
      clearInterval(wake);
    }
  });
}

test("an entry of over a megabyte reaches a colleague", async ({ page, newPhone, relay }) => {
  test.slow();
  await startSession(page, ["Ash"]);
  await setUp(page, relay);
  const { page: other } = await newPhone();
  await follow(other, await refereesLink(page));
  const notes = () => String.fromCodePoint(...new Uint16Array(randomBytes(18_000).buffer).map((it) => 0x4e00 + (it % 20_000)));
  const encounters = Array.from({ length: 60 }, (_, place) => ({ id: `e${place}`, name: "Ambush", notes: notes() }));
  const entry = { id: "zz-1", at: Date.now(), act: { fact: { adventure: { add: { id: "a1", name: "The long night", encounters } } } } };
  const text = backupLines((await clubOn(page)).journal, [entry]).map((it) => `${JSON.stringify(it)}\n`).join("");
  await page.goto("./#/share/receive");
  await page.getByLabel("Open a file").setInputFiles({ name: "long.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByRole("button", { name: /^Catch up$/ }).click(PATIENT);
  await other.goto("./#/adventures");
  await expect(other.getByText("The long night")).toBeVisible(PATIENT);
  await expectLinked(page, other);
});

test("at 5 KB a second with 35 cards, a referee links and stays linked while they come", async ({ page, relay, throttle, desk }) => {
  test.slow();
  await setUpThrough(throttle, page, relay);
  const club = await clubOn(page);
  await (await Event.gather(relay, club, { referees: 1, players: 35 })).close();
  // Whatever is under a card's subject is read, and this one takes 20 s.
  await desk.publish(`aon.card.${club.channel}.zz`, randomBytes(20 * WEAK));
  const [shown, before] = [await wordsShown(page), throttle.bytesDown];
  Object.assign(throttle, { bytesASecond: WEAK, delayMs: 150 });
  await page.reload();
  await expect(line(page)).toHaveText("Linked", PATIENT);
  await page.evaluate(() => window.shown.clear());
  const { bytes } = (await desk.streams.info("CARDS")).state;
  await expect.poll(() => throttle.bytesDown - before, PATIENT).toBeGreaterThan(bytes);
  expect((await shown()).filter((it) => it !== "Linked")).toEqual([]);
});

test("a slow login gets in, and where a relay allows too little time it is not called a wrong password", async ({ page, relay, throttle }) => {
  test.slow();
  await setUpThrough(throttle, page, relay);
  throttle.delayMs = 1500;
  await page.reload();
  await expect(line(page)).toHaveText("Linked", PATIENT);

  const [server] = relay.servers;
  const file = join(server.folder, server.configuration);
  await server.stop();
  writeFileSync(file, readFileSync(file, "utf8").replace("timeout: 15", "timeout: 1"));
  await server.start();
  await expectTold(page, "The signal was too slow to log in.");
});

test("entries never wait on junk among the requests, which is read once at most", async ({ page, relay, throttle, desk }) => {
  test.slow();
  await setUpThrough(throttle, page, relay);
  const club = await clubOn(page);
  const event = await Event.gather(relay, club, { referees: 1, players: 1 });
  const [{ connection, key }] = event.players;
  const junk = (id, bytes) => jetstream(connection).publish(`aon.ask.${club.channel}.${id}`, randomBytes(bytes));
  await page.goto("about:blank");
  for (let id = 0; id < 25; id++) await junk(`big${id}`, 250_000);
  await Promise.all(Array.from({ length: 3000 }, (_, id) => junk(`small${id}`, 1)));
  for (let count = 0; count < 3; count++) await junk(key.id, 250_000);

  // At this rate even the junk under the player's own key would take longer than the test may.
  const before = throttle.bytesDown;
  throttle.bytesASecond = WEAK;
  await page.goto("./#/field");
  await expect(line(page)).toHaveText("Linked", PATIENT);
  await expect.poll(() => throttle.bytesDown - before, PATIENT).toBeGreaterThan(60_000);
  const { messages } = (await desk.streams.info("LOG")).state;
  await enter(page, "Ash", "shaken");
  await event.referees[0].record([{ club: { add: { who: "w1", week: 1, name: "Walk-in" } } }]);
  await expect.poll(async () => (await desk.streams.info("LOG")).state.messages).toBe(messages + 2);
  await page.goto("./#/people");
  await expect(page.getByText("Walk-in")).toBeVisible();

  throttle.bytesASecond = Infinity;
  await page.goto("./#/share/link");
  await expect(page.getByText("Dropped 3 messages")).toBeVisible(PATIENT);
  const read = throttle.bytesDown;
  expect(read - before).toBeLessThan(1_200_000);
  await page.reload();
  await junk(key.id, 1000);
  await expect(page.getByText("Dropped 1 message")).toBeVisible(PATIENT);
  expect(throttle.bytesDown - read).toBeLessThan(150_000);
  await event.close();
});

test("a signal that dies without closing the socket is noticed, and a long backlog is read after it", async ({ page, relay, throttle, desk }) => {
  test.slow();
  await setUpThrough(throttle, page, relay);
  await page.goto("./#/share/link");
  throttle.bytesASecond = 0;
  await expect(line(page)).toContainText("Offline", PATIENT);
  // More than the relay sends before it asks whether to go on.
  const { channel } = await clubOn(page);
  for (let count = 0; count < 50; count++) await desk.publish(`aon.log.${channel}`, randomBytes(1_000_001));
  throttle.bytesASecond = Infinity;
  await expect(page.getByText("Dropped 50 messages")).toBeVisible(PATIENT);
  await expectLinked(page);
});

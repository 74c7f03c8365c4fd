// The live link between real browsers, through a real relay.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { jetstream, jetstreamManager } from "@nats-io/jetstream";
import { freePort } from "../../scripts/lib/ports.js";
import { connectAs } from "../../scripts/lib/scripted.js";
import { filesIn } from "../../scripts/lib/site.js";
import { expectFitForUse, link, title } from "./club.js";
import { addCharacter, named, slots } from "./desk.js";
import { heading, joinByFile } from "./exchange.js";
import { enter, ruling, startSession, tap, tile } from "./field.js";
import { cachedForOffline, expect, screenshot } from "./harness.js";
import { expectLinked, expectReadBack, follow, line, pasteLine, refereesLink, setUp, signalOf, test } from "./link.js";
import { askFor, invitation, request } from "./players.js";
import { button, startCampaign, tab, tryExample } from "./start.js";
import { ENGINES, drive } from "./webdriver.js";

const news = (page) => page.locator(".link-news");

async function twoReferees({ page, newPhone, relay }, names = ["Ash", "Birch", "Cedar"]) {
  const { page: other } = await newPhone();
  await startSession(page, names);
  await setUp(page, relay);
  await expectReadBack(page);
  const setSignal = await signalOf(other);
  await follow(other, await refereesLink(page));
  return { other, setSignal };
}

async function expectBoards(pages, states) {
  for (const page of pages) await expect(page.locator(".tile")).toContainText(states, { timeout: 30_000 });
}

test("with the link off, no socket is opened and its client is not loaded", async ({ page, newPhone, site, relay }) => {
  const [{ page: other }, sockets] = [await newPhone(), []];
  for (const each of [page, other]) each.on("websocket", () => sockets.push(each));
  await tryExample(page);
  await cachedForOffline(page);
  await page.goto("./#/share/link");
  await expectFitForUse(page, "link-off");
  const clientsLoaded = () =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.includes("/link.js")).length);
  expect([sockets, await clientsLoaded()]).toEqual([[], 0]);
  await expect(line(page)).toHaveCount(0);

  await setUp(page, relay);
  expect(await clientsLoaded()).toBe(1);
  await screenshot(page, "link-board");
  await expect(page.locator(".tile").last()).toBeInViewport({ ratio: 1 });
  await joinByFile(other, page);
  await other.goto("./#/share/link");
  await expect(other.getByText(/This phone would send all of .* through 127\.0\.0\.1:/)).toBeVisible();
  expect([...new Set(sockets)]).toEqual([page]);

  await site.stop();
  await page.reload();
  await expectLinked(page);
  await page.goto("./#/share/link");
  await expectFitForUse(page, "link-on");
  await screenshot(page, "link-on-whole", { fullPage: true });
  await button(page, "Turn it off on this phone").click();
  await expect(line(page)).toHaveCount(0);
});

test("three referees agree after one goes offline, records and returns", async ({ page, newPhone, relay }) => {
  const { other, setSignal } = await twoReferees({ page, newPhone, relay });
  const { page: third } = await newPhone();
  await third.goto(await refereesLink(other));
  await expect(third.getByText(new URL(relay.address).host)).toBeVisible();
  expect(third.url()).not.toContain("AON");
  await expectFitForUse(third, "link-joining");
  await button(third, "Link this phone").click();
  await tab(third, "Field").click();
  await enter(page, "Ash", "shaken");
  await expectBoards([other, third], ["shaken", "fine", "fine"]);

  await setSignal(false);
  await enter(other, "Birch", "wounded");
  await enter(third, "Cedar", "dead");
  await other.reload();
  await expect(line(other)).toHaveText("Offline, 1 record waiting");
  await screenshot(other, "link-offline");
  await expectBoards([page], ["shaken", "fine", "dead"]);
  await setSignal(true);
  await expectBoards([page, other, third], ["shaken", "wounded", "dead"]);
  await expect(news(other)).toContainText("Cedar is dead.");
  await expectFitForUse(other, "link-death");
  await button(news(other), "OK").click();
  await other.goto("./#/share/review");
  await expect(other.getByText("Nothing clashes.")).toBeVisible();
  await expect(button(other, "Undo catching up")).toHaveCount(0);
});

test("arrivals leave a pad, a form and the tiles where they are, and raise a blow recorded twice", async ({ page, newPhone, relay }) => {
  const { other } = await twoReferees({ page, newPhone, relay });
  await tile(page, "Ash").click();
  await tap(page, "single");
  const place = await tile(page, "Birch").boundingBox();
  await enter(other, "Birch", "dead");
  await expect(tile(page, "Birch")).toContainText("dead");
  expect(await tile(page, "Birch").boundingBox()).toEqual(place);
  await tap(page, "left arm");
  await expect(ruling(page)).toContainText("SINGLE, left arm");
  await tap(page, "Done");
  await button(news(page), "OK").click();

  await page.goto("./#/people/new");
  await page.getByLabel("Name", { exact: true }).pressSequentially("Dam");
  await enter(other, "Ash", "single", "left arm");
  await expect(news(page)).toContainText("Recorded twice?");
  await page.keyboard.type("son");
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Damson");
  await button(news(page), "Look").click();
  await expect(heading(page, "Recorded twice?")).toBeVisible();
});

test("nothing is lost when the server is killed, restored from an old disk, or wiped", async ({ page, newPhone, relay }) => {
  test.slow();
  const { other, setSignal } = await twoReferees({ page, newPhone, relay }, ["Ash", "Birch", "Cedar", "Damson"]);
  const [server] = relay.servers;
  const oldDisk = join(relay.folder, "old-disk");
  await server.stop();
  cpSync(server.store, oldDisk, { recursive: true });
  await enter(page, "Ash", "shaken");
  await expect(line(page)).toHaveText("Offline, 1 record waiting");
  await server.start();
  await expectBoards([other], ["shaken", "fine", "fine", "fine"]);

  // The phone that is away has read past where the old disk ends, and new entries take those numbers.
  await setSignal(false);
  await server.stop();
  rmSync(server.store, { recursive: true });
  cpSync(oldDisk, server.store, { recursive: true });
  await enter(page, "Birch", "shaken");
  await server.start();
  await expectLinked(page);
  await enter(page, "Cedar", "shaken");
  await setSignal(true);
  await expectBoards([other], ["shaken", "shaken", "shaken", "fine"]);

  await server.stop();
  rmSync(server.store, { recursive: true });
  await enter(other, "Damson", "shaken");
  await server.start();
  const { page: third } = await newPhone();
  await follow(third, await refereesLink(page));
  await expectBoards([page, other, third], ["shaken", "shaken", "shaken", "shaken"]);
});

test("a player's swap and downtime are answered with no file, and the relay holds no name", async ({ page, newPhone, relay }) => {
  const { page: player } = await newPhone();
  await startCampaign(page, "Thornwood");
  await addCharacter(page, "Nellwyn");
  await setUp(page, relay);
  await player.goto(await invitation(page, "Nellwyn"));
  await expect(player.getByLabel("Connect to 127.0.0.1:")).toBeChecked();
  await expectFitForUse(player, "link-invited");
  await button(player, "Join as Nellwyn").click();
  await expectLinked(player);
  await tab(player, "Club").click();
  await expect(player.getByText("Your card is from Thornwood, week 1.")).toBeVisible();
  await askFor(player, "Archery");
  await player.getByLabel("What does Nellwyn do between games?").fill("I fletch arrows.");
  await button(player, "Put it in my request").click();
  await expectFitForUse(player, "link-asking");

  await tab(page, "Week").click();
  await link(page, /Players' requests.*2 waiting/).click();
  await button(request(page, "Nellwyn"), "Accept").click();
  await page.getByLabel("Your answer").fill("A pedlar buys them.");
  await button(page, "Answer").click();
  await expect(player.getByText("A pedlar buys them.")).toBeVisible();
  await expect(news(player)).toContainText("Accepted: Take Archery.");
  await expectFitForUse(player, "link-verdict");
  await tab(player, "Skills").click();
  await expect(named(slots(player), "link", "Archery")).toBeVisible();
  await player.goto("./#/data");
  const download = player.waitForEvent("download");
  await button(player, "Save a backup").click();
  const backup = readFileSync(await (await download).path(), "utf8");
  expect([relay.passwords.player, relay.passwords.referee].map((word) => backup.includes(word))).toEqual([true, false]);

  const desk = await connectAs(relay, "referee");
  const { streams } = await jetstreamManager(desk);
  const held = [];
  for (const name of ["LOG", "CARDS", "ASKS"]) {
    const { state } = await streams.info(name);
    held.push(Buffer.from((await streams.getMessage(name, { seq: state.last_seq })).data));
  }
  await desk.close();
  await relay.stop("SIGTERM");
  const { store } = relay.servers[0];
  const disk = Buffer.concat(filesIn(store).map((file) => readFileSync(join(store, file))));
  expect(held.every((message) => disk.includes(message))).toBe(true);
  expect(disk.toString("latin1")).not.toMatch(/Nellwyn|Thornwood|Archery|fletch|pedlar/i);
  // Deflating alone would hide a name too, so look inside whatever inflates, at any offset.
  expect(held.flatMap(inflatedAnywhere).join()).not.toMatch(/Nellwyn|Thornwood|Archery|fletch|pedlar/i);
});

const inflatedAnywhere = (bytes) =>
  [...bytes.keys()].filter((at) => bytes[at] === 0x78).flatMap((at) => {
    try {
      return [`${inflateSync(bytes.subarray(at))}`];
    } catch {
      return [];
    }
  });

test("a player's login cannot read, write or delete the referees' stream", async ({ page, relay }) => {
  await startSession(page, ["Ash"]);
  await setUp(page, relay);
  const [desk, player] = [await connectAs(relay, "referee"), await connectAs(relay, "player")];
  const { streams } = await jetstreamManager(desk);
  const state = async () => (await streams.info("LOG")).state;
  await expect.poll(async () => (await state()).messages).toBe(1);
  const { subject } = await streams.getMessage("LOG", { seq: 1 });

  const heard = [];
  for (const wanted of [subject, "aon.>", ">", "_INBOX.>", "aon.card.*.*", "_P.*.*"]) {
    player.subscribe(wanted, { callback: (error, message) => heard.push(error ? `refused ${wanted}` : message.subject) });
  }
  const requests = ["STREAM.MSG.GET.LOG", "CONSUMER.CREATE.LOG", `DIRECT.GET.LOG.${subject}`, "STREAM.PURGE.LOG", "STREAM.DELETE.LOG"];
  const forbidden = [subject, ...requests.map((request) => `$JS.API.${request}`)];
  for (const target of forbidden) {
    await expect(player.request(target, '{"seq":1}', { timeout: 30_000 })).rejects.toThrow(/permissions violation/i);
    // The server's answer to something allowed must not be steerable either.
    for (const allowed of ["aon.ask.a.b", "$JS.API.DIRECT.GET.CARDS.aon.card.a.b"]) player.publish(allowed, "", { reply: target });
  }
  await jetstream(player).publish("aon.ask.a.b", "allowed");
  await enter(page, "Ash", "shaken");
  await expect.poll(async () => (await state()).messages).toBe(2);
  await player.flush();
  expect(heard.filter((it) => !it.startsWith("_P."))).toEqual([subject, "aon.>", ">", "_INBOX.>"].map((it) => `refused ${it}`));

  await jetstream(desk).publish(subject, "junk");
  await jetstream(desk).publish(subject, (await streams.getMessage("LOG", { seq: 2 })).data);
  await page.goto("./#/share/link");
  await expect(page.getByText("Dropped 2 messages")).toBeVisible();
  await Promise.all([desk.close(), player.close()]);
});

test("a bad line, a wrong address, a wrong password and a full relay each say so", async ({ page, relay }) => {
  await startCampaign(page);
  await pasteLine(page, relay.line("ws://relay.example.org"));
  await expect(page.getByText("Browsers allow ws:// only for localhost.")).toBeVisible();
  await pasteLine(page, relay.line(`ws://127.0.0.1:${await freePort()}`));
  await expect(page.getByRole("alert")).toContainText("Nothing answers at the server's address.");
  await expectFitForUse(page, "link-wrong-address");

  await page.getByText("Another relay, or new passwords").click();
  const moveTo = async (text) => {
    await page.getByRole("textbox", { name: "The relay's line" }).fill(text);
    await button(page, "Move the link").click();
  };
  await moveTo(relay.line().replace(relay.passwords.referee, "wrong"));
  await expect(page.getByRole("alert")).toContainText("The server refused the password.");
  const desk = await connectAs(relay, "referee");
  await (await jetstreamManager(desk)).streams.add({ name: "LOG", subjects: ["aon.log.*"], max_bytes: 2000, discard: "new" });
  await desk.close();
  await moveTo(relay.line());
  await expect(page.getByRole("alert")).toContainText("The server is full.");
  await tab(page, "Field").click();
  await link(line(page), "See why").click();
  await expect(title(page)).toHaveText("Live link");
});

test("a wrong clock pauses the link until its referee has chosen", async ({ page, newPhone, relay }) => {
  const { page: slow } = await newPhone();
  await slow.clock.install({ time: Date.now() - 600_000 });
  await startSession(page, ["Ash", "Birch"]);
  await setUp(page, relay);
  await slow.goto(await refereesLink(page));
  await button(slow, "Link this phone").click();
  await expect(slow.getByText(/This phone is (9:5|10:0)\d behind/)).toBeVisible();
  await expectFitForUse(slow, "link-clocks");
  await slow.getByRole("button", { name: /^The club's/ }).click();
  await expectLinked(slow);
  await tab(slow, "Field").click();
  await enter(slow, "Ash", "dying");
  await expect(tile(page, "Ash")).toContainText(/dying.*[1-9]:\d\d/i);
});

test("a clock that jumped is corrected from the jump on, and says first who lives", async ({ page, newPhone, relay }) => {
  const { other } = await twoReferees({ page, newPhone, relay });
  await tab(page, "Field").click();
  await enter(page, "Ash", "dying");
  await tab(other, "Field").click();
  await expect(tile(other, "Ash")).toContainText(/dying/i);
  await page.clock.install({ time: Date.now() + 600_000 });
  await page.reload();
  await page.goto("./#/share/link");
  const outlook = page.locator("section", { has: heading(page, "If you tap “The club's”") });
  await expect(outlook.getByRole("listitem")).toContainText([/^AshFrom dead unless helped to dying.*Lives/]);
  await expectFitForUse(page, "link-clock-jumped");
  await page.getByRole("button", { name: /^The club's/ }).click();
  await expectLinked(page);
  for (const phone of [page, other]) {
    await tab(phone, "Field").click();
    await expect(tile(phone, "Ash")).toContainText(/dying.*[1-4]:\d\d/i);
  }
});

for (const engine of Object.keys(ENGINES)) {
  test(`a referee in ${engine} joins the link, and their ruling reaches the first`, async ({ page, relay }) => {
    await startSession(page, ["Ash"]);
    await setUp(page, relay);
    const address = await refereesLink(page);
    await drive(engine, async ({ open, tap, text }) => {
      await open(address);
      await tap("//button[contains(., 'Link this phone')]");
      await expect.poll(text, { timeout: 30_000 }).toMatch(/^Linked$[^]*Turn it off/m);
      await tap("//nav//a[contains(., 'Field')]");
      await tap("//button[contains(@class, 'tile')]");
      await tap("//dialog//button[normalize-space() = 'blast']");
      await expect(tile(page, "Ash")).toContainText("wounded");
    });
  });
}

test("Firefox tells a refused certificate from a wrong address", async ({ page, relay }) => {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(relay.folder, name));
  const selfSigned = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"];
  execFileSync("openssl", [...selfSigned, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const proxy = createServer({ key: readFileSync(key), cert: readFileSync(cert) }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const address = `wss://localhost:${proxy.address().port}`;
  const login = { era: 1, address, password: "any", channel: "1", secret: "A".repeat(43) };
  const code = deflateSync(`${JSON.stringify({ joining: { club: "1", name: "Thornwood", login } })}\n`);
  await page.goto("./");
  await drive("Firefox", async ({ open, tap, text }) => {
    await open(`${page.url()}#/invitation/AON2-${code.toString("base64").replaceAll("=", "")}-END`);
    await tap("//button[contains(., 'Link this phone')]");
    await expect.poll(text, { timeout: 30_000 }).toMatch(/refused the server's certificate/);
  }).finally(() => proxy.close());
});

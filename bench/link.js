// What is measured on the live link, with the usual campaign and a relay on loopback.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "../scripts/lib/ports.js";
import { Relay } from "../scripts/lib/relay.js";
import { Throttle } from "../scripts/lib/throttle.js";
import { tapRulings, usualTaps } from "./campaign.js";
import { Event, clubOn, timeUntil } from "./event.js";
import { USUAL } from "./generated.js";
import { Phone, ask, finger, go, spreadOf, timeTo, timesOf } from "./phone.js";
import { ms, ratioRow, row, timeRow } from "./report.js";

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {import("@playwright/test").Page} Page */

const LINKED = /** @type {const} */ ([".link-line", "Linked"]);
/** Long enough for a first upload, and the upkeep after it. */
const SETTLE_MS = 10_000;

/** @param {Bench} bench */
export async function pair(bench) {
  const colleague = await Phone.with(bench.site);
  try {
    const { across, joining, restore } = await onLink(bench.phone, 1, (page) => measurePair(page, colleague));
    timeRow("Link: tap on one phone to painted on another", across, 500);
    timeRow("Restoring the usual campaign from a backup", restore);
    ratioRow("Link: a new phone has the usual campaign", joining, 2, "a restore", restore);
  } finally {
    await colleague.close();
  }
}

/** @param {Bench} bench */
export async function event(bench) {
  const outcome = await onLink(bench.phone, 1, measureEvent);
  agreementRows("Event", outcome, 2);
  ratioRow("Event: the real page's tap", outcome.taps, 1.5, "the tap with no link", await usualTaps(bench));
}

/** @param {Bench} bench */
export async function cluster(bench) {
  agreementRows("Event on a cluster", await onLink(bench.phone, 3, measureEvent), 20);
}

/** @param {Bench} bench */
export async function weakSignal(bench) {
  const times = await onLink(bench.phone, 1, measureWeakSignal, true);
  row(`Link: a referee is linked at 5 KB/s, with 35 cards (slowest of ${times.runs})`, times.p95 / 1000, "s", 30);
}

/** @param {string} what @param {{ referees: number, everyone: number, lost: number }} outcome @param {number} budget */
function agreementRows(what, { referees, everyone, lost }, budget) {
  row(`${what}: all agree (scripted referees in ${ms(referees)})`, everyone / 1000, "s", budget);
  row(`${what}: entries lost`, lost, "", 0);
}

/**
 * @template T
 * @param {Phone} phone
 * @param {number} servers
 * @param {(page: Page, relay: Relay, throttle: Throttle) => Promise<T>} measure
 */
async function onLink(phone, servers, measure, isThrottled = false) {
  const folder = mkdtempSync(join(tmpdir(), "aon-relay-"));
  const relay = await Relay.configured(folder, await Promise.all(Array.from({ length: servers }, freePort)));
  const throttle = await Throttle.before(relay);
  try {
    await relay.start();
    await phone.store(USUAL.stored);
    return await phone.launch(async (page) => {
      await go(page, "/share/link");
      await page.getByLabel("The relay's line").fill(relay.line(isThrottled ? throttle.address : relay.address));
      await timeTo(page, await finger(page, "Link this club"), ...LINKED);
      await pause(SETTLE_MS);
      return measure(page, relay, throttle);
    });
  } finally {
    throttle.close();
    await relay.stop();
    rmSync(folder, { recursive: true });
  }
}

/** @param {Page} page @param {Phone} colleague */
async function measurePair(page, colleague) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await go(page, "/club/referees");
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Copied").waitFor();
  const [invitation] = (await page.evaluate(() => navigator.clipboard.readText())).match(/\/invitation\/\S+/) ?? [""];
  await go(page, "/data");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save a backup" }).click();
  const backup = await (await download).path();
  await go(page, "/field");

  /** @param {(page: Page) => Promise<number>} use */
  const onNewPhone = (use) => colleague.store([]).then(() => colleague.launch(use, { until: "welcomed" }));
  const restore = await timesOf(5, () =>
    onNewPhone(async (other) => {
      await go(other, "/join");
      const preview = await timeTo(other, () => other.getByLabel("Open a file").setInputFiles(backup), "button", "Add this club");
      return preview + (await timeTo(other, await finger(other, "Add this club"), "main:not([inert]) .tile"));
    }),
  );
  const joining = await timesOf(5, () =>
    onNewPhone(async (other) => {
      const question = await timeTo(other, () => go(other, invitation), "button", "Link this phone");
      return question + (await timeTo(other, await finger(other, "Link this phone"), ...LINKED));
    }),
  );
  return { restore, joining, across: await colleague.launch((other) => tapsAcross(page, other)) };
}

/** @param {Page} page @param {Page} other */
async function tapsAcross(page, other) {
  await pause(SETTLE_MS);
  const name = await other.evaluate(() => {
    const tile = document.querySelector(".tile:not(.is-dead)");
    tile?.setAttribute("data-watched", "");
    return tile?.querySelector("strong")?.textContent ?? "";
  });
  await (await finger(page, name))();
  await (await finger(page, "fine"))();
  const keys = { shaken: await finger(page, "shaken"), fine: await finger(page, "fine") };
  const times = [];
  while (times.length < 40) {
    for (const [word, tap] of Object.entries(keys)) {
      const painted = await timeTo(other, () => pause(400).then(tap), "[data-watched]", word);
      times.push((await ask(other, "inputTime()")) + painted - (await ask(page, "inputTime()")));
    }
  }
  return spreadOf(times);
}

/** @param {Page} page @param {Relay} relay @param {Throttle} throttle */
async function measureWeakSignal(page, relay, throttle) {
  await (await Event.gather(relay, await clubOn(page), { referees: 1, players: 35 })).close();
  await pause(SETTLE_MS);
  Object.assign(throttle, { bytesASecond: 5000, delayMs: 300 });
  return timesOf(3, async () => {
    const start = Date.now();
    await page.reload();
    await page.locator(LINKED[0], { hasText: LINKED[1] }).waitFor({ timeout: 120_000 });
    return Date.now() - start;
  });
}

/** @param {Page} page @param {Relay} relay */
async function measureEvent(page, relay) {
  const club = await clubOn(page);
  await go(page, "/field");
  const event = await Event.gather(relay, club);
  await pause(SETTLE_MS);
  const playing = event.play(async () => relay.servers.length > 1 && event.killLeader(relay));
  const tapping = tapRulings(page, playing);
  const ended = await playing.then(() => Date.now());
  const referees = await timeUntil(() => event.refereesAgree, ended);
  const everyone = await timeUntil(() => event.refereesAgree && event.players.every((it) => it.isUpToDate), ended);
  // A card says how many entries the real page made it from.
  const [first] = event.players;
  await pause(3000);
  await event.referees[0].record([{ club: { edit: { who: first.key.who, details: { player: (first.player = "Counted") } } } }]);
  await timeUntil(() => first.isUpToDate);
  const lost = Math.abs(event.referees[0].held.size - first.card.issue.entries);
  await event.close();
  return { taps: await tapping, referees, everyone, lost };
}

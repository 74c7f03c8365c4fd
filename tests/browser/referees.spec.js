import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expectFitForUse, link, saved, title } from "./club.js";
import { addCharacter, named } from "./desk.js";
import {
  backupOf,
  fitCamera,
  heading,
  holdUp,
  joinByFile,
  openFile,
  paste,
  photograph,
  record,
  sayColleagueHasIt,
  scan,
  whatTheyLack,
} from "./exchange.js";
import { enter, tile } from "./field.js";
import { GAME_NIGHT, expect, fakeClock, test } from "./harness.js";
import { invitation } from "./players.js";
import { button, startCampaign, tab, tryExample } from "./start.js";

const HOUR = 3_600_000;
const dying = (who) => ({ set: { who, triage: "dying" } });
const change = (page, name) => page.getByRole("listitem").filter({ hasText: new RegExp(`^${name}`) });

function zbar(picture) {
  const path = test.info().outputPath("code.png");
  writeFileSync(path, picture);
  return `${execFileSync("zbarimg", ["--quiet", "--raw", path], { stdio: "pipe" })}`;
}

async function showMine(page) {
  await page.goto("./#/club/referees");
  await button(page, "Show mine").click();
}

async function scanTheirs(page) {
  await page.goto("./#/club/referees");
  await button(page, "Scan theirs").click();
}

async function answer(from, to, outcome) {
  await button(to, "Next: scan their answer").click();
  return scan(from, to, heading(to, outcome));
}

test("two referees with clocks two hours apart hand over a casualty", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: fast } = await newPhone({ time: Date.now() + 2 * HOUR });
  await Promise.all([page, fast].map(fitCamera));
  await tryExample(page);
  await joinByFile(fast, page);
  await sayColleagueHasIt(fast);
  await addCharacter(page, "Aldous");
  await record(fast, dying("bran"));
  await fast.goto("./#/club/referees");
  await expect(fast.getByText("1 change may be only on this phone.")).toBeVisible();

  await showMine(fast);
  await scanTheirs(page);
  await scan(fast, page, heading(page, "The clocks differ"));
  await expect(page.getByText(/Their phone is (1:59|2:00):\d\d ahead/)).toBeVisible();
  await named(page, "button", "This phone").click();
  await answer(page, fast, "The clocks differ");
  await expect(fast.getByText("The other referee says theirs is right.")).toBeVisible();
  await expect(fast.getByRole("heading", { name: "If you tap “Their phone”" })).toBeVisible();
  await expectFitForUse(fast, "share-clocks-differ");
  await named(fast, "button", "Their phone").click();
  await expect(change(fast, "Aldous")).toContainText("New here.");
  await button(fast, "Catch up").click();

  await answer(fast, page, "What will change");
  await expect(change(page, "Bran")).toContainText(/From fine to dying. Dead in [1-4]:\d\d/);
  await expectFitForUse(page, "share-preview");
  await button(page, "Catch up").click();
  await expect(title(page)).toHaveText("Both phones match");
  await answer(page, fast, "Both phones match");
  await expect(fast.getByText("The clocks agree.")).toBeVisible();
  await expectFitForUse(page, "share-match");
  expect(await fast.evaluate(() => window.cameras.some((camera) => camera.active))).toBe(false);

  await fast.goto("./#/club/referees");
  await expect(fast.getByText("Everything written here is on another phone too.")).toBeVisible();
  await fast.getByText("Live link, clocks").click();
  await link(fast, "Clocks").click();
  await expect(fast.getByText(/it runs (1:59|2:00):\d\d behind/)).toBeVisible();
});

test("a wiped phone is rebuilt from a colleague's frames, which zbar reads too", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: wiped } = await newPhone();
  await Promise.all([page, wiped].map(fitCamera));
  await tryExample(page);
  await showMine(page);
  await expectFitForUse(page, "share-show");
  await wiped.goto("./");
  await link(wiped, "Open a file or code").click();
  await button(wiped, "Scan a code").click();
  await scan(page, wiped, heading(wiped, "Show this code"));
  await answer(wiped, page, "Are they a referee?");
  await expect(page.getByRole("alert")).toContainText("the referees' notes and the club's keys");
  await expectFitForUse(page, "share-doubt");
  await button(page, "They are a referee").click();

  await button(wiped, "Next: scan their answer").click();
  await scan(page, wiped, wiped.getByText(/^[3-9] of \d\d frames/));
  await expectFitForUse(wiped, "share-scanning");
  const pictures = await scan(page, wiped, heading(wiped, "The Last Gaol"));
  await button(wiped, "Add this club").click();
  await expect(title(wiped)).toHaveText("Both phones match");
  await wiped.goto("./#/people");
  await wiped.reload();
  await expect(named(wiped, "link", "Isolde")).toBeVisible();

  for (const picture of pictures.slice(0, 12)) {
    expect(zbar(picture)).toMatch(/^AON3\*[0-9A-Z $%*+\-./:]{600,753}\n$/);
  }
});

test("a wiped phone is rebuilt from a backup, or from the crash page's file", async ({ page }) => {
  await startCampaign(page, "Thornwood");
  await addCharacter(page, "Aldous");
  await page.goto("./#/data");
  const backup = await saved(page, "Save a backup");
  await page.evaluate(() => window.aonRescue("A test"));
  const rescued = await saved(page, "Save my data");
  for (const file of [backup, rescued]) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await openFile(page, file.path);
    await expect(heading(page, "Thornwood")).toBeVisible();
    await button(page, "Add this club").click();
    await expect(page.locator(".toast")).toContainText("Added");
    await page.goto("./#/people");
    await expect(named(page, "link", "Aldous")).toBeVisible();
  }
});

test("a merge says who dies, points out the double blow, and can be undone", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: other } = await newPhone({ time: GAME_NIGHT });
  await fakeClock(page);
  await tryExample(page);
  await joinByFile(other, page);
  const crush = { call: { call: "crush", on: ["bran"], at: "head" } };
  for (const phone of [page, other]) {
    await addCharacter(phone, "Aldous");
    await phone.clock.setFixedTime(+GAME_NIGHT + HOUR);
  }
  await record(page, crush, { call: { call: "crush", on: ["bran"], at: "left-leg" } });
  await record(other, crush);
  const file = await backupOf(other);

  await page.clock.setFixedTime(+GAME_NIGHT + HOUR + 5000);
  await openFile(page, file);
  await expect(change(page, "Bran")).toContainText("From dying to dead.Dies");
  await button(page, "Catch up").click();
  await expectFitForUse(page, "share-review");
  await button(page, "Count it once").click();
  await tab(page, "Field").click();
  await expect(page.getByText("1 question is left from catching up.")).toBeVisible();
  await page.getByRole("link", { name: "Answer" }).click();
  await button(page, "Two people: call one Aldous 2").click();
  await expect(page.getByText("Nothing clashes.")).toBeVisible();
  await openFile(page, file);
  await expect(page.getByText("Nothing new")).toBeVisible();
  await button(page, "Cancel").click();

  await page.goto("./#/share/review");
  await page.reload();
  await button(page, "Undo catching up").first().click();
  await page.goto("./#/people");
  await expect(named(page, "link", "Aldous")).toHaveCount(1);
});

test("another campaign's file arrives as another campaign", async ({ page, newPhone }) => {
  const { page: other } = await newPhone();
  await tryExample(other);
  await startCampaign(page, "<b>Thornwood</b>");
  await page.goto("./#/club/referees");
  await expectFitForUse(page, "referees");
  await other.goto("./#/club/referees");
  await openFile(page, (await saved(other, "Send the backup…")).path);
  await expect(page.getByText("This is another club")).toBeVisible();
  await button(page, "Add this club").click();
  await expect(page.locator(".toast")).toContainText("Added");
  await page.goto("./#/settings");
  await expect(page.getByText("<b>Thornwood</b>")).toBeVisible();

  await button(other, "It arrived").click();
  await expect(other.getByText("Everything written here is on another phone too.")).toBeVisible();
});

test("entries from the future and a clock set back each ask which time is right", async ({
  page,
  newPhone,
}) => {
  const { page: fast } = await newPhone({ time: +GAME_NIGHT + HOUR });
  await fakeClock(page);
  await tryExample(page);
  await joinByFile(fast, page);
  await sayColleagueHasIt(fast);
  await record(fast, dying("bran"));
  await openFile(page, await whatTheyLack(fast));
  await expect(page.getByRole("alert")).toContainText("Dated in the future");
  await page.getByLabel("Their clock is fast").check();
  await expect(change(page, "Bran")).toContainText("From fine to dying.");
  await expectFitForUse(page, "share-file-clock");
  await page.getByLabel("Their clock is fast").uncheck();
  await button(page, "Catch up").click();
  await link(page, "Check clocks").click();
  await expectFitForUse(page, "share-future");
  await named(page, "button", "This phone").click();
  await expect(page.locator(".toast")).toContainText("Bran: From fine to dying. Dead in");

  await fast.clock.setSystemTime(GAME_NIGHT);
  await fast.reload();
  await link(fast, "Check clocks").click();
  await named(fast, "button", "The new time").click();
  await expect(fast.locator(".toast p")).toHaveText("Clock corrected.");
  await expect(link(fast, "Check clocks")).toHaveCount(0);
});

test("what cannot be read is refused by name, and nothing is stored", async ({ page }) => {
  const sample = readFileSync("tests/fixtures/exchange/entries-1.txt", "utf8");
  const bomb = deflateSync(Buffer.alloc(200 << 20)).toString("base64").replaceAll("=", "");
  await page.goto("./#/join");
  await expectFitForUse(page, "share-join");
  for (const [text, words] of [
    [sample.slice(0, 500), "cut short"],
    ["Name,Player", "not an Aon Referee code"],
    [sample.replace("AON1", "AON4"), "newer version"],
    [`AON1-${bomb}-END`, "at most 64 MB"],
    ['{"aon":1,"kind":"campaign","journal":"1","entries":9}', "0 of its 9 records"],
  ]) {
    const file = { name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) };
    await page.getByLabel("Open a file").setInputFiles(file);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await paste(page, "");
  await expect(page.getByRole("alert")).toContainText("nothing in that");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("campaign");
});

test("the decoder loads on demand, outlives a crash, and reads a photo", async ({
  page,
  newPhone,
}) => {
  const { page: player } = await newPhone({ serviceWorkers: "block" });
  await tryExample(page);
  await invitation(page, "Wren");
  const slip = await photograph(page);

  await fitCamera(player);
  let decoders = 0;
  await player.context().route("**/qr-worker_bg.wasm", (route) =>
    ++decoders === 1 ? route.fulfill({ body: "broken" }) : route.continue(),
  );
  await player.goto("./#/join");
  await expect(button(player, "Scan a code")).toBeVisible();
  expect(decoders).toBe(0);
  await button(player, "Scan a code").click();
  await holdUp(player, slip);
  await expect(heading(player, "Wren's invitation")).toBeVisible();
  expect(decoders).toBe(2);
  await button(player, "Cancel").click();

  const input = player.getByLabel("Read a photo");
  const photo = (buffer) => input.setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
  await photo(Buffer.from("not a picture"));
  await expect(player.getByRole("alert")).toContainText("not a picture");
  await photo(await player.screenshot({ caret: "initial" }));
  await expect(player.getByRole("alert")).toContainText("No code was found");
  await photo(await page.screenshot({ caret: "initial" }));
  await expect(heading(player, "Wren's invitation")).toBeVisible();
});

test("a refused camera leaves the other ways in", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.goto("./#/join");
  await button(page, "Scan a code").click();
  await expect(page.getByRole("alert")).toContainText("The camera is not allowed.");
  await paste(page, readFileSync("tests/fixtures/exchange/entries-1.txt", "utf8"));
  await expect(heading(page, "Thornwood")).toBeVisible();
});

test("the printable code holds the app's address", async ({ page, site }) => {
  await page.goto("./#/share/address");
  expect(zbar(await photograph(page))).toBe(`${site.url}\n`);
  await expectFitForUse(page, "share-address");
});

test("ending a session offers to catch up, and the share sheet gets a text file", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async ({ files: [file] }) => {
      window.shared = { name: file.name, text: await file.text() };
    };
  });
  await tryExample(page);
  await page.goto("./#/field/end");
  await button(page, "End session").click();
  await expect(page.getByText(/\d+ changes are only on this phone./)).toBeVisible();
  await expect(page.getByText("Whoever has the backup can read every note")).toBeVisible();
  await expectFitForUse(page, "session-ended");
  await link(page, "Catch up with a referee").press("Enter");
  await button(page, "Send the backup…").press("Enter");
  const { name, text } = await (await page.waitForFunction(() => window.shared)).jsonValue();
  expect(name).toMatch(/^aon-The-Last-Gaol-\d{4}-\d\d-\d\d\.txt$/);
  await page.goto("./#/join");
  await paste(page, text);
  await expect(page.getByText("Nothing new")).toBeVisible();
});

test("an exchange with no camera ends with both phones matching", async ({ page, newPhone }) => {
  const { page: other } = await newPhone();
  await startCampaign(page);
  await joinByFile(other, page);
  await addCharacter(page, "Nell");
  const pass = async (from, to) => {
    await from.getByText("No camera? Send it").click();
    const { text } = await saved(from, "Save file");
    await to.goto("./#/join");
    await paste(to, text);
  };
  await showMine(page);
  await pass(page, other);
  await pass(other, page);
  await pass(page, other);
  await button(other, "Catch up").click();
  await expect(title(other)).toHaveText("Both phones match");
  await pass(other, page);
  await expect(title(page)).toHaveText("Both phones match");
  await page.goto("./#/club/referees");
  await expect(page.getByText("Everything written here is on another phone too.")).toBeVisible();
});

test("a slow clock that is put right kills nobody", async ({ page }) => {
  await fakeClock(page);
  await tryExample(page);
  await enter(page, "Bran", "dying");
  await page.clock.setSystemTime(GAME_NIGHT - 24 * HOUR);
  await page.reload();
  await link(page, "Check clocks").click();
  await named(page, "button", "The old time").click();
  await page.clock.setSystemTime(+GAME_NIGHT + 90_000);
  await page.goto("./#/field");
  await page.reload();
  await expect(tile(page, "Bran")).toContainText("dying");
  await link(page, "Check clocks").click();
  await expectFitForUse(page, "clock-put-right");
  await named(page, "button", "It was put right").click();
  await expect(page.getByText("This is the phone's own time.")).toBeVisible();
  await page.goto("./#/field");
  await expect(tile(page, "Bran")).toContainText("dying");
});

test("the merge that a phone joined by is not undone", async ({ page }) => {
  await openFile(page, "tests/fixtures/backup-1.txt");
  await button(page, "Add this club").click();
  await page.goto("./#/share/review");
  await expect(heading(page, "After catching up")).toBeVisible();
  await expect(button(page, "Undo catching up")).toHaveCount(0);
  await page.goto("./#/people");
  await expect(named(page, "link", "Bran")).toBeVisible();
});

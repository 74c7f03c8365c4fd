// The storage promises, in the browser's own localStorage.
import { readFileSync } from "node:fs";
import { expectFitForUse, fillStorage, saved } from "./club.js";
import { enter, startSession, tap, tile } from "./field.js";
import { expect, fakeClock, passTime, screenshot, test } from "./harness.js";
import { button, openSettings, startAsPlayer, startCampaign, tab, tryExample } from "./start.js";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const entriesOf = (items) => Object.entries(items).filter(([key]) => key.includes("/entries/"));
const notice = (page) => page.locator(".notices").getByRole("alert");

async function restore(page, path) {
  await page.goto("./#/join");
  await page.locator("input[type=file]:not([accept^=image])").setInputFiles(path);
}

const blockStorage = (page) =>
  page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );

test("full storage says so, plays on, exports everything and saves when there is room", async ({
  page,
}) => {
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "single", "torso");
  await expect.poll(async () => Object.keys(await stored(page)).join()).toContain("checkpoint");
  await fillStorage(page);
  const before = entriesOf(await stored(page));
  await enter(page, "Bea", "cleave", "left arm");
  await expect(tile(page, "Bea")).toContainText("incap");
  await expect(notice(page)).toContainText("Not saved: this phone's storage is full");
  expect(entriesOf(await stored(page)).sort()).toEqual(before.sort());
  expect((await saved(page, "Export")).text).toContain('"call":"cleave"');
  await expectFitForUse(page, "storage-full");

  await page.evaluate(() => localStorage.removeItem("filler"));
  await enter(page, "Ash", "heal");
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expect(tile(page, "Bea")).toContainText("incap");
  await expect(tile(page, "Ash")).toContainText("fine");
});

test("blocked storage says so, and its export opens on another phone", async ({ page, newPhone }) => {
  await blockStorage(page);
  await startSession(page, ["Ash"]);
  await enter(page, "Ash", "through", "left arm");
  await expect(tile(page, "Ash")).toContainText("wounded");
  await expect(notice(page)).toContainText("Not saved: the browser is blocking storage");
  const { path } = await saved(page, "Export");

  const other = (await newPhone()).page;
  await restore(other, path);
  await button(other, "Add this club").click();
  await other.goto("./#/field");
  await expect(tile(other, "Ash")).toContainText("wounded");
});

for (const trouble of ["full", "blocked"]) {
  test(`after a crash with storage ${trouble}, the file has the unsaved entries`, async ({
    page,
    newPhone,
    faults,
  }) => {
    if (trouble === "blocked") await blockStorage(page);
    await startSession(page, ["Ash"]);
    if (trouble === "full") await fillStorage(page);
    await enter(page, "Ash", "through", "left arm");
    await expect(notice(page)).toContainText("Not saved");
    await page.evaluate(() => void Promise.reject(new WebAssembly.RuntimeError("unreachable")));
    await expect(page.getByText("a reload will lose them")).toBeVisible();
    await expectFitForUse(page, `rescue-storage-${trouble}`);
    const { path } = await saved(page, "Save my data");
    expect(faults.splice(0).join()).toContain("unreachable");

    const other = (await newPhone()).page;
    await restore(other, path);
    await button(other, "Add this club").click();
    await other.goto("./#/field");
    await expect(tile(other, "Ash")).toContainText("wounded");
  });
}

test("truncated storage opens what it can, is left as it is, and a backup mends it", async ({
  page,
}) => {
  await startSession(page, ["Ash", "Bea"]);
  await expect.poll(async () => Object.keys(await stored(page)).join()).toContain("/pack/");
  await enter(page, "Ash", "through", "left arm");
  await enter(page, "Bea", "single", "torso");
  await page.goto("./#/data");
  const backup = await saved(page, "Save a backup");
  const [key, whole] = entriesOf(await stored(page)).find(([, text]) => text.includes('"through"'));
  const cut = whole.slice(0, -30);
  await page.evaluate(([key, cut]) => localStorage.setItem(key, cut), [key, cut]);
  await page.goto("./#/field");
  await page.reload();

  await expect(notice(page)).toContainText("damaged, and 1 record could not be read");
  await expect(tile(page, "Ash")).toContainText("fine");
  await expect(tile(page, "Bea")).toContainText("shaken");
  expect(JSON.parse((await saved(page, "Save raw data")).text)[key]).toBe(cut);

  await restore(page, backup.path);
  await page.locator(".dock .primary").click();
  await page.goto("./#/field");
  await expect(tile(page, "Ash")).toContainText("wounded");
  expect((await stored(page))[key]).toBe(cut);
  await expect(notice(page)).toHaveCount(0);
});

test("a changed letter of a pack is told of, loses no campaign, and is repaired", async ({
  page,
  newPhone,
}) => {
  await startSession(page, ["Ash"]);
  await enter(page, "Ash", "through", "left arm");
  await expect.poll(async () => Object.keys(await stored(page)).join()).toContain("checkpoint");
  await page.goto("./#/data");
  const good = await saved(page, "Save a backup");
  const [key, whole] = entriesOf(await stored(page)).find(([key]) => key.includes("/pack/"));
  const changed = whole.slice(0, 5) + String.fromCharCode(whole.charCodeAt(5) ^ 4) + whole.slice(6);
  await page.evaluate(([key, changed]) => localStorage.setItem(key, changed), [key, changed]);
  await page.goto("./#/chronicle");
  await page.reload();
  await expect(notice(page)).toContainText("Play carries on from the last good copy");
  await expectFitForUse(page, "last-good-copy");

  await page.goto("./#/data");
  const partial = await saved(page, "Save a backup");
  await expect(page.locator(".toast")).toContainText("This backup is not whole");
  await expect(page.getByText("Last backup just now")).toHaveCount(0);
  const other = (await newPhone()).page;
  await restore(other, partial.path);
  await button(other, "Add this club").click();
  for (const each of [page, other]) {
    await each.goto("./#/field");
    await each.reload();
    await expect(tile(each, "Ash")).toContainText("wounded");
    await restore(each, good.path);
    await expect(button(each, "Repair")).toBeVisible();
    if (each === page) await expectFitForUse(page, "repair");
    await button(each, "Repair").click();
    await expect(each.locator(".toast")).toContainText("Repaired");
    await expect(notice(each)).toHaveCount(0);
  }
  expect((await stored(page))[key]).toBe(changed);
});

const file = (text) => ({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

test("a backup with a changed digit is refused", async ({ page }) => {
  await startSession(page, ["Ash"]);
  await page.goto("./#/data");
  const { text } = await saved(page, "Save a backup");
  await restore(page, file(text.replace('"at":1', '"at":2')));
  await expect(page.getByRole("alert")).toContainText("it has changed since it was saved");
});

test("of two old backups that differ, the referee says which is right", async ({ page }) => {
  const good = readFileSync("tests/fixtures/backup-1.txt", "utf8");
  await restore(page, file(good.replaceAll("Format one", "Format 0ne")));
  await button(page, "Add this club").click();
  await restore(page, file(good));
  await button(page, "Catch up").click();
  await button(page, "Compare").click();
  await expectFitForUse(page, "two-copies");
  await button(page, "The other is right").click();
  await expect(page.locator(".toast")).toContainText("Repaired");
  await expect(notice(page)).toHaveCount(0);
  await openSettings(page);
  await expect(page.getByText("Format one").first()).toBeVisible();
});

test("data from a newer version is reported and left untouched", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash"]);
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("/entries/"));
    const name = key.replace(/entries\/.*/, "entries/tail/1-later-1/0.1");
    localStorage.setItem(name, '{"aon":4,"entries":1}\n{"unheard-of":true}');
  });
  await page.reload();
  const before = await stored(page);
  await expect(notice(page)).toContainText("A newer version of the app saved 1 record");
  await passTime(page, { minutes: 1 });
  await expect(tile(page, "Ash")).toBeVisible();
  expect(await stored(page)).toEqual(before);
});

test("two tabs see each other's entries and lose none", async ({ page, context }) => {
  await startSession(page, ["Ash", "Bea"]);
  const other = await context.newPage();
  await other.goto("./");
  await Promise.all([
    enter(page, "Ash", "through", "left arm"),
    enter(other, "Bea", "cleave", "right leg"),
  ]);
  for (const reloaded of [false, true]) {
    for (const each of [page, other]) {
      if (reloaded) await each.reload();
      await expect(tile(each, "Ash")).toContainText("wounded");
      await expect(tile(each, "Bea")).toContainText("incap");
    }
  }
});

test("one phone keeps several games, and only deleting one asks first", async ({ page }) => {
  await startCampaign(page, "Thursday club");
  await startAsPlayer(page, "Wren");
  await openSettings(page);
  await expectFitForUse(page, "more");
  await page.getByRole("button", { name: "Thursday club" }).click();
  await expect(tab(page, "Field")).toBeVisible();

  await page.goto("./#/data");
  await expect(page.getByText("Never backed up from this phone")).toBeVisible();
  await expect(page.getByText(/\d+% of the app's space used/)).toBeVisible();
  await saved(page, "Save a backup");
  await expect(page.getByText("Last backup just now")).toBeVisible();
  await expectFitForUse(page, "data");
  await button(page, "Delete this game").click();
  await expectFitForUse(page, "data-delete");
  await button(page, "Keep it").click();
  await button(page, "Delete this game").click();
  await button(page, "Delete for good").click();
  await expect(tab(page, "Me")).toHaveAttribute("aria-current", "page");
  await page.reload();
  await openSettings(page);
  await expect(page.getByRole("button", { name: "Wren" })).toBeVisible();
  await expect(page.getByText("Thursday club")).toHaveCount(0);
});

test("first run and the log are fit for use, and a long name is refused", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await expectFitForUse(page, "welcome");
  await page.getByRole("link", { name: "I play" }).click();
  await page.getByLabel("Character's name").fill("x".repeat(81));
  await button(page, "Choose who to be").click();
  await expect(page.getByRole("alert")).toHaveText("A name can have at most 80 letters.");
  await expectFitForUse(page, "new-player");
  await tryExample(page);
  await page.goto("./#/log");
  await page.getByLabel("Show").selectOption("Hob");
  await expect(page.locator(".log").first()).toContainText("BANDAGE on Hob");
  await expect(page.locator("main")).not.toContainText("on Corvin");
  await expectFitForUse(page, "log");
});

for (const sort of ["pack", "tail"]) {
  test(`a deleted ${sort} is missed, until a backup fills the gap`, async ({ page }) => {
    await startSession(page, ["Ash"]);
    await expect.poll(async () => Object.keys(await stored(page)).join()).toContain("/pack/");
    await enter(page, "Ash", "through", "left arm");
    await page.goto("./#/data");
    const backup = await saved(page, "Save a backup");
    const [key] = entriesOf(await stored(page)).find(([key]) => key.includes(`/${sort}/`));
    await page.evaluate((key) => localStorage.removeItem(key), key);
    await page.reload();
    await expect(notice(page)).toContainText(/missing or damaged, and \d+ record/);

    await restore(page, backup.path);
    await page.locator(".dock .primary").click();
    await page.goto("./#/field");
    await page.reload();
    await expect(tile(page, "Ash")).toContainText("wounded");
    await expect(notice(page)).toHaveCount(0);
  });
}

test("an import that does not fit says so, and leaves no half of a campaign", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByText("Ready offline")).toBeVisible();
  await fillStorage(page);
  await page.evaluate(() => localStorage.setItem("filler", localStorage.filler.slice(2000)));
  await restore(page, "tests/fixtures/backup-1.txt");
  await button(page, "Add this club").click();
  await expect(page.locator(".toast")).toContainText("none of it was taken");
  expect(Object.keys(await stored(page)).filter((key) => key.includes("/campaign/"))).toEqual([]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await button(page, "Add this club").click();
  await expect(page.locator(".toast")).toContainText("Added");
});

test("each unsaved game is named and exported, in the pad too, and leaving asks first", async ({
  page,
}) => {
  await startSession(page, ["Ash"]);
  await startAsPlayer(page, "Wren");
  await expect.poll(async () => Object.keys(await stored(page)).join()).toContain("checkpoint");
  await fillStorage(page);
  await button(page, "Record a hit or healing").click();
  await tap(page, "cleave", "left arm");
  await expect(button(page.getByRole("dialog"), "Not saved")).toBeInViewport();
  await screenshot(page, "pad-not-saved");
  await tap(page, "Done");
  await openSettings(page);
  await page.getByRole("button", { name: "Thursday club" }).click();
  await fillStorage(page);
  await enter(page, "Ash", "through", "left leg");
  await expect(notice(page)).toHaveCount(2);
  await expectFitForUse(page, "two-games-not-saved");
  for (const [game, call] of Object.entries({ Wren: "cleave", "Thursday club": "through" })) {
    const download = page.waitForEvent("download");
    await button(notice(page).filter({ hasText: game }), "Export").click();
    expect(readFileSync(await (await download).path(), "utf8")).toContain(`"call":"${call}"`);
  }

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await expect(notice(page)).toHaveCount(2);
});

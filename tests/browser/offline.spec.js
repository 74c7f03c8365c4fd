import { appendFileSync, cpSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "../../scripts/lib/chromium.js";
import { codeOf, offlineFilesIn, seal } from "../../scripts/lib/site.js";
import { counts, enter, startSession, tile } from "./field.js";
import {
  GAME_NIGHT,
  cachedForOffline,
  expect,
  expectAccessible,
  screenshot,
  test,
} from "./harness.js";
import { button, openSettings } from "./start.js";

const OLDER = "test-results/older-site";

// Another release, without another compile: the same app with other bytes in its script and wasm.
test.beforeAll(() => {
  rmSync(OLDER, { recursive: true, force: true });
  cpSync("dist", OLDER, { recursive: true });
  const code = join(OLDER, codeOf(OLDER));
  appendFileSync(join(code, "main.js"), "// older\n");
  // A custom section (kind 0) of six bytes, whose name has five.
  appendFileSync(join(code, "main_bg.wasm"), "\x00\x06\x05older");
  seal(OLDER);
  expect(codeOf(OLDER)).not.toBe(codeOf("dist"));
});

const runningCode = (page) => page.locator("script[type=module]").getAttribute("src");
const updateButton = (page) => page.getByRole("button", { name: "Update", exact: true });
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

async function visit(newPhone, options) {
  const phone = await newPhone(options);
  await phone.page.goto("./");
  await expect(phone.page.getByText("Ready offline")).toBeVisible();
  await cachedForOffline(phone.page);
  return phone;
}

/** Has the app look for an update, and gives the state in which its download ends. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    return new Promise((resolve) => {
      registration.addEventListener("updatefound", () => {
        registration.installing.addEventListener("statechange", ({ target }) =>
          resolve(target.state),
        );
      });
      dispatchEvent(new Event("online"));
    });
  });
}

test("after one visit every file is there with the server stopped", async ({ newPhone, site }) => {
  const phone = await visit(newPhone);
  await site.stop();
  const page = await phone.restart();
  await expect(page.getByText("Ready offline")).toBeVisible();
  const files = offlineFilesIn(site.folder).filter((file) => file !== "sw.js");
  const statuses = await page.evaluate(
    (files) => Promise.all(files.map(async (file) => (await fetch(file)).status)),
    files,
  );
  expect(statuses).toEqual(files.map(() => 200));
  await page.goto("./?shared-from=chat");
  await expect(page.getByText("Ready offline")).toBeVisible();
});

test("a first download that breaks off says so, and resumes", async ({ page, site }) => {
  site.refuse = /icon-180/;
  await page.goto("./");
  await expect(page.getByText("Not ready for offline use")).toBeVisible();
  site.refuse = undefined;
  await comeBack(page);
  await expect(page.getByText("Ready offline")).toBeVisible();
});

test("an update is offered, and waits for a tap in each tab", async ({ newPhone, site }) => {
  site.folder = OLDER;
  const { page, context } = await visit(newPhone);
  const otherTab = await context.newPage();
  await otherTab.goto("./");
  await expect(updateButton(page)).toBeHidden();

  site.folder = "dist";
  await comeBack(page);
  await expect(updateButton(page)).toBeVisible();
  await page.reload();
  expect(await runningCode(page)).toContain(codeOf(OLDER));
  await expect(updateButton(page)).toBeVisible();
  await expectAccessible(page);
  await screenshot(page, "update-offer");

  await site.stop();
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  expect(await runningCode(page)).toContain(codeOf("dist"));
  await expect(page.getByText("Ready offline")).toBeVisible();
  await expect(updateButton(page)).toBeHidden();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  expect(await page.evaluate(async (file) => (await fetch(file)).ok, `${codeOf("dist")}/link.js`)).toBe(true);
  expect(await runningCode(otherTab)).toContain(codeOf(OLDER));
  await expect(updateButton(otherTab)).toBeVisible();
});

test("an update that was put off is taken later from Settings", async ({ newPhone, site }) => {
  site.folder = OLDER;
  const { page } = await visit(newPhone);
  await startSession(page, ["Ash"]);
  site.folder = "dist";
  await comeBack(page);
  await button(page, "Later").click();
  await expect(updateButton(page)).toBeHidden();
  await openSettings(page);
  await Promise.all([page.waitForEvent("load"), updateButton(page).click()]);
  expect(await runningCode(page)).toContain(codeOf("dist"));
});

test("an evicted cache is not called ready, and is refilled", async ({ newPhone, site }) => {
  const phone = await visit(newPhone);
  await phone.page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.delete((await cache.keys()).find(({ url }) => url.includes("icon-180")));
  });
  site.refuse = /icon-180/;
  await phone.page.reload();
  await expect(phone.page.getByText("Not ready for offline use")).toBeVisible();
  site.refuse = undefined;
  await comeBack(phone.page);
  await expect(phone.page.getByText("Ready offline")).toBeVisible();
  await site.stop();
  await expect((await phone.restart()).getByText("Ready offline")).toBeVisible();
});

test("an update waits out a fight, and keeps a running death count", async ({ newPhone, site }) => {
  site.folder = OLDER;
  const phone = await visit(newPhone, { time: GAME_NIGHT });
  await startSession(phone.page, ["Ash"]);
  await button(phone.page, "Start fight").click();
  await enter(phone.page, "Ash", "dying");
  site.folder = "dist";
  expect(await lookForUpdate(phone.page)).toBe("installed");
  await phone.page.reload();
  await expect(tile(phone.page, "Ash")).toContainText("dying");
  await expect(updateButton(phone.page)).toBeHidden();
  expect(await runningCode(phone.page)).toContain(codeOf(OLDER));

  await site.stop();
  const page = await phone.restart({ minutes: 2 });
  expect(await runningCode(page)).toContain(codeOf("dist"));
  await expect(counts(page)).toContainText(/Ash dying, dead in\s*2:\d\d/);
});

const BROKEN_UPDATES = {
  "a lost signal": (site) => (site.refuse = /\.wasm$/),
  "a half-uploaded file": ({ folder }) =>
    truncateSync(join(folder, codeOf(folder), "main_bg.wasm"), 1000),
  "a stale page": ({ folder }) => cpSync(join(OLDER, "index.html"), join(folder, "index.html")),
};

for (const [cause, spoil] of Object.entries(BROKEN_UPDATES)) {
  test(`an update spoilt by ${cause} leaves the old version working`, async ({
    newPhone,
    site,
  }) => {
    site.folder = OLDER;
    const phone = await visit(newPhone);
    site.folder = test.info().outputPath("site");
    cpSync("dist", site.folder, { recursive: true });
    spoil(site);
    expect(await lookForUpdate(phone.page)).toBe("redundant");
    await expect(updateButton(phone.page)).toBeHidden();

    await site.stop();
    const page = await phone.restart();
    await expect(page.getByText("Ready offline")).toBeVisible();
    expect(await runningCode(page)).toContain(codeOf(OLDER));
  });
}

test("the browser finds the app installable, and its offer is passed on", async ({ newPhone }) => {
  // The headless shell installs nothing, so only the whole browser can judge.
  const { executablePath } = launchOptions;
  const { page, context } = await visit(newPhone, { executablePath });
  const browser = await context.newCDPSession(page);
  expect((await browser.send("Page.getAppManifest")).errors).toEqual([]);
  expect((await browser.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

  await page.evaluate(() => {
    const prompt = async () => (window.prompted = true);
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  const install = page.getByRole("button", { name: "Install", exact: true });
  await install.click();
  await expect(install).toBeHidden();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
});

for (const installed of [false, true]) {
  test(`an iPhone is ${installed ? "not " : ""}shown the steps`, async ({ page }) => {
    await page.addInitScript((installed) => (navigator.standalone = installed), installed);
    await page.goto("./");
    await expect(page.getByText("Ready offline")).toBeVisible();
    await expect(page.getByText("Add to Home Screen")).toHaveCount(installed ? 0 : 1);
    await expectAccessible(page);
    await screenshot(page, `iphone-${installed ? "installed" : "steps"}`);
  });
}

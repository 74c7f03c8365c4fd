// How many taps each job takes at 360 x 640, with no scrolling.
import { expectFitForUse, link } from "./club.js";
import { counts, hold, part, ruling, startSession, tile } from "./field.js";
import { expect, screenshot, test } from "./harness.js";
import { tapsIn } from "./players.js";
import { button, tab, tryExample } from "./start.js";

test.use({ viewport: { width: 360, height: 640 } });

/** A finger where it is now. It fails if that is off the screen, or something else is there. */
async function touch(...targets) {
  for (const target of targets) {
    await expect(target).toBeInViewport({ ratio: 0.99 });
    const isOnTop = (it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await expect.poll(() => target.evaluate(isOnTop)).toBe(true);
    const { x, y, width, height } = await target.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(48);
    await target.page().touchscreen.tap(x + width / 2, y + height / 2);
  }
}

const pad = (page) => page.getByRole("dialog");

test("twelve blows, each on another character, take 36 taps", async ({ page }) => {
  await tryExample(page);
  const logged = async () => {
    await page.goto("./#/log");
    await expect(page.locator(".log").first()).toBeVisible();
    return page.locator(".log strong").filter({ hasText: /^(SINGLE|DOUBLE|THROUGH) on .*left leg/ }).count();
  };
  const earlier = await logged();
  await tab(page, "Field").click();
  await expect(tile(page, "Wren")).toBeVisible();
  const party = await page.locator(".tile strong").allTextContents();
  const places = () => pad(page).locator(".turns button").evaluateAll((all) => all.map((it) => it.offsetLeft));
  let before;
  const taps = await tapsIn(page, async () => {
    for (let blow = 0; blow < 12; blow++) {
      const [name, call] = [party[blow % party.length], ["single", "double", "through"][blow % 3]];
      await touch(blow ? button(pad(page).locator(".turns"), name) : tile(page, name));
      await expect(pad(page).getByRole("heading")).toHaveText(name);
      await touch(button(pad(page), call), part(page, "left leg"));
      await expect(ruling(page)).toContainText(`${call.toUpperCase()}, left leg:`);
      await expect(ruling(page).locator("strong")).toBeInViewport({ ratio: 0.99 });
      await expect(button(page, "Undo")).toBeInViewport({ ratio: 0.99 });
      expect(await places()).toEqual((before ??= await places()));
    }
  });
  expect(taps).toBe(36);
  await expectFitForUse(page, "pad-640");
  expect(await logged()).toBe(earlier + 12);
});

test("an outcome is a hold and a tap, and the hold neither scrolls, selects nor taps", async ({ page }) => {
  await tryExample(page);
  await page.evaluate(() => addEventListener("contextmenu", (menu) => (window.menuOpened ||= !menu.defaultPrevented)));
  const [upper, lower] = [page.locator(".tile").nth(2), page.locator(".tile").nth(5)];
  const taps = await tapsIn(page, async () => {
    await hold(page, upper, { ms: 1200, drift: 100 });
    await screenshot(page, "outcomes-640");
    await touch(button(page, "Dying"));
  });
  expect(taps).toBe(2);
  await expect(upper).toContainText("dying");
  await expect(pad(page)).toHaveCount(0);
  await upper.click({ button: "right" });
  expect(await page.evaluate(() => [scrollY, `${getSelection()}`, window.menuOpened])).toEqual([0, "", false]);
  await expect(pad(page)).toHaveCount(0);

  await button(page.locator(".toast"), "Undo").click();
  await button(page, "Dismiss").click();
  // The drawer opens under this finger, with a button where it lifts.
  const state = await lower.locator(".triage").innerText();
  await hold(page, lower);
  await expect(button(page, "Wounded")).toBeVisible();
  await expectFitForUse(page, "outcomes");
  await button(page, "Close").click();
  await expect(lower.locator(".triage")).toHaveText(state);
});

test("an unplanned encounter of three monsters is begun in five taps, with no typing", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/adventures/drownedtoll");
  await button(page, "Run it").click();
  await button(page, "Skip it").click();
  await link(page, "Back to the field").click();
  await button(page, "Dismiss").click();
  const monster = (name) => page.getByRole("button", { name });
  const taps = await tapsIn(page, async () => {
    await touch(link(page, "Monsters"), monster("Cultist"), monster("Husk"), monster("Whisperer"));
    await screenshot(page, "unplanned-640");
    await touch(button(page, "Fight 3 monsters"));
  });
  expect(taps).toBe(5);
  await expect(page.getByRole("region", { name: "Encounter" })).toContainText(/1 × Cultist.*Then: The Ford/);
  await expect(button(page, "End fight")).toBeVisible();
});

for (const [party, start] of [["a small party", (page) => startSession(page, ["Ash", "Wren"])], ["a full one", tryExample]]) {
  test(`a dispute goes to its rule or to Ask, and back to the pad as it was, with ${party}`, async ({ page }) => {
    await start(page);
    await tile(page, "Wren").click();
    await touch(button(page, "through"), part(page, "left arm"), button(page, "Why"));
    const [said, entries] = [await pad(page).innerText(), () => page.evaluate(() => Object.keys(localStorage).filter((it) => it.includes("/tail/")).length)];
    await screenshot(page, "why-640");
    const toTheRule = await tapsIn(page, async () => {
      await touch(page.locator(".why .authority").first());
      await expect(page).toHaveURL(/rules\/aon\//);
      await screenshot(page, "rule-with-pad-waiting");
      await touch(link(page, "Back to the pad"));
    });
    await expect.poll(() => pad(page).innerText()).toBe(said);

    const before = await entries();
    const toAsk = await tapsIn(page, async () => {
      await touch(link(page, "Ask what if"));
      await expect(pad(page)).toContainText(/What if: Wren\s*wounded/);
      await touch(button(page, "cleave"), part(page, "head"));
      await expect(ruling(page)).toContainText("CLEAVE, head:");
      await touch(button(page, "Back to the pad"));
    });
    await expect.poll(() => pad(page).innerText()).toBe(said);
    expect(await entries()).toBeLessThanOrEqual(before);
    // Each began with the one tap on Why.
    expect([1 + toTheRule, 1 + toAsk]).toEqual([3, 5]);
    await button(page, "Undo").click();
    await expect(pad(page).locator(".vitals")).toContainText("fine");
  });
}

test("Halt is one tap from the pad", async ({ page }) => {
  await tryExample(page);
  await tile(page, "Wren").click();
  await touch(button(pad(page), "Halt"), button(page, "Done"));
  await expect(counts(page)).toContainText("Game halted");
});

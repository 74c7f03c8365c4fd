// The main journeys with no pointer, and fields that keep the focus while their screen changes.
import { expect, fakeClock, test } from "./harness.js";
import { tryExample } from "./start.js";

/** Tabs to the control whose words begin so, and presses Enter. */
async function reach(page, words) {
  await expect(page.locator("a, button").filter({ hasText: words }).first()).toBeVisible();
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press("Tab");
    const focused = page.locator(":is(a, button):focus").filter({ hasText: words });
    if (await focused.count()) return page.keyboard.press("Enter");
  }
  throw new Error(`Tab never reached ${words}`);
}

test("first run, a ruling, a swap and closing the week work by keyboard alone", async ({ page }) => {
  await page.goto("./");
  await reach(page, /^Try the example game/);
  await reach(page, /^Maud/);
  await reach(page, /^blast/);
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/wounded/i);
  await page.keyboard.press("Escape");

  await reach(page, /^Week$/);
  await reach(page, /^Bran/);
  await reach(page, /^Drilled Grip/);
  await reach(page, /^Archery/);
  await reach(page, /^Accept$/);
  await expect(page.locator(".toast")).toContainText("Archery");
  await reach(page, /^Close week 5/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Closing week 5");
  await reach(page, /^Mark 3 away/);
  await reach(page, /^Close week 5 anyway/);
  await expect(page.locator("main")).toContainText("Week 5 is closed");
  await reach(page, /^Week$/);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Week 6");
});

const SCREENS_WITH_FIELDS = [
  ...["start", "player", "join", "data", "field/party", "field/correct/bran", "safety", "injury", "rules"],
  ...["people", "people/new", "people/bran/edit", "skills/wren", "week/swap/bran", "house-rules"],
  ...["catalogue", "catalogue/skill/hardy", "spreadsheets", "share/requests"],
  ...["alcar", "tempered", "nova", "mage"].map((system) => `tabletop/${system}/edit/new`),
];

test("no field loses the focus while it is typed in", async ({ page }) => {
  await fakeClock(page);
  await tryExample(page);
  const lost = [];
  let tried = 0;
  for (const screen of SCREENS_WITH_FIELDS) {
    await page.goto(`./#/${screen}`);
    await page.reload();
    await expect(page.locator("main h1")).toBeAttached();
    await expect(page.getByText("Opening…")).toHaveCount(0);
    const fields = page.locator(":is(input[type=text], textarea):visible");
    for (let index = 0; index < Math.min(await fields.count(), 6); index++, tried++) {
      const field = await fields.nth(index).elementHandle();
      await field.focus();
      for (const key of ["a", "z", "Backspace", "Backspace", "1"]) await page.keyboard.press(key);
      if (!(await field.evaluate((it) => it === document.activeElement))) lost.push([screen, index]);
    }
  }
  expect(tried).toBeGreaterThan(SCREENS_WITH_FIELDS.length);
  expect(lost).toEqual([]);
});

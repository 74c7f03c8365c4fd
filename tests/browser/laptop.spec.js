// The desk at 1,024 px, the least width that counts as a laptop's.
import { link } from "./club.js";
import { named } from "./desk.js";
import { expect, expectAccessible, screenshot, test } from "./harness.js";
import { button, tab, tryExample } from "./start.js";

test.use({ viewport: { width: 1024, height: 720 }, isMobile: false, hasTouch: false });

async function expectSideBySide(page, name) {
  const [list, detail] = [page.locator(".pane.list"), page.locator(".pane.detail > *")];
  await expect(detail).toBeVisible();
  const [left, right] = [await list.boundingBox(), await detail.boundingBox()];
  expect(left.x + left.width).toBeLessThanOrEqual(right.x);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(1024);
  await screenshot(page, `laptop-${name}`);
  // Otherwise a row that is half scrolled out of its list counts as a small target.
  await list.evaluate((pane) => pane.scrollTo(0, pane.scrollHeight));
  await expectAccessible(page);
}

test("People is a table that sorts, beside a rail and whoever is open", async ({ page }) => {
  await tryExample(page);
  await screenshot(page, "laptop-field");
  const rail = await page.getByRole("navigation", { name: "Main" }).boundingBox();
  expect(rail.height).toBeGreaterThan(rail.width);
  await tab(page, "Catalogue").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Catalogue");
  await tab(page, "People").click();
  const names = page.getByRole("table").first().getByRole("rowheader");
  await expect(names.first()).toBeVisible();
  const ascending = await names.allTextContents();
  expect(ascending).toEqual(ascending.toSorted(new Intl.Collator("en", { numeric: true }).compare));
  await screenshot(page, "laptop-people");
  await page.getByRole("button", { name: /^Character/ }).first().click();
  await expect(names).toHaveText(ascending.toReversed());
  await link(page, "Bran").click();
  await expectSideBySide(page, "person");
  await expect(names).toHaveText(ascending.toReversed());
});

test("the catalogue and adventures are edited without leaving their lists", async ({ page }) => {
  await tryExample(page);
  const [list, detail] = [page.locator(".pane.list"), page.locator(".pane.detail > *")];
  await page.goto("./#/catalogue");
  await named(list, "link", "Hardy").click();
  await detail.getByLabel("Name", { exact: true }).fill("Hale");
  await expectSideBySide(page, "catalogue");
  await button(detail, "Save").click();
  await expect(named(list, "link", "Hale")).toBeVisible();

  await page.goto("./#/adventures");
  await link(list, "The Drowned Toll").click();
  await expectSideBySide(page, "adventure");
  await page.goto("./#/chronicle/week/4");
  await expectSideBySide(page, "chronicle");
  await page.emulateMedia({ media: "print" });
  await expect(list).toBeHidden();
  await screenshot(page, "laptop-chronicle-printed");
});

test("the weekly queue is worked from the keyboard", async ({ page }) => {
  await tryExample(page);
  await tab(page, "Week").click();
  const queue = page.locator(".queued");
  await expect(queue.first()).toBeVisible();
  const waiting = await queue.count();
  await screenshot(page, "laptop-week");
  for (const key of ["j", "j"]) await page.keyboard.press(key);
  await expect(queue.nth(1)).toBeFocused();
  for (const key of ["k", "r"]) await page.keyboard.press(key);
  await expect(queue.first().getByRole("textbox")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(queue).toHaveCount(waiting - 1);
  await expect(queue.first()).toBeFocused();
  await expect(page.locator(".toast")).toContainText("Wren may not take");
  const legal = queue.filter({ has: button(page, "Accept") }).first();
  await legal.focus();
  await page.keyboard.press("a");
  await expect(queue).toHaveCount(waiting - 2);
});

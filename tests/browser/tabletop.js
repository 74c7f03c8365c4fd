// Steps that the tabletop journeys share.

import { expect, expectAccessible, expectNoSidewaysScroll, screenshot } from "./harness.js";

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const tap = (within, name) => button(within, name).click();
export const follow = (within, name) => within.getByRole("link", { name }).first().click();
export const group = (page, name) => page.getByRole("group", { name, exact: true });
export const box = (within, name) => within.getByRole("textbox", { name, exact: true });
export const tick = (within, name) => within.getByRole("checkbox", { name }).click();
export const pick = (within, name, label) =>
  within.getByRole("combobox", { name, exact: true }).selectOption({ label });
export const result = (page) => page.getByRole("dialog");
export const verdict = (page) => result(page).locator(".verdict");
export const gauge = (page, name) => page.locator(".gauges div", { hasText: name }).locator("dd");
export const chance = (page, name) => page.locator(".odds tr", { hasText: name }).locator("td").last();
export const total = (within, title) =>
  within.locator(".sum > :last-child", { hasText: title }).locator("dd");
export const faultBy = (within, name) =>
  within.locator(".field").filter({ hasText: new RegExp(`^${name}`) }).getByRole("alert");

export async function fill(within, values) {
  for (const [name, value] of Object.entries(values)) await box(within, name).fill(String(value));
}

/** Adds a row to an editor's list, and fills it in. */
export async function add(page, row, values) {
  await tap(page, `Add ${row.replace(/ \d+$/, "").toLowerCase()}`);
  await fill(group(page, row), values);
}

/** Types real dice into the sheet that asks for them, by keyboard alone. */
export async function typeDice(page, faces, first = 1) {
  await expect(result(page).getByRole("textbox", { name: `Die ${first} ` })).toBeFocused();
  for (const face of faces) {
    await page.keyboard.type(String(face));
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

export async function inspect(page, name) {
  await screenshot(page, `tabletop-${name}`, { fullPage: (await result(page).count()) === 0 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

export async function newCharacter(page, system, name) {
  await page.goto("./#/tabletop");
  await follow(page, system);
  await follow(page, "New character");
  await fill(page, { Name: name });
}

export async function addHolly(page) {
  await page.goto("./#/tabletop/alcar");
  await tap(page, "Add Holly, the sample character");
  await expect(page.getByRole("heading", { name: "Holly" })).toBeVisible();
}

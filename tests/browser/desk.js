// Steps that the tests of Skills, People and Week share.
import { expect } from "./harness.js";
import { button, tab } from "./start.js";

export const slots = (page) => page.getByRole("list", { name: "Slots" });

export const verdict = (page, name) => page.getByRole("region", { name: `${name}'s swap` });

/** A link or button whose first words are `name`. */
export const named = (within, role, name) =>
  within.getByRole(role, { name: new RegExp(`^${name}\\b`) });

/** With `skills`, an established character: each skill's name, and its weeks of play. */
export async function addCharacter(page, name, { skills, backgrounds = [] } = {}) {
  await tab(page, "People").click();
  await page.getByRole("link", { name: "Add a character" }).click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  for (const background of backgrounds) await named(page, "button", background).click();
  if (skills) await button(page, "Established").click();
  for (const [skill, earned] of Object.entries(skills ?? {})) {
    await page.getByLabel("Add a skill").fill(skill);
    await named(page, "button", skill).click();
    await page.getByRole("group", { name: skill }).getByLabel("Weeks of play").fill(`${earned}`);
  }
  await button(page, "Add").click();
  await expect(page.getByRole("heading", { name: "People" })).toBeVisible();
}

/** From the desk, as far as the verdict. */
export async function enterSwap(page, name, ...skills) {
  await named(page, "link", name).click();
  for (const skill of skills) await named(page, "button", skill).click();
}

export async function openPerson(page, name) {
  await tab(page, "People").click();
  await named(page, "link", name).click();
}

/** From the desk. If the sheet asks, those not seen were present and the rest is left as it is. */
export async function closeWeek(page, week) {
  await button(page, `Close week ${week}`).click();
  const closed = page.getByRole("heading", { name: `Week ${week} is closed` });
  const sheet = page.getByRole("heading", { name: `Closing week ${week}` });
  await expect(closed.or(sheet)).toBeVisible();
  if (await sheet.isVisible()) {
    const present = page.getByRole("button", { name: /^Mark \d+ present$/ });
    if (await present.isVisible()) await present.click();
    await named(page, "button", `Close week ${week}`).click();
  }
  await expect(closed).toBeVisible();
}

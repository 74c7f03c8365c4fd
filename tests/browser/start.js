// The first-run choices, for tests that begin with a game.
import { expect } from "./harness.js";

export const tab = (page, name) =>
  page.getByRole("navigation", { name: "Main" }).getByRole("link", { name });

/** From a tab's own screen: the button in its heading or, on a laptop, the side rail's link. */
export const openSettings = (page) => page.getByRole("link", { name: "Settings", exact: true }).click();

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function tryExample(page) {
  await page.goto("./#/welcome");
  await page.getByRole("button", { name: "Try the example game" }).click();
  await expect(tab(page, "Field")).toHaveAttribute("aria-current", "page");
}

export async function startCampaign(page, name = "Thursday club") {
  await page.goto("./#/welcome");
  await page.getByRole("link", { name: "I referee a club" }).click();
  await page.getByLabel("Club's name").fill(name);
  await button(page, "Start the club").click();
  await expect(tab(page, "Field")).toHaveAttribute("aria-current", "page");
}

/** From the first step of making a character. With no build they have no skills. */
export async function makeCharacter(page, name, build) {
  await page.getByLabel("Character's name").fill(name);
  await button(page, "Choose who to be").click();
  await page.getByRole("button", { name: build ? `Be the ${build}` : "Start from nothing" }).click();
  await page.getByRole("link", { name: "Go on to skills" }).click();
  await button(page, `Make ${name}`).click();
}

/** The same, from the Club tab of a phone that has opened a post. */
export async function makeNewcomer(page, name, build) {
  await page.getByRole("link", { name: "Make a character" }).click();
  await makeCharacter(page, name, build);
}

export async function startAsPlayer(page, name = "Wren") {
  await page.goto("./#/welcome");
  await page.getByRole("link", { name: "I play" }).click();
  await makeCharacter(page, name);
  await tab(page, "Me").click();
  await expect(tab(page, "Me")).toHaveAttribute("aria-current", "page");
}

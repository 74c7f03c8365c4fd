// The field and its pad, for tests that run a fight.
import { expect } from "./harness.js";
import { button, startCampaign } from "./start.js";

export const tile = (page, name) =>
  page.locator(".tile").filter({ has: page.getByText(name, { exact: true }) });

export const ruling = (page) => page.getByRole("dialog").getByRole("status");

/** A part of the body on the pad, such as "left arm". */
export const part = (page, name) => page.getByRole("button", { name: new RegExp(`^${name},`) });

/** Taps these on the open pad: calls, states, actions and parts of the body. */
export async function tap(page, ...labels) {
  for (const label of labels) {
    const isPart = /^(head|torso|(left|right) (arm|leg))$/.test(label);
    await (isPart ? part(page, label) : button(page.getByRole("dialog").last(), label)).click();
  }
}

/** Opens a character's pad, taps, and closes it again. */
export async function enter(page, name, ...labels) {
  await tile(page, name).click();
  await tap(page, ...labels, "Done");
}

/** A new campaign with a session on, whose party are unskilled walk-ins. */
export async function startSession(page, names) {
  await startCampaign(page);
  await page.getByRole("link", { name: "Start a session" }).click();
  for (const name of names) {
    await page.getByLabel("Walk-in's name").fill(name);
    await button(page, "Add walk-in").click();
  }
  await button(page, "Done").click();
  await expect(page.locator(".tile")).toHaveCount(names.length);
}

/** Ends the fight, and skips the battleboard. */
export async function endFight(page) {
  await button(page, "End fight").click();
  await button(page, "Done").click();
}

/** Taps a player's row on the battleboard, and gives the keys that it opens. */
export async function openRow(page, name) {
  await page.locator("summary").filter({ has: page.getByText(name, { exact: true }) }).click();
  return page.getByRole("group", { name, exact: true });
}

/** One of the number keys in an open row. */
export const numberKey = (row, what, number) =>
  button(row.getByRole("group", { name: what, exact: true }), String(number));

/** The counts and Halt, outside any drawer. */
export const counts = (page) => page.locator(".page-foot .counts");

/** Holds a real finger on something, and lifts it there. */
export async function hold(page, target, { ms = 600, drift = 0 } = {}) {
  const box = await target.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const tools = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  await page.waitForTimeout(ms);
  for (let step = 1; drift && step <= 5; step++) await touch("touchMove", [{ x, y: y - (drift * step) / 5 }]);
  await touch("touchEnd", []);
  await tools.detach();
}

/** From Field, gives tiles to six of one monster. */
export async function trackSix(page, name) {
  await page.getByRole("link", { name: "Monsters", exact: true }).click();
  for (let each = 0; each < 6; each++) await page.getByRole("button", { name }).click();
  await button(page, "Just add tiles").click();
}

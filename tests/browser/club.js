// Steps that the tests of the club's screens share.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoSidewaysScroll, screenshot } from "./harness.js";

export const link = (page, name) => page.getByRole("link", { name });

export const title = (page) => page.getByRole("heading", { level: 1 });

/** Checks the present screen in every theme and at every size, and keeps a picture of it. */
export async function expectFitForUse(page, name) {
  await screenshot(page, name);
  await expectNoSidewaysScroll(page);
  for (const theme of ["dark", "night", "daylight"]) {
    await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
    await expectAccessible(page);
  }
}

/** Taps a button and gives the file that it saves. */
export async function saved(page, name) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  const path = await (await download).path();
  return { path, text: readFileSync(path, "utf8") };
}

export async function setHouseRule(page, meaning) {
  await page.goto("./#/house-rules");
  await page.getByRole("radio", { name: meaning }).check();
  await expect(page.locator(".toast")).toContainText(meaning);
}

/** Takes every last unit of the quota, having first removed what the app could drop. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    Object.keys(localStorage)
      .filter((key) => key.includes("/checkpoint/"))
      .forEach((key) => localStorage.removeItem(key));
    let filler = localStorage.getItem("filler") ?? "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });

// Nothing typed is lost by leaving a screen or by a reload.
import { expectFitForUse } from "./club.js";
import { addCharacter, enterSwap, named, verdict } from "./desk.js";
import { expect, test } from "./harness.js";
import { button, startCampaign, tab } from "./start.js";
import { box, fill, newCharacter } from "./tabletop.js";

async function leaveAndComeBack(page) {
  const address = page.url();
  await page.goto("./#/rules");
  await page.reload();
  await page.goto(address);
}

test("a half-made character is kept until they are added", async ({ page }) => {
  const name = page.getByLabel("Name", { exact: true });
  const openForm = async () => {
    await tab(page, "People").click();
    await page.getByRole("link", { name: "Add a character" }).click();
  };
  await startCampaign(page);
  await openForm();
  await name.fill("Ash");
  await button(page, "Old Soldier").click();
  await leaveAndComeBack(page);
  await expect(name).toHaveValue("Ash");
  await expect(button(page, "Old Soldier")).toHaveAttribute("aria-pressed", "true");
  await expectFitForUse(page, "draft-kept");
  await button(page, "Add").click();
  await openForm();
  await expect(name).toHaveValue("");
});

test("a half-made swap is kept", async ({ page }) => {
  await startCampaign(page);
  await addCharacter(page, "Ash");
  await tab(page, "Week").click();
  await enterSwap(page, "Ash", "Archery");
  await leaveAndComeBack(page);
  await expect(verdict(page, "Ash")).toContainText("Archery");
  await button(page, "Accept").click();
  await named(page, "link", "Ash").first().click();
  await expect(button(page, "Accept")).toHaveCount(0);
});

test("a walk-in's name is kept, in its own game only", async ({ page }) => {
  const name = page.getByLabel("Walk-in's name");
  await startCampaign(page);
  await page.goto("./#/field/party");
  await name.fill("Wren");
  await leaveAndComeBack(page);
  await expect(name).toHaveValue("Wren");
  await startCampaign(page, "Sunday club");
  await page.goto("./#/field/party");
  await expect(name).toHaveValue("");
});

for (const system of ["Alcar's d10", "Tempered Magic", "Nova Magik", "Mage"]) {
  test(`a half-made sheet is kept in ${system}`, async ({ page }) => {
    await newCharacter(page, system, "Ann");
    await fill(page, { Name: "Annika" });
    await leaveAndComeBack(page);
    await expect(box(page, "Name")).toHaveValue("Annika");
  });
}

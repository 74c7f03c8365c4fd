// Nothing typed is lost by leaving a screen or by a reload.
import { expectFitForUse } from "./club.js";
import { addCharacter, enterSwap, named, openPerson, verdict } from "./desk.js";
import { backupOf, joinByFile, openFile } from "./exchange.js";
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
  await named(page, "button", "Old Soldier").click();
  await leaveAndComeBack(page);
  await expect(name).toHaveValue("Ash");
  await expect(named(page, "button", "Old Soldier")).toHaveAttribute("aria-pressed", "true");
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

test("a waiver's note is not kept for a different swap", async ({ page }) => {
  const note = page.getByLabel("Why is it allowed?");
  await startCampaign(page);
  await addCharacter(page, "Ash");
  await tab(page, "Week").click();
  await enterSwap(page, "Ash", "Field Surgery");
  await button(page, "Waive").click();
  await note.fill("Taught in play.");
  await leaveAndComeBack(page);
  await expect(note).toHaveValue("Taught in play.");
  await named(page, "button", "Archery").click();
  await expect(note).toHaveCount(0);
  await button(page, "Waive").click();
  await expect(note).toHaveValue("");
});

test("a draft shows a colleague's edit to the same field before it is saved", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const { page: colleague } = await newPhone();
  const notes = (phone) => phone.getByRole("textbox", { name: /notes/i });
  const edit = async (phone) => {
    await openPerson(phone, "Ash");
    await phone.getByRole("link", { name: "Edit", exact: true }).click();
  };
  await startCampaign(page);
  await addCharacter(page, "Ash");
  await joinByFile(colleague, page);
  await edit(page);
  await notes(page).fill("Owes the Warden.");
  await edit(colleague);
  await notes(colleague).fill("Fears dogs.");
  await button(colleague, "Save").click();
  await openFile(page, await backupOf(colleague));
  await button(page, "Catch up").click();

  await edit(page);
  const clash = page.getByRole("alert").filter({ hasText: "changed while you were editing" });
  await button(page, "Save").click();
  await expect(clash).toContainText("Fears dogs.");
  await expect(notes(page)).toHaveValue("Owes the Warden.");
  await expectFitForUse(page, "draft-clash");
  await button(page, "Use theirs").click();
  await expect(clash).toHaveCount(0);
  await expect(notes(page)).toHaveValue("Fears dogs.");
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

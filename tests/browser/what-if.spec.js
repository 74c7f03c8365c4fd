import { expectFitForUse } from "./club.js";
import { ruling, tap } from "./field.js";
import { expect, test } from "./harness.js";
import { button, tab } from "./start.js";

test("Ask rules on any state and call before there is a campaign", async ({ page }) => {
  await page.goto("./#/ask");
  await expectFitForUse(page, "ask-whom");
  await page.getByRole("link", { name: "A plain mortal" }).click();
  await tap(page, "single", "torso");
  await expect(ruling(page)).toContainText("shaken");
  await tap(page, "wounded", "left leg", "single", "left leg", "Why");
  await expect(ruling(page)).toContainText("incapacitated");
  await expect(page.locator(".why")).toContainText("a hurt limb is incapacitated");
  await expectFitForUse(page, "ask");

  await tap(page, "Undo", "more");
  await page.getByLabel("Type another call").fill("bandige");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Did you mean “bandage”?");
  await tap(page, "Back to the pad", "bandage");
  await expect(ruling(page)).toContainText("BANDAGE: shaken");
});

test("Practice marks an answer, explains it, and returns to a miss", async ({ page }) => {
  await page.goto("./#/practice");
  const [question, verdict] = [page.locator(".question"), page.locator("main [role=status] h2")];
  const asked = () => question.locator("p, strong").allInnerTexts();
  const answer = async (word) => {
    await button(page, word).click();
    return verdict.innerText();
  };
  const next = async () => {
    await button(page, "Next").click();
    await expect(verdict).toHaveCount(0);
  };
  await expect(question).toBeVisible();
  await expectFitForUse(page, "practice");

  let [missed, said] = [await asked(), await answer("dead")];
  while (said.startsWith("Right")) {
    await next();
    [missed, said] = [await asked(), await answer("dead")];
  }
  await expectFitForUse(page, "practice-marked");
  for (let other = 0; other < 2; other++) {
    await next();
    await answer("shaken");
  }
  await next();
  await expect(question).toContainText("You missed this one before");
  expect(await asked()).toEqual(missed);
  const right = said.match(/^Not dead: (\w+)/)[1];
  expect(await answer(right)).toBe(`Right: ${right}.`);
});

test("Practice asks a miss again after a reload, until it is got right", async ({ page }) => {
  const [question, verdict] = [page.locator(".question"), page.locator("main [role=status] h2")];
  await page.goto("./#/practice");
  let [missed, said] = ["", "Right"];
  while (said.startsWith("Right")) {
    await page.reload();
    missed = await question.locator("strong").innerText();
    await button(page, "dead").click();
    said = await verdict.innerText();
  }
  await page.reload();
  await expect(question).toContainText("You missed this one before");
  await expect(question.locator("strong")).toHaveText(missed);
  await button(page, said.match(/^Not dead: (\w+)/)[1]).click();
  await expect(verdict).toContainText("Right");
  await page.reload();
  await expect(question).toBeVisible();
  await expect(question).not.toContainText("You missed this one before");
});

test("Ask and Practice keep their place through a look at the rule book", async ({ page }) => {
  const lookAndReturn = async () => {
    await tab(page, "Rules").click();
    await expect(page.getByRole("heading", { name: "Rules", level: 1 })).toBeVisible();
    await page.goBack();
  };
  await page.goto("./#/ask/mortal/plain");
  await tap(page, "dying", "Why");
  await page.locator(".why a").first().click();
  await expect(page).toHaveURL(/rules\/aon/);
  await page.goBack();
  await expect(ruling(page)).toContainText("Now dying");

  await page.goto("./#/practice");
  await button(page, "dead").click();
  await lookAndReturn();
  await expect(page.getByText(/right of 1 /)).toBeVisible();
  await expect(button(page, "Next")).toBeVisible();
});

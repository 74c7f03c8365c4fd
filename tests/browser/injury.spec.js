// Halt's second step: someone is really hurt.
import { expectFitForUse, link, title } from "./club.js";
import { hold } from "./field.js";
import { cachedForOffline, expect, test } from "./harness.js";
import { inviteAndPost } from "./players.js";
import { button, tab, tryExample } from "./start.js";

async function fillInSafetyPage(page) {
  await page.getByLabel("Emergency number").fill("999");
  await page.getByLabel("First-aider").fill("The head referee");
  await page.getByLabel("The site's address").fill("North Park");
  await button(page, "Save the safety page").click();
}

test("the page is asked for, a site overrides it, and everyone is counted offline", async ({ newPhone, site }) => {
  const phone = await newPhone();
  let { page } = phone;
  await tryExample(page);
  await cachedForOffline(page);
  await site.stop();
  await page.goto("./#/adventures/drownedtoll");
  await button(page, "Run it").click();
  await link(page, "Fill in the safety page").click();
  await page.getByLabel("Emergency number").fill("999 or 112");
  await button(page, "Save the safety page").click();
  await expect(page.getByRole("alert")).toContainText("Give one number to dial");
  await expectFitForUse(page, "safety-page");
  await fillInSafetyPage(page);
  await expect(title(page)).toHaveText("The Warden's Orders");
  await expect(link(page, "Fill in the safety page")).toHaveCount(0);
  await page.goto("./#/adventures/drownedtoll");
  await link(page, "Safety at this site").click();
  await page.getByLabel("The site's address").fill("Toll Wood, by the lay-by");
  await button(page, "Save the safety page").click();

  await page.goto("./#/field/party");
  await page.getByText("Crew and other helpers").click();
  await page.getByLabel("Someone with no character").fill("A visitor");
  await page.locator("details .chip").first().click();
  await expectFitForUse(page, "party-and-crew");
  await button(page, "Done").click();

  await tab(page, "Rules").click();
  await button(page, "Halt").click();
  await link(page, "Someone is really hurt").click();
  await expect(link(page, "Call 999")).toHaveAttribute("href", "tel:999");
  await expect(page.locator(".safety")).toContainText(/The head referee.*Toll Wood, by the lay-by/);
  await expect(page.getByRole("heading", { name: "0 of 10 counted" })).toBeVisible();
  await page.getByLabel("A visitor, crew").check();
  await page.getByLabel(/, playing Wren$/).check();
  await page.getByLabel("Anyone not listed").fill("a Visitor");
  await button(page, "Add them to the count").click();
  await expect(page.getByRole("alert")).toContainText("add a surname");
  await page.getByLabel("Anyone not listed").fill("The other referee");
  await button(page, "Add them to the count").click();
  await page.getByLabel("A timed note").fill("Ambulance called");
  await button(page, "Note it, with the time").click();
  await expectFitForUse(page, "injury");

  page = await phone.restart();
  await expect(page.getByRole("heading", { name: "2 of 11 counted" })).toBeVisible();
  await expect(page.getByRole("listitem").last()).toHaveText(/\d\d:\d\d:\d\dAmbulance called/);
  await button(page, "Resume").click();
  await button(page, "Halt").click();
  await expect(page.getByRole("heading", { name: "0 of 11 counted" })).toBeVisible();
});

test("it works under the rain lock, where only a hold ticks", async ({ page }) => {
  await tryExample(page);
  await page.goto("./#/safety");
  await fillInSafetyPage(page);
  await tab(page, "Field").click();
  await button(page, "Rain lock").click();
  const lock = page.locator(".rain-lock");
  for (const name of ["Hold to halt", "Hold if someone is really hurt"]) await hold(page, button(lock, name), { ms: 1500 });
  await expect(lock).toContainText(/Hold to call 999.*North Park.*0 of 8 counted/);
  const first = lock.locator(".head-count .hold").first();
  await first.tap();
  await hold(page, first, { ms: 1500 });
  await expect(lock).toContainText("1 of 8 counted");
  await expectFitForUse(page, "injury-rain-lock");
  for (const name of ["Hold to count again", "Hold to note that help was called"]) {
    await button(lock, name).scrollIntoViewIfNeeded();
    await hold(page, button(lock, name), { ms: 1500 });
  }
  await expect(lock).toContainText(/0 of 8 counted.*Help called/);
});

test("a player gets the safety page with their post", async ({ page, newPhone }) => {
  await tryExample(page);
  await page.goto("./#/safety");
  await fillInSafetyPage(page);
  const player = (await newPhone()).page;
  await inviteAndPost(page, player, "Wren");
  await button(player, "Halt").click();
  await link(player, "Someone is really hurt").click();
  await expect(player.locator("main")).toContainText(/Call 999.*The head referee.*North Park/);
  await expect(player.getByLabel("A timed note")).toHaveCount(0);
  await tab(player, "Club").click();
  await link(player, "Safety page").click();
  await expect(link(player, "Call 999")).toBeVisible();
});

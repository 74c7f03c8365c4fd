import { expectFitForUse } from "./club.js";
import { addCharacter } from "./desk.js";
import { counts, endFight, enter, part, ruling, startSession, tap, tile, trackSix } from "./field.js";
import {
  GAME_NIGHT,
  cachedForOffline,
  expect,
  fakeClock,
  passTime,
  screenshot,
  test,
} from "./harness.js";
import { button, startCampaign, tab, tryExample } from "./start.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function nameCaller(page, name) {
  await tap(page, "more");
  await page.getByLabel("Caller").selectOption({ label: name });
  await tap(page, "Back to the pad");
}

test("a fight runs from first blow to treat-and-bandage with the server gone", async ({
  newPhone,
  site,
}) => {
  const phone = await newPhone({ time: GAME_NIGHT });
  await phone.page.goto("./");
  await cachedForOffline(phone.page);
  await site.stop();
  const page = await phone.restart();
  await startSession(page, ["Ash", "Medic", "Helper"]);

  await tile(page, "Ash").click();
  await tap(page, "single", "torso");
  await expect(ruling(page)).toContainText("SINGLE, torso: shaken.");
  await tap(page, "torso");
  await expect(ruling(page)).toContainText("SINGLE, torso: incapacitated.");
  await tap(page, "left leg");
  await expect(ruling(page)).toContainText("SINGLE, left leg: dying.");
  await tap(page, "Done");
  await endFight(page);
  await passTime(page, { minutes: 3 });
  await expect(counts(page)).toContainText(/Ash dying, dead in (2:00|1:\d\d)/);

  await tile(page, "Ash").click();
  await tap(page, "bandage");
  await expect(ruling(page)).toContainText("A bandage alone is not enough");
  await nameCaller(page, "Medic");
  await tap(page, "treat");
  await expect(ruling(page)).toContainText("TREAT: wounded.");
  await passTime(page, { minutes: 20 });
  await nameCaller(page, "Helper");
  await tap(page, "bandage");
  await expect(ruling(page)).toContainText("BANDAGE: shaken.");
  await tap(page, "Done");
  await expect(tile(page, "Ash")).toContainText("shaken");
});

test("a common call takes three taps, the same again one, and each is foreseen", async ({
  page,
}) => {
  await tryExample(page);
  await expectFitForUse(page, "field");
  await tile(page, "Wren").click();
  await button(page, "through").click();
  await expect(part(page, "left arm")).toHaveAccessibleName("left arm, sound: wounded");
  const place = await part(page, "left arm").boundingBox();
  await part(page, "left arm").click();
  await expect(ruling(page)).toContainText("THROUGH, left arm: wounded.It ignores armour");
  await expect(button(page, "Undo")).toBeInViewport({ ratio: 1 });
  expect(await part(page, "left arm").boundingBox()).toEqual(place);
  await expectFitForUse(page, "pad");

  await expect(part(page, "left arm")).toHaveAccessibleName("left arm, wounded: loses hits");
  await part(page, "left arm").click();
  await expect(part(page, "left arm")).toHaveAccessibleName("left arm, wounded: incapacitated");
  await part(page, "left arm").click();
  await expect(ruling(page)).toContainText("THROUGH, left arm: incapacitated.");
  await expect(page.getByText("One last blow or parry with the left arm.")).toBeVisible();
  await expect(button(page, "Last swing, left arm")).toBeVisible();
  await tap(page, "more");
  await expect(button(page, "Rest, gaining nothing: becomes dying")).toBeVisible();
  await tap(page, "Back to the pad", "Why");
  await expect(page.locator(".why")).toBeInViewport();
  await screenshot(page, "pad-why");
  await page.getByRole("listitem").filter({ hasText: "a hurt limb" }).getByRole("link").click();
  await expect(page).toHaveURL(/rules\/aon\/resolving-a-blow/);
});

test("an encounter of outcomes, and a bandage never entered, kill nobody", async ({ page }) => {
  await fakeClock(page);
  const party = ["Ash", "Bea", "Cy"];
  await startSession(page, party);
  await button(page, "Start fight").click();
  await enter(page, "Ash", "incapacitated", "left leg");
  await enter(page, "Bea", "wounded", "left leg");
  await endFight(page);
  await passTime(page, { minutes: 2 });
  await enter(page, "Bea", "shaken");
  await button(page, "Rest all").click();
  await passTime(page, { minutes: 15 });
  await expect(tile(page, "Ash")).toContainText("dead unless helped");
  await link(page, "End session").click();
  await expect(page.getByRole("group", { name: "Ash" })).toBeVisible();
  await expect(button(page, "End session")).toHaveCount(0);
  await expectFitForUse(page, "end-session");
  await button(page, "Was helped").click();
  await button(page, "End session").click();
  const download = page.waitForEvent("download");
  await button(page, "Save a backup").click();
  await download;

  await link(page, "Done").click();
  await link(page, "Start a session").click();
  await button(page, "Everyone").click();
  await expectFitForUse(page, "party");
  await button(page, "Start with 3 players").click();
  for (const name of party) await expect(tile(page, name)).toContainText("fine");
});

test("the wounded die in 15 minutes with the page closed", async ({ newPhone }) => {
  const phone = await newPhone({ time: GAME_NIGHT });
  await startSession(phone.page, ["Ash"]);
  await phone.page.clock.pauseAt(GAME_NIGHT.getTime() + 3_600_000);
  await enter(phone.page, "Ash", "wounded");
  const page = await phone.restart({ minutes: 16 });
  await expect(tile(page, "Ash")).toContainText("dead unless helped");

  await link(page, "Log").click();
  const line = (words) => page.getByRole("listitem").filter({ hasText: words });
  await expect(line("Ash set to wounded")).toContainText(":00:00");
  await expect(line("Ash is incapacitated")).toContainText(":05:00");
  await expect(line("Ash is dying")).toContainText(":10:00");
  await expect(line("Ash is dead")).toContainText(":15:00");

  await tab(page, "Week").click();
  await button(page.getByRole("group", { name: "Ash" }), "Confirm").click();
  await tab(page, "Field").click();
  await expect(tile(page, "Ash").locator(".triage")).toHaveText("dead");
});

test("a cleave on the wrong player is undone, at once or after a reload", async ({ page }) => {
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "cleave", "right arm", "Undo");
  await expect(tile(page, "Ash")).toContainText("fine");
  await expect(button(page, "Start fight")).toBeVisible();
  await enter(page, "Bea", "cleave", "right arm");
  await page.reload();
  await expect(tile(page, "Bea")).toContainText("incapacitated");
  await link(page, "Log").click();
  await page.getByRole("listitem").filter({ hasText: "CLEAVE on Bea" }).getByRole("button").click();
  await tab(page, "Field").click();
  await expect(tile(page, "Bea")).toContainText("fine");
  // By now others may be in the fight, so it outlasts the blow that began it.
  await expect(button(page, "End fight")).toBeVisible();
});

test("a name made of HTML shows as typed", async ({ page }) => {
  const name = `<img src=x onerror="alert(1)"><b>&amp;`;
  await startSession(page, [name]);
  await tile(page, name).click();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText(name);
  await tap(page, "dying", "Done");
  await expect(counts(page).locator("strong")).toHaveText(name);
  await link(page, "Log").click();
  await expect(page.getByText(`${name} set to dying`)).toBeVisible();
  await expect(page.locator("#app img")).toHaveCount(0);
});

test("a quiet fight is queried, and ending it earlier shows who gets worse", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash", "Bea"]);
  await enter(page, "Ash", "through", "head");
  await passTime(page, { seconds: 100 });
  await expect(page.getByText("Two quiet minutes")).toHaveCount(0);
  await passTime(page, { minutes: 5 });
  await expect(tile(page, "Ash")).toContainText("Clock held5:00");
  await expect(tile(page, "Bea")).toContainText("In the fight");
  await expectFitForUse(page, "quiet-fight");
  await link(page, "It ended earlier").click();
  await button(page, "2 min ago").click();
  await expect(page.getByText("Nobody would get worse yet.")).toBeVisible();
  await button(page, "At the last call").click();
  await expect(page.getByRole("listitem")).toContainText("Now wounded, would beincapacitated");
  await expectFitForUse(page, "end-earlier");
  await page.getByRole("button", { name: "End it at" }).click();
  await expect(tile(page, "Ash")).toContainText("incapacitated");
});

test("a halt stops the count, no tile moves, and a death names the soul's buyer", async ({
  page,
}) => {
  await fakeClock(page);
  await tryExample(page);
  await link(page, "Party").click();
  await page.getByRole("button", { name: /^Edda/ }).click();
  await button(page, "Done").click();
  const first = page.locator(".tile").first();
  const [name, place] = [await first.locator("strong").innerText(), await first.boundingBox()];
  await page.locator(".tile", { hasText: "Edda" }).click();
  await tap(page, "dying", "Done");
  await button(page, "Halt").click();
  await passTime(page, { minutes: 30 });
  await button(page, "Resume").click();
  await expect(counts(page)).toContainText("dying");
  await screenshot(page, "field-dying");
  await page.evaluate(() => scrollTo(0, 0));
  expect(await tile(page, name).boundingBox()).toEqual(place);
  await passTime(page, { minutes: 5 });
  await counts(page).locator(".count").click();
  await expect(page.getByRole("dialog")).toContainText("The soul goes to");
});

test("monsters are tracked, take a mass call, respawn and leave", async ({ page }) => {
  await startSession(page, ["Ash"]);
  await link(page, "Monsters").click();
  await expect(page.locator(".band", { hasText: "Whisperer" })).toContainText("Body 2");
  await expectFitForUse(page, "monsters");
  await link(page, "Back").click();
  await trackSix(page, "Whisperer");
  await expect(page.locator(".tile")).toHaveCount(7);

  await tile(page, "Whisperer 1").click();
  await tap(page, "mass");
  await expect(page.getByRole("dialog").last().getByRole("button", { pressed: true })).toHaveCount(0);
  await tap(page, "Whisperer 2");
  await expectFitForUse(page, "mass");
  await tap(page, "slay");
  await expect(ruling(page)).toContainText("Whisperer 2 is dead");
  await tap(page, "Done");
  await expect(tile(page, "Whisperer 3")).toContainText("fine");
  await tile(page, "Whisperer 2").click();
  await expect(tile(page, "Whisperer 2")).toContainText("fine");
  await enter(page, "Whisperer 3", "dying");
  await expect(counts(page)).toContainText("Nobody is dying.");

  await link(page, "End session").click();
  await button(page, "End session").click();
  await link(page, "Done").click();
  await expect(page.getByText("No session is on.")).toBeVisible();
});

test("a call can be typed, answered and dated, and its caller is checked", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash", "Bea"]);
  await passTime(page, { minutes: 5 });
  await tile(page, "Ash").click();
  await tap(page, "more", "resist");
  await page.getByLabel("Caller").selectOption({ label: "Bea" });
  await page.getByLabel("Type another call").fill("Holy cleeve");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Did you mean “cleave”?");
  await expectFitForUse(page, "pad-more");
  await page.getByLabel("Type another call").fill("Holy cleave");
  await page.keyboard.press("Enter");
  await tap(page, "left arm");
  await expect(ruling(page)).toContainText("HOLY CLEAVE, left arm: shaken.");
  await expect(ruling(page)).toContainText("Bea: The caller has no skill that gives this call.");

  await tap(page, "Undo", "more", "2:00", "Back to the pad", "dying", "head", "Done");
  await expect(tile(page, "Ash")).toContainText(/3:00|2:\d\d/);
});

test("any value can be set by hand, and the log calls it a correction", async ({ page }) => {
  await startSession(page, ["Ash"]);
  await tile(page, "Ash").click();
  await tap(page, "dying", "more");
  await link(page, "Correct by hand").click();
  await button(page, "Body hits: one more").click();
  await page.getByLabel("Left arm").selectOption("severed");
  await page.getByLabel("Time left").fill("ninety");
  await button(page, "Set the clock").click();
  await expect(page.getByRole("alert")).toContainText("such as 2:30");
  await expectFitForUse(page, "corrections");
  await page.getByLabel("Time left").fill("30:00");
  await button(page, "Set the clock").click();
  await tab(page, "Field").click();
  await expect(tile(page, "Ash")).toContainText(/30:00|29:\d\d/);
  await expect(tile(page, "Ash").getByRole("img", { name: "body 1 of 1" })).toBeVisible();
  await link(page, "Log").click();
  await expect(page.getByText("Correction for Ash: left arm severed")).toBeVisible();
});

test("the pad works by keyboard, and gives the focus back to its tile", async ({ page }) => {
  await startSession(page, ["Ash"]);
  const press = async (target) => {
    await target.focus();
    await page.keyboard.press("Enter");
  };
  await press(tile(page, "Ash"));
  await press(button(page, "double"));
  await press(part(page, "head"));
  await expect(part(page, "head")).toBeFocused();
  await press(button(page, "Undo"));
  await expect(button(page, "Put back")).toBeFocused();
  await press(button(page, "more"));
  await expect(page.getByRole("dialog", { name: "More" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(button(page, "more")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(tile(page, "Ash")).toBeFocused();
});

test("those already picked join with a walk-in", async ({ page }) => {
  await startCampaign(page);
  for (const name of ["Ash", "Bea"]) await addCharacter(page, name);
  await page.goto("./#/field/party");
  await button(page, "Everyone").click();
  await page.getByLabel("Walk-in's name").fill("Wren");
  await button(page, "Add walk-in").click();
  await expect(page.getByRole("button", { pressed: true })).toHaveCount(3);
  await link(page, "Back").click();
  await expect(page.locator(".tile")).toHaveCount(3);
});

test("the end of the page scrolls clear of the toast and the dock", async ({ page }) => {
  await tryExample(page);
  await button(page, "Halt").click();
  const last = page.locator("main .actions").last();
  await expect(async () => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const [row, toast] = [await last.boundingBox(), await page.locator(".toast").boundingBox()];
    expect(row.y + row.height).toBeLessThanOrEqual(toast.y);
  }).toPass({ timeout: 5000 });
});

test("the board follows a ruling while the pad is still open", async ({ page }) => {
  await startSession(page, ["Ash"]);
  await tile(page, "Ash").click();
  await tap(page, "shaken");
  await expect(tile(page, "Ash")).toContainText("shaken");
});

test("a ruling is saved by the time it shows, and quick taps build on it", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash"]);
  await tile(page, "Ash").click();
  await page.clock.pauseAt(GAME_NIGHT.getTime() + 3_600_000);
  await tap(page, "wounded");
  await expect(ruling(page)).toContainText("Now wounded in the torso.");
  await tap(page, "left leg");
  await expect(ruling(page)).toContainText("Now wounded in the left leg.");
  const other = await page.context().newPage();
  await other.goto("./#/log");
  await expect(other.locator(".log strong").filter({ hasText: "Ash set to" })).toHaveText(
    /left leg/,
  );
  await expect(page.locator(".vitals")).toContainText("wounded");
  await expect(part(page, "left leg")).toHaveAccessibleName("left leg, wounded");
});

test("the log pages back to its first entry, and strikes out on a later page", async ({ page }) => {
  await startSession(page, ["Ash"]);
  await tile(page, "Ash").click();
  for (let round = 0; round < 20; round++) await tap(page, "shaken", "fine");
  await page.goto("./#/log");
  const lines = page.locator(".log > li");
  await expect(lines).toHaveCount(30);
  await button(page, "Show earlier").click();
  await expect(lines).toHaveCount(60);
  await button(lines.nth(35), "Strike out").click();
  await expect(button(lines.nth(35), "Put back")).toBeVisible();
  for (let shown = 60; await button(page, "Show earlier").count(); shown = await lines.count()) {
    await button(page, "Show earlier").click();
    await expect(lines).not.toHaveCount(shown);
  }
  await expect(lines.last()).toContainText("Tree Mortal saved");
});

test("the log says who dies, lives or leaves when an entry is struck out", async ({ page }) => {
  await fakeClock(page);
  await startSession(page, ["Ash"]);
  await enter(page, "Ash", "dying");
  await enter(page, "Ash", "heal");
  await passTime(page, { minutes: 6 });
  await link(page, "Log").click();
  const line = (words) => page.locator(".log > li").filter({ hasText: words });
  const heal = line(/heal/i).first();
  await button(heal, "Strike out").click();
  await expect(heal.getByRole("alert")).toHaveText("Ash is now dead unless helped.");
  await screenshot(page, "log-struck-out");
  await button(heal, "Put back").click();
  await expect(heal.getByRole("alert")).toHaveText("Ash is no longer dead.");

  await button(line("Ash joined the campaign"), "Strike out").click();
  await expect(page.getByRole("alert")).toHaveText("Ash is no longer in the club.");
  await button(page.locator(".toast"), "Put back").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a blow that starts a fight is read out for its target, with a line for its bystanders", async ({
  page,
}) => {
  await tryExample(page);
  await button(page, "Rest all").click();
  await tile(page, "Isolde").click();
  await tap(page, "through", "left arm");
  await expect(ruling(page)).toContainText("THROUGH, left arm: wounded.");
  await expect(ruling(page)).toContainText(/Bran, .* and Hob: Their rest is lost/);
});

test("the board's clocks run on when a colleague takes away the monster whose pad is open", async ({
  page,
  context,
}) => {
  await startSession(page, ["Ash"]);
  await enter(page, "Ash", "dying");
  await trackSix(page, "Whisperer");
  await tile(page, "Whisperer 1").click();
  const other = await context.newPage();
  await other.goto("./#/field/monsters");
  await button(other, "Stop tracking").click();
  await page.bringToFront();
  await expect(page.locator(".tile")).toHaveCount(1);
  for (let tick = 0; tick < 3; tick++) {
    await expect(tile(page, "Ash")).not.toHaveText(await tile(page, "Ash").textContent());
  }
});

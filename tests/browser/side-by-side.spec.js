// Two referees do one job on two phones, apart, and then merge.
import { expectFitForUse, link, title } from "./club.js";
import { closeWeek, enterSwap, named, openPerson, slots } from "./desk.js";
import { backupOf, heading, joinByFile, openFile } from "./exchange.js";
import { endFight, enter, numberKey, openRow, tile } from "./field.js";
import { expect, test } from "./harness.js";
import { button, tab, tryExample } from "./start.js";

const strip = (page) => page.getByRole("region", { name: "Encounter" });

async function twoReferees(page, newPhone) {
  const { page: other } = await newPhone();
  await tryExample(page);
  await joinByFile(other, page);
  return [page, other];
}

async function each(phones, act) {
  for (const phone of phones) await act(phone);
}

/** Each opens the file that the other saved while they were apart. */
async function merge([first, second], settle) {
  const files = [await backupOf(second), await backupOf(first)];
  for (const [place, phone] of [first, second].entries()) {
    await openFile(phone, files[place]);
    await button(phone, "Catch up").click();
    await expect(heading(phone, "After catching up")).toBeVisible();
    await settle?.(phone);
    await expect(phone.getByText("Nothing clashes.")).toBeVisible();
  }
}

async function handOut(page, ...keys) {
  await link(strip(page), "Loot").click();
  for (const key of keys) await button(page, key).first().click();
  await button(page, "Hand it out, and go on").click();
}

async function begin(page) {
  await page.goto("./#/adventures");
  await link(page, /^The Drowned Toll/).click();
  await button(page, "Run it").click();
  await button(page, "Start").click();
}

async function carried(page, name) {
  await openPerson(page, name);
  return page.locator(".terms dt");
}

test("an adventure and a desk evening, both recorded alike, count once and raise nothing", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const both = await twoReferees(page, newPhone);
  const [first, second] = both;
  await each(both, begin);
  await each(both, (it) => handOut(it, "Bran: one more", "Bran: one more"));

  await each(both, (it) => button(strip(it), "Start").click());
  await enter(first, "Osric", "through", "left leg");
  await enter(second, "Tamsin", "single", "torso");
  await each(both, async (it) => {
    await button(it, "End fight").click();
    await numberKey(await openRow(it, "Bran"), "Potion", 1).click();
    await tab(it, "Field").click();
    await handOut(it, "Share evenly");
  });
  await enter(first, "Osric", "cure");

  // The second referee is now an encounter behind the first.
  const playOne = async (it) => {
    await button(strip(it), "Start").click();
    await endFight(it);
    await handOut(it, "Share evenly");
  };
  await each([first, first, second, second], playOne);
  await each(both, async (it) => {
    await button(strip(it), "Finish").click();
    await link(it, "End session").click();
    await button(it, "End session").click();
    await expect(title(it)).toHaveText("Session ended");
  });

  await each(both, async (it) => {
    await tab(it, "Week").click();
    await button(it, "Accept all that are legal (3)").click();
    await enterSwap(it, "Bran", "Drilled Grip", "Archery");
    await button(it, "Accept").click();
  });
  const week = +(await named(first, "button", "Close week").innerText()).match(/\d+/)[0];
  await each(both, (it) => closeWeek(it, week));

  await merge(both);
  await each(both, async (it) => {
    // Of 4, 12 and 30 coins, he gets 1, 2 and 4.
    await expect(await carried(it, "Bran")).toHaveText(["Potion ×1", "Coins ×7"]);
    await expect(named(slots(it), "link", "Archery")).toContainText("1 week of play");
    await tab(it, "Week").click();
    await expect(button(it, `Close week ${week + 1}`)).toBeVisible();
    await expect(heading(it, "Waiting (1)")).toBeVisible();
    await tab(it, "Field").click();
    await expect(tile(it, "Bran")).toHaveCount(0);
  });
});

test("loot given to two different people is shown both ways, and either can stand", async ({
  page,
  newPhone,
}) => {
  test.slow();
  const both = await twoReferees(page, newPhone);
  await each(both, begin);
  await handOut(both[0], "Bran: one more");
  await handOut(both[1], "Isolde: one more");

  await merge(both, async (it) => {
    await expect(it.getByRole("article")).toContainText(/Bran.*Isolde/);
    await expectFitForUse(it, "share-two-ways");
    await button(it, "Use the second").click();
  });
  await each(both, async (it) => {
    await expect(await carried(it, "Isolde")).toHaveText(["Potion ×1"]);
    await expect(await carried(it, "Bran")).toHaveCount(0);
  });
});

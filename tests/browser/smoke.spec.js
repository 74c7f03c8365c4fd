import { expect, test } from "./harness.js";
import { ENGINES, drive } from "./webdriver.js";

for (const engine of Object.keys(ENGINES)) {
  test(`first run, a ruling, a swap and a reload in ${engine}`, ({ site }) =>
    drive(engine, async ({ open, reload, tap, text }) => {
      const see = (words) => expect.poll(text, { timeout: 30_000 }).toMatch(words);
      const tab = (name) => tap(`//nav//a[contains(., '${name}')]`);
      await open(site.url);
      await see(/Ready offline/);
      await tap("//button[contains(., 'Try the example game')]");

      await tap("//button[contains(@class, 'tile')][contains(., 'Bran')]");
      await tap("//dialog//button[normalize-space() = 'cleave']");
      await tap("//dialog//*[starts-with(@aria-label, 'left leg,')]");
      await see(/CLEAVE, left leg: /);
      await tap("//dialog//button[normalize-space() = 'Done']");

      await tab("Week");
      await tap("//button[contains(., 'Accept all that are legal')]");
      await see(/Waiting \(1\)/i);

      await site.stop();
      await reload();
      await see(/Waiting \(1\)/i);
      await open(`${site.url}#/log`);
      await see(/cleave/i);
    }));
}

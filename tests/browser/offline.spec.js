import { cachedForOffline, expect, test } from "./harness.js";

test("after one visit the app opens with the server stopped", async ({ newPhone, site }) => {
  const phone = await newPhone();
  await phone.page.goto("./");
  await expect(phone.page.getByText("Ready offline")).toBeVisible();
  await cachedForOffline(phone.page);
  await site.stop();
  const page = await phone.restart();
  await expect(page.getByText("Ready offline")).toBeVisible();
});

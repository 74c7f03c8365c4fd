import { openFile } from "./exchange.js";
import { expect, expectAccessible, expectNoSidewaysScroll, screenshot, test } from "./harness.js";
import { button, tab, tryExample } from "./start.js";

test.use({ serviceWorkers: "block" });

const heading = (page, name) => page.getByRole("heading", { name });

for (const [what, file] of Object.entries({ wasm: /main_bg\.wasm$/, script: /main\.js$/ })) {
  test(`with no ${what}, the page says so and saves a file that restores`, async ({
    page,
    site,
    newPhone,
  }) => {
    await tryExample(page);
    await page.route(file, (route) => route.abort());
    await page.reload();
    await expect(heading(page, "could not start")).toBeFocused();
    await screenshot(page, "rescue");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    const download = page.waitForEvent("download");
    await button(page, "Save my data").click();

    const other = await newPhone();
    await openFile(other.page, await (await download).path());
    await button(other.page, "Add this club").click();
    await other.page.goto(`${site.url}#/people`);
    await expect(other.page.getByRole("link", { name: "Isolde" })).toBeVisible();

    await page.unroute(file);
    await button(page, "Reload").click();
    await expect(tab(page, "Field")).toBeVisible();
  });
}

test("a crash in play shows the panic's message, and a reload carries on", async ({ page, faults }) => {
  await tryExample(page);
  await expect(page.locator(".tile").first()).toBeVisible();
  // Yew cannot go on without new elements.
  await page.evaluate(() => {
    const real = document.createElement.bind(document);
    document.createElement = (tag) => real(["div", "ul", "li"].includes(tag) ? "not a tag" : tag);
    Node.prototype.cloneNode = () => real("not a tag");
  });
  await tab(page, "Week").click();
  await expect(heading(page, "has stopped")).toBeVisible();
  await expect(button(page, "Save my data")).toBeVisible();
  await expect(page.locator(".rescue pre")).toContainText(/panicked at .*\.rs:\d+.*cached element/s);
  await screenshot(page, "crash");
  await button(page, "Reload").click();
  await expect(tab(page, "Week")).toHaveAttribute("aria-current", "page");
  expect(faults.splice(0)).not.toEqual([]);
});

test("the page's policy allows only its own files and a relay's socket", async ({ page, faults }) => {
  await page.goto("./");
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  const sockets = "connect-src 'self' wss: ws://localhost:* ws://127.0.0.1:*;";
  expect(policy).toContain(sockets);
  expect(policy.replace(sockets, "")).not.toMatch(/'unsafe-|\*|https?:|wss?:/);
  await page.evaluate(() => {
    const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
    document.head.append(script);
  });
  await expect.poll(() => faults.join()).toContain("script-src");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  faults.length = 0;
});

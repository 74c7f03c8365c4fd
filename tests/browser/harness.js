// Fixtures and checks for the browser tests. See docs/programmers/development.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, chromium, expect } from "@playwright/test";
import axe from "axe-core";
import { phoneOptions, shellOptions } from "../../scripts/lib/chromium.js";
import { serve } from "../../scripts/lib/server.js";

export { expect };

/** Where fake clocks start: a Saturday evening. */
export const GAME_NIGHT = new Date("2026-03-07T19:00:00Z");

export const test = base.extend({
  /** The built site, under a sub-path on a port of its own. */
  site: async ({}, use) => {
    const site = await serve("dist", { path: "/club/aon/" });
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** Uncaught errors, panics, policy violations and outside requests. Any left fails the test. */
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  /** Whether touches keep their real times. Otherwise each seems to come a second after the last. */
  realTouches: [false, { option: true }],

  context: async ({ context, faults, site, realTouches }, use) => {
    await watch(context, faults, site);
    if (!realTouches) await context.addInitScript(spaceTouches);
    await use(context);
  },

  /** Starts another phone: a browser with its own profile, which survives a restart. */
  newPhone: async ({ site, faults }, use) => {
    const phones = [];
    await use(async (options = {}) => {
      const phone = new Phone(site, faults, options);
      phones.push(phone);
      await phone.start(options.time);
      return phone;
    });
    for (const phone of phones) await phone.discard();
  },
});

class Phone {
  #profile = mkdtempSync(join(tmpdir(), "aon-phone-"));

  constructor(site, faults, options) {
    Object.assign(this, { site, faults, options });
  }

  /** Opens the browser on a blank page. Given a time, its clock is fake and runs from then. */
  async start(time) {
    this.context = await chromium.launchPersistentContext(this.#profile, {
      ...shellOptions,
      ...phoneOptions,
      baseURL: this.site.url,
      ...this.options,
      args: [...shellOptions.args, ...(this.options.args ?? [])],
    });
    await watch(this.context, this.faults, this.site);
    await this.context.addInitScript(spaceTouches);
    if (time) await this.context.clock.install({ time });
    this.page = this.context.pages()[0];
  }

  /** Quits the browser and, `minutes` later by its clock, opens the same address again. */
  async restart({ minutes = 0 } = {}) {
    const address = this.page.url();
    const now = await this.page.evaluate(() => Date.now());
    await this.context.close();
    this.faked ||= Boolean(minutes || this.options.time);
    await this.start(this.faked && now + minutes * 60_000);
    await this.page.goto(address);
    return this.page;
  }

  async discard() {
    await this.context.close();
    rmSync(this.#profile, { recursive: true, force: true });
  }
}

/** A test taps faster than any hand, and the app would rightly take that for a bouncing finger. */
export function spaceTouches() {
  let touches = 0;
  addEventListener("pointerdown", () => (touches += 1), true);
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get() {
      return get.call(this) + touches * 1000;
    },
  });
}

async function watch(context, faults, site) {
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("console", (message) => {
    if (message.text().includes("panicked at")) faults.push(message.text());
  });
  context.on("request", (request) => {
    const url = request.url();
    if (url.startsWith("http") && !url.startsWith(site.url)) faults.push(`Asked for ${url}`);
  });
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => {
      throw new Error(`${event.violatedDirective} refused ${event.blockedURI}`);
    }),
  );
}

/** Gives the page and its other tabs a fake, running clock. Call it before `goto`. */
export const fakeClock = (page, time = GAME_NIGHT) => page.clock.install({ time });

/** Jumps a fake clock forward, as when a phone sleeps: each timer that fell due fires once. */
export const passTime = (page, { minutes = 0, seconds = 0 }) =>
  page.clock.fastForward((minutes * 60 + seconds) * 1000);

/** Waits until the service worker has cached everything and answers for this page. */
export const cachedForOffline = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export async function expectAccessible(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // A screen is checked in every theme, so axe is loaded once and only its findings come back.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
    );
  }, tags);
  expect(found).toEqual([]);
}

/** Checks the present screen at 320 px, and at its own width with 200% text. */
export async function expectNoSidewaysScroll(page) {
  const size = page.viewportSize();
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  const setText = (to) => page.evaluate((to) => (document.documentElement.style.fontSize = to), to);
  expect(await brokenWords(page), "words broken across lines").toEqual([]);
  await page.setViewportSize({ ...size, width: 320 });
  expect(await width(), "width at 320 px").toBeLessThanOrEqual(320);
  await page.setViewportSize(size);
  await setText("200%");
  expect(await width(), "width with 200% text").toBeLessThanOrEqual(size.width);
  await setText("");
}

/** Long names may have to break, but no word as short as the rules' own. */
const brokenWords = (page) =>
  page.evaluate(() => {
    const [broken, range] = [[], document.createRange()];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      for (const { 0: word, index } of text.data.matchAll(/(?<!\S)\p{L}{2,14}(?=[.,:]?(\s|$))/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = [...range.getClientRects()].filter((box) => box.width > 0);
        if (new Set(lines.map((box) => box.top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });

/** Saves test-results/screens/NAME.png. */
export const screenshot = (page, name, options) =>
  page.screenshot({ path: `test-results/screens/${name}.png`, caret: "initial", ...options });

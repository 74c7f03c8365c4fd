// A slowed phone with one site installed, and the ways to time it.
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/server.js";
import { launchOptions, phoneOptions } from "../scripts/lib/chromium.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {{ median: number, p95: number, runs: number }} Times */

const CPU_SLOWDOWN = 4;
/** About as quickly as a thumb moves between buttons. */
export const BETWEEN_TAPS_MS = 200;

/** Playwright would wait for ever for what a page never answers. */
const PATIENCE_MS = 120_000;

/** @param {Page} page @param {string} expression @returns {Promise<any>} */
export const ask = (page, expression) =>
  Promise.race([
    page.evaluate(`probe.${expression}`),
    pause(PATIENCE_MS, null, { ref: false }).then(() => Promise.reject(new Error(`No answer to ${expression}`))),
  ]);

/** @param {Page} page @param {string} address */
export const go = (page, address) => page.evaluate((address) => (location.hash = address), address);

export class Phone {
  /** @param {string} folder */
  static async with(folder) {
    const server = await serve(folder);
    const options = { ...launchOptions, ...phoneOptions, baseURL: server.url };
    // A temporary profile on disk. A plain context is private browsing, which nobody installs in.
    const context = await chromium.launchPersistentContext("", options);
    context.setDefaultTimeout(60_000);
    await context.addInitScript({ path: "bench/probe.js" });
    const page = await context.newPage();
    await page.goto("./");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await server.stop();
    // A page with none of the app's code, from which to set its storage.
    await page.goto("./icons/icon.svg");
    return new Phone(page);
  }

  /** @param {Page} blank */
  constructor(blank) {
    this.blank = blank;
  }

  /** @param {[string, string][]} items Everything that localStorage is to hold. */
  store(items) {
    return this.blank.evaluate((items) => {
      localStorage.clear();
      for (const [key, value] of items) localStorage.setItem(key, value);
    }, items);
  }

  /**
   * Launches the app in a new page, and closes it after `use`.
   * @template T
   * @param {(page: Page, launchMs: number) => Promise<T> | T} use
   * @param {object} [options]
   * @param {number} [options.rate]
   * @param {"launched" | "welcomed" | "counted"} [options.until]
   * @param {(tools: import("@playwright/test").CDPSession) => Promise<void>} [options.before]
   */
  async launch(use, { rate = CPU_SLOWDOWN, until = "launched", before } = {}) {
    const page = await this.blank.context().newPage();
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate });
    await before?.(tools);
    await page.goto("./", { waitUntil: "commit" });
    const result = await use(page, await ask(page, until));
    await page.close();
    return result;
  }

  launchMs() {
    return this.launch((_, ms) => ms);
  }

  version() {
    return this.blank.context().browser()?.version();
  }

  close() {
    return this.blank.context().close();
  }
}

/**
 * Finds a button, and gives a way to touch it. Playwright's locators are not used for timed taps,
 * because they add listeners of their own to the page.
 * @param {Page} page
 * @param {string} name
 */
export async function finger(page, name) {
  const [x, y] = await ask(page, `middleOf(${JSON.stringify(name)})`);
  return () => page.touchscreen.tap(x, y);
}

/**
 * Milliseconds from the input that `act` makes until the answer is painted.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @param {[selector: string, text?: string]} answer
 * @returns {Promise<number>}
 */
export async function timeTo(page, act, ...answer) {
  await page.evaluate(`void (probe.answered = probe.painted(...${JSON.stringify(answer)}))`);
  await pause(BETWEEN_TAPS_MS);
  await act();
  return ask(page, "answered");
}

/**
 * Like `timeTo`, for an input whose answer cannot be foretold.
 * @param {Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<number>}
 */
export async function timeToSettle(page, act) {
  await page.evaluate("void (probe.answered = probe.settled())");
  await act();
  return ask(page, "answered");
}

/** @param {number[]} values @returns {Times} */
export function spreadOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const percentile = (/** @type {number} */ share) => sorted[Math.ceil(sorted.length * share) - 1];
  return { median: percentile(0.5), p95: percentile(0.95), runs: sorted.length };
}

/** @param {number} runs @param {() => Promise<number>} measure */
export async function timesOf(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return spreadOf(values);
}

/** @template {Times} T @param {T[]} all */
export function slowestOf(all) {
  return all.reduce((slowest, each) => (each.median > slowest.median ? each : slowest));
}

// A slowed phone with one site installed, and the ways to time it.
import { chromium } from "@playwright/test";
import { serve } from "../scripts/lib/server.js";
import { launchOptions, phoneOptions } from "../scripts/lib/chromium.js";

/** @typedef {import("@playwright/test").Page} Page */

const CPU_SLOWDOWN = 4;

/** @param {Page} page @param {string} expression @returns {Promise<any>} */
export const ask = (page, expression) => page.evaluate(`probe.${expression}`);

export class Phone {
  memoryPeak = 0;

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
   */
  async launch(use) {
    const page = await this.blank.context().newPage();
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await page.goto("./", { waitUntil: "commit" });
    const result = await use(page, await ask(page, "launched"));
    this.memoryPeak = Math.max(this.memoryPeak, await ask(page, "memory()"));
    await page.close();
    return result;
  }

  launchMs() {
    return this.launch((_, ms) => ms);
  }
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
  await act();
  return ask(page, "answered");
}

/** @param {number[]} values */
export function percentile(values, share = 0.5) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/** @param {number} runs @param {() => Promise<number>} measure */
export async function medianOf(runs, measure) {
  const values = [];
  while (values.length < runs) values.push(await measure());
  return percentile(values);
}

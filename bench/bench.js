// What the measures share: a phone with the app, another with the floor, and the floor's times.
import { Phone, ask, finger, timeTo, timesOf } from "./phone.js";
import { ratioRow, timeRow } from "./report.js";

/** @typedef {import("./generated.js").Campaign} Campaign */
/** @typedef {import("./phone.js").Times} Times */

export const RELAUNCHES = 15;
export const TAPS = 60;

export class Bench {
  /** The wasm memory's largest size with each campaign. @type {Map<Campaign, number>} */
  memoryPeaks = new Map();
  /** The latest, once any have been timed. @type {Times | undefined} */
  floorRelaunches;
  /** @type {Times | undefined} */
  floorTaps;
  /** With the usual campaign and no link. @type {Times | undefined} */
  usualTaps;

  /** @param {string} site */
  static async on(site) {
    return new Bench(site, await Phone.with(site), await Phone.with("target/floor-site"));
  }

  /** @param {string} site @param {Phone} phone @param {Phone} floor */
  constructor(site, phone, floor) {
    this.site = site;
    this.phone = phone;
    this.floor = floor;
  }

  /**
   * Launches the app with nothing stored but a campaign, or some of its items.
   * @template T
   * @param {Campaign} campaign
   * @param {(page: import("@playwright/test").Page, launchMs: number) => Promise<T> | T} use
   */
  async afresh(campaign, use, items = campaign.stored) {
    await this.phone.store(items);
    return this.phone.launch(async (page, launchMs) => {
      const result = await use(page, launchMs);
      this.memoryPeaks.set(campaign, Math.max(this.memoryPeaks.get(campaign) ?? 0, await ask(page, "memory()")));
      return result;
    });
  }

  /** @param {string} what @param {Times} times @param {number | undefined} budget */
  async inRelaunches(what, times, budget) {
    if (!this.floorRelaunches) {
      this.floorRelaunches = await timesOf(RELAUNCHES, () => this.floor.launchMs());
      timeRow("The floor's relaunch", this.floorRelaunches);
    }
    ratioRow(what, times, budget, "floor's relaunch", this.floorRelaunches);
  }

  /** @param {string} what @param {Times} times @param {number} budget */
  async inTaps(what, times, budget) {
    if (!this.floorTaps) {
      this.floorTaps = await this.floor.launch(async (page) => {
        const count = await finger(page, "0");
        return timesOf(TAPS, () => timeTo(page, count, "button"));
      });
      timeRow("The floor's tap", this.floorTaps);
    }
    ratioRow(what, times, budget, "floor's tap", this.floorTaps);
  }

  async close() {
    await Promise.all([this.phone.close(), this.floor.close()]);
  }
}

// CPU profiles of the release build, as tables of the functions that take longest.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { codeOf, seal } from "../scripts/lib/site.js";
import { openLog, openMerge, openPad, openSearch, searchesOf } from "./campaign.js";
import { TEN_TIMES, USUAL } from "./generated.js";
import { BETWEEN_TAPS_MS } from "./phone.js";

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {import("@playwright/test").CDPSession} Tools */

const LAUNCHES = 5;
const ROUNDS_OF_TAPS = 15;
const SAMPLE_MICROSECONDS = 250;
const ROWS = 30;
/** Yew's scheduler and the standard library are on every stack, so only these are summed. */
const OURS = /aon_app|rules_core/;

/** A copy of dist/ whose wasm keeps its functions' names, from what Trunk gave to wasm-opt. */
export function siteWithNames() {
  const site = "target/bench/named-site";
  rmSync(site, { recursive: true, force: true });
  cpSync("dist", site, { recursive: true });
  const [, level, options] = readFileSync("www/index.html", "utf8").match(/data-wasm-opt="(.)" data-wasm-opt-params="(.*?)"/) ?? [];
  const [from, to] = ["target/wasm-bindgen/release", join(site, codeOf(site))].map((folder) => join(folder, "main_bg.wasm"));
  execFileSync("wasm-opt", [`-O${level}`, "--debuginfo", ...options.split(" "), from, "--output", to]);
  seal(site);
  return site;
}

/** @param {Bench} bench */
export async function relaunch(bench) {
  for (const campaign of [USUAL, TEN_TIMES]) {
    const profile = new Profile();
    await bench.afresh(campaign, () => {});
    for (let run = 0; run < LAUNCHES; run++) {
      await bench.phone.launch(() => profile.stop(), { before: (tools) => profile.start(tools) });
    }
    profile.print(`A relaunch, ${campaign.name}`, LAUNCHES);
  }
}

/** The clock's ticks between the taps count too. @param {Bench} bench */
export async function tap(bench) {
  for (const campaign of [USUAL, TEN_TIMES]) {
    const profile = new Profile();
    await bench.afresh(campaign, async (page) => {
      const keys = Object.values(await openPad(page));
      const round = async () => {
        for (const key of keys) await pause(BETWEEN_TAPS_MS).then(key);
      };
      // A function's first call compiles it.
      await round();
      await profile.start(await page.context().newCDPSession(page));
      for (let count = 0; count < ROUNDS_OF_TAPS; count++) await round();
      await profile.stop();
      profile.print(`A tap, ${campaign.name}`, ROUNDS_OF_TAPS * keys.length);
    });
  }
}

/** @param {Bench} bench */
export async function undo(bench) {
  for (const campaign of [USUAL, TEN_TIMES]) {
    await bench.afresh(campaign, async (page) => once(page, `An undo, ${campaign.name}`, await openLog(page)));
  }
}

/** @param {Bench} bench */
export async function merge(bench) {
  await bench.afresh(USUAL, async (page) => once(page, "A merge, usual", await openMerge(page, USUAL)));
}

/** @param {Bench} bench */
export async function search(bench) {
  await bench.afresh(USUAL, async (page) => {
    for (const search of await searchesOf(page)) await once(page, `Typing in ${search[0]}`, await openSearch(page, search));
  });
}

/** @param {import("@playwright/test").Page} page @param {string} title @param {() => Promise<unknown>} act */
async function once(page, title, act) {
  const profile = new Profile();
  await profile.start(await page.context().newCDPSession(page));
  await act();
  await profile.stop();
  profile.print(title, 1);
}

class Profile {
  /** Milliseconds in each function itself. @type {Map<string, number>} */
  own = new Map();
  /** The same, with what it calls. @type {Map<string, number>} */
  whole = new Map();
  /** @type {Tools | undefined} */
  tools;

  /** @param {Tools} tools */
  async start(tools) {
    this.tools = tools;
    await tools.send("Profiler.enable");
    await tools.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
    await tools.send("Profiler.start");
  }

  async stop() {
    if (!this.tools) return;
    const { nodes, samples = [], timeDeltas = [] } = (await this.tools.send("Profiler.stop")).profile;
    // Each node comes after its caller.
    const stacks = new Map([[nodes[0].id, /** @type {string[]} */ ([])]]);
    for (const { id, callFrame, children = [] } of nodes) {
      const stack = [nameOf(callFrame.functionName), ...(stacks.get(id) ?? [])];
      for (const each of [id, ...children]) stacks.set(each, stack);
    }
    samples.forEach((id, index) => {
      const [stack, time] = [stacks.get(id) ?? [], timeDeltas[index] / 1000];
      if (stack[0] === "(idle)") return;
      add(this.own, stack[0], time);
      for (const name of new Set(stack)) if (OURS.test(name)) add(this.whole, name, time);
    });
  }

  /** @param {string} title @param {number} runs */
  print(title, runs) {
    const all = [...this.own.values()].reduce((sum, time) => sum + time, 0);
    console.log(`## ${title}: busy for ${(all / runs).toFixed(1)} ms\n`);
    for (const [what, times] of Object.entries({ "By itself": this.own, "Ours, with what it calls": this.whole })) {
      console.log(`| ${what} | ms | Share |\n|---|---|---|`);
      for (const [name, time] of [...times].sort((a, b) => b[1] - a[1]).slice(0, ROWS)) {
        console.log(`| \`${name}\` | ${(time / runs).toFixed(1)} | ${((100 * time) / all).toFixed(1)} % |`);
      }
      console.log();
    }
  }
}

/** Without the hash that ends a Rust symbol. @param {string} symbol */
function nameOf(symbol) {
  return symbol.replace(/^\$|::h[0-9a-f]{16}(\.\d+)?$/g, "") || "(anonymous)";
}

/** @param {Map<string, number>} times @param {string} name @param {number} time */
function add(times, name, time) {
  times.set(name, (times.get(name) ?? 0) + time);
}

// Prints each budget beside its measurement. The method is in docs/programmers/performance.md.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { Bench } from "./bench.js";
import * as campaign from "./campaign.js";
import * as example from "./example.js";
import * as link from "./link.js";
import * as profiles from "./profile.js";
import { heading, row } from "./report.js";
import * as setting from "./setting.js";

/** @typedef {Record<string, (bench: Bench) => Promise<void> | void>} Measures */

/** @type {Measures} */
const MEASURES = {
  size: setting.size,
  slowing: setting.slowing,
  relaunch: campaign.relaunch,
  counts: campaign.counts,
  tap: campaign.tap,
  undo: campaign.undo,
  merge: campaign.merge,
  replay: campaign.replay,
  search: campaign.search,
  chronicle: campaign.chronicle,
  storage: campaign.storage,
  route: example.route,
  rating: example.rating,
  idle: example.idle,
  link: link.pair,
  "weak-signal": link.weakSignal,
  event: link.event,
  cluster: link.cluster,
};

/** @type {Measures} */
const PROFILES = {
  relaunch: profiles.relaunch,
  tap: profiles.tap,
  undo: profiles.undo,
  merge: profiles.merge,
  search: profiles.search,
};

const { values, positionals } = parseArgs({ options: { profile: { type: "boolean" } }, allowPositionals: true });
const known = values.profile ? PROFILES : MEASURES;
const unknown = positionals.find((name) => !Object.hasOwn(known, name));
if (unknown) {
  console.error(`"${unknown}" is not one of: ${Object.keys(known).join(", ")}.`);
  process.exit(1);
}

const bench = await Bench.on(values.profile ? profiles.siteWithNames() : "dist");
try {
  console.log(`Chromium ${bench.phone.version()}, ${cpus().length} x ${cpus()[0].model}\n`);
  if (!values.profile) heading();
  for (const name of positionals.length > 0 ? positionals : Object.keys(known)) await known[name](bench);
  if (!values.profile) {
    for (const [{ name, scale }, bytes] of bench.memoryPeaks) {
      row(`Peak wasm memory, ${name}`, bytes / 1e6, "MB", scale === 10 ? 64 : undefined);
    }
  }
} finally {
  await bench.close();
}

// The campaigns that are measured. Each is played out when it is first needed, and ends then.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { filesIn } from "../scripts/lib/site.js";

export class Campaign {
  /** @type {[string, string][] | undefined} */
  #stored;

  /** @param {string} name @param {number | "old"} scale */
  constructor(name, scale) {
    this.name = name;
    this.scale = scale;
    this.folder = `target/bench/${scale}`;
    /** A file of 500 entries that another phone made on the last evening. */
    this.colleague = `${this.folder}/colleague.txt`;
  }

  /** A phone's localStorage. */
  get stored() {
    return (this.#stored ??= this.#generate());
  }

  #generate() {
    mkdirSync(this.folder, { recursive: true });
    execFileSync("target/release/examples/generate", [`${this.scale}`, `${Date.now()}`, this.folder]);
    /** @type {[string, string][]} */
    const stored = Object.entries(JSON.parse(readFileSync(`${this.folder}/storage.json`, "utf8")));
    requireSameRules(stored);
    return stored;
  }
}

export const USUAL = new Campaign("usual", 1);
export const TEN_TIMES = new Campaign("ten times", 10);
export const OLD_CLUB = new Campaign("old club", "old");

/**
 * A checkpoint made by other source is ignored, and every launch would be a full replay.
 * @param {[string, string][]} stored
 */
function requireSameRules(stored) {
  const revision = stored.find(([key]) => key.endsWith("/checkpoint/latest"))?.[1].split(":")[0];
  const isBuiltIn = (/** @type {string} */ file) => revision && readFileSync(`dist/${file}`).includes(revision);
  if (!filesIn("dist").some(isBuiltIn)) throw new Error("dist/ is out of date. Build it again.");
}

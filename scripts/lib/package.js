import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { filesIn } from "./site.js";

const OUT = resolve("packages");
const STAGE = "target/npm";

const crate = execFileSync("cargo", ["pkgid", "rules-core"], { encoding: "utf8" });
const version = crate.trim().split(/[#@]/).at(-1);

for (const folder of [OUT, STAGE]) rmSync(folder, { recursive: true, force: true });
mkdirSync(OUT);

const site = filesIn("dist").map((file) => [file, readFileSync(join("dist", file))]);
writeFileSync(join(OUT, `aon-referee-${version}.zip`), zipSync(Object.fromEntries(site)));

cpSync("rules-js/npm", STAGE, { recursive: true });
cpSync("target/bindings/rules/rules_bg.wasm", join(STAGE, "rules_bg.wasm"));
cpSync("docs/programmers/api.md", join(STAGE, "README.md"));
const bundle = /** @type {const} */ ({ bundle: true, format: "esm", outdir: STAGE });
await build({ ...bundle, entryPoints: ["rules-js/node.js"], platform: "node" });
await build({ ...bundle, entryPoints: ["rules-js/web.js"], target: "es2022" });
execFileSync("npm", ["pkg", "set", `version=${version}`], { cwd: STAGE });
execFileSync("npm", ["pack", "--silent", "--pack-destination", OUT], { cwd: STAGE });

for (const file of filesIn(OUT)) console.log(join("packages", file));

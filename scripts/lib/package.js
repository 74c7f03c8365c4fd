import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { zipSync } from "fflate";
import { bundle, filesIn } from "./site.js";
import { buildWasm } from "./wasm.js";

const OUT = resolve("packages");
const STAGE = "target/npm";

const crate = execFileSync("cargo", ["pkgid", "rules-core"], { encoding: "utf8" });
const version = crate.trim().split(/[#@]/).at(-1);

for (const folder of [OUT, STAGE]) rmSync(folder, { recursive: true, force: true });
mkdirSync(OUT);

const site = filesIn("dist").map((file) => [file, readFileSync(join("dist", file))]);
writeFileSync(join(OUT, `aon-referee-${version}.zip`), zipSync(Object.fromEntries(site)));

const [wasm] = await buildWasm({ name: "rules", select: ["--package", "rules-js"] });
cpSync("rules-js/npm", STAGE, { recursive: true });
cpSync(wasm, join(STAGE, basename(wasm)));
cpSync("docs/api.md", join(STAGE, "README.md"));
await bundle("rules-js/node.js", join(STAGE, "node.js"), { minify: false, platform: "node" });
await bundle("rules-js/web.js", join(STAGE, "web.js"), { minify: false });
execFileSync("npm", ["pkg", "set", `version=${version}`], { cwd: STAGE });
execFileSync("npm", ["pack", "--silent", "--pack-destination", OUT], { cwd: STAGE });

for (const file of filesIn(OUT)) console.log(join("packages", file));

// Compiles a crate to wasm and makes it loadable.
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";

const TARGET = "wasm32-unknown-unknown";

// The standard library rebuilt for size, with a bare trap for each panic and no `{:?}` text.
// These options are unstable, which is why setup.sh fixes the version of Rust.
const RUSTFLAGS = [
  "-Zunstable-options",
  "-Cpanic=immediate-abort",
  "-Zlocation-detail=none",
  "-Zfmt-debug=none",
];
const SMALLEST = [
  "-Zbuild-std=std,panic_abort",
  "-Zbuild-std-features=optimize_for_size",
  `--config=target.${TARGET}.rustflags=${JSON.stringify(RUSTFLAGS)}`,
];

// What Rust's wasm target uses; Safari has had all of them since 15.
const FEATURES = [
  "bulk-memory",
  "multivalue",
  "mutable-globals",
  "nontrapping-float-to-int",
  "reference-types",
  "sign-ext",
].map((feature) => `--enable-${feature}`);

/** Binaryen warns of names that it cannot use. A failure still throws with its words. */
const QUIET = /** @type {const} */ ({ stdio: "pipe", maxBuffer: Infinity });

/** The parts that no launch waits for. See www/parts.js. */
const PACKED = ["rest.wasm", "tabletop.wasm"];

/**
 * @typedef {object} Crate
 * @property {string} name The stem of the files that are written.
 * @property {string[]} select Cargo's arguments that choose the package and its target.
 * @property {boolean} [dev] Build quickly, without optimising.
 * @property {boolean} [split] Cut out the on-demand parts.
 */

/**
 * Writes NAME.js, its types, NAME_bg.wasm and any parts to target/bindings/NAME/, which
 * JavaScript imports as `#wasm/NAME/`.
 * @param {Crate} crate
 * @returns {Promise<string[]>} The wasm files.
 */
export async function buildWasm(crate) {
  const folder = join("target/bindings", crate.name);
  const compiled = compile(crate);
  rmSync(folder, { recursive: true, force: true });
  const mode = crate.split ? "split" : "whole";
  wasmLink(mode, compiled, folder, crate.name);
  if (crate.split) joinGame(folder);
  const files = wasmIn(folder);
  if (!crate.dev) await Promise.all(files.map(optimise));
  return files.map((file) => (PACKED.includes(basename(file)) ? pack(file) : file));
}

/** @param {string} folder */
function wasmIn(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".wasm"));
  return names.map((name) => join(folder, name));
}

/**
 * The splitter writes a file for each set of parts that share code. Joined with the game's own,
 * they make one module, so a launch fetches and instantiates one file.
 * @param {string} folder
 */
function joinGame(folder) {
  for (const name of PACKED) renameSync(join(folder, `split_${name}`), join(folder, name));
  const pieces = wasmIn(folder).filter((file) => /^(chunk|split)_/.test(basename(file)));
  // Each piece imports the main module's memory. Through this go-between they import it once.
  const between = join(folder, "between.wat");
  writeFileSync(between, goBetween(pieces[0]));
  const inputs = [between, "__wasm_split", ...pieces.flatMap((file) => [file, basename(file)])];
  const output = ["-g", "-o", join(folder, "game.wasm")];
  const features = [...FEATURES, "--enable-multimemory"];
  execFileSync("node_modules/.bin/wasm-merge", [...inputs, ...features, ...output], QUIET);
  for (const file of [between, ...pieces]) rmSync(file);
}

/**
 * A module, as text, that imports from `main` and exports again whatever this piece imports.
 * @param {string} piece
 */
function goBetween(piece) {
  const text = execFileSync("node_modules/.bin/wasm-dis", [piece, ...FEATURES], QUIET);
  const imports = [...`${text}`.matchAll(/\(import "__wasm_split" ("\w+") \((\w+) (\S+) .*/g)];
  const each = imports.map(([line, name, kind, id]) => [
    line.replace('"__wasm_split"', '"main"'),
    `(export ${name} (${kind} ${id}))`,
  ]);
  return `(module ${each.flat().join("\n")})`;
}

/** @param {string[]} words */
function wasmLink(...words) {
  execFileSync(process.env.WASM_LINK ?? "wasm-link", words, { stdio: "inherit" });
}

/** @param {string} file */
function pack(file) {
  wasmLink("pack", file, `${file}.xz`);
  return `${file}.xz`;
}

/** @param {Crate} crate */
function compile({ select, dev, split }) {
  const command = ["rustc", ...select, "--target", TARGET];
  command.push("--message-format", "json-render-diagnostics");
  if (!dev) command.push("--release", ...SMALLEST);
  if (split) command.push("--features", "split", "--", "-Clink-arg=--emit-relocs");
  const messages = execFileSync("cargo", command, {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
    env: dev ? process.env : { ...process.env, RUSTC_BOOTSTRAP: "1" },
  });
  return messages
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).filenames ?? [])
    .findLast((file) => file.endsWith(".wasm"));
}

/** @param {string} file */
function optimise(file) {
  const flags = ["-Oz", "--reorder-functions", ...FEATURES];
  // A browser compiles each function at its first call, so a launch gains from having fewer. Larger
  // limits cost bytes, and bring in code that a launch never runs.
  flags.push("--always-inline-max-function-size=14", "--one-caller-inline-max-function-size=60");
  flags.push("--strip-debug", "--strip-producers", "--strip-target-features");
  return promisify(execFile)("node_modules/.bin/wasm-opt", [file, ...flags, "-o", file]);
}

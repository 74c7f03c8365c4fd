// Compiles a crate to wasm and makes it loadable.
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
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
];

/** The parts that no launch waits for. See www/parts.js. */
const PACKED = ["split_rest.wasm", "split_tabletop.wasm"];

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
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(".wasm"))
    .map((file) => join(folder, file));
  if (!crate.dev) await Promise.all(files.map(optimise));
  return files.map((file) => (PACKED.includes(basename(file)) ? pack(file) : file));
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
  // Inlining gains nothing once gzipped, and takes half the time.
  const flags = ["-Oz", "--skip-pass=inlining-optimizing", "--reorder-functions"];
  flags.push(...FEATURES.map((feature) => `--enable-${feature}`));
  flags.push("--strip-debug", "--strip-producers", "--strip-target-features");
  return promisify(execFile)("node_modules/.bin/wasm-opt", [file, ...flags, "-o", file]);
}

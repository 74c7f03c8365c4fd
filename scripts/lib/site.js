// Puts the site together around compiled wasm.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { build, transform } from "esbuild";

const BROWSERS = ["chrome97", "firefox102", "safari16"];

/**
 * Every file under a folder, relative to it, in name order.
 * @param {string} folder
 */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
}

/**
 * Bundles a script and what it imports into one file.
 * @param {string} source
 * @param {string} outfile
 * @param {import("esbuild").BuildOptions} [options]
 */
export function bundle(source, outfile, options) {
  // wasm-bindgen lists the loader of the parts once for each part.
  const logOverride = /** @type {const} */ ({ "duplicate-object-key": "silent" });
  const common = { bundle: true, minify: true, target: BROWSERS, logOverride };
  return build({ entryPoints: [source], outfile, format: "esm", ...common, ...options });
}

/** @type {import("esbuild").Plugin} */
const ourLoaderOfParts = {
  name: "our-loader-of-parts",
  setup(esbuild) {
    esbuild.onResolve({ filter: /__wasm_split\.js$/ }, () => ({ path: resolve("www/parts.js") }));
  },
};

/**
 * Writes the page, its code and its data to `site`, which is emptied first.
 * @param {string} site
 * @param {string[]} wasmFiles The app's main module and its parts.
 * @param {string} [entry] The script that starts the wasm.
 * @param {string} [css] In place of the app's styles.
 */
export async function writePage(site, wasmFiles, entry = "www/start.js", css) {
  const code = "target/code";
  for (const folder of [site, code]) rmSync(folder, { recursive: true, force: true });
  await bundle(entry, join(code, "app.js"), { plugins: [ourLoaderOfParts] });
  // The decoder asks for Node's web streams, which in a browser are globals.
  const streams = { external: ["stream/web"], banner: { js: "const require=()=>globalThis;" } };
  const anyPacked = wasmFiles.some((file) => file.endsWith(".xz"));
  if (anyPacked) await bundle("www/xz.js", join(code, "xz.js"), streams);
  await bundle("www/early.js", join(code, "early.js"), { format: "iife" });
  writeFileSync(join(code, "app.css"), css ?? (await styles()));
  for (const file of wasmFiles) cpSync(file, join(code, basename(file)));

  // A part fits only the main module that it was cut from, so each build has its own folder.
  const codeName = `code-${digestOf(code)}`;
  cpSync(code, join(site, codeName), { recursive: true });
  const page = readFileSync("www/index.html", "utf8").replaceAll("%CODE%", codeName);
  writeFileSync(join(site, "index.html"), page.replace(/^ +/gm, ""));

  cpSync("www/manifest.webmanifest", join(site, "manifest.webmanifest"));
  cpSync("www/icons", join(site, "icons"), { recursive: true });
  for (const folder of ["rules-core/data", "www/data"]) {
    for (const file of filesIn(folder)) cpSync(join(folder, file), join(site, "data", file));
  }
}

async function styles() {
  const sheets = filesIn("www/styles").map((file) => readFileSync(join("www/styles", file), "utf8"));
  const result = await transform(sheets.join("\n"), {
    loader: "css",
    minify: true,
    target: BROWSERS,
    logLevel: "warning",
  });
  return result.code;
}

/**
 * Writes the service worker, which names every other file in `site`. So it comes last.
 * @param {string} site
 */
export async function writeServiceWorker(site) {
  rmSync(join(site, "sw.js"), { force: true });
  const files = filesIn(site).filter((file) => file !== "index.html");
  /** @param {string} file */
  const integrity = (file) =>
    `sha256-${createHash("sha256").update(readFileSync(join(site, file))).digest("base64")}`;
  const release = {
    version: digestOf(site),
    code: readdirSync(site).find((name) => name.startsWith("code-")),
    files: Object.fromEntries(files.map((file) => [file, integrity(file)])),
  };
  await bundle("www/sw.js", join(site, "sw.js"), {
    format: "iife",
    define: { RELEASE: JSON.stringify(release) },
  });
}

/** @param {string} folder */
function digestOf(folder) {
  const hash = createHash("sha256");
  for (const file of filesIn(folder)) hash.update(file).update(readFileSync(join(folder, file)));
  return hash.digest("hex").slice(0, 10);
}

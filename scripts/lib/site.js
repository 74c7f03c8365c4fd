// A built site as a folder of files.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

/**
 * Every file under a folder, as addresses relative to it, in name order.
 * @param {string} folder
 */
export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .sort();
}

/**
 * What a phone keeps, to work offline. The workbook reader is fetched when a workbook is opened:
 * few people ever open one, and with it the site would be past its limit on bytes.
 * @param {string} site
 */
export function offlineFilesIn(site) {
  return filesIn(site).filter((file) => !/^code[^/]*\/workbook\//.test(file));
}

/**
 * The name of the folder that holds a site's scripts, styles and wasm.
 * @param {string} site
 */
export function codeOf(site) {
  const code = readdirSync(site).find((name) => /^code(-|$)/.test(name));
  if (!code) throw new Error(`${site} has no code folder. Build it again.`);
  return code;
}

/**
 * @param {string} file
 * @param {(text: string) => string} change
 */
export function rewrite(file, change) {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

/**
 * Makes the files in `site` one release. The code's folder is named by its digest, so that no
 * cache can pair one build's script with another's wasm, and the service worker lists what it keeps.
 * @param {string} site
 */
export function seal(site) {
  const unsealed = codeOf(site);
  const code = `code-${digestOf(join(site, unsealed))}`;
  renameSync(join(site, unsealed), join(site, code));
  rewrite(join(site, "index.html"), (page) => page.replaceAll(`"${unsealed}/`, `"${code}/`));

  rmSync(join(site, "sw.js"), { force: true });
  const files = offlineFilesIn(site)
    .filter((file) => file !== "index.html")
    .map((file) => [file, integrityOf(join(site, file))]);
  const release = { version: digestOf(site), code, files: Object.fromEntries(files) };
  const worker = readFileSync(new URL("../../www/sw.js", import.meta.url), "utf8");
  writeFileSync(join(site, "sw.js"), `const RELEASE = ${JSON.stringify(release)};\n\n${worker}`);
}

/** @param {string} file */
function integrityOf(file) {
  return `sha256-${createHash("sha256").update(readFileSync(file)).digest("base64")}`;
}

/** @param {string} folder */
function digestOf(folder) {
  const hash = createHash("sha256");
  for (const file of filesIn(folder)) hash.update(file).update(readFileSync(join(folder, file)));
  return hash.digest("hex").slice(0, 10);
}

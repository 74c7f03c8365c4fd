// Trunk's post-build hook. It works on the staged site, before that replaces dist/.
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync, transformSync } from "esbuild";
import { firstFight } from "./first-fight.js";
import { filesIn, rewrite, seal } from "./site.js";

const BROWSERS = ["ios16.4", "chrome108", "firefox128"];

const site = process.env.TRUNK_STAGING_DIR;
if (!site) throw new Error("This is run by Trunk. Use `trunk build` or scripts/build.");
const code = join(site, "code");

// Each file that must arrive before the first paint costs a launch some time.
joinFolder(join(code, "styles"), ".css", (sheet) => sheet);
joinFolder(join(code, "early"), ".js", (script) => `(() => {\n${script}})();\n`);

// old-browser.js stays as it is written, for browsers that read no newer syntax.
for (const file of filesIn(code).filter((file) => /(?<!old-browser)\.(js|css)$/.test(file))) {
  const loader = file.endsWith(".css") ? "css" : "js";
  rewrite(join(code, file), (text) => transformSync(text, { loader, minify: true, target: BROWSERS }).code);
}

// The benchmark's floor has neither.
if (readFileSync(join(site, "index.html"), "utf8").includes("code/start.js")) {
  buildSync({
    absWorkingDir: fileURLToPath(new URL("../../www", import.meta.url)),
    entryPoints: { start: "start.js", link: "link/main.js" },
    external: ["./main.js"],
    outdir: code,
    bundle: true,
    format: "esm",
    minify: true,
    target: BROWSERS,
  });
}

rewrite(join(site, "index.html"), (page) =>
  page
    .replace("%WASM_BYTES%", () => `${statSync(join(code, "main_bg.wasm")).size}`)
    .replace("%FIRST_FIGHT%", firstFight)
    // Trunk leaves the app's own link behind when it injects no script.
    .replace(/<link data-trunk[^>]*>\s*/g, ""),
);
seal(site);

/**
 * Replaces a folder with one file of the same name, which holds its files in name order.
 * @param {string} folder
 * @param {string} extension
 * @param {(text: string) => string} wrap
 */
function joinFolder(folder, extension, wrap) {
  const texts = filesIn(folder)
    .filter((file) => file.endsWith(extension))
    .map((file) => wrap(readFileSync(join(folder, file), "utf8")));
  writeFileSync(folder + extension, texts.join("\n"));
  rmSync(folder, { recursive: true, force: true });
}

import { cpSync, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { bundle, writePage, writeServiceWorker } from "./site.js";
import { buildWasm } from "./wasm.js";

const SITE = "dist";
const { dev } = parseArgs({ options: { dev: { type: "boolean" } } }).values;

const select = ["--package", "aon-app", "--bin", "main"];
await writePage(SITE, await buildWasm({ name: "app", select, dev, split: !dev }));

if (existsSync("qr-worker")) {
  const [wasm] = await buildWasm({ name: "qr", select: ["--package", "qr-worker", "--lib"], dev });
  cpSync(wasm, join(SITE, basename(wasm)));
  await bundle("www/qr-worker.js", join(SITE, "qr-worker.js"));
}

await writeServiceWorker(SITE);

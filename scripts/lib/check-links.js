// Fails if a relative link in the docs or the rule book leads to no file, or to no heading in it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "./site.js";

/** A page without its blocks of code. @param {string} file */
const proseOf = (file) => readFileSync(file, "utf8").replace(/^```[^]*?^```/gm, "");

/** Each heading's anchor, as GitHub writes it. @param {string} file */
const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** @param {string} file */
const linksIn = (file) =>
  [...proseOf(file).replace(/`[^`\n]*`/g, "").matchAll(/\]\(([^)\s]+)\)/g)]
    .map(([, link]) => link)
    .filter((link) => !URL.canParse(link));

/**
 * @param {string} link
 * @param {string} from
 */
function resolves(link, from) {
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(from), path) : from;
  return existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
}

const within = ["docs", "rules-core/data"].flatMap((folder) => filesIn(folder).map((file) => join(folder, file)));
const pages = [...readdirSync("."), ...within].filter((file) => file.endsWith(".md"));
for (const page of pages) {
  for (const link of linksIn(page).filter((link) => !resolves(link, page))) {
    console.error(`${page}: the link to ${link} leads nowhere`);
    process.exitCode = 1;
  }
}

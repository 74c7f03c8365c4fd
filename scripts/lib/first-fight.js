// "Your first fight" for the loading page, made from the rule book so that the two cannot differ.
import { readFileSync } from "node:fs";
import { Marked } from "marked";

const BOOK = new URL("../../rules-core/data/rules/aon.md", import.meta.url);
const HEADING = "## Your first fight";

/** The section as HTML. It loses its topics, its links, which lead nowhere yet, and the referees' ◆ marks. */
export function firstFight() {
  const sections = readFileSync(BOOK, "utf8").split(/^(?=## )/m);
  const section = sections.find((it) => it.startsWith(HEADING));
  if (!section) throw new Error(`The rule book has no "${HEADING}".`);
  const marked = new Marked({
    renderer: {
      html: () => "",
      link({ tokens }) {
        return this.parser.parseInline(tokens);
      },
    },
  });
  return marked.parse(section.replaceAll("◆ ", ""), { async: false });
}

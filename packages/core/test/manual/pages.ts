import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { marked } from "marked";
import { ROOT } from "../checkout.js";

const MANUAL = "apps/site/src/content/docs/docs";

export const readPage = (path) => readFileSync(join(ROOT, path), "utf8");
export const manualPage = (name) => readPage(`${MANUAL}/${name}.md`);

export const MANUAL_PAGES = readdirSync(join(ROOT, MANUAL))
  .filter((file) => /\.mdx?$/.test(file))
  .map((file) => `${MANUAL}/${file}`);

export const PAGES = ["README.md", "packages/core/README.md", ...MANUAL_PAGES];

/** A page's fenced blocks in one language, less those marked `skip`, each with the output shown. */
export function examplesOf(page, language) {
  const blocks = [];
  marked.walkTokens(marked.lexer(readPage(page)), ({ type, lang = "", text }) => {
    if (type === "code") blocks.push({ tags: lang.split(" "), text });
  });
  return blocks.flatMap(({ tags, text }, i) => {
    if (tags[0] !== language || tags.includes("skip")) return [];
    const output = blocks[i + 1]?.tags.includes("output") ? `${blocks[i + 1].text}\n` : undefined;
    return [{ name: `${page}, block ${i + 1}`, code: text, output }];
  });
}

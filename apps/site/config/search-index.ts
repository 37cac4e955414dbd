import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { AstroIntegration, HookParameters } from "astro";
import * as pagefind from "pagefind";

/** Controls and drawings, whose text means nothing in an excerpt. */
const UNSEARCHED = [
  "button",
  ".button",
  "select",
  "label",
  "summary",
  "noscript",
  "svg",
  ".needs-script",
  ".visually-hidden",
];

async function writeIndex({ dir, pages }: HookParameters<"astro:build:done">): Promise<void> {
  try {
    const { index, errors } = await pagefind.createIndex({ excludeSelectors: UNSEARCHED });
    if (!index) throw new Error(`Pagefind did not start: ${errors}`);
    for (const { pathname } of pages) {
      if (/^(tours|404)\//.test(pathname)) continue;
      const sourcePath = `${pathname}index.html`;
      const content = await readFile(new URL(sourcePath, dir), "utf8");
      errors.push(...(await index.addHTMLFile({ sourcePath, content })).errors);
    }
    const outputPath = fileURLToPath(new URL("pagefind", dir));
    errors.push(...(await index.writeFiles({ outputPath })).errors);
    if (errors.length > 0) throw new Error(`Pagefind failed: ${errors}`);
  } finally {
    await pagefind.close();
  }
}

/**
 * Starlight, with its last step replaced. That step only writes the search's index, but it reads
 * all 1,728 tour pages, which are not searched, and cannot be told to leave out controls.
 */
export function withSearchIndex(starlight: AstroIntegration): AstroIntegration {
  return { ...starlight, hooks: { ...starlight.hooks, "astro:build:done": writeIndex } };
}

import type { Root } from "hast";
import { visit } from "unist-util-visit";

/** A rehype plugin for the manual's pages, on the site at `url`. */
export function rehypeManual(url: URL): (tree: Root, file: { path: string }) => void {
  return (tree, file) => {
    const [, source] = file.path.replaceAll("\\", "/").split("/src/content/docs/");
    const page = new URL(source.replace(/(\/index)?\.md$/, "/"), url);
    visit(tree, "element", ({ tagName, properties }) => {
      // A wide table scrolls sideways, so the keyboard must be able to reach it.
      if (tagName === "table") properties.tabIndex = 0;
      // A relative link would go astray where the page is opened without its last slash.
      const { href } = properties;
      if (typeof href !== "string" || /^([a-z]+:|#)/.test(href)) return;
      // The reference links to the first page of an entry by the name of its file.
      const target = new URL(href.replace(/\/index\/$/, "/"), page);
      properties.href = target.href.slice(url.origin.length);
    });
  };
}

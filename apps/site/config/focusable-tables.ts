interface HtmlNode {
  type: string;
  tagName?: string;
  properties?: object;
  children?: HtmlNode[];
}

/** A rehype plugin. A wide table scrolls sideways, so the keyboard must be able to reach it. */
export function focusableTables(): (node: HtmlNode) => void {
  return function visit(node: HtmlNode): void {
    if (node.tagName === "table") node.properties = { ...node.properties, tabIndex: 0 };
    node.children?.forEach(visit);
  };
}

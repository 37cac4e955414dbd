import type { HTMLAttributes, VNode } from "preact";

/** A drawing from the core's `renderSvg`, which escapes any text in it, in the page's colours. */
export function Picture({
  svg,
  ...attributes
}: { svg: string } & HTMLAttributes<HTMLDivElement>): VNode {
  return <div class="figure" {...attributes} dangerouslySetInnerHTML={{ __html: svg }} />;
}

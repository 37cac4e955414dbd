export { INKS, type Ink } from "./ink.js";
export type { Mark, MarkKind } from "./marks.js";
export { renderSvg, type SvgOptions } from "./svg.js";

import { type Cell, isCounted, keyOf, mapKeyOf } from "./cells";
import computed from "./computed.json";
import published from "./published.json";

/** A count of ours, or a published one with its source. */
export interface Answer {
  count: bigint;
  source?: string;
}

function saved(key: string): bigint[] {
  const counts = (computed as Record<string, string | string[]>)[key];
  if (!counts) throw new Error(`computed.json lacks "${key}": run "pnpm counts" in apps/site`);
  return [counts].flat().map(BigInt);
}

/** One of the `COUNTED_CELLS`. */
export function countOf(cell: Cell): bigint {
  return saved(keyOf(cell))[0];
}

const COUNTED_AS = { none: "directed tours", reversal: "undirected tours", symmetry: "shapes" };

/** One source stands by the figures of several columns, so it says which of them it gives. */
export function publishedAnswer(cell: Cell): Required<Answer> | undefined {
  const cited: Record<string, { count: string; source: string } | undefined> = published;
  const upTo = cell.upTo === "none" && !cited[keyOf(cell)] ? "reversal" : cell.upTo;
  const entry = cited[keyOf({ ...cell, upTo })];
  if (!entry) return undefined;
  const count = BigInt(entry.count) * (upTo === cell.upTo ? 1n : 2n);
  return { count, source: `${entry.source}, which counts ${COUNTED_AS[upTo]}` };
}

/** Nothing, where the cell is beyond our reach and we know of no published value. */
export function answerTo(cell: Cell): Answer | undefined {
  return isCounted(cell) ? { count: countOf(cell) } : publishedAnswer(cell);
}

/** The tours of a square board from each of its squares, in reading order. */
export function startsOn(side: number): bigint[] {
  return saved(mapKeyOf(side));
}

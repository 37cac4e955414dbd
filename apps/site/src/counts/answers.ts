import { countsByStart, countTours } from "@knights-tour/core";
import { type Cell, keyOf, mapKeyOf, reachOf } from "./cells";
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

export function publishedAnswer(cell: Cell): Required<Answer> | undefined {
  const cited: Record<string, { count: string; source: string }> = published;
  const exact = cited[keyOf(cell)];
  if (exact) return { count: BigInt(exact.count), source: exact.source };
  const half = cell.upTo === "none" && cited[keyOf({ ...cell, upTo: "reversal" })];
  return half ? { count: 2n * BigInt(half.count), source: `${half.source}, doubled` } : undefined;
}

/** Nothing, where the cell is beyond our reach and we know of no published value. */
export function answerTo(cell: Cell): Answer | undefined {
  const reach = reachOf(cell);
  if (reach === "beyond") return publishedAnswer(cell);
  if (reach === "script") return { count: saved(keyOf(cell))[0] };
  return { count: countTours(cell.puzzle, { upTo: cell.upTo }) };
}

/** The tours of a square board from each of its squares, in reading order. */
export function startsOn(side: number): bigint[] {
  if (side > 5) return saved(mapKeyOf(side));
  return countsByStart({ rows: side }).map(({ count }) => count);
}

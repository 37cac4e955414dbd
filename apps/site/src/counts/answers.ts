import computed from "./computed.json";
import published from "./published.json";
import { type CountQuery, isCounted, keyOf, mapKeyOf } from "./queries";

/** A count of ours, or a published one with its source. */
export interface ShownCount {
  count: bigint;
  source?: string;
}

function saved(key: string): bigint[] {
  const counts = (computed as Record<string, string | string[]>)[key];
  if (!counts) throw new Error(`computed.json lacks "${key}": run "pnpm counts" in apps/site`);
  return [counts].flat().map(BigInt);
}

/** One of the `COMPUTED_QUERIES`. */
export function countOf(query: CountQuery): bigint {
  return saved(keyOf(query))[0];
}

const COUNTED_AS = { none: "directed tours", reversal: "undirected tours", symmetry: "shapes" };

/** One source stands by the figures of several columns, so it says which of them it gives. */
export function publishedAnswer(query: CountQuery): Required<ShownCount> | undefined {
  const cited: Record<string, { count: string; source: string } | undefined> = published;
  const upTo = query.upTo === "none" && !cited[keyOf(query)] ? "reversal" : query.upTo;
  const entry = cited[keyOf({ ...query, upTo })];
  if (!entry) return undefined;
  const count = BigInt(entry.count) * (upTo === query.upTo ? 1n : 2n);
  return { count, source: `${entry.source}, which counts ${COUNTED_AS[upTo]}` };
}

/** Nothing, where the query is beyond our reach and we know of no published value. */
export function answerTo(query: CountQuery): ShownCount | undefined {
  return isCounted(query) ? { count: countOf(query) } : publishedAnswer(query);
}

/** The tours of a square board from each of its squares, in reading order. */
export function startsOn(side: number): bigint[] {
  return saved(mapKeyOf(side));
}

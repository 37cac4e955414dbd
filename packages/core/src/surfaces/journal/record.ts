/** The **record** of a shard: one line of JSON, whose format the manual gives and releases keep. */
import { EQUIVALENCES, type Equivalence } from "../../boards/count/index.js";
import { type Condition, NO_ROUTE, namesIn, type TermShard } from "../../engine/count/index.js";
import { quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { MAX_FRONTIER } from "../../engine/sweep/index.js";

/**
 * What one shard of a count came to, and which tours it counted. It is plain JSON, to be stored or
 * sent as it is, and given to `mergeRecords`.
 */
export interface ShardRecord {
  /** 2 where a term has `moves`. */
  format: 1 | 2;
  /** As `formatPuzzle` writes it. */
  puzzle: string;
  upTo: Equivalence;
  terms: {
    term: string;
    count: string;
    where: { part: number; of: number; swept: number; squares: string; from: number; to: number }[];
    order: string;
    moves?: string;
    symmetries?: string;
  }[];
}

/** Which count a record belongs to. */
export type CountName = Pick<ShardRecord, "puzzle" | "upTo">;

const LATEST_FORMAT = 2;

export function recordOf({ puzzle, upTo }: CountName, shards: readonly TermShard[]): ShardRecord {
  const terms = shards.map(({ term, count, where, ...route }) => ({
    term,
    count: `${count}`,
    where: [...where],
    ...(where.length > 0 ? route : NO_ROUTE),
  }));
  return { format: formatOf(terms), puzzle, upTo, terms };
}

function formatOf(terms: ShardRecord["terms"]): ShardRecord["format"] {
  return terms.some(({ moves }) => moves !== undefined) ? 2 : 1;
}

export function shardsIn({ terms }: ShardRecord): TermShard[] {
  return terms.map((shard) => ({ ...shard, count: BigInt(shard.count) }));
}

export function describe({ puzzle, upTo }: CountName): string {
  return `${puzzle}${upTo === "none" ? "" : ` up to ${upTo}`}`;
}

/** How every line that records a shard of this count begins, but for its format. */
export function headOf(name: CountName): string {
  return JSON.stringify(recordOf(name, [])).slice(0, -2);
}

/**
 * The records of a text, one on each line. A line that begins with `head`, or as `head` does, and
 * then breaks off was being written when its process died, and is passed over.
 */
export function parseRecords(text: string, source: string, head = '{"format":'): ShardRecord[] {
  return text.split("\n").flatMap((raw, i) => {
    // After a power cut, a file may end in zeros.
    const line = raw.replaceAll("\0", "").trim();
    const place = `line ${i + 1} of ${source}`;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      const begun = line.replace(/^\{"format":2/, '{"format":1');
      if (begun.startsWith(head) || head.startsWith(begun)) return [];
      throw new TourError("BAD_OPTION", `${place} is not a record of this count: ${quote(line)}`);
    }
    return [toRecord(value, place)];
  });
}

/** Checks what claims to be a record. */
export function toRecord(value: unknown, place: string): ShardRecord {
  const { format, puzzle, upTo, terms } = (value ?? {}) as ShardRecord;
  if (Number.isInteger(format) && format > LATEST_FORMAT) {
    throw new TourError("BAD_OPTION", `${place} is in format ${format}: use a later release`);
  }
  const isRecord =
    typeof puzzle === "string" &&
    EQUIVALENCES.includes(upTo) &&
    Array.isArray(terms) &&
    terms.every(isTerm) &&
    format === formatOf(terms);
  if (isRecord) return value as ShardRecord;
  throw new TourError("BAD_OPTION", `${place} is not the record of a shard: ${quote(value)}`);
}

function isTerm(value: ShardRecord["terms"][0]): boolean {
  const { term, count, where, order, moves = "", symmetries = "" } = value ?? {};
  const hasTexts = [term, count, order, moves, symmetries].every(
    (text) => typeof text === "string",
  );
  return hasTexts && /^\d+$/.test(count) && Array.isArray(where) && where.every(isCondition);
}

function isCondition(value: Condition): boolean {
  const { part, of, swept, squares, from, to } = value ?? {};
  if (typeof squares !== "string" || ![part, of, swept, from, to].every(Number.isSafeInteger))
    return false;
  const digits = namesIn(squares).length;
  const isPart = part >= 1 && part <= of && of <= LIMITS.shards;
  return (
    isPart && swept >= 0 && digits <= MAX_FRONTIER && from >= 0 && from <= to && to <= 3 ** digits
  );
}

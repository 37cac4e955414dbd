/** The Node entry's questions. Each runs on other threads than the caller's. */
import type {
  CountOptions,
  Estimate,
  EstimateOptions,
  SeriesOptions,
  SeriesTerm,
  StartCount,
} from "../../boards/count/index.js";
import type { Puzzle } from "../../boards/puzzle.js";
import type { ShardRecord } from "../journal/index.js";
import { ask, onlyAnswer, type ThreadOptions } from "./ask.js";

/**
 * The options of a count that can be interrupted.
 *
 * @example
 * const resumable: JournalOptions = { upTo: "reversal", journal: "closed-8x9.jsonl" };
 */
export interface JournalOptions extends CountOptions, ThreadOptions {
  /** The path of a file that the count goes on from, and adds to. It is made if it is not there. */
  journal?: string;
}

/**
 * The options of `countShard`.
 *
 * @example
 * const third: ShardOptions = { shard: 3, of: 8 };
 */
export interface ShardOptions extends JournalOptions {
  /** From 1. */
  shard: number;
  /** How many shards the count is divided into. */
  of: number;
}

/**
 * `countTours` of the main entry, on threads, and with a journal if one is named.
 *
 * @example
 * await countTours({ rows: 6, kind: "closed" }, { upTo: "reversal", threads: 2 }); // 9862n
 */
export function countTours(puzzle: Puzzle, options: JournalOptions = {}): Promise<bigint> {
  return onlyAnswer(ask("count", puzzle, options, "upTo", "journal"));
}

/**
 * `countsByStart` of the main entry, on threads.
 *
 * @example
 * (await countsByStart({ rows: 5 }))[0].count; // 304n
 */
export function countsByStart(puzzle: Puzzle, options: ThreadOptions = {}): Promise<StartCount[]> {
  return onlyAnswer(ask("byStart", puzzle, options));
}

/**
 * `countSeries` of the main entry, on threads. Leaving the loop ends the count.
 *
 * @example
 * for await (const { cols, count } of countSeries({ rows: 3 }, { from: 7, to: 7 })) {
 *   console.log(cols, count); // 7 104n
 * }
 */
export function countSeries(
  puzzle: Puzzle,
  options: SeriesOptions & ThreadOptions,
): AsyncGenerator<SeriesTerm> {
  return ask("series", puzzle, options, "from", "to", "grow", "upTo");
}

/**
 * Counts one shard. The shards of a count need no talk between them, and their records are the
 * same whatever the machine, its threads and its memory. `mergeRecords` adds them up.
 *
 * @example
 * (await countShard({ rows: 6, kind: "closed" }, { shard: 1, of: 4 })).puzzle; // "6x6 --closed"
 */
export function countShard(puzzle: Puzzle, options: ShardOptions): Promise<ShardRecord> {
  return onlyAnswer(ask("shard", puzzle, options, "shard", "of", "upTo", "journal"));
}

/**
 * `estimateCount` of the main entry, for a count on this many threads of this machine.
 *
 * @example
 * (await estimateCount({ rows: 6 }, { shards: 4, threads: 1 })).shards; // 4
 */
export function estimateCount(
  puzzle: Puzzle,
  options: EstimateOptions & ThreadOptions = {},
): Promise<Estimate> {
  return onlyAnswer(ask("estimate", puzzle, options, "upTo", "shards"));
}

/** The Node entry's questions. Each runs on other threads than the caller's. */
import { PassThrough } from "node:stream";
import type {
  CountOptions,
  EstimateOptions,
  SeriesOptions,
  SeriesTerm,
  StartCount,
} from "../../boards/count/index.js";
import type { Puzzle } from "../../boards/puzzle.js";
import type { WorkOptions } from "../../engine/budget.js";
import type { Estimate } from "../../engine/count/index.js";
import { type AbortOptions, Queue } from "../ask/index.js";
import type { ShardRecord, Shards } from "../journal/index.js";
import { startThread } from "./start-thread.js";

/** The options of a count on threads. `budget.bytes` defaults to half of the machine's memory. */
export interface ThreadOptions extends WorkOptions, AbortOptions {
  /** By default, one for each core. Short counts use one whatever this says. */
  threads?: number;
}

/** The options of a count that can be interrupted. */
export interface JournalOptions extends CountOptions, ThreadOptions {
  /** The path of a file that the count goes on from, and adds to. It is made if it is not there. */
  journal?: string;
}

/** The options of `countShard`. */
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
  return ask("count", puzzle, options);
}

/**
 * `countsByStart` of the main entry, on threads.
 *
 * @example
 * (await countsByStart({ rows: 5 }))[0].count; // 304n
 */
export function countsByStart(puzzle: Puzzle, options: ThreadOptions = {}): Promise<StartCount[]> {
  return ask("byStart", puzzle, options);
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
  return askForEach("series", puzzle, options);
}

/**
 * Counts one shard. The shards of a count need no talk between them, and their records are the
 * same whatever the machine, its threads and its memory. `mergeRecords` adds them up.
 *
 * @example
 * (await countShard({ rows: 6, kind: "closed" }, { shard: 1, of: 4 })).puzzle; // "6x6 --closed"
 */
export function countShard(puzzle: Puzzle, options: ShardOptions): Promise<ShardRecord> {
  return ask("shard", puzzle, options);
}

/**
 * Counts several shards in turn, and yields the record of each. That is quicker than `countShard` for
 * each, as the patterns of the whole board are found once. Leaving the loop ends the count.
 *
 * @example
 * for await (const { puzzle } of countShards({ rows: 5 }, { shards: [2], of: 4 })) {
 *   console.log(puzzle); // 5x5
 * }
 */
export function countShards(
  puzzle: Puzzle,
  options: JournalOptions & Shards,
): AsyncGenerator<ShardRecord> {
  return askForEach("shards", puzzle, options);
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
  return ask("estimate", puzzle, options);
}

/** Puts a question to a new thread, and answers once that has ended and let go of its journal. */
function ask<Answer>(name: string, puzzle: Puzzle, options: ThreadOptions): Promise<Answer> {
  const queue = new Queue(startThread);
  const answer = queue.ask(name, [puzzle], options, { onWarning });
  return answer.finally(() => queue.close()) as Promise<Answer>;
}

/** The same, for an answer that comes in parts. */
async function* askForEach<Item>(
  name: string,
  puzzle: Puzzle,
  options: ThreadOptions,
): AsyncGenerator<Item> {
  const queue = new Queue(startThread);
  const items = new PassThrough({ objectMode: true });
  const onItem = (item: Item) => items.write(item);
  const counted = queue.ask(name, [puzzle], options, { onWarning, onItem });
  // The items that came before an error are yielded before it is thrown.
  Promise.allSettled([counted]).then(() => items.end());
  try {
    yield* items;
    await counted;
  } finally {
    await queue.close();
  }
}

function onWarning(message: string): void {
  process.emitWarning(message, "KnightsTourWarning");
}

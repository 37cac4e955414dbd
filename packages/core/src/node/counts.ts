import { on } from "node:events";
import { Worker } from "node:worker_threads";
import { requireKnownOptions, type WorkOptions } from "../budget.js";
import type { CountOptions, StartCount } from "../count/index.js";
import { TourError } from "../error.js";
import type { Puzzle } from "../puzzle.js";
import type { Reply, Request } from "./count-thread.js";

/**
 * The options of a count on threads. `budget.bytes` defaults to half of the machine's memory.
 *
 * @example
 * const options: ThreadOptions = { threads: 2, signal: AbortSignal.timeout(60_000) };
 */
export interface ThreadOptions extends WorkOptions {
  /** By default, one for each core. Short counts use one whatever this says. */
  threads?: number;
  /** Ends the count at once; the promise is rejected with the signal's reason. */
  signal?: AbortSignal;
}

/**
 * `countTours` of the main entry, on other threads than the caller's.
 *
 * @example
 * await countTours({ rows: 6, kind: "closed" }, { upTo: "reversal", threads: 2 }); // 9862n
 */
export async function countTours(
  puzzle: Puzzle,
  options: CountOptions & ThreadOptions = {},
): Promise<bigint> {
  requireKnownOptions(options, "upTo", "threads", "signal");
  return ask(puzzle, { upTo: options.upTo ?? "none" }, options);
}

/**
 * `countsByStart` of the main entry, on other threads than the caller's.
 *
 * @example
 * (await countsByStart({ rows: 5 }))[0].count; // 304n
 */
export async function countsByStart(
  puzzle: Puzzle,
  options: ThreadOptions = {},
): Promise<StartCount[]> {
  requireKnownOptions(options, "threads", "signal");
  return ask(puzzle, "by-start", options);
}

async function ask<T>(
  puzzle: Puzzle,
  question: Request["question"],
  { budget, threads, signal, onProgress }: ThreadOptions,
): Promise<T> {
  signal?.throwIfAborted();
  const workerData: Request = { puzzle, question, budget, threads };
  // Flags such as --input-type suit the caller's program, and would stop ours from loading.
  const leader = new Worker(new URL("./count-thread.js", import.meta.url), {
    workerData,
    execArgv: [],
  });
  try {
    for await (const [reply] of on(leader, "message", { signal, close: ["exit"] }) as AsyncIterable<
      [Reply]
    >) {
      if ("answer" in reply) return reply.answer as T;
      if ("code" in reply) throw new TourError(reply.code, reply.message, reply.spent);
      onProgress?.(reply.progress);
    }
    throw new Error("the counting thread ended without an answer");
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    await leader.terminate();
  }
}

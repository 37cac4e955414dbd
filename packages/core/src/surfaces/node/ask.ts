import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { Puzzle } from "../../boards/puzzle.js";
import { requireKnownOptions, type WorkOptions } from "../../engine/budget.js";
import { TourError } from "../../engine/error.js";
import { THREAD_OPTIONS } from "../threads/index.js";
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

/** Puts a question to a new thread, and yields its answers. `own` names the question's options. */
export async function* ask<T>(
  question: Request["question"],
  puzzle: Puzzle,
  options: ThreadOptions & Partial<Request>,
  ...own: string[]
): AsyncGenerator<T> {
  requireKnownOptions(options, ...own, "threads", "signal");
  const { signal, onProgress, ...rest } = options;
  signal?.throwIfAborted();
  const workerData: Request = { ...rest, question, puzzle, upTo: rest.upTo ?? "none" };
  const leader = new Worker(new URL("./count-thread.js", import.meta.url), {
    ...THREAD_OPTIONS,
    workerData,
  });
  try {
    const replies = on(leader, "message", { signal, close: ["exit"] }) as AsyncIterable<[Reply]>;
    for await (const [reply] of replies) {
      if ("isDone" in reply) return;
      if ("code" in reply)
        throw new TourError(reply.code, reply.summary, reply.spent, reply.remedies);
      if ("answer" in reply) yield reply.answer as T;
      else if ("warning" in reply) process.emitWarning(reply.warning, "KnightsTourWarning");
      else onProgress?.(reply.progress);
    }
    throw new Error("the counting thread ended without an answer");
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    await leader.terminate();
  }
}

/** The one answer to a question, once its threads have ended. */
export async function onlyAnswer<T>(answers: AsyncGenerator<T>): Promise<T> {
  const all: T[] = [];
  for await (const answer of answers) all.push(answer);
  return all[0];
}

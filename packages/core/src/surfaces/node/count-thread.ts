/** The program of the thread that leads a count, so that the caller's own thread stays free. */
import { parentPort, workerData } from "node:worker_threads";
import {
  type CountContext,
  countByStart,
  countSeriesOf,
  estimateOf,
  toSeries,
} from "../../boards/count/index.js";
import { checkPuzzle } from "../../boards/puzzle.js";
import type { Budget, Progress } from "../../engine/budget.js";
import { TourError } from "../../engine/error.js";
import { type CountRequest, countRecord, countWhole } from "../journal/index.js";
import { openThreads } from "../threads/index.js";

export interface Request extends CountRequest {
  question: keyof typeof QUESTIONS;
  budget?: Budget;
  threads?: number;
  shard?: number;
  of?: number;
  shards?: number;
  from?: number;
  to?: number;
}

export type Reply =
  | { progress: Progress }
  | { warning: string }
  | { answer: unknown }
  | { isDone: true }
  | ReturnType<TourError["toJSON"]>;

const request: Request = workerData;
const { puzzle, upTo, budget, threads } = request;
const reply = (message: Reply): void => parentPort?.postMessage(message);
const warn = (warning: string): void => reply({ warning });

/** Each gives its answers in turn. Only a series has more than one. */
const QUESTIONS = {
  count: (context: CountContext): Iterable<unknown> => [countWhole(request, context, warn)],
  byStart: (context: CountContext): Iterable<unknown> => [
    countByStart(checkPuzzle(puzzle), context),
  ],
  series: (context: CountContext): Iterable<unknown> =>
    countSeriesOf(toSeries(puzzle, request), context),
  shard: (context: CountContext): Iterable<unknown> => [
    countRecord(
      request,
      { part: request.shard as number, of: request.of as number },
      context,
      warn,
    ),
  ],
  estimate: (context: CountContext): Iterable<unknown> => [
    estimateOf(checkPuzzle(puzzle), upTo, request.shards ?? 1, context),
  ],
};

try {
  const onProgress = (progress: Progress): void => reply({ progress });
  const { context, close } = openThreads({ budget, threads, onProgress }, warn);
  try {
    for (const answer of QUESTIONS[request.question](context)) reply({ answer });
  } finally {
    await close();
  }
  reply({ isDone: true });
} catch (error) {
  // An error loses its class and its code on the way between threads.
  if (error instanceof TourError) reply(error.toJSON());
  else throw error;
}

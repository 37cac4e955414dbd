import type { Puzzle } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";
import { quote, requireOptions, TourError } from "../../engine/error.js";
import type { FUNCTIONS } from "./functions.js";
import { QUESTIONS, type QuestionName } from "./questions.js";
import { type AbortOptions, Queue, type WorkerLike } from "./queue.js";

/** A function's arguments, with more options at their place. */
type WithOptions<Given, Place extends number, More> = {
  [I in keyof Given]: I extends `${Place}` ? Given[I] & More : Given[I];
};

/** A function as a worker answers it. */
type OnWorker<Direct, Place extends number> = Direct extends (...args: infer Given) => infer Answer
  ? Answer extends Generator<infer Item>
    ? (...args: WithOptions<Given, Place, AbortOptions & { limit?: number }>) => Promise<Item[]>
    : (...args: WithOptions<Given, Place, AbortOptions>) => Promise<Answer>
  : never;

type Questions = {
  [Name in Exclude<QuestionName, "nextSteps">]: OnWorker<
    (typeof FUNCTIONS)[Name],
    (typeof QUESTIONS)[Name]
  >;
};

/**
 * The main entry's questions, with the same arguments, answered on a worker one after another.
 * `onProgress` is called on your own thread. A lazy list comes as an array, of up to `limit` items.
 */
export interface Connection extends Questions {
  nextSteps(puzzle: Puzzle, options?: AbortOptions): Promise<Square[]>;
  /** Ends the worker, and rejects what is unanswered with an `AbortError`. A later question starts another. */
  close(): void;
}

/** The options of `connect`. */
export interface ConnectOptions {
  /**
   * Starts a worker that runs `"@knights-tour/core/worker/script"`, for a bundler that does not
   * find that script by itself. It is called again after each abort.
   */
  worker?: () => WorkerLike;
}

/** `start` starts the worker unless the options say how. */
export function connectionTo(start: () => WorkerLike, options: ConnectOptions): Connection {
  requireOptions(options, "worker");
  const worker = options.worker ?? start;
  if (typeof worker !== "function") {
    const message = `worker is a function that starts one, as in () => new Worker(…), not ${quote(worker)}`;
    throw new TourError("BAD_OPTION", message);
  }
  const queue = new Queue(worker);
  const questions = Object.entries(QUESTIONS).map(([name, place]) => [
    name,
    (...given: unknown[]) =>
      queue.ask(
        name,
        Array.from({ length: place }, (_, i) => given[i]),
        given[place],
      ),
  ]);
  return { ...Object.fromEntries(questions), close: () => void queue.close() };
}

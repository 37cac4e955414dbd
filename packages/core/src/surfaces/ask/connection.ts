import { quote, requireOptions, TourError } from "../../engine/error.js";
import type { FUNCTIONS } from "./answer.js";
import { QUESTIONS, type QuestionName } from "./questions.js";
import { type AbortOptions, Queue, type WorkerLike } from "./queue.js";

type Arguments<Given, Place extends number> = {
  [I in keyof Given]: I extends `${Place}` ? Given[I] & AbortOptions : Given[I];
};

type Questions = {
  [Name in QuestionName]: (typeof FUNCTIONS)[Name] extends (...args: infer Given) => infer Answer
    ? (...args: Arguments<Given, (typeof QUESTIONS)[Name]>) => Promise<Answer>
    : never;
};

/**
 * The main entry's questions, with the same arguments, answered on a worker one after another.
 * `onProgress` is called on your own thread. A lazy list comes as an array: of tours, up to `limit`.
 */
export interface Connection extends Questions {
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

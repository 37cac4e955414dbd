/** The worker's side, which is the same in a Web Worker, a thread and a process. */
import { requireKnownOptions, type WorkOptions } from "../../engine/budget.js";
import { oneOf, quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";
import * as core from "../../index.js";
import type { WorkerReply, WorkerRequest } from "./messages.js";
import { type Notice, type Posted, toPlain } from "./messages.js";
import { QUESTIONS, type QuestionName } from "./questions.js";

/** The main entry, with arrays in place of its lazy lists, and options for every question. */
export const FUNCTIONS = {
  ...core,
  tours: upToLimit(core.tours, (tour) => tour.cells.length),
  numberedTours: upToLimit(core.numberedTours, ({ tour }) => tour.cells.length),
  countSeries: (...args: Parameters<typeof core.countSeries>) => [...core.countSeries(...args)],
  nextSteps(puzzle: core.Puzzle, options: WorkOptions = {}) {
    requireKnownOptions(options);
    return core.nextSteps(puzzle);
  },
};

type Functions = Record<string, (...args: never[]) => unknown>;

/**
 * Answers a request on this thread, for a pool or a transport of your own. `work` is added to the
 * options of a function that can take long. `more` has functions of your own, which get `work` as
 * a last argument. An error other than a `TourError` is a fault, and rejects the promise.
 *
 * @example
 * const request = { name: "countTours", args: [{ rows: 5 }] };
 * await answerRequest(request, { budget: { seconds: 60 } }); // { answer: 1728n }
 */
export async function answerRequest(
  request: WorkerRequest,
  work: WorkOptions = {},
  more: Functions = {},
): Promise<WorkerReply> {
  try {
    return { answer: toPlain(await call(request, work, more)) };
  } catch (error) {
    if (!(error instanceof TourError)) throw error;
    return { error: error.toJSON() };
  }
}

const NAMES = Object.keys(FUNCTIONS).filter((name) => /^[a-z]/.test(name));

function call(request: WorkerRequest, work: WorkOptions, more: Functions): unknown {
  if (!Array.isArray(request?.args)) {
    throw new TourError("BAD_OPTION", `a request has a name and args, unlike ${quote(request)}`);
  }
  const { name } = request;
  const args = [...request.args];
  if (Object.hasOwn(more, name)) return Reflect.apply(more[name], undefined, [...args, work]);
  oneOf("function", name, NAMES);
  const place = QUESTIONS[name as QuestionName];
  if (place) args[place] = { ...(args[place] as object), ...work };
  return Reflect.apply(FUNCTIONS[name as QuestionName], undefined, args);
}

/** A lazy list as a function that gives an array, and takes a `limit`. */
function upToLimit<Puzzle, Options extends object, Item>(
  list: (puzzle: Puzzle, options?: Options) => Iterable<Item>,
  squaresOf: (item: Item) => number,
) {
  return (puzzle: Puzzle, given?: Options & { limit?: number }): Item[] => {
    const { limit = Number.POSITIVE_INFINITY, ...options } = { ...given };
    if (limit !== Number.POSITIVE_INFINITY && !(Number.isInteger(limit) && limit >= 0)) {
      throw new TourError("BAD_OPTION", `limit is a whole number, 0 or more, not ${quote(limit)}`);
    }
    const all = list(puzzle, options as Options);
    const listed: Item[] = [];
    for (const item of limit === 0 ? [] : all) {
      if (listed.length * squaresOf(item) >= LIMITS.postedSquares) {
        const message = `the tours have more than ${figure(LIMITS.postedSquares)} squares among them, the limit for one answer: give a limit of at most ${figure(listed.length)}, and go on with after`;
        throw new TourError("PAST_LIMIT", message);
      }
      if (listed.push(item) === limit) break;
    }
    return listed;
  };
}

/** A Web Worker's global scope, or a thread's `parentPort`. */
export interface Port {
  addEventListener(type: "message", listener: (event: { data: Posted }) => void): void;
  postMessage(message: WorkerReply | Notice | { fault: string }): void;
}

/** Answers a connection's requests. */
export function serve(port: Port, more?: Functions): void {
  const relay = (callback: string) => (value: unknown) => port.postMessage({ callback, value });
  port.addEventListener("message", ({ data }) => {
    const work = Object.fromEntries(data.callbacks.map((name) => [name, relay(name)]));
    answerRequest(data, work, more)
      .then((reply) => port.postMessage(reply))
      // A browser does not tell a page of its worker's rejected promises.
      .catch((error) => port.postMessage({ fault: String(error) }));
  });
}

/** The worker's side, which is the same in a Web Worker, a thread and a process. */
import type { Tour } from "../../boards/tour.js";
import { requireKnownOptions, type WorkOptions } from "../../engine/budget.js";
import { oneOf, quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";
import type { WorkerReply, WorkerRequest } from "./messages.js";
import { type Message, type Posted, toPlain } from "./messages.js";
import { LISTS, QUESTIONS, type QuestionName } from "./questions.js";

/** What a worker can be asked, by name. */
export type Functions = Record<string, unknown>;

/** A Web Worker's global scope, or a thread's `parentPort`. */
export interface Port {
  addEventListener(type: "message", listener: (event: { data: Posted }) => void): void;
  postMessage(message: Message): void;
}

/** Answers a connection's requests. Its last argument is always the options. */
export function serveOn(port: Port, functions: Functions): void {
  if (!port?.postMessage) throw new TourError("BAD_OPTION", "serve belongs in a worker's script");
  port.addEventListener("message", ({ data }) => {
    for (const callback of data.callbacks) {
      const relay = (value: unknown) => port.postMessage({ callback, value });
      Object.assign(data.args.at(-1) as object, { [callback]: relay });
    }
    answer(functions, data)
      .then((reply) => port.postMessage(reply))
      // A browser does not tell a page of its worker's rejected promises.
      .catch((error) => port.postMessage({ fault: String(error) }));
  });
}

/** An error other than a `TourError` is a fault, and rejects the promise. */
export async function answer(
  functions: Functions,
  request: WorkerRequest,
  work?: WorkOptions,
): Promise<WorkerReply> {
  try {
    return { answer: toPlain(await call(functions, request, work)) };
  } catch (error) {
    if (!(error instanceof TourError)) throw error;
    return { error: error.toJSON() };
  }
}

function call(functions: Functions, request: WorkerRequest, work?: WorkOptions): unknown {
  if (!Array.isArray(request?.args)) {
    throw new TourError("BAD_OPTION", `a request has a name and args, unlike ${quote(request)}`);
  }
  const { name, args } = request;
  // A name with a capital is a class or a constant.
  const isFunction = (key: unknown): boolean =>
    typeof key === "string" && /^[a-z]/.test(key) && Object.hasOwn(functions, key);
  if (!isFunction(name)) oneOf("function", name, Object.keys(functions).filter(isFunction));
  const run = functions[name] as (...args: unknown[]) => unknown;
  const place = QUESTIONS[name as QuestionName];
  if (!place) return run(...args);
  const options: WorkOptions & { limit?: number } = { ...(args[place] as object), ...work };
  // It has no options of its own, so it would pass over a misspelt `signal`.
  if (name === "nextSteps") requireKnownOptions(options);
  if (!LISTS.includes(name)) return run(...Array.from({ ...args, length: place }), options);
  const { limit, ...others } = options;
  return upToLimit(run(args[0], others) as Iterable<Item>, limit);
}

/** A tour, a numbered tour or a term of a series. */
type Item = Partial<Tour> & { tour?: Tour };

function upToLimit(list: Iterable<Item>, limit = Number.POSITIVE_INFINITY): Item[] {
  if (limit !== Number.POSITIVE_INFINITY && !(Number.isInteger(limit) && limit >= 0)) {
    throw new TourError("BAD_OPTION", `limit is a whole number, 0 or more, not ${quote(limit)}`);
  }
  const listed: Item[] = [];
  for (const item of limit === 0 ? [] : list) {
    const squares = (item.tour?.cells ?? item.cells ?? item.path)?.length ?? 0;
    if (listed.length * squares >= LIMITS.postedSquares) {
      const message = `the tours have more than ${figure(LIMITS.postedSquares)} squares among them, the limit for one answer: give a limit of at most ${figure(listed.length)}, and go on with after`;
      throw new TourError("PAST_LIMIT", message);
    }
    if (listed.push(item) === limit) break;
  }
  return listed;
}

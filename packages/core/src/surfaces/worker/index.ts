import {
  type Connection,
  type ConnectOptions,
  connectionTo,
  type Functions,
  type Port,
  serveOn,
  type WorkerLike,
} from "../ask/index.js";

export type { AbortOptions, Connection, ConnectOptions } from "../ask/index.js";
export { answerRequest, readReply, type WorkerReply } from "../ask/index.js";

/** The core is compiled without the DOM's types. */
declare const Worker: new (url: URL, options: { type: "module" }) => WorkerLike;

/**
 * A connection to a worker of its own, which starts with the first question: a Web Worker, or in
 * Node a thread. Connect twice to have two questions answered at once.
 *
 * @example
 * const solver = connect();
 * await solver.countTours({ rows: 5 }, { signal: AbortSignal.timeout(60_000) }); // 1728n
 */
export function connect(options: ConnectOptions = {}): Connection {
  // Bundlers find the worker's script by this very form.
  const start = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  return connectionTo(start, options);
}

/**
 * Answers a connection from a worker's script of your own, with these functions alone. A bundler
 * can then leave out the rest, and a function of yours can add what cannot be posted.
 *
 * @example
 * // In the script that `connect({ worker })` starts:
 * const main = () => serve({ countTours, findTour });
 */
export function serve(functions: Functions): void {
  serveOn(globalThis as unknown as Port, functions);
}

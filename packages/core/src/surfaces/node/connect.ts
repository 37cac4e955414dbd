/** What "@knights-tour/core/worker" is in Node. */
import { parentPort } from "node:worker_threads";
import {
  type Connection,
  type ConnectOptions,
  connectionTo,
  type Functions,
  type Port,
  serveOn,
} from "../ask/index.js";
import { startThread } from "./start-thread.js";

export { answerRequest, readReply } from "../ask/index.js";

export function connect(options: ConnectOptions = {}): Connection {
  return connectionTo(startThread, options);
}

export function serve(functions: Functions): void {
  serveOn(parentPort as unknown as Port, functions);
}

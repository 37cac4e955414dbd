import { Worker } from "node:worker_threads";
import { THREAD_OPTIONS } from "../threads/index.js";

/** In a bundle too, the script is the file of this name beside the caller's. */
export function startThread(): Worker {
  return new Worker(new URL("./worker.js", import.meta.url), THREAD_OPTIONS);
}

/** The program of each extra thread of a count. */
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type SharedRound, work } from "./shared-round.js";

export interface HelperData {
  /** From 1. */
  readonly thread: number;
  /** One word: 0 until the helper has loaded, and then changed often while it works. */
  readonly heartbeat: Int32Array;
  /** Where it says why it is ending. */
  readonly exitPort: MessagePort;
}

/** This file, or the bundle that holds it: a bundler would not follow the name of another. */
export const HELPER_SCRIPT = import.meta.url;

export const IS_HELPER = Boolean(workerData?.heartbeat && workerData.exitPort);

if (IS_HELPER) help(workerData);

function help({ thread, heartbeat, exitPort }: HelperData): void {
  let cause = "it exited";
  process.on("uncaughtExceptionMonitor", (error) => {
    cause = String(error);
  });
  process.on("exit", () => exitPort.postMessage(cause));

  const beat = (): void => {
    heartbeat[0] = (heartbeat[0] + 1) | 0 || 1;
  };
  beat();
  parentPort?.on("message", (shared: SharedRound) => work(shared, thread, beat));
}

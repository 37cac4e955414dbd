/** The program of each extra thread of a count. */
import { parentPort, workerData } from "node:worker_threads";
import type { HelperData } from "./helper.js";
import { type SharedJob, work } from "./shared-job.js";

const { thread, heartbeat, exitPort }: HelperData = workerData;
let cause = "it exited";
process.on("uncaughtExceptionMonitor", (error) => {
  cause = String(error);
});
process.on("exit", () => exitPort.postMessage(cause));

const beat = (): void => {
  heartbeat[0] = (heartbeat[0] + 1) | 0 || 1;
};
beat();
parentPort?.on("message", (shared: SharedJob) => work(shared, thread, beat));

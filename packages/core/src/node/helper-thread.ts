/** The program of each extra thread of a crew. */
import { parentPort } from "node:worker_threads";
import { type Shift, work } from "./shift.js";

parentPort?.on("message", (shift: Shift) => work(shift));

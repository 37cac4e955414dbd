// A **run** lasts from a start of its job until that is done, fails or is cancelled. It is made of
// **steps** on a queue. The first plans the job. With many machines it adds a step for each shard
// that is missing, and with one it counts them itself, which finds the board's patterns only once.
// The step that finds no shard missing adds up the records.
//
// A step only says what to work on: all that is known of a job is in the store. So any step may be
// taken twice, the first step resumes a job from wherever it stands, and nothing need be taken off
// the queue to cancel one.
import type { Logger } from "pino";
import type { Settings } from "../settings.js";
import { idOf, type Job } from "./job.js";
import type { Store } from "./store.js";

/** `started` tells the job's runs apart. The first step has no `shard`. */
export interface JobStep {
  id: string;
  started: number;
  shard?: number;
}

export const firstStep = (job: Job): JobStep => ({ id: idOf(job), started: job.started });

export const keyOf = ({ id, started, shard }: JobStep): string =>
  `${id}-${started}${shard ? `-${shard}` : ""}`;

/** What the steps of one process share. `stopping` aborts when the process is to end. */
export interface StepContext {
  store: Store;
  settings: Settings;
  log: Logger;
  stopping: AbortSignal;
  /** Puts steps on the queue of all the machines, if there is one. */
  share?(steps: JobStep[]): Promise<void>;
}

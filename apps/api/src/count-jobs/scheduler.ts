import type { Job } from "./job.js";
import type { ShardProgress } from "./progress.js";
import type { JobStep } from "./step.js";
import type { Store } from "./store.js";

/** One of the two queues of steps. Each resumes the store's unfinished jobs by itself. */
export interface Scheduler {
  readonly store: Store;
  /** A step that is on the queue already is not added again. */
  add(steps: JobStep[]): Promise<void>;
  /** The job's shards that are being counted, on any machine. */
  runningShards(job: Job): Promise<ShardProgress[]>;
  /** Uses the store for a client. If it cannot be used for now, the error is `BUSY`. */
  withStore<T>(use: (store: Store) => Promise<T>): Promise<T>;
  /** Stops counting, and leaves the jobs to be resumed. */
  close(): Promise<void>;
}

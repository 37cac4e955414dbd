import { Gatherer, type GatherJob } from "./gather.js";

/** Who runs the kernel's jobs: this thread alone, or this thread and others. */
export interface Executor {
  /** The most threads that it will use. */
  readonly threads: number;
  /** How many times as fast as one thread they are, on a long sweep. */
  readonly speedup: number;
  /** Memory that all of them can see. */
  allocate(bytes: number): ArrayBufferLike;
  /** How many threads will take a job of this many batches, if it is run now. */
  threadsFor(batches: number): number;
  /**
   * Works through a job's batches until all are stored or memory is wanted, and returns when every
   * thread has stopped. It calls `tick` often, with the last batch that this thread took.
   */
  run(job: GatherJob, tick: (batch: number) => void): void;
}

export const THIS_THREAD: Executor = {
  threads: 1,
  speedup: 1,
  allocate: (bytes) => new ArrayBuffer(bytes),
  threadsFor: () => 1,
  run(job, tick) {
    const gatherer = new Gatherer(job, 0, tick);
    for (let batch = job.firstBatch; batch < job.stored.length && gatherer.fill(batch); ) batch++;
  },
};

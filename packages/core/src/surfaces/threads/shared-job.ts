/** How threads share one job: each takes the next batch until none is left. */
import { Gatherer, type GatherJob } from "../../engine/sweep/index.js";

/** The first counter. Each helper has the one at its own number, which is 1 while it is at work. */
const NEXT_BATCH = 0;

export interface SharedJob {
  readonly job: GatherJob;
  /** New for each job, so that a thread which comes late finds it over. */
  readonly counters: Int32Array;
}

export function share(job: GatherJob): SharedJob {
  const counters = new Int32Array(new SharedArrayBuffer(4 * job.tallies.length));
  counters[NEXT_BATCH] = job.firstBatch;
  return { job, counters };
}

/** Works until no batch is left or memory is wanted. Either ends the job for every thread. */
export function work(
  { job, counters }: SharedJob,
  thread: number,
  tick: (batch: number) => void,
): void {
  const batches = job.stored.length;
  const gatherer = new Gatherer(job, thread, tick);
  if (thread > 0) Atomics.store(counters, thread, 1);
  try {
    for (;;) {
      const batch = Atomics.add(counters, NEXT_BATCH, 1);
      if (batch >= batches || !gatherer.fill(batch)) return;
    }
  } finally {
    Atomics.store(counters, NEXT_BATCH, batches);
    if (thread > 0) Atomics.store(counters, thread, 0);
    Atomics.notify(counters, thread);
  }
}

/** Waits a while for a helper to put down its last batch. False if it is still at work. */
export function hasStopped({ counters }: SharedJob, thread: number, milliseconds: number): boolean {
  Atomics.wait(counters, thread, 1, milliseconds);
  return Atomics.load(counters, thread) === 0;
}

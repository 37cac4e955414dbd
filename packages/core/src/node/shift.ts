/** How the threads of a crew share one job: each takes the next batch until none is left. */
import { Gatherer, type GatherJob } from "../sweep/index.js";

const NEXT_BATCH = 0;
const AT_WORK = 1;

export interface Shift {
  readonly job: GatherJob;
  /** New for each shift, so that a thread which comes late finds it over. */
  readonly counters: Int32Array;
}

export function shiftOf(job: GatherJob): Shift {
  return { job, counters: new Int32Array(new SharedArrayBuffer(8)) };
}

/** Works until no batch is left or the store is full. Either ends the shift for every thread. */
export function work({ job, counters }: Shift, onBatch?: (batch: number) => void): void {
  const batches = job.stored.length;
  const gatherer = new Gatherer(job);
  Atomics.add(counters, AT_WORK, 1);
  try {
    for (;;) {
      const batch = Atomics.add(counters, NEXT_BATCH, 1);
      if (batch >= batches || !gatherer.fill(batch)) return;
      onBatch?.(batch);
    }
  } finally {
    Atomics.store(counters, NEXT_BATCH, batches);
    Atomics.sub(counters, AT_WORK, 1);
    Atomics.notify(counters, AT_WORK);
  }
}

/** Blocks until the other threads have put down their last batches. */
export function awaitEnd({ counters }: Shift): void {
  for (
    let busy = Atomics.load(counters, AT_WORK);
    busy > 0;
    busy = Atomics.load(counters, AT_WORK)
  ) {
    Atomics.wait(counters, AT_WORK, busy);
  }
}

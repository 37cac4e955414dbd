/** How threads share one round: each takes the next batch until none is left. */
import { batchWriter, type Round } from "../../engine/sweep/index.js";

/** The first counter. Each helper has the one at its own number, which is 1 while it is at work. */
const NEXT_BATCH = 0;

export interface SharedRound {
  readonly round: Round;
  /** New for each round, so that a thread which comes late finds it over. */
  readonly counters: Int32Array;
}

export function share(round: Round): SharedRound {
  const counters = new Int32Array(new SharedArrayBuffer(4 * round.arrays.length));
  // The first batch is for the first thread, which alone may have the memory for it.
  counters[NEXT_BATCH] = round.firstBatch + 1;
  return { round, counters };
}

/** Works until no batch is left or memory is wanted. Either ends the round for every thread. */
export function work(
  { round, counters }: SharedRound,
  thread: number,
  tick: (batch: number) => void,
): void {
  const batches = round.stored.length;
  const write = batchWriter(round, thread, tick);
  if (thread > 0) Atomics.store(counters, thread, 1);
  try {
    let batch = thread === 0 ? round.firstBatch : Atomics.add(counters, NEXT_BATCH, 1);
    while (batch < batches && write(batch)) batch = Atomics.add(counters, NEXT_BATCH, 1);
  } finally {
    Atomics.store(counters, NEXT_BATCH, batches);
    if (thread > 0) Atomics.store(counters, thread, 0);
    Atomics.notify(counters, thread);
  }
}

/** Waits a while for a helper to put down its last batch. False if it is still at work. */
export function hasStopped(
  { counters }: SharedRound,
  thread: number,
  milliseconds: number,
): boolean {
  Atomics.wait(counters, thread, 1, milliseconds);
  return Atomics.load(counters, thread) === 0;
}

import { batchWriter, type Round } from "./round.js";

/** Who runs the kernel's rounds: this thread alone, or this thread and others. */
export interface Executor {
  /** The most threads that it will use. */
  readonly threads: number;
  /** How many times as fast as one thread they are, on a long sweep. */
  readonly speedup: number;
  /** Memory that all of them can see. */
  allocate(bytes: number): ArrayBufferLike;
  /** How many threads will take a round of this many batches, if it is run now. */
  threadsFor(batches: number): number;
  /**
   * Works through a round's batches until all are stored or memory is wanted, and returns when every
   * thread has stopped. It calls `tick` often, with the last batch that this thread took.
   */
  run(round: Round, tick: (batch: number) => void): void;
}

export const THIS_THREAD: Executor = {
  threads: 1,
  speedup: 1,
  allocate: (bytes) => new ArrayBuffer(bytes),
  threadsFor: () => 1,
  run(round, tick) {
    const write = batchWriter(round, 0, tick);
    for (let batch = round.firstBatch; batch < round.stored.length && write(batch); ) batch++;
  },
};

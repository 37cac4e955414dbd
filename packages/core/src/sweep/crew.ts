import { Gatherer, type GatherJob } from "./gather.js";

/** Who does the sweep's work: this thread alone, or this thread and others. */
export interface Crew {
  /** Memory that every member can see. */
  allocate(bytes: number): ArrayBufferLike;
  /**
   * Works through a job's batches until all are stored or the store is full, and returns when
   * every member has stopped. `onBatch` hears of those that this thread takes.
   */
  run(job: GatherJob, onBatch: (batch: number) => void): void;
}

export const SOLO: Crew = {
  allocate: (bytes) => new ArrayBuffer(bytes),
  run(job, onBatch) {
    const gatherer = new Gatherer(job);
    for (let batch = 0; batch < job.stored.length && gatherer.fill(batch); batch++) onBatch(batch);
  },
};

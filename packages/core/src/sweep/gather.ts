/**
 * The second stage of the sweep, and nearly all of its time: the states of a layer from those of
 * the layer before. Each pattern pulls from its few predecessors and writes only its own states,
 * so threads can take patterns in any order.
 */

import { CHUNK } from "./edit.js";
import { LongTally } from "./long-tally.js";
import { INDEXED_ENDS } from "./pairing.js";
import { countBits, seek } from "./pattern.js";
import { rewire } from "./rewire.js";
import { ShortTally } from "./short-tally.js";
import { follow, reached, type Step } from "./step.js";
import { ENTRY, LIMBS, OFFSET, PAGE, Slab, STATES, type Store } from "./store.js";

/** Patterns that a thread takes at a time. */
export const BATCH = 32;

/** All that a thread needs to fill a layer. Its arrays may be shared. */
export interface GatherJob {
  readonly step: Step;
  readonly sources: Int32Array;
  readonly sourceStore: Store;
  readonly targets: Int32Array;
  readonly targetStore: Store;
  /** For each batch of targets, 1 once it is stored. */
  readonly stored: Int32Array;
}

const short = new ShortTally();
const long = new LongTally();

/** One thread's work on a job. It takes batches in rising order. */
export class Gatherer {
  readonly #job: GatherJob;
  readonly #slab: Slab;
  readonly #cursors: Int32Array;
  /** For each source of the present target: where it is in the list, and what its choice links. */
  readonly #sourceAt: Int32Array;
  readonly #linked: Int32Array;

  constructor(job: GatherJob) {
    this.#job = job;
    this.#slab = new Slab(job.targetStore);
    this.#cursors = new Int32Array(job.step.length);
    this.#sourceAt = new Int32Array(job.step.length);
    this.#linked = new Int32Array(job.step.length);
  }

  /** Stores the states of a batch. False if the store is full. */
  fill(batch: number): boolean {
    const { stored, targets } = this.#job;
    if (stored[batch]) return true;
    const end = Math.min((batch + 1) * BATCH, targets.length >> 1);
    for (let target = batch * BATCH; target < end; target++)
      if (!this.#gather(target)) return false;
    stored[batch] = 1;
    return true;
  }

  #gather(target: number): boolean {
    const { step, sources, sourceStore, targets } = this.#job;
    const ones = targets[2 * target];
    const twos = targets[2 * target + 1];
    let found = 0;
    let states = 0;
    let limbs = 1;
    const ends = countBits(ones);
    for (let i = 0; i < step.length; i++) {
      if (!follow(step[i], false, ones, twos)) continue;
      const at = seek(sources, reached[0], reached[1], this.#cursors, i);
      if (at < 0) continue;
      this.#sourceAt[found] = at;
      this.#linked[found++] = step[i].linked;
      states += sourceStore.directory[ENTRY * (at >> 1) + STATES];
      limbs = Math.max(limbs, sourceStore.directory[ENTRY * (at >> 1) + LIMBS]);
    }

    const slab = this.#slab;
    if (limbs === 1 && ends <= INDEXED_ENDS) {
      short.clear();
      this.#addSources(found, true);
      if (short.fits) {
        if (!slab.reserve(2 * short.states)) return false;
        const count = short.states;
        short.write(slab.words, slab.at);
        slab.commit(target, count, 1);
        return true;
      }
    }
    long.begin(ends, states, limbs);
    this.#addSources(found, false);
    if (!slab.reserve((2 + limbs) * long.states)) return false;
    slab.commit(target, long.states, long.write(slab.words, slab.at));
    return true;
  }

  #addSources(found: number, isShort: boolean): void {
    const { sources, sourceStore } = this.#job;
    const { directory, pages } = sourceStore;
    for (let i = 0; i < found; i++) {
      const ones = sources[this.#sourceAt[i]];
      const entry = ENTRY * (this.#sourceAt[i] >> 1);
      const words = pages[directory[entry + PAGE]];
      const limbs = directory[entry + LIMBS];
      let at = directory[entry + OFFSET];
      for (
        let left = directory[entry + STATES];
        left > 0;
        left -= CHUNK, at += CHUNK * (1 + limbs)
      ) {
        const count = Math.min(left, CHUNK);
        rewire(words, at, 1 + limbs, count, ones, this.#linked[i]);
        if (isShort) short.add(words, at, count);
        else long.add(words, at, count, limbs);
      }
    }
  }
}

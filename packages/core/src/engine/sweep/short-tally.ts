/**
 * Adds up the states of one pattern in the usual case: few enough ends to give every rank a place,
 * and counts that fit one limb. With `rewire`, this is most of the time of a large count.
 *
 * Invariant: between patterns, `sums` is all 0. A count is never 0, so a sum of 0 means "new".
 */
import { DEAD } from "./pairing.js";
import type { TallyArrays } from "./scratch.js";

export class ShortTally {
  states = 0;
  /** For each rank, its count so far. */
  readonly #sums: Int32Array;
  readonly #met: Int32Array;
  /** All the sums so far, ored together: negative once one has outgrown a limb. */
  #bits = 0;

  constructor({ index, met }: TallyArrays) {
    this.#sums = index;
    this.#met = met;
  }

  /** Whether every sum fits one limb. If not, they are useless. */
  get fits(): boolean {
    return this.#bits >= 0;
  }

  /** Adds the counts of the states stored from `words[at]`, under their new `ranks`. */
  add(ranks: Int32Array, words: Int32Array, at: number, count: number): void {
    const sums = this.#sums;
    const met = this.#met;
    let states = this.states;
    let bits = this.#bits;
    for (let i = 0, word = (at + 1) | 0; i < count && bits >= 0; i++, word = (word + 2) | 0) {
      const rank = ranks[i];
      if (rank === DEAD) continue;
      const before = sums[rank];
      const sum = (before + words[word]) | 0;
      sums[rank] = sum;
      bits |= sum;
      // Whether a rank is new cannot be predicted, so nothing branches on it.
      met[states] = rank;
      states = (states + ((before - 1) >>> 31)) | 0;
    }
    this.states = states;
    this.#bits = bits;
  }

  /** Writes the states from `words[at]`, and forgets them. */
  write(words: Int32Array, at: number): void {
    const sums = this.#sums;
    const met = this.#met;
    for (let i = 0, word = at, states = this.states; i < states; i++, word = (word + 2) | 0) {
      const rank = met[i];
      words[word] = rank;
      words[(word + 1) | 0] = sums[rank];
      sums[rank] = 0;
    }
    this.states = 0;
  }

  /** Forgets states that were not written. */
  clear(): void {
    for (let i = 0; i < this.states; i++) this.#sums[this.#met[i]] = 0;
    this.states = 0;
    this.#bits = 0;
  }
}

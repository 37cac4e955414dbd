/**
 * Adds up the states of one pattern, whatever its ends and however large its counts. Limbs are
 * summed as doubles, which hold 2^22 of them exactly, and carries wait until they are written out.
 *
 * Invariant: as a pattern begins, `sums` is all 0, and no rank has a row.
 */

import { ranks } from "./edit.js";
import { DEAD, INDEXED_ENDS, rankLimit } from "./pairing.js";
import { LIMB_BITS } from "./store.js";

const LIMB = 2 ** LIMB_BITS;
/** For each rank, its row of sums, from 1. Row 0 swallows dead pairings. */
const rowOf = new Int32Array(rankLimit(INDEXED_ENDS));

export class LongTally {
  states = 0;
  readonly #sparseRowOf = new Map<number, number>();
  #isSparse = false;
  #rankAt = new Int32Array(0);
  #sums = new Float64Array(0);
  #limbs = 1;

  /** Starts on a pattern whose sources have this many states in all, and limbs at most. */
  begin(ends: number, states: number, limbs: number): void {
    if (this.#isSparse) this.#sparseRowOf.clear();
    else for (let row = 1; row <= this.states; row++) rowOf[this.#rankAt[row]] = 0;
    this.#sums.fill(0, 0, (this.states + 1) * this.#limbs);
    this.states = 0;
    this.#limbs = limbs;
    this.#isSparse = ends > INDEXED_ENDS;
    const rows = states + 1;
    if (rows > this.#rankAt.length) this.#rankAt = new Int32Array(2 * rows);
    if (rows * limbs > this.#sums.length) this.#sums = new Float64Array(2 * rows * limbs);
  }

  /** Adds the counts of the states stored from `words[at]`, under their new `ranks`. */
  add(words: Int32Array, at: number, count: number, limbs: number): void {
    if (this.#isSparse) this.#findSparseRows(count);
    else this.#findRows(count);
    const sums = this.#sums;
    const width = this.#limbs;
    for (let limb = 0; limb < limbs; limb++) {
      for (let i = 0, word = at + 1 + limb; i < count; i++, word = (word + 1 + limbs) | 0) {
        sums[(Math.imul(ranks[i], width) + limb) | 0] += words[word];
      }
    }
  }

  /** Replaces each rank by its row. */
  #findRows(count: number): void {
    const rankAt = this.#rankAt;
    let last = this.states;
    for (let i = 0; i < count; i++) {
      const rank = ranks[i];
      if (rank === DEAD) {
        ranks[i] = 0;
        continue;
      }
      const isNew = (rowOf[rank] - 1) >> 31;
      rankAt[(last + 1) | 0] = rank;
      last = (last - isNew) | 0;
      ranks[i] = rowOf[rank] |= last & isNew;
    }
    this.states = last;
  }

  #findSparseRows(count: number): void {
    for (let i = 0; i < count; i++) {
      let row = ranks[i] === DEAD ? 0 : this.#sparseRowOf.get(ranks[i]);
      if (row === undefined) {
        row = ++this.states;
        this.#rankAt[row] = ranks[i];
        this.#sparseRowOf.set(ranks[i], row);
      }
      ranks[i] = row;
    }
  }

  /** Writes the states from `words[at]`, which has room for a limb more. Returns the limbs used. */
  write(words: Int32Array, at: number, limbs = this.#limbs): number {
    const sums = this.#sums;
    const width = this.#limbs;
    for (let row = 1, word = at; row <= this.states; row++) {
      words[word++] = this.#rankAt[row];
      let carry = 0;
      for (let limb = row * width, end = limb + width; limb < end; limb++) {
        const sum = sums[limb] + carry;
        carry = Math.floor(sum * (1 / LIMB));
        words[word++] = sum - carry * LIMB;
      }
      if (limbs > width) words[word++] = carry;
      else if (carry > 0) return this.write(words, at, width + 1);
    }
    return limbs;
  }
}

/**
 * Adds up the states of one pattern, whatever its ends and however large its counts. Each rank that
 * is met gets a **row** of sums, from 1; row 0 takes the dead pairings. Limbs are summed as doubles,
 * which hold 2^22 of them exactly, and carries wait until they are written out.
 */
import { doublesOf } from "./arena.js";
import { LIMB_BITS } from "./layer.js";
import { DEAD } from "./pairing.js";
import { ARRAY, type Workspace } from "./scratch.js";

const LIMB = 2 ** LIMB_BITS;
const GOLDEN_RATIO = 0x9e3779b1;

/** The places of a hash table for this many rows: a power of two, at least twice as many. */
export function hashPlaces(rows: number): number {
  return 4 << (31 - Math.clz32(rows));
}

export class LongTally {
  states = 0;
  /** The row of each rank: at the rank's own place or, with too many ranks for that, by its hash. */
  readonly #rowOf: Int32Array;
  readonly #rankAt: Int32Array;
  readonly #sums: Float64Array;
  #limbs = 1;
  #places = 0;

  constructor({ arrays }: Workspace) {
    this.#rowOf = arrays[ARRAY.index];
    this.#rankAt = arrays[ARRAY.met];
    this.#sums = doublesOf(arrays[ARRAY.sums]);
  }

  /** Starts on a pattern. `places` is the size of the hash table, or 0 if every rank has a place. */
  begin(limbs: number, places: number): void {
    this.#limbs = limbs;
    this.#places = places;
  }

  /** Adds the counts of the states stored from `words[at]`, under the ranks that a rewirer has made. */
  add(ranks: Int32Array, words: Int32Array, at: number, count: number, limbs: number): void {
    if (this.#places > 0) this.#findHashedRows(ranks, count);
    else this.#findRows(ranks, count);
    const sums = this.#sums;
    const width = this.#limbs;
    for (let i = 0, word = at | 0; i < count; i++) {
      let sum = Math.imul(ranks[2 * i], width);
      const end = (word + 1 + limbs) | 0;
      for (word = (word + 1) | 0; word < end; word = (word + 1) | 0, sum = (sum + 1) | 0)
        sums[sum] += words[word];
    }
  }

  /** Replaces each rank by its row. */
  #findRows(ranks: Int32Array, count: number): void {
    const rowOf = this.#rowOf;
    const rankAt = this.#rankAt;
    let last = this.states;
    for (let i = 0; i < 2 * count; i += 2) {
      const rank = ranks[i];
      if (rank === DEAD) continue;
      const isNew = (rowOf[rank] - 1) >> 31;
      rankAt[(last + 1) | 0] = rank;
      last = (last - isNew) | 0;
      ranks[i] = rowOf[rank] |= last & isNew;
    }
    this.states = last;
  }

  #findHashedRows(ranks: Int32Array, count: number): void {
    const rowOf = this.#rowOf;
    const rankAt = this.#rankAt;
    const mask = this.#places - 1;
    for (let i = 0; i < 2 * count; i += 2) {
      const rank = ranks[i];
      if (rank === DEAD) continue;
      let place = Math.imul(rank, GOLDEN_RATIO) >>> Math.clz32(mask);
      while (rowOf[place] !== 0 && rankAt[rowOf[place]] !== rank) place = (place + 1) & mask;
      if (rowOf[place] === 0) {
        rowOf[place] = ++this.states;
        rankAt[this.states] = rank;
      }
      ranks[i] = rowOf[place];
    }
  }

  /** Writes the states from `words[at]`, which has room for a limb more. Returns the limbs used. */
  write(words: Int32Array, at: number, limbs = this.#limbs): number {
    const sums = this.#sums;
    const rankAt = this.#rankAt;
    const width = this.#limbs;
    for (let row = 1, word = at; row <= this.states; row++) {
      words[word++] = rankAt[row];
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

  /** Forgets the states, written or not. */
  clear(): void {
    const rowOf = this.#rowOf;
    const rankAt = this.#rankAt;
    if (this.#places > 0) rowOf.fill(0, 0, this.#places);
    else for (let row = 1; row <= this.states; row++) rowOf[rankAt[row]] = 0;
    const sums = this.#sums;
    for (let i = Math.imul(this.states + 1, this.#limbs) - 1; i >= 0; i--) sums[i] = 0;
    this.states = 0;
  }
}

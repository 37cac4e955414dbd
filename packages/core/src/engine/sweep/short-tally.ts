/**
 * Adds up the states of one pattern in the usual case: few enough ends to give every rank a place,
 * and counts that fit one limb. This is most of the time of a large count.
 *
 * Where most ranks occur, they are found again by a scan, which also leaves them in order. Where
 * few do, the tally is **sparse**, and lists them as they are met.
 *
 * Invariant: between patterns, `sums` is all 0. A count is never 0, so a sum of 0 means "new".
 */
import { NO_TABLE } from "./edit.js";
import { DEAD } from "./pairing.js";
import { ARRAY, type Workspace } from "./scratch.js";

export class ShortTally {
  /** For each rank, its count so far. */
  readonly #sums: Int32Array;
  readonly #met: Int32Array;
  readonly #tables: Int32Array;
  /** The highest rank, or 0 if the tally is sparse. */
  #lastRank = 0;
  #states = 0;
  /** All the sums so far, ored together: negative once one has outgrown a limb. */
  #bits = 0;

  constructor({ arrays }: Workspace, tables: Int32Array) {
    this.#sums = arrays[ARRAY.index];
    this.#met = arrays[ARRAY.met];
    this.#tables = tables;
  }

  begin(lastRank: number): void {
    this.#lastRank = lastRank;
    this.#states = 0;
    this.#bits = 0;
  }

  /** Whether every sum fits one limb. If not, they are useless. */
  get fits(): boolean {
    return this.#bits >= 0;
  }

  /** Adds the states stored from `words[at]`, with their ranks edited by a table if there is one. */
  add(words: Int32Array, at: number, count: number, table: number): void {
    if (this.#lastRank === 0) this.#addSparse(words, at, at + 2 * count, table);
    else if (table === NO_TABLE) this.#bits |= addAsTheyAre(this.#sums, words, at, at + 2 * count);
    else this.#bits |= addEdited(this.#sums, words, at, at + 2 * count, this.#tables, table);
  }

  /** The same with two tables, one after the other, if the tally is not sparse. Says whether it was done. */
  addTwiceEdited(
    words: Int32Array,
    at: number,
    count: number,
    first: number,
    second: number,
  ): boolean {
    if (this.#lastRank === 0) return false;
    this.#bits |= addTwiceEdited(
      this.#sums,
      words,
      at,
      at + 2 * count,
      this.#tables,
      first,
      second,
    );
    return true;
  }

  #addSparse(words: Int32Array, at: number, end: number, table: number): void {
    const sums = this.#sums;
    const met = this.#met;
    const tables = this.#tables;
    let states = this.#states;
    let bits = this.#bits;
    for (let word = at | 0; word < end && bits >= 0; word = (word + 2) | 0) {
      const rank = table === NO_TABLE ? words[word] : tables[(table + words[word]) | 0];
      if (rank === DEAD) continue;
      const before = sums[rank];
      const sum = (before + words[(word + 1) | 0]) | 0;
      sums[rank] = sum;
      bits |= sum;
      // Whether a rank is new cannot be predicted, so nothing branches on it.
      met[states] = rank;
      states = (states + ((before - 1) >>> 31)) | 0;
    }
    this.#states = states;
    this.#bits = bits;
  }

  /** Writes the states from `words[at]`, and perhaps one more that is of no account. Returns how many. */
  write(words: Int32Array, at: number): number {
    const sums = this.#sums;
    const met = this.#met;
    let word = at | 0;
    for (let rank = 1, last = this.#lastRank; rank <= last; rank = (rank + 1) | 0) {
      const sum = sums[rank];
      sums[rank] = 0;
      words[word] = rank;
      words[(word + 1) | 0] = sum;
      word = (word + (((0 - sum) >> 31) & 2)) | 0;
    }
    for (let i = 0, states = this.#states; i < states; i++, word = (word + 2) | 0) {
      const rank = met[i];
      words[word] = rank;
      words[(word + 1) | 0] = sums[rank];
      sums[rank] = 0;
    }
    return (word - at) >> 1;
  }

  /** Forgets states that were not written. */
  clear(): void {
    this.#sums.fill(0, 0, this.#lastRank + 1);
    for (let i = 0; i < this.#states; i++) this.#sums[this.#met[i]] = 0;
  }
}

/** These three return all the sums ored together. A dead state adds 0, which saves a branch. */
function addAsTheyAre(sums: Int32Array, words: Int32Array, at: number, end: number): number {
  let bits = 0;
  for (let word = at | 0; word < end; word = (word + 2) | 0) {
    const rank = words[word];
    const sum = (sums[rank] + (words[(word + 1) | 0] & ((0 - rank) >> 31))) | 0;
    sums[rank] = sum;
    bits |= sum;
  }
  return bits;
}

function addEdited(
  sums: Int32Array,
  words: Int32Array,
  at: number,
  end: number,
  tables: Int32Array,
  table: number,
): number {
  let bits = 0;
  for (let word = at | 0; word < end; word = (word + 2) | 0) {
    const rank = tables[(table + words[word]) | 0];
    const sum = (sums[rank] + (words[(word + 1) | 0] & ((0 - rank) >> 31))) | 0;
    sums[rank] = sum;
    bits |= sum;
  }
  return bits;
}

function addTwiceEdited(
  sums: Int32Array,
  words: Int32Array,
  at: number,
  end: number,
  tables: Int32Array,
  first: number,
  second: number,
): number {
  let bits = 0;
  for (let word = at | 0; word < end; word = (word + 2) | 0) {
    const rank = tables[(second + tables[(first + words[word]) | 0]) | 0];
    const sum = (sums[rank] + (words[(word + 1) | 0] & ((0 - rank) >> 31))) | 0;
    sums[rank] = sum;
    bits |= sum;
  }
  return bits;
}

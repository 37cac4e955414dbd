/**
 * Adds up the states of one pattern: equal pairings merge, and their counts add.
 *
 * A stored **state** is a rank followed by its count in 31-bit limbs, lowest first. All the states
 * of a pattern have the same number of limbs, just enough for the largest. Here limbs are summed as
 * doubles, which hold 2^22 of them exactly, and carries wait until the states are written out.
 *
 * Invariant: as a pattern begins, `sums` is all 0, and so is `rowOf` but for `DEAD`.
 */
import { DEAD, rankLimit } from "./pairing.js";

const LIMB_BITS = 31;
const LIMB = 2 ** LIMB_BITS;
/** Row 0 means "none yet", and row 1 swallows dead pairings. */
const FIRST_ROW = 2;
/** Past this many ends, an array with a place for every rank is too large. */
const INDEXED_ENDS = 16;

export class Tally {
  #rowOf = new Int32Array(0);
  readonly #sparseRowOf = new Map<number, number>();
  #rankAt = new Int32Array(0);
  #sums = new Float64Array(0);
  #rows = FIRST_ROW;
  #limbs = 1;
  #ends = 0;
  #indexedEnds = -1;

  get states(): number {
    return this.#rows - FIRST_ROW;
  }

  /** Starts on a pattern whose sources have this many states in all, and limbs at most. */
  begin(ends: number, states: number, limbs: number): void {
    this.#clear();
    this.#ends = ends;
    this.#limbs = limbs;
    if (ends > this.#indexedEnds && ends <= INDEXED_ENDS) {
      this.#indexedEnds = ends;
      this.#rowOf = new Int32Array(rankLimit(ends));
    }
    const rows = FIRST_ROW + states;
    if (rows > this.#rankAt.length) this.#rankAt = new Int32Array(2 * rows);
    if (rows * limbs > this.#sums.length) this.#sums = new Float64Array(2 * rows * limbs);
  }

  /** Adds the counts of the states stored from `words[at]`, under new `ranks`, which it overwrites. */
  add(ranks: Int32Array, count: number, words: Int32Array, at: number, limbs: number): void {
    if (this.#ends > INDEXED_ENDS) this.#findSparseRows(ranks, count);
    else this.#findRows(ranks, count);
    const sums = this.#sums;
    const width = this.#limbs;
    if (width === 1) {
      for (let i = 0; i < count; i++) sums[ranks[i]] += words[at + 2 * i + 1];
      return;
    }
    for (let i = 0, word = at + 1; i < count; i++, word++) {
      for (let sum = ranks[i] * width, end = word + limbs; word < end; )
        sums[sum++] += words[word++];
    }
  }

  /** Replaces each rank by its row. Whether a rank is new is a coin toss, so nothing branches on it. */
  #findRows(ranks: Int32Array, count: number): void {
    const rowOf = this.#rowOf;
    const rankAt = this.#rankAt;
    let rows = this.#rows;
    rowOf[DEAD] = DEAD;
    for (let i = 0; i < count; i++) {
      const rank = ranks[i];
      const known = rowOf[rank];
      const isNew = (known - 1) >> 31;
      const row = known | (rows & isNew);
      rankAt[rows] = rank;
      rows = (rows - isNew) | 0;
      rowOf[rank] = row;
      ranks[i] = row;
    }
    this.#rows = rows;
  }

  #findSparseRows(ranks: Int32Array, count: number): void {
    for (let i = 0; i < count; i++) {
      let row = ranks[i] === DEAD ? DEAD : this.#sparseRowOf.get(ranks[i]);
      if (row === undefined) {
        row = this.#rows++;
        this.#rankAt[row] = ranks[i];
        this.#sparseRowOf.set(ranks[i], row);
      }
      ranks[i] = row;
    }
  }

  /** Writes the states from `words[at]`, which has room for a limb more. Returns the limbs used. */
  write(words: Int32Array, at: number): number {
    const limbs = this.#limbs;
    const fits = limbs === 1 ? this.#writeShort(words, at) : this.#writeLong(words, at, limbs);
    if (!fits) this.#writeLong(words, at, limbs + 1);
    return fits ? limbs : limbs + 1;
  }

  #writeShort(words: Int32Array, at: number): boolean {
    const rankAt = this.#rankAt;
    const sums = this.#sums;
    for (let row = FIRST_ROW, rows = this.#rows, word = at; row < rows; row++, word += 2) {
      if (sums[row] >= LIMB) return false;
      words[word] = rankAt[row];
      words[word + 1] = sums[row];
    }
    return true;
  }

  #writeLong(words: Int32Array, at: number, limbs: number): boolean {
    const sums = this.#sums;
    const width = this.#limbs;
    for (let row = FIRST_ROW, word = at; row < this.#rows; row++) {
      words[word++] = this.#rankAt[row];
      let carry = 0;
      for (let limb = 0; limb < width; limb++) {
        const sum = sums[row * width + limb] + carry;
        carry = Math.floor(sum / LIMB);
        words[word++] = sum - carry * LIMB;
      }
      if (limbs > width) words[word++] = carry;
      else if (carry > 0) return false;
    }
    return true;
  }

  #clear(): void {
    const rowOf = this.#rowOf;
    const rankAt = this.#rankAt;
    const rows = this.#rows;
    if (this.#ends > INDEXED_ENDS) this.#sparseRowOf.clear();
    else for (let row = FIRST_ROW; row < rows; row++) rowOf[rankAt[row]] = 0;
    this.#sums.fill(0, 0, rows * this.#limbs);
    this.#rows = FIRST_ROW;
  }
}

/** The count of the state stored at `words[at]`. */
export function countAt(words: Int32Array, at: number, limbs: number): bigint {
  let count = 0n;
  for (let limb = limbs; limb > 0; limb--) {
    count = (count << BigInt(LIMB_BITS)) + BigInt(words[at + limb]);
  }
  return count;
}

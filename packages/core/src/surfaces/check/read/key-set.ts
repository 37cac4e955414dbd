/**
 * A set of whole numbers from 0, most of which are at most a few times as high as their count. A
 * table holds those, which for a million steps is ten times as fast as a `Set`.
 */
export class KeySet {
  size = 0;
  /** A key is in the set if its entry is the current round, so `clear` need not touch the table. */
  readonly #table: Uint32Array;
  #round = 1;
  #others: Set<number> | undefined;

  constructor(expected: number) {
    this.#table = new Uint32Array(2 * expected + 64);
  }

  has(key: number): boolean {
    return key < this.#table.length ? this.#table[key] === this.#round : !!this.#others?.has(key);
  }

  /** Adds a key, and tells whether it is new. */
  add(key: number): boolean {
    if (this.has(key)) return false;
    if (key < this.#table.length) this.#table[key] = this.#round;
    else this.#others = (this.#others ?? new Set<number>()).add(key);
    this.size++;
    return true;
  }

  clear(): void {
    this.size = 0;
    this.#round++;
    this.#others = undefined;
  }
}

/** The memory that the kernel works in, beside the layers. It lasts from one sweep to the next. */
import { type Arena, doublesOf, EMPTY } from "./arena.js";
import { type EditTables, MAX_TABLED_ENDS, tableWords } from "./edit.js";
import { rankLimit } from "./pairing.js";

/** One thread's arrays, in which it adds up the states of a pattern. */
export interface TallyArrays {
  /** A place for each rank, or else a hash table. It is all 0 between patterns. */
  readonly index: Int32Array;
  /** The ranks met so far. */
  readonly met: Int32Array;
  /** Sums of several limbs. It is all 0 between patterns. */
  readonly sums: Float64Array;
}

/** Where a job's `wanted` says how long each of those arrays must be, and a page. */
export const WANTED = { index: 0, met: 1, sums: 2, page: 3 } as const;

/** With more ends, an array with a place for every rank is too large. */
const MAX_INDEXED_ENDS = 16;
/** The tables take at most this share of the memory, and so do the threads' indexes together. */
const SHARE = 1 / 16;

/** The most ends, up to `ends`, whose arrays are within their share of `bytes`. */
function affordable(ends: number, wordsFor: (ends: number) => number, bytes: number): number {
  return ends > 2 && 4 * wordsFor(ends) > SHARE * bytes
    ? affordable(ends - 2, wordsFor, bytes)
    : ends;
}

export class Scratch {
  tables: EditTables = { ends: -1, ranks: EMPTY };
  readonly #arena: Arena;
  readonly #threads: number;
  /** The words of each thread's three arrays, and the arrays. */
  #lengths = [0, 0, 0];
  readonly #arrays: Int32Array[][] = [];

  constructor(arena: Arena, threads: number) {
    this.#arena = arena;
    this.#threads = threads;
  }

  /** Gets ready for a sweep whose patterns have up to this many ends. */
  prepare(ends: number): void {
    const arena = this.#arena;
    const [tabled, indexed] = this.#endsWithin(ends);
    if (tabled > this.tables.ends) {
      const ranks = arena.take(tableWords(tabled)).fill(0);
      arena.give(this.tables.ranks);
      this.tables = { ends: tabled, ranks };
    }
    this.#lengths = [rankLimit(indexed), 0, 0];
  }

  /** Roughly the bytes that a sweep with this many ends will take, beyond those held now. */
  bytesFor(ends: number): number {
    const [tabled, indexed] = this.#endsWithin(ends);
    const tables = tabled > this.tables.ends ? tableWords(tabled) : 0;
    return 4 * (tables + 1.5 * this.#threads * rankLimit(indexed));
  }

  /** The most ends that get tables, and that get an index. */
  #endsWithin(ends: number): [tabled: number, indexed: number] {
    const { bytes } = this.#arena;
    return [
      affordable(Math.min(ends, MAX_TABLED_ENDS), tableWords, bytes),
      affordable(Math.min(ends, MAX_INDEXED_ENDS), rankLimit, bytes / this.#threads),
    ];
  }

  /** Lengthens the arrays that a job has found too short, with room to spare. */
  grow(wanted: Int32Array): void {
    this.#lengths = this.#lengths.map((length, i) => Math.max(length, Math.ceil(1.5 * wanted[i])));
  }

  tallies(threads: number): TallyArrays[] {
    return Array.from({ length: threads }, (_, thread) => {
      this.#arrays[thread] ??= [EMPTY, EMPTY, EMPTY];
      const arrays = this.#arrays[thread];
      for (const [i, length] of this.#lengths.entries()) {
        if (arrays[i].length >= length) continue;
        this.#arena.give(arrays[i]);
        // If the arena has no room, the array that it has got back must not be used again.
        arrays[i] = EMPTY;
        arrays[i] = this.#arena.take(length).fill(0);
      }
      return { index: arrays[0], met: arrays[1], sums: doublesOf(arrays[2]) };
    });
  }

  /** Gives the threads' arrays back, after a sweep. */
  release(): void {
    for (const array of this.#arrays.splice(0).flat()) this.#arena.give(array);
  }
}

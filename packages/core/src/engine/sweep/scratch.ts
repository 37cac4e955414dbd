/** The memory that the kernel works in, beside the layers. It lasts from one sweep to the next. */
import { type Arena, EMPTY } from "./arena.js";
import {
  allTablesWords,
  basicTablesWords,
  type EditTables,
  MAX_ALL_ENDS,
  MAX_BASIC_ENDS,
  startsWords,
} from "./edit.js";
import { pairingsOf } from "./pairing.js";

/**
 * The arrays that each thread has, by their places in a list. A tally works in the first three, and
 * a join in the next four. All are 0 at first.
 */
export const ARRAY = {
  index: 0,
  met: 1,
  sums: 2,
  own: 3,
  partner: 4,
  lists: 5,
  levels: 6,
} as const;
/** The place after theirs in a round's `wanted`, which is for the length of a page. */
export const PAGE_WANTED = 7;

/** One thread's arrays. It cannot lengthen them itself, so it says what it needs and stops. */
export class Workspace {
  readonly arrays: readonly Int32Array[];
  readonly #wanted: Int32Array;

  constructor(arrays: readonly Int32Array[], wanted: Int32Array) {
    this.arrays = arrays;
    this.#wanted = wanted;
  }

  /** Whether an array has so many words. If not, they are asked for. */
  has(array: number, words: number): boolean {
    return words <= this.arrays[array].length || this.want(array, words);
  }

  want(place: number, words: number): false {
    this.#wanted[place] = Math.max(this.#wanted[place], words);
    return false;
  }
}

/** With more ends, an array with a place for every rank is too large. */
const MAX_INDEXED_ENDS = 16;
/** Each kind of table takes at most this share of the memory, and so do the threads' indexes. */
const SHARE = 1 / 20;
const FIRST_WORDS = 1 << 9;
/** Only the first thread gets an array of more than this share. The others leave such patterns to it. */
const HELPER_SHARE = 1 / 100;

/** The most ends, up to `ends`, whose arrays are within their share of `bytes`. */
function affordable(ends: number, wordsFor: (ends: number) => number, bytes: number): number {
  return ends > 2 && 4 * wordsFor(ends) > SHARE * bytes
    ? affordable(ends - 2, wordsFor, bytes)
    : ends;
}

export class Scratch {
  tables: EditTables = { basicEnds: -1, allEnds: -1, starts: EMPTY, ranks: EMPTY };
  readonly #arena: Arena;
  readonly #threads: number;
  /** The words of each thread's arrays, and the arrays. */
  #lengths: number[] = [];
  readonly #arrays: Int32Array[][] = [];
  #firstLength = 0;

  constructor(arena: Arena, threads: number) {
    this.#arena = arena;
    this.#threads = threads;
  }

  /** Gets ready for a sweep whose patterns have up to this many ends. */
  prepare(ends: number): void {
    const arena = this.#arena;
    const { basicEnds, allEnds, tableWords, indexWords } = this.#sizesFor(ends);
    if (tableWords > 0) {
      const starts = arena.take(startsWords(basicEnds) + tableWords);
      arena.give(this.tables.starts);
      starts.fill(0, 0, startsWords(basicEnds));
      this.tables = { basicEnds, allEnds, starts, ranks: starts.subarray(startsWords(basicEnds)) };
    }
    this.#firstLength = Math.max(indexWords, FIRST_WORDS);
    this.#lengths = Object.values(ARRAY).map((i) => (i === ARRAY.index ? indexWords : FIRST_WORDS));
  }

  /** Roughly the bytes that a sweep with this many ends will take, beyond those held now. */
  bytesFor(ends: number): number {
    const { tableWords, indexWords } = this.#sizesFor(ends);
    return 4 * (tableWords + 2 * this.#threads * indexWords);
  }

  #sizesFor(ends: number) {
    const { bytes } = this.#arena;
    // The largest tables are worth their room only where their patterns are not the rarest.
    const tabled = Math.min(ends, ends > MAX_BASIC_ENDS ? MAX_BASIC_ENDS : MAX_BASIC_ENDS - 2);
    const basicEnds = affordable(tabled, basicTablesWords, bytes);
    const allEnds = affordable(Math.min(basicEnds, MAX_ALL_ENDS), allTablesWords, bytes);
    const indexed = affordable(Math.min(ends, MAX_INDEXED_ENDS), pairingsOf, bytes / this.#threads);
    const isEnough = basicEnds <= this.tables.basicEnds;
    const tableWords = isEnough ? 0 : basicTablesWords(basicEnds) + allTablesWords(allEnds);
    return { basicEnds, allEnds, tableWords, indexWords: pairingsOf(indexed) + 1 };
  }

  /** Lengthens the arrays that a round has found too short, with room to spare. */
  grow(wanted: Int32Array): void {
    this.#lengths = this.#lengths.map((length, i) =>
      wanted[i] > length ? Math.max(wanted[i], Math.ceil(1.5 * length)) : length,
    );
  }

  arraysOf(threads: number): Int32Array[][] {
    const most = Math.max(this.#firstLength, (HELPER_SHARE * this.#arena.bytes) / 4);
    return Array.from({ length: threads }, (_, thread) => {
      this.#arrays[thread] ??= this.#lengths.map(() => EMPTY);
      const arrays = this.#arrays[thread];
      for (const [i, length] of this.#lengths.entries()) {
        if (arrays[i].length >= length || (thread > 0 && length > most)) continue;
        this.#arena.give(arrays[i]);
        // If the arena has no room, the array that it has got back must not be used again.
        arrays[i] = EMPTY;
        arrays[i] = this.#arena.take(length).fill(0);
      }
      return arrays;
    });
  }

  /** Gives the threads' arrays back, after a sweep. */
  release(): void {
    for (const array of this.#arrays.splice(0).flat()) this.#arena.give(array);
  }
}

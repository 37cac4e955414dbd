/**
 * The memory of a count. Every large array is cut from a few buffers, by first fit, and given back
 * by hand. The collector would free it too late to keep a budget, and what threads share it frees
 * only when all of them have let go.
 */
import { TourError } from "../error.js";

/** Arrays begin and end on multiples of this many words: a cache line. */
export const GRAIN = 16;
export const EMPTY: Int32Array = new Int32Array(0);

const FIRST_BUFFER_WORDS = 1 << 16;
const MAX_BUFFER_WORDS = 1 << 28;
/** A buffer takes all the memory that is left, once that is within this many times its usual size. */
const LAST_BUFFER_GROWTH = 16;

/** Free words of a buffer. */
interface Gap {
  start: number;
  end: number;
}

/** The arena has no room for an array. Whoever catches this may try a smaller count. */
export class ArenaFull extends Error {}

const rounded = (words: number): number => Math.ceil(words / GRAIN) * GRAIN;

export class Arena {
  /** The most that it may hold. */
  readonly bytes: number;
  /** What has been taken and not given back. */
  usedBytes = 0;
  /** The most that it has been asked to hold at once. */
  peakBytes = 0;
  readonly #allocate: (bytes: number) => ArrayBufferLike;
  /** For each buffer, its gaps in rising order. */
  readonly #gaps = new Map<ArrayBufferLike, Gap[]>();
  #words = 0;

  constructor(bytes: number, allocate: (bytes: number) => ArrayBufferLike) {
    this.bytes = bytes;
    this.#allocate = allocate;
  }

  /** An array of `words`, or of no fewer than `least`. It holds whatever its last user left. */
  take(words: number, least = words): Int32Array {
    if (words === 0) return EMPTY;
    this.peakBytes = Math.max(this.peakBytes, this.usedBytes + 4 * least);
    for (const [buffer, gaps] of this.#gaps) {
      const at = gaps.findIndex(({ start, end }) => end - start >= least);
      if (at < 0) continue;
      const gap = gaps[at];
      const array = new Int32Array(buffer, 4 * gap.start, Math.min(words, gap.end - gap.start));
      gap.start += rounded(array.length);
      if (gap.start === gap.end) gaps.splice(at, 1);
      this.usedBytes += 4 * rounded(array.length);
      return array;
    }
    this.#addBuffer(rounded(words), least);
    return this.take(words, least);
  }

  give({ buffer, byteOffset, length }: Int32Array): void {
    const gaps = this.#gaps.get(buffer);
    if (!gaps) return;
    const gap = { start: byteOffset / 4, end: byteOffset / 4 + rounded(length) };
    this.usedBytes -= 4 * rounded(length);
    let at = gaps.findLastIndex(({ start }) => start < gap.start) + 1;
    if (gaps[at]?.start === gap.end) gap.end = gaps.splice(at, 1)[0].end;
    if (gaps[at - 1]?.end === gap.start) gap.start = gaps.splice(--at, 1)[0].start;
    gaps.splice(at, 0, gap);
  }

  /** Memory that is not touched is free, so buffers grow fast, which keeps their gaps long. */
  #addBuffer(wanted: number, least: number): void {
    const left = Math.floor((this.bytes / 4 - this.#words) / GRAIN) * GRAIN;
    const usual = Math.min(Math.max(FIRST_BUFFER_WORDS, 3 * this.#words), MAX_BUFFER_WORDS);
    const isLast = this.#words > 0 && left < LAST_BUFFER_GROWTH * usual;
    const words = Math.min(Math.max(wanted, isLast ? MAX_BUFFER_WORDS : usual), left);
    if (words < least) throw new ArenaFull();
    try {
      this.#gaps.set(this.#allocate(4 * words), [{ start: 0, end: words }]);
    } catch {
      const message = "this machine refuses more memory";
      throw new TourError("BUDGET_SPENT", message, "bytes", [
        { action: "lower", name: "budget.bytes", value: 4 * this.#words },
      ]);
    }
    this.#words += words;
  }
}

/** Arrays of an arena that are given back together, when their task ends or fails. */
export class Lease {
  readonly arena: Arena;
  readonly #arrays = new Set<Int32Array>();

  constructor(arena: Arena) {
    this.arena = arena;
  }

  take(words: number, least = words): Int32Array {
    const array = this.arena.take(words, least);
    this.#arrays.add(array);
    return array;
  }

  copy(array: Int32Array): Int32Array {
    const copy = this.take(array.length);
    copy.set(array);
    return copy;
  }

  /** Gives an array back early, if it is one of this lease's. */
  give(array: Int32Array): void {
    if (this.#arrays.delete(array)) this.arena.give(array);
  }

  end(): void {
    for (const array of this.#arrays) this.give(array);
  }
}

export function withLease<T>(arena: Arena, task: (lease: Lease) => T): T {
  const lease = new Lease(arena);
  try {
    return task(lease);
  } finally {
    lease.end();
  }
}

/** An array's words as half as many doubles. */
export function doublesOf({ buffer, byteOffset, length }: Int32Array): Float64Array {
  return new Float64Array(buffer, byteOffset, length >> 1);
}

import type { Meter } from "../budget.js";
import { TourError } from "../error.js";
import { type Crew, SOLO } from "./crew.js";
import { BLOCK } from "./store.js";

const FIRST_PAGE_WORDS = 1 << 13;
const MAX_PAGE_WORDS = 1 << 25;

/**
 * What all the sweeps of one call share: the budget, the crew, the progress so far, and memory.
 * Memory is kept and used again, because what threads share is freed only when all of them let go.
 */
export class Workshop {
  readonly meter: Meter;
  readonly crew: Crew;
  /** The pages of the even layers and of the odd ones. */
  readonly pages: readonly Int32Array[][] = [[], []];
  readonly #arrays = new Map<string, Int32Array>();
  #bytes = 0;
  #patternBytes = 0;
  /** The stretch of the whole call that the present task covers. */
  #from = 0;
  #width = 1;

  constructor(meter: Meter, crew: Crew = SOLO) {
    this.meter = meter;
    this.crew = crew;
  }

  /** Runs a task that takes the present one from one fraction to another. */
  part<T>(from: number, to: number, task: () => T): T {
    const [outerFrom, outerWidth] = [this.#from, this.#width];
    this.#from += from * outerWidth;
    this.#width *= to - from;
    try {
      return task();
    } finally {
      [this.#from, this.#width] = [outerFrom, outerWidth];
    }
  }

  /** Runs a task for each item, as equal parts of the present one. */
  each<T, R>(items: readonly T[], task: (item: T) => R): R[] {
    const { length } = items;
    return items.map((item, i) => this.part(i / length, (i + 1) / length, () => task(item)));
  }

  /** Reports how much of the present task is done, and throws when the time is up. */
  tick(fraction = 0): void {
    this.meter.tick(Math.min(1, this.#from + fraction * this.#width));
  }

  /** A working array that the crew can see. It holds whatever its last user left. */
  array(name: string, words: number): Int32Array {
    let array = this.#arrays.get(name);
    if (!array || array.length < words) {
      const outgrown = array ?? new Int32Array(0);
      this.#bytes -= outgrown.byteLength;
      array = this.#allocate(2 ** Math.ceil(Math.log2(words || 1)));
      array.set(outgrown);
      this.#arrays.set(name, array);
    }
    return array.subarray(0, words);
  }

  /** Adds a page as large as those before it together, or as the budget still allows. */
  addPage(pages: Int32Array[]): void {
    const held = pages.reduce((words, page) => words + page.length, 0);
    const spare = (this.meter.budget.bytes - this.#bytes - this.#patternBytes) / 4;
    const words = Math.max(FIRST_PAGE_WORDS, Math.min(held, MAX_PAGE_WORDS, spare / 4));
    pages.push(this.#allocate(Math.floor(words / BLOCK) * BLOCK));
  }

  /** Accounts for lists of patterns, which last as long as their sweep. */
  holdPatterns(bytes: number): void {
    this.#patternBytes += bytes;
    this.#requireRoom();
  }

  releasePatterns(): void {
    this.#patternBytes = 0;
  }

  #allocate(words: number): Int32Array {
    this.#bytes += 4 * words;
    this.#requireRoom();
    try {
      return new Int32Array(this.crew.allocate(4 * words));
    } catch {
      throw new TourError(
        "BUDGET_SPENT",
        "the count needs more memory than this machine can give",
        "bytes",
      );
    }
  }

  #requireRoom(): void {
    if (this.#bytes + this.#patternBytes > this.meter.budget.bytes) throw this.meter.spent("bytes");
  }
}

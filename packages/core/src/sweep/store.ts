/**
 * Where the states of one layer lie. Their number is not known ahead, so they go into a list of
 * pages that grows when it is full, and that the layer after next writes over.
 *
 * A stored state is a rank followed by its count in limbs, lowest first. The states of a pattern lie
 * together and have the same number of limbs, so counts take only the room that they need.
 *
 * Threads take slabs of a page through one shared cursor, and fill them without further talk.
 */

export const LIMB_BITS = 31;

/** The cursor counts blocks of this many words, so that 32 bits span any memory. */
export const BLOCK = 1 << 8;

/** A directory has four words for each pattern, at these offsets. */
export const ENTRY = 4;
export const PAGE = 0;
export const OFFSET = 1;
export const STATES = 2;
export const LIMBS = 3;

export interface Store {
  readonly directory: Int32Array;
  readonly pages: Int32Array[];
  /** One word: the blocks that are taken, counting through the pages in turn. */
  readonly cursor: Int32Array;
}

/** The count of the first state of the first pattern, or 0 if it has none. */
export function firstCount({ directory, pages }: Store): bigint {
  let count = 0n;
  for (let limb = directory[STATES] > 0 ? directory[LIMBS] : 0; limb > 0; limb--) {
    count = (count << BigInt(LIMB_BITS)) + BigInt(pages[directory[PAGE]][directory[OFFSET] + limb]);
  }
  return count;
}

/** Big enough that little of a slab is left over, and small against the page. */
const SLABS_IN_PAGE = 32;
const MAX_SLAB = 1 << 18;

/** One thread's place in a store. */
export class Slab {
  at = 0;
  #page = 0;
  #end = 0;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  get words(): Int32Array {
    return this.#store.pages[this.#page];
  }

  /** Makes sure that `words` fit from `at`. False if the store is full. */
  reserve(words: number): boolean {
    const { pages, cursor } = this.#store;
    while (this.at + words > this.#end) {
      const taken = Atomics.load(cursor, 0);
      let page = 0;
      let at = taken * BLOCK;
      while (page < pages.length && at >= pages[page].length) at -= pages[page++].length;
      if (page === pages.length) return false;
      const usual = Math.min(MAX_SLAB, pages[page].length / SLABS_IN_PAGE);
      const wanted = Math.ceil(Math.max(usual, words) / BLOCK);
      const blocks = Math.min(wanted, (pages[page].length - at) / BLOCK);
      if (Atomics.compareExchange(cursor, 0, taken, taken + blocks) !== taken) continue;
      this.#page = page;
      this.at = at | 0;
      this.#end = (at + blocks * BLOCK) | 0;
    }
    return true;
  }

  /** Enters the states just written at `at` in the directory, and moves past them. */
  commit(pattern: number, states: number, limbs: number): void {
    const { directory } = this.#store;
    directory[ENTRY * pattern + PAGE] = this.#page;
    directory[ENTRY * pattern + OFFSET] = this.at;
    directory[ENTRY * pattern + STATES] = states;
    directory[ENTRY * pattern + LIMBS] = limbs;
    this.at += states * (1 + limbs);
  }
}

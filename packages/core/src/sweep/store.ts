/**
 * Where the states of one layer lie. Their number is not known ahead, so they go into a list of
 * pages that grows when it is full, and that the layer after next writes over.
 *
 * Threads take slabs of a page through one shared cursor, and fill them without further talk.
 */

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

/** Big enough that little of a slab is left over, and small against the page. */
const SLABS_IN_PAGE = 32;
const MAX_SLAB = 1 << 18;

/** One thread's place in a store. */
export class Slab {
  page = 0;
  at = 0;
  #end = 0;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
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
      this.page = page;
      this.at = at | 0;
      this.#end = (at + blocks * BLOCK) | 0;
    }
    return true;
  }
}

/**
 * A **layer** is all the states after some number of steps. A stored state is a rank followed by
 * its count in limbs, lowest first. The states of a pattern lie together on one page, and have the
 * same number of limbs, so counts take only the room that they need.
 *
 *     patterns    ones twos │ ones twos │ …
 *     directory   page offset states limbs │ page offset states limbs │ …
 *     a page      … │ rank limb limb │ rank limb limb │ …      (two states of two limbs)
 */
import { GRAIN } from "./arena.js";
import { PAGE_WANTED, type Workspace } from "./scratch.js";

export const LIMB_BITS = 31;

/** A directory has four words for each pattern, at these offsets. */
export const ENTRY = 4;
export const PAGE = 0;
export const OFFSET = 1;
export const STATES = 2;
export const LIMBS = 3;

export interface Layer {
  readonly patterns: Int32Array;
  readonly directory: Int32Array;
  readonly pages: readonly Int32Array[];
}

/** The count of the pattern that has this place in the layer, and one state at most. */
export function countOf({ directory, pages }: Layer, pattern: number): bigint {
  const entry = ENTRY * pattern;
  const words = pages[directory[entry + PAGE]];
  let count = 0n;
  for (let limb = directory[entry + STATES] * directory[entry + LIMBS]; limb > 0; limb--) {
    count = (count << BigInt(LIMB_BITS)) + BigInt(words[directory[entry + OFFSET] + limb]);
  }
  return count;
}

/** Somewhere to write the states of one pattern. */
export interface StateWriter {
  readonly words: Int32Array;
  readonly at: number;
  /** Makes sure that `words` fit from `at`. If they cannot, it asks for the memory. */
  reserve(words: number): boolean;
}

/** The empty pages of a layer that is being written. */
export interface Room {
  readonly firstPage: number;
  /** One word: the grains that are taken, counting through those pages in turn. */
  readonly cursor: Int32Array;
  /** How much a thread takes at a time. */
  readonly slabWords: number;
}

/** One thread's place in a layer. It takes slabs of the room, and fills them without more talk. */
export class LayerWriter implements StateWriter {
  at = 0;
  #page: number;
  #end = 0;
  readonly #layer: Layer;
  readonly #room: Room;
  readonly #workspace: Workspace;

  constructor(layer: Layer, room: Room, workspace: Workspace) {
    this.#workspace = workspace;
    this.#layer = layer;
    this.#room = room;
    this.#page = room.firstPage;
  }

  get words(): Int32Array {
    return this.#layer.pages[this.#page];
  }

  reserve(words: number): boolean {
    const { pages } = this.#layer;
    const { firstPage, cursor, slabWords } = this.#room;
    while (this.at + words > this.#end) {
      const taken = Atomics.load(cursor, 0);
      let page = firstPage;
      let at = taken * GRAIN;
      while (page < pages.length && at >= pages[page].length) at -= pages[page++].length;
      if (page === pages.length) return this.#workspace.want(PAGE_WANTED, words);
      const wanted = Math.ceil(Math.max(slabWords, words) / GRAIN);
      const grains = Math.min(wanted, (pages[page].length - at) / GRAIN);
      if (Atomics.compareExchange(cursor, 0, taken, taken + grains) !== taken) continue;
      // A slab that follows on from the last one lengthens it.
      if (page !== this.#page || at !== this.#end) this.at = at | 0;
      this.#page = page;
      this.#end = (at + grains * GRAIN) | 0;
    }
    return true;
  }

  /** Enters the states just written at `at` in the directory, and moves past them. */
  commit(pattern: number, states: number, limbs: number): void {
    const { directory } = this.#layer;
    directory[ENTRY * pattern + PAGE] = this.#page;
    directory[ENTRY * pattern + OFFSET] = this.at;
    directory[ENTRY * pattern + STATES] = states;
    directory[ENTRY * pattern + LIMBS] = limbs;
    this.at += states * (1 + limbs);
  }
}

/**
 * What a step does to pairings. It links two frontier squares, and that takes at most two edits:
 *
 *     one was end i, the other becomes end j     the end moves       lift i, drop j
 *     neither was an end, they become i and j    a piece appears     add j, drop i
 *     they were ends i and j                     two pieces join     lift i, join j
 */
import { ADD, DROP, type EditTables, editRanks, JOIN, LIFT } from "./edit.js";
import { countBits } from "./pattern.js";

/** States are edited this many at a time, in short loops whose look-ups the processor overlaps. */
export const CHUNK = 1024;

export class Rewirer {
  /** What `rewire` has made. */
  readonly ranks = new Int32Array(CHUNK);
  readonly #halfway = new Int32Array(CHUNK);
  readonly #tables: EditTables;

  constructor(tables: EditTables) {
    this.#tables = tables;
  }

  /**
   * Finds the new ranks of up to `CHUNK` states, which lie `stride` apart from `words[at]`. Their
   * pattern has these `ones`, and the step links two of its bits, or none.
   */
  rewire(
    words: Int32Array,
    at: number,
    stride: number,
    count: number,
    ones: number,
    linked: number,
  ): void {
    const ends = countBits(ones);
    const after = ones ^ linked;
    const appears = (ones & linked) === 0;
    const joins = (after & linked) === 0;
    const first = appears ? ADD : LIFT;
    const second = joins ? JOIN : DROP;
    const secondEnds = appears ? ends + 2 : ends;
    let i = 0;
    let j = 0;
    if (linked !== 0) {
      i = appears ? endAt(after, lower(linked)) : endAt(ones, higher(ones & linked));
      j = joins ? endAt(ones, lower(linked)) : endAt(after, higher(after & linked));
    }
    const tables = this.#tables;
    // An edit of end 0 with itself changes nothing, and nor does moving an end to its own place.
    if (i === j && !appears) editRanks(tables, words, at, stride, this.ranks, count, LIFT, ends, 0);
    else if (j === 0) editRanks(tables, words, at, stride, this.ranks, count, first, ends, i);
    else if (i === 0)
      editRanks(tables, words, at, stride, this.ranks, count, second, secondEnds, j);
    else {
      editRanks(tables, words, at, stride, this.#halfway, count, first, ends, i);
      editRanks(tables, this.#halfway, 0, 1, this.ranks, count, second, secondEnds, j);
    }
  }
}

function lower(bits: number): number {
  return bits & -bits;
}

function higher(bits: number): number {
  return 1 << (31 - Math.clz32(bits));
}

/** The number of the end at a bit of `ones`. */
function endAt(ones: number, bit: number): number {
  return countBits(ones & -(bit << 1));
}

/**
 * What a choice does to pairings. Each of its links, between two frontier vertices, is one edit:
 *
 *     one was end i, the other becomes end j     the end moves       MOVE i j
 *     neither was an end, they become i and j    a piece appears     ADD i j
 *     they were ends i and j                     two pieces join     JOIN i j
 */
import {
  ADD,
  type Edit,
  type EditTables,
  editOf,
  firstPart,
  isBasic,
  JOIN,
  MOVE,
  NO_TABLE,
  secondPart,
  tableOf,
  workOut,
} from "./edit.js";
import { MAX_ENDS } from "./pairing.js";
import { type BitMap, countBits, highestBit, lowestBit, mapBits } from "./pattern.js";

/** States are edited this many at a time, in short loops whose look-ups the processor overlaps. */
export const CHUNK = 1024;

/** Applies a sequence of edits to states. */
export class Rewirer {
  /** What `rewire` has made, at every second word, as the ranks of states of one limb. */
  readonly states = new Int32Array(2 * CHUNK);
  /** How many edits the sequence has. */
  length = 0;
  readonly tables: EditTables;
  readonly #edits = new Int32Array(2 * MAX_ENDS);
  /** Where the table of each edit starts. */
  readonly starts = new Int32Array(2 * MAX_ENDS);

  constructor(tables: EditTables) {
    this.tables = tables;
  }

  /**
   * Takes the edits that follow from links, for `count` states whose pattern has these `ones`.
   * False if one link closes a cycle and another follows it.
   */
  follow(links: readonly number[], ones: number, count: number): boolean {
    this.length = 0;
    for (let link = 0, before = ones; link < links.length; link++) {
      if (link > 0 && before === 0) return false;
      const linked = links[link];
      const after = before ^ linked;
      const lost = before & linked;
      const kind = lost === 0 ? ADD : lost === linked ? JOIN : MOVE;
      const i = lost === 0 ? endAt(after, highestBit(linked)) : endAt(before, highestBit(lost));
      const j =
        lost === linked ? endAt(before, lowestBit(lost)) : endAt(after, lowestBit(after & linked));
      if (i !== j) this.#push(editOf(kind, countBits(before), i, j), count);
      before = after;
    }
    return true;
  }

  /** Takes the edits that renumber the ends, when the bits of `ones` are rearranged by a map. */
  rearrange(map: BitMap, ones: number, count: number): void {
    this.length = 0;
    const ends = countBits(ones);
    // An insertion sort: each end in turn moves ahead of those whose images are lower.
    for (let end = 0, left = ones, images = 0; left !== 0; end++, left ^= highestBit(left)) {
      const image = mapBits(map, highestBit(left));
      images |= image;
      if (endAt(images, image) < end)
        this.#push(editOf(MOVE, ends, end, endAt(images, image)), count);
    }
  }

  /** Takes one edit. */
  only(edit: Edit, count: number): void {
    this.length = 0;
    this.#push(edit, count);
  }

  #push(edit: Edit, count: number): void {
    const start = tableOf(this.tables, edit, count);
    if (start === NO_TABLE && !isBasic(edit)) {
      this.#push(firstPart(edit), count);
      this.#push(secondPart(edit), count);
      return;
    }
    this.#edits[this.length] = edit;
    this.starts[this.length++] = start;
  }

  /** Applies the first `edits` to the ranks of up to `CHUNK` states, `stride` apart from `words[at]`. */
  rewire(words: Int32Array, at: number, stride: number, count: number, edits = this.length): void {
    const { states, tables, starts } = this;
    if (edits === 0) for (let i = 0; i < count; i++) states[2 * i] = words[at + i * stride];
    else editRanks(tables, this.#edits[0], starts[0], words, at, stride, states, count);
    for (let edit = 1; edit < edits; edit++) {
      editRanks(tables, this.#edits[edit], starts[edit], states, 0, 2, states, count);
    }
  }
}

function editRanks(
  tables: EditTables,
  edit: Edit,
  table: number,
  from: Int32Array,
  at: number,
  stride: number,
  into: Int32Array,
  count: number,
): void {
  const { ranks } = tables;
  const end = 2 * count;
  if (table === NO_TABLE) {
    for (let i = 0, word = at; i < end; i += 2, word += stride)
      into[i] = workOut(tables, edit, from[word]);
    return;
  }
  for (let i = 0, word = at | 0; i < end; i = (i + 2) | 0, word = (word + stride) | 0)
    into[i] = ranks[(table + from[word]) | 0];
}

/** The number of the end at a bit of `ones`. */
function endAt(ones: number, bit: number): number {
  return countBits(ones & -(bit << 1));
}

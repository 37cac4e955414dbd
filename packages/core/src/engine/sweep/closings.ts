/**
 * Given the states of one half, finds for each pairing of the other half how many of them it
 * **closes** into a single cycle, without trying every pairing with every other.
 *
 * Idea: if the other half has a piece from end 0 to end j, then laying that piece joins ends 0 and
 * j of this half. Many pairings have that piece, and in order of rank they stand together. So make
 * the edit once for all of them, which leaves states on two ends fewer, many of which merge; and go
 * on with the rest of those pairings in the same way.
 *
 * Example: this half has {01 23} in 5 ways and {02 13} in 7. The other's {01 23} joins 0 and 1: the
 * 5 close too early, and the 7 become {01}, which its second piece closes. So it closes 7.
 *
 * With k ends that is at most k²/4 additions for each possible pairing.
 */
import { doublesOf } from "./arena.js";
import { editOf, JOIN, NO_TABLE, tableOf } from "./edit.js";
import { MANY_STATES, type Tools } from "./gather.js";
import { DEAD, FIRST_RANK, firstPartner, MAX_ENDS, pairingsOf, restOf } from "./pairing.js";
import { CHUNK, Rewirer } from "./rewire.js";
import { ARRAY } from "./scratch.js";

/** States whose counts add up to less than 2^53, so that every sum of them is exact. */
export interface States {
  readonly ranks: Int32Array;
  readonly counts: Float64Array;
}

/** The states on some number of ends, and a place for each rank to add them up in. */
interface Level extends States {
  /** All 0 between uses. */
  readonly sums: Float64Array;
}

/** With six ends, each of the 15 pairings closes 8 others, which are simply added up. */
const FEW_ENDS = 6;
const CLOSED = 8;
const CLOSED_BY = Int32Array.from(
  ranksOf(FEW_ENDS).flatMap((rank) =>
    ranksOf(FEW_ENDS).filter((other) => !sharePiece(rank, other)),
  ),
);

/** The sums are scanned for their ranks, unless there are more ranks than this for each state. */
const RANKS_PER_STATE = 3;

const levelWords = (ends: number): number => 6 * (pairingsOf(ends) + 2);

/** The words of the workspace's `levels` for pairings of so many ends. */
export function levelsWords(ends: number): number {
  return ends === 0 ? 0 : levelsWords(ends - 2) + levelWords(ends - 2);
}

export class Closings {
  readonly #tools: Tools;
  readonly #rewirer: Rewirer;
  /** By half the number of ends. */
  readonly #levels: Level[] = [];
  readonly #others: States;

  /** `others` are the other half's ranks, rising, and a place for what each closes. */
  constructor(tools: Tools, others: States) {
    this.#tools = tools;
    this.#rewirer = new Rewirer(tools.tables);
    this.#others = others;
    const words = tools.workspace.arrays[ARRAY.levels];
    for (let ends = 0; ends < MAX_ENDS && levelsWords(ends + 2) <= words.length; ends += 2) {
      const [sums, counts, ranks] = [0, 1, 2].map((part) => {
        const start = levelsWords(ends) + (part * levelWords(ends)) / 3;
        return words.subarray(start, start + levelWords(ends) / 3);
      });
      this.#levels.push({ ranks, counts: doublesOf(counts), sums: doublesOf(sums) });
    }
  }

  /**
   * Works out what the other pairings from `from` up to `to` close of `length` states. Their ranks
   * are `base` more than those of what is left of them, on this many ends.
   */
  run(states: States, length: number, ends: number, from: number, to: number, base = 0): void {
    const { ranks: others, counts: closed } = this.#others;
    if (ends === 0 || length === 0) {
      for (let at = from; at < to; at++) closed[at] = length === 0 ? 0 : states.counts[0];
      return;
    }
    const level = this.#levels[(ends >> 1) - 1];
    const size = pairingsOf(ends - 2);
    const isDense = ends - 2 === FEW_ENDS || size <= RANKS_PER_STATE * length;
    for (let at = from, partner = 1, limit = base + size; at < to; partner++, limit += size) {
      let next = at;
      while (next < to && others[next] <= limit) next++;
      if (next === at) continue;
      if (length > MANY_STATES) this.#tools.tick();
      const met = this.#join(states, length, editOf(JOIN, ends, 0, partner), level, isDense);
      if (ends - 2 === FEW_ENDS) closeFew(level.sums, others, closed, at, next, limit - size);
      else {
        const left = isDense ? scan(level, size) : collect(level, met);
        this.run(level, left, ends - 2, at, next, limit - size);
      }
      at = next;
    }
  }

  /** Adds up the edited states in the level's sums. Unless it is dense, lists the ranks, and says how many. */
  #join(states: States, length: number, edit: number, level: Level, isDense: boolean): number {
    const { tables } = this.#tools;
    const table = tableOf(tables, edit, length);
    if (table !== NO_TABLE && isDense) {
      addEdited(level.sums, states.ranks, states.counts, length, tables.ranks, table);
      return 0;
    }
    const rewirer = this.#rewirer;
    rewirer.only(edit, 0);
    let met = 0;
    for (let at = 0; at < length; at += CHUNK) {
      const count = Math.min(CHUNK, length - at);
      rewirer.rewire(states.ranks, at, 1, count);
      met = addListing(level, met, rewirer.states, states.counts, at, count);
    }
    return met;
  }
}

function addEdited(
  sums: Float64Array,
  ranks: Int32Array,
  counts: Float64Array,
  length: number,
  tables: Int32Array,
  table: number,
): void {
  for (let i = 0; i < length; i = (i + 1) | 0) sums[tables[(table + ranks[i]) | 0]] += counts[i];
}

function addListing(
  { sums, ranks }: Level,
  listed: number,
  edited: Int32Array,
  counts: Float64Array,
  at: number,
  count: number,
): number {
  let met = listed;
  for (let i = 0; i < count; i++) {
    const rank = edited[2 * i];
    if (rank === DEAD) continue;
    ranks[met] = rank;
    met += Number(sums[rank] === 0);
    sums[rank] += counts[at + i];
  }
  return met;
}

/** These two turn a level's sums into its states, and return how many there are. */
function scan({ sums, ranks, counts }: Level, lastRank: number): number {
  let length = 0;
  for (let rank = FIRST_RANK; rank <= lastRank; rank = (rank + 1) | 0) {
    const sum = sums[rank];
    sums[rank] = 0;
    ranks[length] = rank;
    counts[length] = sum;
    length = (length + Number(sum > 0)) | 0;
  }
  return length;
}

function collect({ sums, ranks, counts }: Level, length: number): number {
  for (let i = 0; i < length; i++) {
    counts[i] = sums[ranks[i]];
    sums[ranks[i]] = 0;
  }
  return length;
}

function closeFew(
  sums: Float64Array,
  others: Int32Array,
  closed: Float64Array,
  from: number,
  to: number,
  base: number,
): void {
  const by = CLOSED_BY;
  for (let at = from; at < to; at++) {
    const i = (others[at] - base - FIRST_RANK) * CLOSED;
    const four = sums[by[i]] + sums[by[i + 1]] + (sums[by[i + 2]] + sums[by[i + 3]]);
    closed[at] = four + (sums[by[i + 4]] + sums[by[i + 5]] + (sums[by[i + 6]] + sums[by[i + 7]]));
  }
  for (let rank = 0; rank < 16; rank++) sums[rank] = 0;
}

function ranksOf(ends: number): number[] {
  return Array.from({ length: pairingsOf(ends) }, (_, i) => FIRST_RANK + i);
}

/** Two pairings of six ends make one cycle unless they share a piece. */
function sharePiece(rank: number, other: number): boolean {
  const piecesOf = (own: number, ends: number[]): string[] => {
    if (ends.length === 0) return [];
    const partner = firstPartner(own, ends.length);
    const rest = ends.filter((_, i) => i > 0 && i !== partner);
    return [`${ends[0]}${ends[partner]}`, ...piecesOf(restOf(own, ends.length, partner), rest)];
  };
  const [pieces, others] = [rank, other].map((own) => piecesOf(own, [0, 1, 2, 3, 4, 5]));
  return pieces.some((piece) => others.includes(piece));
}

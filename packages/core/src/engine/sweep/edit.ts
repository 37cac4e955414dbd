/**
 * The four **edits** of a pairing, of which every change to one is made. Each involves end 0 and
 * one other end, j. That leaves only 4k edits of k ends, few enough for each to be a table from
 * rank to rank, filled on demand and shared by all patterns.
 *
 * A rank is end 0's partner and the rank of the rest (pairing.ts), so an edit of k ends comes down
 * to an edit or two of k − 2. Pairings too large for tables thus cost only a few look-ups more.
 *
 * Example: in {02 13} the pieces run from end 0 to end 2, and from end 1 to end 3.
 *
 *     LIFT 1   ends 0 1 2 3 are renamed 1 0 2 3      {03 12}
 *     DROP 2   ends 0 1 2 3 are renamed 2 0 1 3      {03 12}
 *     JOIN 1   one piece is left, from 2 to 3        {01}, once they are renamed
 *     JOIN 2   the first piece closes                DEAD
 *     ADD 1    the old ends are renamed 2 3 4 5      {01 24 35}
 */
import { DEAD, firstPartner, pairingOf, rankLimit, restOf, UNKNOWN } from "./pairing.js";

/** End j becomes end 0. */
export const LIFT = 0;
/** End 0 becomes end j. */
export const DROP = 1;
/** Ends 0 and j are linked, and are ends no more. */
export const JOIN = 2;
/** A new piece has ends 0 and j. This one is a sum, and needs no table. */
export const ADD = 3;

/** With more ends, the tables would take hundreds of megabytes. */
export const MAX_TABLED_ENDS = 14;
const TABLED_KINDS = 3;

/** All tables lie in one array, by ends, then j, then kind. */
const TABLE_LENGTH = new Int32Array(MAX_TABLED_ENDS + 1).map((_, ends) => rankLimit(ends));
const FIRST_TABLE = new Int32Array(MAX_TABLED_ENDS + 3);
for (let ends = 0; ends <= MAX_TABLED_ENDS; ends += 2) {
  FIRST_TABLE[ends + 2] = FIRST_TABLE[ends] + TABLED_KINDS * ends * TABLE_LENGTH[ends];
}

/** The tables for pairings of up to `ends`. Threads share them: all would write the same ranks. */
export interface EditTables {
  readonly ends: number;
  /** At first, all `UNKNOWN`. */
  readonly ranks: Int32Array;
}

export function tableWords(ends: number): number {
  return FIRST_TABLE[ends + 2];
}

/**
 * Edits `count` pairings of this many ends, which lie `stride` apart from `from[at]`, into `into`.
 * The loop over a table makes no call, which keeps its arrays in registers; gaps are filled after it.
 */
export function editRanks(
  tables: EditTables,
  from: Int32Array,
  at: number,
  stride: number,
  into: Int32Array,
  count: number,
  kind: number,
  ends: number,
  j: number,
): void {
  let word = at | 0;
  if (j === 0) {
    for (let i = 0; i < count; i++, word = (word + stride) | 0) into[i] = from[word];
  } else if (kind === ADD) {
    for (let i = 0; i < count; i++, word = (word + stride) | 0)
      into[i] = pairingOf(ends + 2, j, from[word]);
  } else if (ends > tables.ends) {
    for (let i = 0; i < count; i++, word = (word + stride) | 0)
      into[i] = workOut(tables, from[word], kind, ends, j);
  } else {
    const table = tableOf(kind, ends, j);
    const entries = tables.ranks;
    let gaps = 0;
    for (let i = 0; i < count; i++, word = (word + stride) | 0) {
      const rank = entries[(table + from[word]) | 0];
      into[i] = rank;
      // Only `UNKNOWN` makes this negative.
      gaps |= rank - 1;
    }
    for (let i = 0; gaps < 0 && i < count; i++) {
      if (into[i] === UNKNOWN) into[i] = edited(tables, from[at + i * stride], kind, ends, j);
    }
  }
}

function tableOf(kind: number, ends: number, j: number): number {
  return (FIRST_TABLE[ends] + (TABLED_KINDS * j + kind) * TABLE_LENGTH[ends]) | 0;
}

function edited(tables: EditTables, rank: number, kind: number, ends: number, j: number): number {
  if (j === 0) return rank;
  if (ends > tables.ends) return workOut(tables, rank, kind, ends, j);
  const entry = tableOf(kind, ends, j) + rank;
  if (tables.ranks[entry] === UNKNOWN) tables.ranks[entry] = workOut(tables, rank, kind, ends, j);
  return tables.ranks[entry];
}

function workOut(tables: EditTables, rank: number, kind: number, ends: number, j: number): number {
  const partner = firstPartner(rank, ends);
  const rest = restOf(rank, ends);
  if (kind === LIFT) return lift(tables, ends, partner, rest, j);
  if (kind === DROP) return drop(tables, ends, partner, rest, j);
  return join(tables, ends, partner, rest, j);
}

/** An end's number once end 0 and `other` are taken out. */
function without(other: number, end: number): number {
  return end - 1 - Number(end > other);
}

/** The old first piece stays first among the rest, and j's piece goes ahead of it. */
function lift(tables: EditTables, ends: number, partner: number, rest: number, j: number): number {
  if (j === partner) return pairingOf(ends, 1, rest);
  const lifted = edited(tables, rest, LIFT, ends - 2, without(partner, j));
  const oldPartner = partner + Number(partner < j);
  let newPartner = firstPartner(lifted, ends - 2) + 1;
  newPartner += Number(newPartner >= oldPartner);
  const others = pairingOf(ends - 2, without(newPartner, oldPartner), restOf(lifted, ends - 2));
  return pairingOf(ends, newPartner, others);
}

/** The first piece of the rest goes ahead, and the old first piece goes in among the others. */
function drop(tables: EditTables, ends: number, partner: number, rest: number, j: number): number {
  if (partner === 1) return pairingOf(ends, j, rest);
  const low = Math.min(partner - Number(partner <= j), j);
  const high = Math.max(partner, j);
  let newPartner = firstPartner(rest, ends - 2);
  newPartner += Number(newPartner >= low);
  newPartner += Number(newPartner >= high);
  const others = pairingOf(ends - 2, without(newPartner, high), restOf(rest, ends - 2));
  return pairingOf(
    ends,
    newPartner,
    edited(tables, others, DROP, ends - 2, without(newPartner, low)),
  );
}

/** The first piece lengthens j's piece, so end j in effect moves to where end 0's partner is. */
function join(tables: EditTables, ends: number, partner: number, rest: number, j: number): number {
  if (j === partner) return ends === 2 ? rest : DEAD;
  const lifted = edited(tables, rest, LIFT, ends - 2, without(partner, j));
  return edited(tables, lifted, DROP, ends - 2, without(j, partner));
}

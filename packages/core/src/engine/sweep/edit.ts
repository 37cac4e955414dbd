/**
 * The three **edits** of a pairing, of which every change to one is made. An edit of k ends is a
 * function from rank to rank that all patterns share, so one that is used often becomes a table.
 *
 * Example: in {02 13} the pieces run from end 0 to end 2, and from end 1 to end 3.
 *
 *     MOVE 1 0   ends 0 1 2 3 are renamed 1 0 2 3      {03 12}
 *     JOIN 0 1   one piece is left, from 2 to 3        {01}, once they are renamed
 *     JOIN 0 2   the first piece closes                DEAD
 *     ADD 0 1    the old ends are renamed 2 3 4 5      {01 24 35}
 *
 * An edit is **basic** if it involves end 0, and any other is two basic ones. A rank is end 0's
 * partner and the rank of the rest (pairing.ts), so a basic edit of k ends comes down to an edit or
 * two of k − 2. Pairings too large for tables thus cost only a few look-ups more.
 */
import { DEAD, firstPartner, pairingsOf, rankOf, restOf } from "./pairing.js";

/** End i becomes end j. */
export const MOVE = 0;
/** Ends i and j, the greater, are linked, and are ends no more. */
export const JOIN = 1;
/** A new piece has ends i and j, the greater. */
export const ADD = 2;

/** An edit as one number, from the top: half its ends (4 bits), kind (2), i (5) and j (5). */
export type Edit = number;

export function editOf(kind: number, ends: number, i: number, j: number): Edit {
  return (ends << 11) | (kind << 10) | (i << 5) | j;
}

const endsOf = (edit: Edit): number => (edit >> 12) << 1;
const kindOf = (edit: Edit): number => (edit >> 10) & 3;
const iOf = (edit: Edit): number => (edit >> 5) & 31;
const jOf = (edit: Edit): number => edit & 31;

export function isBasic(edit: Edit): boolean {
  return iOf(edit) === 0 || jOf(edit) === 0;
}

/** The two basic edits that make up one that is not. */
export function firstPart(edit: Edit): Edit {
  const ends = endsOf(edit);
  return kindOf(edit) === ADD ? editOf(ADD, ends, 0, jOf(edit)) : editOf(MOVE, ends, iOf(edit), 0);
}

export function secondPart(edit: Edit): Edit {
  const ends = endsOf(edit);
  const kind = kindOf(edit);
  return kind === ADD ? editOf(MOVE, ends + 2, 0, iOf(edit)) : editOf(kind, ends, 0, jOf(edit));
}

/** The tables. Threads share them: a table is entered only once it is whole. */
export interface EditTables {
  /** The most ends at which basic edits may have a table, and at which all may. */
  readonly basicEnds: number;
  readonly allEnds: number;
  /** By edit, where its table starts in `ranks`, or 0. The first word is the room that is taken. */
  readonly starts: Int32Array;
  readonly ranks: Int32Array;
}

export const NO_TABLE = 0;

/** With more ends, the tables would take gigabytes, or would not stay in the processor's cache. */
export const MAX_BASIC_ENDS = 16;
export const MAX_ALL_ENDS = 10;

export function startsWords(basicEnds: number): number {
  return editOf(0, basicEnds + 2, 0, 0);
}

/** Room for every table of a kind, of which there are 4k basic ones and some 2k² in all. */
export function basicTablesWords(ends: number): number {
  return 4 * (ends + 2) * (pairingsOf(ends) + 1);
}

export function allTablesWords(ends: number): number {
  return 2 * (ends + 2) ** 2 * (pairingsOf(ends) + 1);
}

/** By edit, the ranks that this thread has worked out for want of a table. */
const workedOut = new Int32Array(startsWords(MAX_BASIC_ENDS));

/**
 * Where the table of an edit starts, or `NO_TABLE`. It is about to be used on `count` ranks, and is
 * made once doing without has cost half as much as making it.
 */
export function tableOf(tables: EditTables, edit: Edit, count: number): number {
  const ends = endsOf(edit);
  if (ends > tables.basicEnds) return NO_TABLE;
  const start = tables.starts[edit];
  if (start !== NO_TABLE || (ends > tables.allEnds && !isBasic(edit))) return start;
  workedOut[edit] += count;
  return 2 * workedOut[edit] < pairingsOf(ends) ? NO_TABLE : makeTable(tables, edit);
}

function makeTable(tables: EditTables, edit: Edit): number {
  const { starts, ranks } = tables;
  const last = pairingsOf(endsOf(edit));
  workedOut[edit] = 0;
  if (starts[0] + last + 2 > ranks.length) return NO_TABLE;
  // Two threads may make one table at once, so the room can run out after all.
  const start = 1 + Atomics.add(starts, 0, last + 1);
  if (start + last >= ranks.length) return NO_TABLE;
  ranks[start + DEAD] = DEAD;
  for (let rank = 1; rank <= last; rank++) ranks[start + rank] = workOut(tables, edit, rank);
  return Atomics.store(starts, edit, start);
}

/** An edit of one rank that has no table. */
export function workOut(tables: EditTables, edit: Edit, rank: number): number {
  if (rank === DEAD) return DEAD;
  if (!isBasic(edit))
    return edited(tables, secondPart(edit), edited(tables, firstPart(edit), rank));
  const ends = endsOf(edit);
  const other = iOf(edit) + jOf(edit);
  if (kindOf(edit) === ADD) return rankOf(ends + 2, other, rank);
  const partner = firstPartner(rank, ends);
  const rest = restOf(rank, ends, partner);
  if (kindOf(edit) === JOIN) return joinFirst(tables, ends, partner, rest, other);
  if (jOf(edit) === 0) return moveToFirst(tables, ends, partner, rest, other);
  return moveFirst(tables, ends, partner, rest, other);
}

function edited(tables: EditTables, edit: Edit, rank: number): number {
  const table = tableOf(tables, edit, 1);
  return table === NO_TABLE ? workOut(tables, edit, rank) : tables.ranks[table + rank];
}

function moved(tables: EditTables, ends: number, rank: number, i: number, j: number): number {
  return i === j ? rank : edited(tables, editOf(MOVE, ends, i, j), rank);
}

/** An end's number once end 0 and `other` are taken out. */
function without(other: number, end: number): number {
  return end - 1 - Number(end > other);
}

/** End i's piece goes ahead, and the old first piece is first among the rest. */
function moveToFirst(tables: EditTables, ends: number, partner: number, rest: number, i: number) {
  if (i === partner) return rankOf(ends, 1, rest);
  const ahead = moved(tables, ends - 2, rest, without(partner, i), 0);
  const inner = firstPartner(ahead, ends - 2);
  const oldPartner = partner + Number(partner < i);
  const newPartner = inner + 1 + Number(inner + 1 >= oldPartner);
  const others = restOf(ahead, ends - 2, inner);
  return rankOf(ends, newPartner, rankOf(ends - 2, without(newPartner, oldPartner), others));
}

/** The first piece of the rest goes ahead, and the old first piece goes in among the others. */
function moveFirst(tables: EditTables, ends: number, partner: number, rest: number, j: number) {
  if (partner === 1) return rankOf(ends, j, rest);
  const low = Math.min(partner - Number(partner <= j), j);
  const high = Math.max(partner, j);
  const inner = firstPartner(rest, ends - 2);
  let newPartner = inner + Number(inner >= low);
  newPartner += Number(newPartner >= high);
  const others = rankOf(ends - 2, without(newPartner, high), restOf(rest, ends - 2, inner));
  return rankOf(ends, newPartner, moved(tables, ends - 2, others, 0, without(newPartner, low)));
}

/** The first piece lengthens j's piece, so end j in effect moves to where end 0's partner is. */
function joinFirst(tables: EditTables, ends: number, partner: number, rest: number, j: number) {
  if (j === partner) return ends === 2 ? rest : DEAD;
  return moved(tables, ends - 2, rest, without(partner, j), without(j, partner));
}

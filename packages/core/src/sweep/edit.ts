/**
 * The four **edits** of a pairing, of which every change to one is made. Each involves end 0 and
 * one other end, j. That leaves only 4k edits of k ends, few enough for each to be a table from
 * rank to rank, filled on demand and shared by all patterns.
 *
 * A rank is end 0's partner and the rank of the rest (pairing.ts), so an edit of k ends comes down
 * to an edit or two of k − 2. Pairings too large for tables thus cost only a few look-ups more.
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

const TABLED_ENDS = 14;
const TABLED_KINDS = 3;

/** All tables lie in one array, by ends, then j, then kind. Memory that is not touched is free. */
const tableLength = new Int32Array(TABLED_ENDS + 1).map((_, ends) => rankLimit(ends));
const firstTable = new Int32Array(TABLED_ENDS + 3);
for (let ends = 0; ends <= TABLED_ENDS; ends += 2) {
  firstTable[ends + 2] = firstTable[ends] + TABLED_KINDS * ends * tableLength[ends];
}
const tables = new Int32Array(firstTable[TABLED_ENDS + 2]);

/** States are edited this many at a time, in short loops whose look-ups the processor overlaps. */
export const CHUNK = 1024;
/** The ranks being edited. */
export const ranks = new Int32Array(CHUNK);

/** Edits the first `count` of `ranks`, which are pairings of this many ends. */
export function editRanks(count: number, kind: number, ends: number, j: number): void {
  if (j === 0) return;
  if (kind === ADD) {
    for (let i = 0; i < count; i++) ranks[i] = pairingOf(ends + 2, j, ranks[i]);
  } else if (ends > TABLED_ENDS) {
    for (let i = 0; i < count; i++) ranks[i] = workOut(ranks[i], kind, ends, j);
  } else {
    const table = tableOf(kind, ends, j);
    for (let i = 0; i < count; i++) {
      const known = tables[(table + ranks[i]) | 0];
      ranks[i] = known === UNKNOWN ? edited(ranks[i], kind, ends, j) : known;
    }
  }
}

function tableOf(kind: number, ends: number, j: number): number {
  return (firstTable[ends] + (TABLED_KINDS * j + kind) * tableLength[ends]) | 0;
}

function edited(rank: number, kind: number, ends: number, j: number): number {
  if (j === 0) return rank;
  if (ends > TABLED_ENDS) return workOut(rank, kind, ends, j);
  const entry = tableOf(kind, ends, j) + rank;
  if (tables[entry] === UNKNOWN) tables[entry] = workOut(rank, kind, ends, j);
  return tables[entry];
}

function workOut(rank: number, kind: number, ends: number, j: number): number {
  const partner = firstPartner(rank, ends);
  const rest = restOf(rank, ends);
  if (kind === LIFT) return lift(ends, partner, rest, j);
  return kind === DROP ? drop(ends, partner, rest, j) : join(ends, partner, rest, j);
}

/** An end's number once end 0 and `other` are taken out. */
function without(other: number, end: number): number {
  return end - 1 - Number(end > other);
}

/** The old first piece stays first among the rest, and j's piece goes ahead of it. */
function lift(ends: number, partner: number, rest: number, j: number): number {
  if (j === partner) return pairingOf(ends, 1, rest);
  const lifted = edited(rest, LIFT, ends - 2, without(partner, j));
  const oldPartner = partner + Number(partner < j);
  let newPartner = firstPartner(lifted, ends - 2) + 1;
  newPartner += Number(newPartner >= oldPartner);
  const others = pairingOf(ends - 2, without(newPartner, oldPartner), restOf(lifted, ends - 2));
  return pairingOf(ends, newPartner, others);
}

/** The first piece of the rest goes ahead, and the old first piece goes in among the others. */
function drop(ends: number, partner: number, rest: number, j: number): number {
  if (partner === 1) return pairingOf(ends, j, rest);
  const low = Math.min(partner - Number(partner <= j), j);
  const high = Math.max(partner, j);
  let newPartner = firstPartner(rest, ends - 2);
  newPartner += Number(newPartner >= low);
  newPartner += Number(newPartner >= high);
  const others = pairingOf(ends - 2, without(newPartner, high), restOf(rest, ends - 2));
  return pairingOf(ends, newPartner, edited(others, DROP, ends - 2, without(newPartner, low)));
}

/** The first piece lengthens j's piece, so end j in effect moves to where end 0's partner is. */
function join(ends: number, partner: number, rest: number, j: number): number {
  if (j === partner) return ends === 2 ? rest : DEAD;
  const lifted = edited(rest, LIFT, ends - 2, without(partner, j));
  return edited(lifted, DROP, ends - 2, without(j, partner));
}

/**
 * What a step does to pairings. It links two frontier squares: if one of them was a loose end, that
 * end moves; if neither was, a new piece appears; if both were, two pieces join.
 *
 * Each of these is at most two **edits** that involve end 0. That leaves only 4k edits for k ends,
 * few enough for each to be a table from rank to rank, filled on demand and shared by all patterns.
 *
 *     an end moves from i to j   = lift i, drop j
 *     a new piece at i and j     = add j, drop i
 *     ends i and j join          = lift i, join j
 */
import { countBits, DEAD, MAX_ENDS, rankLimit, rankOf, UNKNOWN, unrank } from "./pairing.js";

/** End j becomes end 0. */
const LIFT = 0;
/** End 0 becomes end j. */
const DROP = 1;
/** A new piece has ends 0 and j. */
const ADD = 2;
/** Ends 0 and j are linked. */
const JOIN = 3;

/** Pairings of more ends are too many for tables, and too rare to need them. */
const TABLED_ENDS = 14;
const tables: (Int32Array | undefined)[] = Array(4 * (TABLED_ENDS + 1) * MAX_ENDS).fill(undefined);

/** Changes the first `count` ranks, of a pattern with these `ones`, by a step that links two bits. */
export function rewire(ranks: Int32Array, count: number, ones: number, linked: number): void {
  if (linked === 0) return;
  const ends = countBits(ones);
  const after = ones ^ linked;
  const wereEnds = ones & linked;
  const low = linked & -linked;
  if (wereEnds === 0) {
    edit(ranks, count, ADD, ends, endAt(after, linked ^ low));
    edit(ranks, count, DROP, ends + 2, endAt(after, low));
  } else if (wereEnds === linked) {
    edit(ranks, count, LIFT, ends, endAt(ones, low));
    edit(ranks, count, JOIN, ends, endAt(ones, linked ^ low));
  } else {
    edit(ranks, count, LIFT, ends, endAt(ones, wereEnds));
    edit(ranks, count, DROP, ends, endAt(after, linked ^ wereEnds));
  }
}

/** The number of the end at a bit of `ones`. */
function endAt(ones: number, bit: number): number {
  return countBits(ones & (bit - 1));
}

function edit(ranks: Int32Array, count: number, kind: number, ends: number, j: number): void {
  if (j === 0) return;
  if (ends > TABLED_ENDS) {
    for (let i = 0; i < count; i++) ranks[i] = edited(ranks[i], kind, ends, j);
    return;
  }
  const key = (ends * MAX_ENDS + j) * 4 + kind;
  tables[key] ??= new Int32Array(rankLimit(ends));
  const table = tables[key];
  for (let i = 0; i < count; i++) {
    const rank = ranks[i];
    let result = table[rank];
    if (result === UNKNOWN) result = table[rank] = edited(rank, kind, ends, j);
    ranks[i] = result;
  }
}

const before = new Uint8Array(MAX_ENDS);
const after = new Uint8Array(MAX_ENDS);

function edited(rank: number, kind: number, ends: number, j: number): number {
  unrank(rank, ends, before);
  if (kind === JOIN) {
    if (before[0] === j && ends > 2) return DEAD;
    const [one, other] = [before[0], before[j]];
    before[one] = other;
    before[other] = one;
    return rankOf(before, ((1 << ends) - 2) ^ (1 << j));
  }
  for (let end = 0; end < ends; end++) after[moved(end, kind, j)] = moved(before[end], kind, j);
  if (kind !== ADD) return rankOf(after, (1 << ends) - 1);
  after[0] = j;
  return rankOf(after, (4 << ends) - 1);
}

/** An end's number after an edit. */
function moved(end: number, kind: number, j: number): number {
  if (kind === LIFT) return end === j ? 0 : end < j ? end + 1 : end;
  if (kind === DROP) return end === 0 ? j : end <= j ? end - 1 : end;
  return end + 1 < j ? end + 1 : end + 2;
}

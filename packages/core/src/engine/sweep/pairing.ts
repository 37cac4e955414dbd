/**
 * A **pairing** says which loose ends belong to the same piece of path. The ends are numbered from
 * 0 in the order of the frontier, and a pairing of them is stored as one **rank**.
 *
 * End 0 has k − 1 possible partners; the lowest end that is then left has k − 3; and so on. These
 * choices are the digits of the rank, the first highest. With four ends the ranks 1, 2 and 3 stand
 * for {01 23}, {02 13} and {03 12}.
 */

/** What joining the two ends of one piece gives while other pieces remain: a cycle, too early. */
export const DEAD = 0;
export const FIRST_RANK = 1;

/** With more ends, ranks outgrow 32 bits. */
export const MAX_ENDS = 20;

/** The pairings of 0, 2, 4… ends: 1, 1, 3, 15, 105… */
const PAIRINGS = new Int32Array(MAX_ENDS / 2 + 1).fill(1);
for (let pieces = 2; pieces < PAIRINGS.length; pieces++) {
  PAIRINGS[pieces] = PAIRINGS[pieces - 1] * (2 * pieces - 1);
}

/** How many pairings so many ends have, which is also the highest rank. */
export function pairingsOf(ends: number): number {
  return PAIRINGS[ends >> 1];
}

/** The rank of a pairing in which end 0 has this partner, and the other ends have this rank. */
export function rankOf(ends: number, partner: number, rest: number): number {
  return (Math.imul(partner - 1, pairingsOf(ends - 2)) + rest) | 0;
}

export function firstPartner(rank: number, ends: number): number {
  return (((rank - FIRST_RANK) / pairingsOf(ends - 2)) | 0) + 1;
}

/** The rank of the other ends, given end 0's partner. */
export function restOf(rank: number, ends: number, partner: number): number {
  return (rank - Math.imul(partner - 1, pairingsOf(ends - 2))) | 0;
}

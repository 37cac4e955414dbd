/**
 * A **pairing** says which loose ends belong to the same piece of path. The ends are numbered from
 * 0 in the order in which they will be swept, and a pairing of them is stored as one **rank**.
 *
 * End 0 has k − 1 possible partners; the lowest end that is then left has k − 3; and so on. These
 * choices are the digits of the rank. With four ends there are three ranks, for {01 23}, {02 13}
 * and {03 12}. Ranks start at 2, which leaves 0 and 1 free for the two marks below.
 */

export const UNKNOWN = 0;
/** What joining the two ends of one piece gives while other pieces remain: a cycle, too early. */
export const DEAD = 1;
export const FIRST_RANK = 2;

/** With more ends, ranks outgrow 32 bits. */
export const MAX_ENDS = 20;

/** The pairings of 0, 2, 4… ends: 1, 1, 3, 15, 105… */
const PAIRINGS = new Int32Array(MAX_ENDS / 2 + 1).fill(1);
for (let pieces = 2; pieces < PAIRINGS.length; pieces++) {
  PAIRINGS[pieces] = PAIRINGS[pieces - 1] * (2 * pieces - 1);
}

/** One more than the highest rank. */
export function rankLimit(ends: number): number {
  return FIRST_RANK + PAIRINGS[ends >> 1];
}

/** The rank of a pairing in which end 0 has this partner, and the other ends have this rank. */
export function pairingOf(ends: number, partner: number, rest: number): number {
  return (FIRST_RANK + partner - 1 + Math.imul(ends - 1, rest - FIRST_RANK)) | 0;
}

export function firstPartner(rank: number, ends: number): number {
  return ((rank - FIRST_RANK) % (ends - 1)) + 1;
}

export function restOf(rank: number, ends: number): number {
  return (((rank - FIRST_RANK) / (ends - 1)) | 0) + FIRST_RANK;
}

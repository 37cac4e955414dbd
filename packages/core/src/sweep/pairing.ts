/**
 * A **pairing** says which loose ends belong to the same piece of path. The ends are numbered from
 * 0 in the order of their bits in the pattern, and a pairing of them is stored as one **rank**.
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

/** One more than the highest rank. */
export function rankLimit(ends: number): number {
  let pairings = 1;
  for (let partners = ends - 1; partners > 1; partners -= 2) pairings *= partners;
  return FIRST_RANK + pairings;
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Writes each end's partner. */
export function unrank(rank: number, ends: number, partner: Uint8Array): void {
  let digits = rank - FIRST_RANK;
  for (let left = (1 << ends) - 1, partners = ends - 1; left !== 0; partners -= 2) {
    const end = 31 - Math.clz32(left & -left);
    left &= left - 1;
    let above = left;
    for (let skip = digits % partners; skip > 0; skip--) above &= above - 1;
    digits = (digits / partners) | 0;
    const other = 31 - Math.clz32(above & -above);
    left ^= 1 << other;
    partner[end] = other;
    partner[other] = end;
  }
}

/** The rank of the pairing of the ends in the mask `ends`, which may have gaps. */
export function rankOf(partner: Uint8Array, ends: number): number {
  let rank = FIRST_RANK;
  for (let left = ends, partners = countBits(ends) - 1, unit = 1; partners > 1; partners -= 2) {
    const other = 1 << partner[31 - Math.clz32(left & -left)];
    left &= left - 1;
    rank += unit * countBits(left & (other - 1));
    unit *= partners;
    left ^= other;
  }
  return rank;
}

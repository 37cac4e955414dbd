/**
 * A **pattern** says how many edges each frontier square has so far, in two masks: a square's bit
 * is in `ones` if it has one edge, in `twos` if it has two, and in neither if it has none.
 *
 *     bit   29        28   27   …   2       1      0
 *           CURRENT   the 27 squares that   apex   ODD (in `twos` only): whether the marked
 *                     are swept after it           edges so far are odd in number
 *
 * A **list** of patterns is `ones, twos, ones, twos, …`, sorted as numbers whose digits are the
 * squares' edges. A step adds to some digits and drops the first, which keeps that order. So lists
 * are merged and walked side by side, never hashed, and memory is read in sequence.
 */

export const ODD = 1;
export const APEX_BIT = 2;
export const WINDOW = 28;
export const CURRENT = APEX_BIT << WINDOW;
const BELOW_WINDOW = ODD | APEX_BIT;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Moves the window on to the next square. */
export function slide(mask: number): number {
  return ((mask & ~CURRENT & ~BELOW_WINDOW) << 1) | (mask & BELOW_WINDOW);
}

export function slideBack(mask: number): number {
  return ((mask >> 1) & ~BELOW_WINDOW) | (mask & BELOW_WINDOW);
}

/** The bit of the square that is swept this many steps after the current one. */
export function bitAhead(steps: number): number {
  return CURRENT >> steps;
}

/** For ten bits, the number whose digits in base 3 they are. */
const TERNARY = Int32Array.from({ length: 1024 }, (_, bits) =>
  Number.parseInt(bits.toString(2), 3),
);

/** A mask's bits as digits in base 3. A list is sorted by that of `ones` plus twice that of `twos`. */
export function ternary(mask: number): number {
  const upper = TERNARY[mask >> 20] * 59049 + TERNARY[(mask >> 10) & 1023];
  return upper * 59049 + TERNARY[mask & 1023];
}

/** Negative, zero or positive as the pattern at `list[at]` is before, at or after the other. */
export function compare(list: Int32Array, at: number, ones: number, twos: number): number {
  const ownOnes = list[at];
  const ownTwos = list[at + 1];
  const more = (ownTwos & ~twos) | (ownOnes & ~(ones | twos));
  const fewer = (twos & ~ownTwos) | (ones & ~(ownOnes | ownTwos));
  return (more - fewer) | 0;
}

/**
 * Where a pattern is in a list, or −1. A run of searches shares `cursors[run]`: each looks
 * on from where the last one ended, so their patterns must rise, parity aside.
 */
export function seek(
  list: Int32Array,
  ones: number,
  twos: number,
  cursors: Int32Array,
  run: number,
): number {
  let at = cursors[run];
  // The pattern is most often the one after the last that was found.
  if (at + 2 < list.length && list[at + 2] === ones && list[at + 3] === twos && !(twos & ODD)) {
    cursors[run] = at + 2;
    return at + 2;
  }
  let stride = 2;
  while (at + stride <= list.length && compare(list, at + stride - 2, ones, twos & ~ODD) < 0) {
    at += stride;
    stride <<= 1;
  }
  for (stride >>= 1; stride >= 2; stride >>= 1) {
    if (at + stride <= list.length && compare(list, at + stride - 2, ones, twos & ~ODD) < 0)
      at += stride;
  }
  cursors[run] = at;
  if (twos & ODD && at < list.length && !(list[at + 1] & ODD)) at += 2;
  return at < list.length && list[at] === ones && list[at + 1] === twos ? at : -1;
}

/** Where one pattern is in a list, or −1. */
export function indexOfPattern(list: Int32Array, ones: number, twos: number): number {
  return seek(list, ones, twos, new Int32Array(1), 0);
}

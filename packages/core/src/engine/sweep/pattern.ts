/**
 * A **pattern** says how many edges each frontier vertex has so far, in two masks: a vertex's bit
 * is in `ones` if it has one edge, in `twos` if it has two, and in neither if it has none. The
 * sooner a vertex will be swept, the higher is its bit.
 *
 *     bit   n       n − 1   …   1       0
 *           the frontier, of n vertices ODD (in `twos` only): whether the marked edges so far
 *                                       are odd in number
 *
 * A **list** of patterns is `ones, twos, ones, twos, …`, sorted as numbers whose digits are the
 * vertices' edges. A step inserts digits that are 0, adds to some digits and drops the first, all
 * of which keeps that order. So lists are merged and walked side by side, never hashed, and memory
 * is read in sequence.
 */

export const ODD = 1;
/** The most vertices on a frontier, with the one that is being swept. */
export const MAX_FRONTIER = 29;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(mask: number): number {
  return mask & -mask;
}

export function highestBit(mask: number): number {
  return 1 << (31 - Math.clz32(mask));
}

/** Moves a mask's bits up, to leave 0 at each of `places`. With places 0100, 111 becomes 1011. */
export function insertBits(mask: number, places: number): number {
  let result = mask;
  for (let left = places; left !== 0; left &= left - 1) result += result & -lowestBit(left);
  return result | 0;
}

/** The reverse of `insertBits`, whatever the mask has at those places. */
export function removeBits(mask: number, places: number): number {
  let result = mask;
  for (let left = places; left !== 0; left ^= highestBit(left)) {
    const below = highestBit(left) - 1;
    result = (result & below) | ((result >> 1) & ~below);
  }
  return result;
}

/** Rearranges the bits of a mask, ten at a time. */
export type BitMap = Int32Array;

/** `imageOf` gives the bit that each bit becomes, or 0 to drop it. */
export function bitMapOf(imageOf: (bit: number) => number): BitMap {
  const map = new Int32Array(3 * 1024);
  for (let part = 0; part < 3; part++) {
    const images = map.subarray(1024 * part);
    for (let bit = 1; bit < 1024; bit <<= 1) {
      const image = imageOf(bit << (10 * part));
      for (let below = 0; below < bit; below++) images[bit + below] = image + images[below];
    }
  }
  return map;
}

export function mapBits(map: BitMap, mask: number): number {
  return map[mask & 1023] | map[1024 + ((mask >> 10) & 1023)] | map[2048 + (mask >> 20)];
}

/** For ten bits, the number whose digits in base 3 they are. */
const TERNARY = new Int32Array(1024);
for (let bits = 1; bits < 1024; bits++) TERNARY[bits] = 3 * TERNARY[bits >> 1] + (bits & 1);

function ternary(mask: number): number {
  const upper = TERNARY[mask >> 20] * 59049 + TERNARY[(mask >> 10) & 1023];
  return upper * 59049 + TERNARY[mask & 1023];
}

/** A pattern read as a number in base 3, which rises through a list. */
export function patternNumber(ones: number, twos: number): number {
  return ternary(ones) + 2 * ternary(twos);
}

/** Negative, zero or positive as the first pattern is before, at or after the other. */
export function compare(ones: number, twos: number, otherOnes: number, otherTwos: number): number {
  const more = (twos & ~otherTwos) | (ones & ~(otherOnes | otherTwos));
  const fewer = (otherTwos & ~twos) | (otherOnes & ~(ones | twos));
  return (more - fewer) | 0;
}

/**
 * Where a pattern is in a list, or −1. The search goes outwards from `cursors[run]`, and leaves
 * that where it ends, so it is quick for a run of patterns that are close together.
 */
export function seek(
  list: Int32Array,
  ones: number,
  twos: number,
  cursors: Int32Array,
  run: number,
): number {
  const { length } = list;
  // Every pattern before `low` is less than this one, and none from `high` on is.
  let low = cursors[run];
  if (low < length && list[low] === ones && list[low + 1] === twos) {
    cursors[run] = low + 2;
    return low;
  }
  let high = low;
  for (let stride = 2; high < length && compare(list[high], list[high + 1], ones, twos) < 0; ) {
    low = high + 2;
    high = Math.min(high + stride, length);
    stride <<= 1;
  }
  for (let stride = 2; low > 0 && compare(list[low - 2], list[low - 1], ones, twos) >= 0; ) {
    high = low - 2;
    low = Math.max(low - stride, 0);
    stride <<= 1;
  }
  while (low < high) {
    const middle = ((low + high) >>> 2) << 1;
    if (compare(list[middle], list[middle + 1], ones, twos) < 0) low = middle + 2;
    else high = middle;
  }
  const isThere = low < length && list[low] === ones && list[low + 1] === twos;
  cursors[run] = isThere ? low + 2 : low;
  return isThere ? low : -1;
}

export function indexOfPattern(list: Int32Array, ones: number, twos: number): number {
  return seek(list, ones, twos, new Int32Array(1), 0);
}

/**
 * A **pattern** says how many edges each frontier square has so far, in two masks: `ones` and
 * `twos`. From the top, their bits are the square about to be swept, a window of the squares that
 * follow it, the apex, and (in `twos`) whether an odd number of edges is marked.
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

/** Negative, zero or positive as the pattern at `list[at]` is before, at or after the other. */
function compare(list: Int32Array, at: number, ones: number, twos: number): number {
  const ownOnes = list[at];
  const ownTwos = list[at + 1];
  const more = (ownTwos & ~twos) | (ownOnes & ~(ones | twos));
  const fewer = (twos & ~ownTwos) | (ones & ~(ownOnes | ownTwos));
  return (more - fewer) | 0;
}

/**
 * Where a pattern is in a list, or −1. A series of searches shares `cursors[series]`: each looks
 * on from where the last one ended, so their patterns must rise, parity aside.
 */
export function seek(
  list: Int32Array,
  ones: number,
  twos: number,
  cursors: Int32Array,
  series: number,
): number {
  let at = cursors[series];
  let stride = 2;
  while (at + stride <= list.length && compare(list, at + stride - 2, ones, twos & ~ODD) < 0) {
    at += stride;
    stride <<= 1;
  }
  for (stride >>= 1; stride >= 2; stride >>= 1) {
    if (at + stride <= list.length && compare(list, at + stride - 2, ones, twos & ~ODD) < 0)
      at += stride;
  }
  cursors[series] = at;
  if (twos & ODD && at < list.length && !(list[at + 1] & ODD)) at += 2;
  return at < list.length && list[at] === ones && list[at + 1] === twos ? at : -1;
}

/**
 * Sorts patterns and drops repeats, by merging the sorted runs that begin at `starts` (whose last
 * entry is their end). The result lies in `patterns` or in `spare`.
 */
export function mergeRuns(patterns: Int32Array, starts: number[], spare: Int32Array): Int32Array {
  const runs = starts.length - 1;
  if (runs <= 1) return patterns.subarray(0, starts[runs]);
  const merged = [0];
  for (let run = 0; run < runs; run += 2) {
    const end = starts[Math.min(run + 2, runs)];
    merged.push(merge(patterns, starts[run], starts[run + 1], end, spare, merged[run / 2]));
  }
  return mergeRuns(spare, merged, patterns);
}

function merge(
  from: Int32Array,
  start: number,
  middle: number,
  end: number,
  into: Int32Array,
  at: number,
): number {
  let [left, right, out] = [start, middle, at];
  // Which side is next is a coin toss, so nothing branches on it.
  for (; left < middle && right < end; out += 2) {
    const order = compare(from, left, from[right], from[right + 1]);
    const takeLeft = (order - 1) >> 31;
    const taken = right ^ ((left ^ right) & takeLeft);
    into[out] = from[taken];
    into[out + 1] = from[taken + 1];
    left += takeLeft & 2;
    right += ~(order >> 31) & 2;
  }
  const rest = left < middle ? from.subarray(left, middle) : from.subarray(right, end);
  into.set(rest, out);
  return out + rest.length;
}

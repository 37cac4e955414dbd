/**
 * Finds a pattern's place in a list of patterns, by open addressing.
 *
 * A list is `ones, twos, ones, twos, …`. Its index is a power of two of slots, at most half of them
 * used, each 0 or a place in the list plus 1. Both are bare arrays, so that threads can share them.
 */

export function slotsFor(patterns: number): number {
  return 2 ** (33 - Math.clz32(patterns));
}

export function hash(ones: number, twos: number): number {
  const mixed = Math.imul(ones, 0x9e3779b1) + Math.imul(twos, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
}

/** The slot that holds the pattern, or the empty one where it belongs. */
export function slotOf(index: Int32Array, list: Int32Array, ones: number, twos: number): number {
  const mask = index.length - 1;
  for (let slot = hash(ones, twos) >>> Math.clz32(mask); ; slot = (slot + 1) & mask) {
    const at = 2 * index[slot];
    if (at === 0 || (list[at - 2] === ones && list[at - 1] === twos)) return slot;
  }
}

/** The pattern's place in the list, or −1. */
export function placeOf(index: Int32Array, list: Int32Array, ones: number, twos: number): number {
  return index[slotOf(index, list, ones, twos)] - 1;
}

/** Makes `index` the index of the first `count` patterns of `list`, which are all different. */
export function fillIndex(index: Int32Array, list: Int32Array, count: number): Int32Array {
  const mask = index.length - 1;
  index.fill(0);
  for (let place = 0; place < count; place++) {
    let slot = hash(list[2 * place], list[2 * place + 1]) >>> Math.clz32(mask);
    while (index[slot] !== 0) slot = (slot + 1) & mask;
    index[slot] = place + 1;
  }
  return index;
}

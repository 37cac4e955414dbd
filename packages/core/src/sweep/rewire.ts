/**
 * What a step does to pairings. It links two frontier squares, and that takes at most two edits:
 *
 *     one was end i, the other becomes end j     the end moves       lift i, drop j
 *     neither was an end, they become i and j    a piece appears     add j, drop i
 *     they were ends i and j                     two pieces join     lift i, join j
 */
import { ADD, DROP, editRanks, JOIN, LIFT, ranks } from "./edit.js";
import { countBits } from "./pattern.js";

/**
 * Puts in `ranks` the new ranks of up to `CHUNK` states, which lie `stride` apart from `words[at]`. Their
 * pattern has these `ones`, and the step links two of its bits, or none.
 */
export function rewire(
  words: Int32Array,
  at: number,
  stride: number,
  count: number,
  ones: number,
  linked: number,
): void {
  for (let i = 0, word = at; i < count; i++, word = (word + stride) | 0) ranks[i] = words[word];
  if (linked === 0) return;
  const ends = countBits(ones);
  const after = ones ^ linked;
  if ((ones & linked) === 0) editRanks(count, ADD, ends, endAt(after, lower(linked)));
  else editRanks(count, LIFT, ends, endAt(ones, higher(ones & linked)));
  if ((after & linked) === 0) editRanks(count, JOIN, ends, endAt(ones, lower(linked)));
  else editRanks(count, DROP, countBits(after), endAt(after, higher(after & linked)));
}

function lower(bits: number): number {
  return bits & -bits;
}

function higher(bits: number): number {
  return 1 << (31 - Math.clz32(bits));
}

/** The number of the end at a bit of `ones`. */
function endAt(ones: number, bit: number): number {
  return countBits(ones & -(bit << 1));
}

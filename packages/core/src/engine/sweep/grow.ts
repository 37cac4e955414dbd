/** From one list of patterns to the next: each choice gives a sorted run, and the runs are merged. */
import type { Meter } from "../budget.js";
import type { Lease } from "./arena.js";
import { compare, insertBits, ODD } from "./pattern.js";
import type { Choice, SweepStep } from "./step.js";

const ANY_PARITY = -1;
const ROOMY_SHARE = 1 / 64;

/** Every pattern that is one step after a pattern of the list. */
export function grow(list: Int32Array, step: SweepStep, lease: Lease, meter: Meter): Int32Array {
  const { choices, entering } = step;
  // Counting the room that the runs need takes a pass, which is worth it only where memory is short.
  const isRoomy = 4 * choices.length * list.length < ROOMY_SHARE * lease.arena.bytes;
  let words = 0;
  for (const choice of choices) {
    words += isRoomy ? list.length : 2 * countAllowed(list, choice);
    meter.tick();
  }
  let [runs, spare] = [lease.take(words), lease.take(words)];
  let starts = [0];
  for (const choice of choices) {
    // A choice keeps the order of the patterns that have one parity.
    for (const parity of choice.flips & ODD ? [0, ODD] : [ANY_PARITY]) {
      starts.push(followAll(list, choice, entering, parity, runs, starts[starts.length - 1]));
    }
    meter.tick();
  }
  for (; starts.length > 2; [runs, spare] = [spare, runs]) {
    const merged = [0];
    for (let run = 0; run + 1 < starts.length; run += 2) {
      const end = starts[Math.min(run + 2, starts.length - 1)];
      merged.push(merge(runs, starts[run], starts[run + 1], end, spare, merged[run / 2]));
      meter.tick();
    }
    starts = merged;
  }
  lease.give(spare);
  const grown = lease.copy(runs.subarray(0, starts[starts.length - 1]));
  lease.give(runs);
  return grown;
}

function isBarred(zero: number, one: number, two: number, ones: number, twos: number): boolean {
  return ((~(ones | twos) & zero) | (ones & one) | (twos & two)) !== 0;
}

function countAllowed(list: Int32Array, { before }: Choice): number {
  const [zero, one, two] = before;
  let count = 0;
  for (let at = 0; at < list.length; at += 2) {
    if (!isBarred(zero, one, two, list[at], list[at + 1])) count++;
  }
  return count;
}

function followAll(
  list: Int32Array,
  { before, linked, gaining, flips, needsEnds }: Choice,
  entering: number,
  parity: number,
  into: Int32Array,
  from: number,
): number {
  const [zero, one, two] = before;
  let out = from;
  for (let at = 0; at < list.length; at += 2) {
    if (isBarred(zero, one, two, list[at], list[at + 1])) continue;
    const ones = insertBits(list[at], entering);
    const twos = insertBits(list[at + 1], entering);
    if ((needsEnds && ones === 0) || (parity !== ANY_PARITY && (twos & ODD) !== parity)) continue;
    into[out++] = ones ^ linked;
    into[out++] = (twos | (ones & gaining)) ^ flips;
  }
  return out;
}

/** Merges two sorted runs and drops repeats. Returns where the result ends. */
function merge(
  from: Int32Array,
  start: number,
  middle: number,
  end: number,
  into: Int32Array,
  at: number,
): number {
  let [left, right, out] = [start, middle, at];
  // Which side is next cannot be predicted, so nothing branches on it.
  for (; left < middle && right < end; out += 2) {
    const order = compare(from[left], from[left + 1], from[right], from[right + 1]);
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

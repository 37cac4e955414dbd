/**
 * Tells when a page of a layer has been read for the last time, so that the next layer can be
 * written over it. A sweep then holds little more than one layer, and not two.
 *
 * Idea: read a pattern as a number in base 3. A step drops the digit of its vertex and adds at most
 * what the largest of its choices adds, and the next layer is written in rising order.
 */
import type { LayerAndStep } from "./gather.js";
import { ENTRY, PAGE } from "./layer.js";
import { insertBits, ODD, patternNumber } from "./pattern.js";

/** A pattern as a number that rises through its list. The parity is left out. */
export function numberAt(patterns: Int32Array, pattern: number): number {
  return patternNumber(patterns[2 * pattern], patterns[2 * pattern + 1] & ~ODD);
}

/** For each page of a layer, a number that none of the patterns which read it exceeds. */
export function lastUses({ layer, step }: LayerAndStep): Float64Array {
  const { patterns, directory, pages } = layer;
  const { choices, entering, swept } = step;
  const added = choices.reduce(
    (most, { gaining, flips }) => Math.max(most, patternNumber(gaining, flips & ~swept & ~ODD)),
    0,
  );
  const uses = new Float64Array(pages.length).fill(-1);
  for (let pattern = 0; 2 * pattern < patterns.length; pattern++) {
    const ones = insertBits(patterns[2 * pattern], entering) & ~swept;
    const twos = insertBits(patterns[2 * pattern + 1], entering);
    // A vertex that is full takes no edge.
    const last = patternNumber(ones, twos & ~swept & ~ODD) + (twos & swept ? 0 : added);
    const page = directory[ENTRY * pattern + PAGE];
    if (last > uses[page]) uses[page] = last;
  }
  return uses;
}

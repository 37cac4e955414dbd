/**
 * Tells when a page of a layer has been read for the last time, so that the next layer can be
 * written over it. A sweep then holds little more than one layer, and not two.
 *
 * Idea: read a pattern as a number in base 3. A step drops its first digit and adds at most the
 * largest `gaining` of its choices, and the next layer is written in rising order.
 */
import { ENTRY, type Layer, PAGE } from "./layer.js";
import { CURRENT, ODD, slide, ternary } from "./pattern.js";
import type { SweepStep } from "./step.js";

/** A pattern as a number that rises through its list. The parity is left out. */
export function numberAt(patterns: Int32Array, pattern: number): number {
  return ternary(patterns[2 * pattern]) + 2 * ternary(patterns[2 * pattern + 1] & ~ODD);
}

/** For each page of a layer, a number that none of the patterns which read it exceeds. */
export function lastUses({ patterns, directory, pages }: Layer, step: SweepStep): Float64Array {
  // By the edges that the current square has.
  const added = [0, 0, 0];
  for (const { gaining, before } of step) {
    const edges = before.findIndex((barred) => !(barred & CURRENT));
    added[edges] = Math.max(added[edges], ternary(slide(gaining)));
  }
  const uses = new Float64Array(pages.length).fill(-1);
  for (let pattern = 0; 2 * pattern < patterns.length; pattern++) {
    const ones = patterns[2 * pattern];
    const twos = patterns[2 * pattern + 1];
    const edges = twos & CURRENT ? 2 : ones & CURRENT ? 1 : 0;
    const last = ternary(slide(ones)) + 2 * ternary(slide(twos & ~ODD)) + added[edges];
    const page = directory[ENTRY * pattern + PAGE];
    if (last > uses[page]) uses[page] = last;
  }
  return uses;
}

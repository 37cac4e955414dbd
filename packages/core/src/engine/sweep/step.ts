/**
 * One step of the sweep, as it acts on patterns. It gives its square the edges that it lacks, all
 * to later squares, and slides the window. Each way to do so is a **choice**, and each choice can
 * be followed forwards or backwards.
 *
 * Example: the frontier squares have 1, 0, 1 and 0 edges, and the choice is an edge from the first
 * to the third. Then they have 2, 0, 2 and 0, and after the slide the pattern is 0, 2, 0.
 */
import { slide, slideBack } from "./pattern.js";

/** For no, one and two edges: the squares that cannot have that many. */
export type Barred = readonly [zero: number, one: number, two: number];

export interface Choice {
  /** The later squares that gain an edge. */
  readonly gaining: number;
  /** The two squares that the new edges link, through the current square if it is neither. */
  readonly linked: number;
  /** What the choice flips in `twos`: the parity, and the current square if that is already full. */
  readonly flips: number;
  /** With no loose end the cycle has closed, and no edge may follow. True where that applies. */
  readonly needsEnds: boolean;
  /** What rules it out in the pattern before the step, and in the one after. */
  readonly before: Barred;
  readonly after: Barred;
}

export type SweepStep = readonly Choice[];

/** Whether a choice can be followed from a pattern. */
export function allows(choice: Choice, forward: boolean, ones: number, twos: number): boolean {
  const barred = forward ? choice.before : choice.after;
  if ((~(ones | twos) & barred[0]) | (ones & barred[1]) | (twos & barred[2])) return false;
  return (forward ? ones : slideBack(ones) ^ choice.linked) !== 0 || !choice.needsEnds;
}

/** The `ones` of the pattern that a choice leads to. */
export function onesVia({ linked }: Choice, forward: boolean, ones: number): number {
  return forward ? slide(ones ^ linked) : slideBack(ones) ^ linked;
}

/** The `twos` of the pattern that a choice leads to. */
export function twosVia(choice: Choice, forward: boolean, ones: number, twos: number): number {
  const { gaining, flips } = choice;
  return forward ? slide((twos | (ones & gaining)) ^ flips) : (slideBack(twos) & ~gaining) ^ flips;
}

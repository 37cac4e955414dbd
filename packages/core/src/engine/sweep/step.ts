/**
 * One **step** of the sweep, as it acts on patterns. Either it gives a vertex the edges that it
 * lacks, all to later vertices, and takes it off the frontier; or it decides a few single edges.
 * Each way to do so is a **choice**.
 *
 * Example: the frontier vertices have 1, 0, 1 and 0 edges, and the choice is an edge from the first
 * to the third. Then they have 2, 0, 2 and 0, and without the first the pattern is 0, 2, 0.
 */

/** For no, one and two edges: the vertices that cannot have that many. */
export type Barred = readonly [zero: number, one: number, two: number];

/** Its masks are of the frontier during the step: with the vertices that enter, and the swept one. */
export interface Choice {
  /** Pairs of vertices that the new edges link, directly or through a third. */
  readonly links: readonly number[];
  /** All the links together, which is what the choice flips in `ones`. */
  readonly linked: number;
  /** The vertices that gain one edge, and stay on the frontier. */
  readonly gaining: number;
  /**
   * What it flips in `twos` besides: the parity, a vertex that gains two edges and stays, and the
   * swept vertex if that is already full.
   */
  readonly flips: number;
  /** With no loose end the cycle has closed, and no edge may follow. True where that applies. */
  readonly needsEnds: boolean;
  /** What rules it out in the pattern before the step, which lacks the vertices that enter. */
  readonly before: Barred;
  readonly after: Barred;
}

export interface SweepStep {
  readonly choices: readonly Choice[];
  /** The bits of the vertices that enter the frontier. */
  readonly entering: number;
  /** The bit of the swept vertex, which is the highest; or 0. */
  readonly swept: number;
}

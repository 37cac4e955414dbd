/**
 * A **partition** says how a graph is to be swept. A plain sweep has one half, which is everything
 * but the apex. Otherwise a **separator** parts two halves, which are swept apart and then joined.
 */
import type { CycleProblem } from "../reduction.js";

/** A map of the vertices that keeps the edges, and which of them are forced. */
export interface Automorphism {
  readonly name: string;
  readonly map: (vertex: number) => number;
}

export interface Half {
  /** Its own vertices, in the order of the sweep. All their edges belong to the half. */
  readonly vertices: Int32Array;
  /** Its share of the edges within the separator, in groups: each has no vertex twice, or is the apex's. */
  readonly edges: readonly (readonly number[])[];
}

export interface Partition {
  /** The second is left out where it is the image of the first. */
  readonly halves: readonly Half[];
  /** In the order of the digits of a pattern. */
  readonly separator: readonly number[];
  /**
   * The symmetries that keep the halves or exchange them, but for the identity. The first of them
   * exchanges them, and is its own inverse: it is the **mirror**, be it a reflection or a half turn.
   */
  readonly symmetries: readonly (Automorphism & { readonly exchanges: boolean })[];
  /**
   * Edges within the separator that the symmetries cannot give to one half. Both halves have them,
   * and count twice the ways that leave one out. That counts each cycle four times for each such edge.
   */
  readonly shared: ReadonlySet<number>;
}

export function isJoined({ halves, symmetries }: Partition): boolean {
  return halves.length > 1 || symmetries.length > 0;
}

export function verticesOf({ graph }: CycleProblem, edge: number): number[] {
  return [graph.tails[edge], graph.tails[edge] ^ graph.ends[edge]];
}

/** The vertices of shared edges, at which a cycle has no one number of edges in a half. */
export function sharedVertices(problem: CycleProblem, shared: ReadonlySet<number>): number[] {
  return [...shared].flatMap((edge) => verticesOf(problem, edge));
}

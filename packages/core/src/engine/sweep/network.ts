/** The extra vertex that closes a path into a cycle. It is on no square. */
export const APEX = -1;

export interface Edge {
  readonly from: number;
  /** Another vertex, or `APEX`. */
  readonly to: number;
  /** Every cycle must use it. Only edges to the apex are forced. */
  readonly forced?: boolean;
  readonly marked?: boolean;
}

/**
 * What the sweep counts: the cycles through all the vertices of a graph. Each cycle counts once,
 * whatever its direction. Nothing in this folder assumes that the graph has two colours.
 *
 * There are at least three vertices, the apex among them. Edges may be parallel, but not loops.
 */
export interface Network {
  /** Vertices are numbers below this. The order of a sweep says which of them are in use. */
  readonly vertexLimit: number;
  readonly edges: readonly Edge[];
  readonly hasApex: boolean;
  /** Whether to count only the cycles with an odd number of marked edges. */
  readonly oddOnly?: boolean;
}

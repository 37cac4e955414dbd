import type { Meter } from "./budget.js";
import { type Adjacency, Graph } from "./graph.js";

/** A pass over the edges looks at the clock once in this many. */
export const EDGES_A_TICK = 1 << 16;

/**
 * A graph that is given by a list of edges. An edge is known by its place in that list, so edges
 * may be parallel. Each vertex has its neighbours in the order of the list.
 */
export class EdgeGraph extends Graph {
  /** By edge: one of its vertices, and the two xor-ed, so that `ends[edge] ^ vertex` is the other. */
  readonly tails: Int32Array;
  readonly ends: Int32Array;
  /** By arc, its edge. */
  readonly edges: Int32Array;
  readonly #adjacency: Adjacency;

  /** Edge number i joins `pairs[2 * i]` and `pairs[2 * i + 1]`. */
  constructor(limit: number, pairs: ArrayLike<number>, gaps?: ReadonlySet<number>, meter?: Meter) {
    super(limit, gaps);
    // One allocation, as on a small graph five would take longer than all the rest.
    const arcs = pairs.length;
    const tables = new Int32Array(3 * arcs + limit + 2);
    const tails = tables.subarray(0, arcs / 2);
    const ends = tables.subarray(arcs / 2, arcs);
    const edges = tables.subarray(arcs, 2 * arcs);
    const targets = tables.subarray(2 * arcs, 3 * arcs);
    // A counting sort. `next[vertex + 1]` is where the vertex's next arc goes, and so ends as `first`.
    const next = tables.subarray(3 * arcs);
    for (let i = 0; i < pairs.length; i++) next[pairs[i] + 2]++;
    for (let vertex = 1; vertex < next.length; vertex++) next[vertex] += next[vertex - 1];
    for (let edge = 0; edge < tails.length; edge++) {
      if ((edge + 1) % EDGES_A_TICK === 0) meter?.tick();
      const from = pairs[2 * edge];
      const to = pairs[2 * edge + 1];
      tails[edge] = from;
      ends[edge] = from ^ to;
      edges[next[from + 1]] = edges[next[to + 1]] = edge;
      targets[next[from + 1]++] = to;
      targets[next[to + 1]++] = from;
    }
    this.tails = tails;
    this.ends = ends;
    this.edges = edges;
    this.#adjacency = { first: next.subarray(0, limit + 1), targets };
  }

  layOut(): Adjacency {
    return this.#adjacency;
  }

  override get first(): Int32Array {
    return this.#adjacency.first;
  }

  /** The first edge that joins two vertices, or -1. */
  edgeBetween(one: number, other: number): number {
    const { first, targets } = this.#adjacency;
    // An apex comes last and has many edges, so look from the other side.
    const from = Math.min(one, other);
    for (let arc = first[from]; arc < first[from + 1]; arc++) {
      if (targets[arc] === (one ^ other ^ from)) return this.edges[arc];
    }
    return -1;
  }
}

import type { Meter } from "./budget.js";

/**
 * A graph's edges, laid out for tight loops. The neighbours of a vertex are
 * `targets[first[vertex]]` up to `targets[first[vertex + 1]]`, in the order that numbers tours.
 * An index into `targets` is an **arc**: an edge in one of its two directions.
 */
export interface Adjacency {
  readonly first: Int32Array;
  readonly targets: Int32Array;
}

/**
 * Two colours for the vertices, such that every edge joins the two. A graph has them unless it has
 * a cycle of odd length. Whatever argues from colours takes a `Colouring`, and so cannot be applied
 * to a graph that has none.
 */
export interface Colouring {
  /** 0 or 1. */
  of(vertex: number): number;
  /** How many more vertices have colour 0 than colour 1. */
  readonly surplus: number;
  /** How the vertices are coloured, in words, unless a reader would take it for granted. */
  readonly pattern?: string;
}

/** A pass over the vertices looks at the clock once in this many. */
export const VERTICES_A_TICK = 1 << 12;

/**
 * An undirected graph with no loops. Its arrays are laid out when they are first needed, so a graph
 * that is given by a formula can answer `neighbours` and `hasEdge` without ever having them.
 * All the algorithms that work on a graph share those arrays, so none may write to them.
 */
export abstract class Graph implements Adjacency {
  /** The vertices are the numbers below this, but for the `gaps`, which have no edges. */
  readonly limit: number;
  readonly gaps: ReadonlySet<number>;
  /** The number of vertices, and so of the steps of a tour. */
  readonly size: number;
  /** What a message calls one vertex, and several. */
  readonly nouns: readonly [one: string, several: string] = ["vertex", "vertices"];
  #colouring: [Colouring | undefined] | undefined;

  constructor(limit: number, gaps: ReadonlySet<number> = new Set()) {
    this.limit = limit;
    this.gaps = gaps;
    this.size = limit - gaps.size;
  }

  /** The first call may take long. Work that has a budget makes it, and gives its meter. */
  abstract layOut(meter?: Meter): Adjacency;

  get first(): Int32Array {
    return this.layOut().first;
  }

  get targets(): Int32Array {
    return this.layOut().targets;
  }

  /** The lowest vertex. */
  get firstVertex(): number {
    let vertex = 0;
    while (this.gaps.has(vertex)) vertex++;
    return vertex;
  }

  /** The vertices, ascending. With a meter, a loop over them looks at the clock as it goes. */
  *vertices(meter?: Meter): Generator<number> {
    for (let vertex = 0; vertex < this.limit; vertex++) {
      if ((vertex + 1) % VERTICES_A_TICK === 0) meter?.tick();
      if (!this.gaps.has(vertex)) yield vertex;
    }
  }

  /** The vertices, ascending, for loops that have to be quick. */
  vertexList(): Int32Array {
    const list = new Int32Array(this.size);
    for (let vertex = 0, count = 0; count < list.length; vertex++) {
      if (this.gaps.size === 0 || !this.gaps.has(vertex)) list[count++] = vertex;
    }
    return list;
  }

  neighbours(vertex: number): number[] {
    const { first, targets } = this.layOut();
    const neighbours: number[] = [];
    for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) neighbours.push(targets[arc]);
    return neighbours;
  }

  /** The arc from one vertex to another, or -1. */
  arcOf(from: number, to: number): number {
    const { first, targets } = this.layOut();
    for (let arc = first[from]; arc < first[from + 1]; arc++) if (targets[arc] === to) return arc;
    return -1;
  }

  hasEdge(from: number, to: number): boolean {
    return this.arcOf(from, to) >= 0;
  }

  /** What a message calls a vertex. */
  nameOf(vertex: number): string {
    return String(vertex);
  }

  colouring(meter?: Meter): Colouring | undefined {
    this.#colouring ??= [this.findColouring(meter)];
    return this.#colouring[0];
  }

  /** Colours the vertices as a search meets them, and gives up at an edge within one colour. */
  protected findColouring(meter?: Meter): Colouring | undefined {
    const { first, targets } = this.layOut(meter);
    const colours = new Int8Array(this.limit).fill(-1);
    let surplus = 0;
    for (const root of this.vertices(meter)) {
      if (colours[root] >= 0) continue;
      colours[root] = 0;
      const queue = [root];
      for (const vertex of queue) {
        if ((vertex + 1) % VERTICES_A_TICK === 0) meter?.tick();
        surplus += 1 - 2 * colours[vertex];
        for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
          if (colours[targets[arc]] === colours[vertex]) return undefined;
          if (colours[targets[arc]] < 0) queue.push(targets[arc]);
          colours[targets[arc]] = 1 - colours[vertex];
        }
      }
    }
    const pattern = `each ${this.nouns[0]} coloured by whether it is an odd or even number of moves from ${this.nameOf(this.firstVertex)}`;
    return { of: (vertex) => colours[vertex] & 1, surplus, pattern };
  }
}

const UNREACHED = 2 ** 31 - 1;

/** The fewest moves from `source` to each vertex, or `UNREACHED`. */
export function distancesFrom(graph: Graph, source: number, meter?: Meter): Int32Array {
  const { first, targets } = graph.layOut(meter);
  const distances = new Int32Array(graph.limit).fill(UNREACHED);
  const queue = new Int32Array(graph.limit);
  distances[source] = 0;
  queue[0] = source;
  for (let head = 0, tail = 1; head < tail; head++) {
    if ((head + 1) % VERTICES_A_TICK === 0) meter?.tick();
    const vertex = queue[head];
    for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
      if (distances[targets[arc]] !== UNREACHED) continue;
      distances[targets[arc]] = distances[vertex] + 1;
      queue[tail++] = targets[arc];
    }
  }
  return distances;
}

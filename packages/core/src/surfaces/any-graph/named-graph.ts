import type { Meter } from "../../engine/budget.js";
import { EDGES_A_TICK, EdgeGraph } from "../../engine/edge-graph.js";
import { quote, TourError } from "../../engine/error.js";
import { type Adjacency, Graph } from "../../engine/graph.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";

/** A vertex's name. A number and its text, such as `7` and `"7"`, name the same vertex. */
export type Vertex = string | number;

/** An undirected graph. A repeated edge counts once, and an edge from a vertex to itself not at all. */
export interface GraphInput {
  edges: readonly (readonly Vertex[])[];
  /** All the vertices, in the order that numbers tours. By default, as they first appear in `edges`. */
  vertices?: readonly Vertex[];
}

/** A caller's graph. Its vertices are numbered in their order, and neighbours come in that order. */
export class NamedGraph extends Graph {
  readonly names: readonly Vertex[];
  readonly #adjacency: Adjacency;
  #numbers: Map<string, number> | undefined;

  /** `pairs` has the two vertices of each edge, by their places in `names`. */
  constructor(names: readonly Vertex[], pairs: ArrayLike<number>, meter?: Meter) {
    super(names.length);
    this.names = names;
    const given = new EdgeGraph(this.limit, pairs, undefined, meter).layOut();
    const first = new Int32Array(this.limit + 1);
    const targets = new Int32Array(pairs.length);
    let length = 0;
    for (const vertex of this.vertices(meter)) {
      let previous = vertex;
      for (const next of given.targets
        .subarray(given.first[vertex], given.first[vertex + 1])
        .sort()) {
        if (next !== previous && next !== vertex) targets[length++] = next;
        previous = next;
      }
      first[vertex + 1] = length;
    }
    this.#adjacency = { first, targets };
  }

  layOut(): Adjacency {
    return this.#adjacency;
  }

  /** In quotes where it could be taken for several names. */
  override nameOf(vertex: number): string {
    const name = String(this.names[vertex]);
    return /^[^\s"[{#][^\s"]*$/.test(name) ? name : JSON.stringify(name);
  }

  numberOf(name: unknown): number | undefined {
    this.#numbers ??= new Map(this.names.map((own, vertex) => [String(own), vertex]));
    return isVertex(name) ? this.#numbers.get(String(name)) : undefined;
  }
}

function isVertex(name: unknown): name is Vertex {
  return typeof name === "string" || Number.isFinite(name);
}

export function checkGraph({ edges, vertices }: GraphInput, meter?: Meter): NamedGraph {
  const refuse = (message: string): never => {
    throw new TourError("BAD_PUZZLE", message);
  };
  if (!Array.isArray(edges)) refuse(`edges is an array such as [["a", "b"]], not ${quote(edges)}`);
  if (!Array.isArray(vertices ?? [])) refuse(`vertices is an array, not ${quote(vertices)}`);
  requireGraphSize(vertices?.length ?? 0, edges.length);
  const names: Vertex[] = [];
  const numbers = new Map<string, number>();
  const add = (name: Vertex): number => {
    if (!isVertex(name)) refuse(`a vertex is a string or a number, not ${quote(name)}`);
    if (names.length % EDGES_A_TICK === EDGES_A_TICK - 1) meter?.tick();
    numbers.set(String(name), names.length);
    requireGraphSize(names.push(name), 0);
    return names.length - 1;
  };
  for (const name of vertices ?? []) {
    if (add(name) >= numbers.size) refuse(`the vertex ${quote(name)} is in vertices twice`);
  }
  const numberOf = (name: Vertex): number =>
    (isVertex(name) ? numbers.get(String(name)) : undefined) ??
    (vertices ? refuse(`an edge names ${quote(name)}, which is not in vertices`) : add(name));
  const pairs = new Int32Array(2 * edges.length);
  for (let i = 0; i < edges.length; i++) {
    if ((i + 1) % EDGES_A_TICK === 0) meter?.tick();
    const edge = edges[i];
    if (!Array.isArray(edge) || edge.length !== 2)
      refuse(`an edge is two vertices, not ${quote(edge)}`);
    pairs[2 * i] = numberOf(edge[0]);
    pairs[2 * i + 1] = numberOf(edge[1]);
  }
  return new NamedGraph(names, pairs, meter);
}

export function requireGraphSize(vertices: number, edges: number): void {
  if (vertices <= LIMITS.graphVertices && edges <= LIMITS.graphEdges) return;
  const limit =
    edges > LIMITS.graphEdges
      ? `${figure(LIMITS.graphEdges)} edges`
      : `${figure(LIMITS.graphVertices)} vertices`;
  throw new TourError("PAST_LIMIT", `the graph has more than ${limit}, which is the limit`);
}

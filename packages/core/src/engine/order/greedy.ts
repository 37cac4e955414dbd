/** Orders for a graph of which nothing is known: next is the vertex that adds least to the frontier. */
import type { Meter } from "../budget.js";
import type { CycleProblem } from "../reduction.js";
import { MAX_FRONTIER } from "../sweep/index.js";

/** Every vertex is tried as the start, until the orders have this many steps in all. */
const STEPS = 40_000;

/** One for each start that keeps the frontier short enough. */
export function greedyOrders(problem: CycleProblem, meter: Meter): Int32Array[] {
  const { graph, apex } = problem;
  const vertices = [...graph.vertices()].filter((vertex) => vertex !== apex);
  const neighbours = Array.from({ length: graph.limit }, (_, vertex) =>
    [...new Set(graph.neighbours(vertex))].filter((other) => other !== apex),
  );
  // A long graph is best swept from one of its ends, which a breadth-first search meets last.
  const reached = new Set([vertices[0]]);
  for (const vertex of reached) for (const other of neighbours[vertex]) reached.add(other);
  const starts = [...reached].reverse();
  return starts
    .slice(0, Math.ceil(STEPS / vertices.length))
    .flatMap((start) => greedyOrder(neighbours, vertices, start, meter) ?? []);
}

function greedyOrder(
  neighbours: number[][],
  vertices: number[],
  start: number,
  meter: Meter,
): Int32Array | undefined {
  const order = new Int32Array(vertices.length);
  /** A vertex is **met** once it or a neighbour is swept. */
  const isMet = new Uint8Array(neighbours.length);
  const isSwept = new Uint8Array(neighbours.length);
  const unmetNeighbours = Int32Array.from(neighbours, ({ length }) => length);
  const growthOf = (vertex: number): number => unmetNeighbours[vertex] - isMet[vertex];
  /** The frontier and its neighbours, the oldest first. */
  const candidates = new Set([start]);
  for (let step = 0, frontier = 0, unused = 0; step < order.length; step++) {
    if (step % 256 === 0) meter.tick();
    while (isSwept[vertices[unused]]) unused++;
    let [next = vertices[unused]] = candidates;
    for (const vertex of candidates) if (growthOf(vertex) < growthOf(next)) next = vertex;
    frontier += growthOf(next);
    if (frontier >= MAX_FRONTIER) return undefined;
    order[step] = next;
    isSwept[next] = 1;
    candidates.delete(next);
    for (const vertex of [next, ...neighbours[next]]) {
      if (isMet[vertex]) continue;
      isMet[vertex] = 1;
      for (const other of neighbours[vertex]) {
        unmetNeighbours[other]--;
        if (!isSwept[other]) candidates.add(other);
      }
    }
  }
  return order;
}

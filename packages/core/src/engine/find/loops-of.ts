import type { EdgeGraph } from "../edge-graph.js";

/** The vertices of each loop, in order, where every vertex has two used edges. */
export function loopsOf(graph: EdgeGraph, isUsed: (edge: number) => boolean): number[][] {
  const { first, targets, edges } = graph;
  const isSeen = new Uint8Array(graph.limit);
  const loops: number[][] = [];
  for (const root of graph.vertices()) {
    const loop: number[] = [];
    for (let vertex = root, arrival = -1; !isSeen[vertex]; ) {
      isSeen[vertex] = 1;
      loop.push(vertex);
      let arc = first[vertex];
      while (edges[arc] === arrival || !isUsed(edges[arc])) arc++;
      [vertex, arrival] = [targets[arc], edges[arc]];
    }
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

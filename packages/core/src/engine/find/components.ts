/**
 * Tells which unused edges some other cover has, all in one pass (as Régin did for matchings).
 *
 * It needs two colours. Point the unused edges from colour 0 to colour 1, and the used ones back.
 * Alternating cycles are then the directed cycles, so an edge is on one exactly if its vertices are in
 * the same strongly connected component. Kosaraju's two searches find the components.
 */
import { EDGES_A_TICK } from "../edge-graph.js";
import type { Cover } from "./cover.js";
import { UNUSED, USED } from "./edge-states.js";

/** By vertex, a number that is equal for the vertices of one component. */
export function componentsOf(cover: Cover, colours: Uint8Array): Int32Array {
  const { states, graph, members } = cover;
  const { first, edges, ends, limit } = graph;
  const stack = new Int32Array(limit);
  const finished = new Int32Array(members.length);

  /** Depth-first from each root, leaving vertices of colour `from` by their unused edges. */
  const search = (roots: ArrayLike<number>, from: number): Int32Array => {
    const rootOf = new Int32Array(limit).fill(-1);
    const next = first.slice();
    let left = finished.length;
    let looked = 0;
    for (let i = 0; i < roots.length; i++) {
      if (rootOf[roots[i]] >= 0) continue;
      rootOf[roots[i]] = stack[0] = roots[i];
      for (let top = 0; top >= 0; ) {
        if (++looked % EDGES_A_TICK === 0) cover.spend(0);
        const vertex = stack[top];
        if (next[vertex] === first[vertex + 1]) {
          finished[--left] = stack[top--];
          continue;
        }
        const edge = edges[next[vertex]++];
        const far = ends[edge] ^ vertex;
        if (states[edge] !== (colours[vertex] === from ? UNUSED : USED) || rootOf[far] >= 0)
          continue;
        rootOf[far] = roots[i];
        stack[++top] = far;
      }
    }
    return rootOf;
  };

  search(members, 0);
  cover.charge(members.length);
  return search(finished.slice(), 1);
}

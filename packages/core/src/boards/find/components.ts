/**
 * Tells which unused edges some other cover has, all in one pass (as Régin did for matchings).
 *
 * It needs two colours. Point the unused edges from colour 0 to colour 1, and the used ones back.
 * Alternating cycles are then the directed cycles, so an edge is on one exactly if its nodes are in
 * the same strongly connected component. Kosaraju's two searches find the components.
 */
import { type Cover, UNUSED, USED } from "./cover.js";

/** By node, a number that is equal for the nodes of one component. */
export function componentsOf(cover: Cover, colours: Uint8Array): Int32Array {
  const { states, graph } = cover;
  const { first, edges, ends, members, nodes } = graph;
  const stack = new Int32Array(nodes);
  const finished = new Int32Array(members.length);

  /** Depth-first from each root, leaving nodes of colour `from` by their unused edges. */
  const search = (roots: ArrayLike<number>, from: number): Int32Array => {
    const rootOf = new Int32Array(nodes).fill(-1);
    const next = first.slice();
    let left = finished.length;
    for (let i = 0; i < roots.length; i++) {
      if (rootOf[roots[i]] >= 0) continue;
      rootOf[roots[i]] = stack[0] = roots[i];
      for (let top = 0; top >= 0; ) {
        const node = stack[top];
        if (next[node] === first[node + 1]) {
          finished[--left] = stack[top--];
          continue;
        }
        const edge = edges[next[node]++];
        const far = ends[edge] ^ node;
        if (states[edge] !== (colours[node] === from ? UNUSED : USED) || rootOf[far] >= 0) continue;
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

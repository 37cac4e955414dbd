import type { Random } from "../../engine/random.js";
import { type Cover, LOCKED, UNUSED, USED } from "./cover.js";

/**
 * Changes a full cover so that one loop has a short path between each of these pairs of pinned
 * nodes. False if some pair is left with none. The pairs that come first get the most room.
 */
export function joinPins(
  cover: Cover,
  pairs: [from: number, to: number][],
  random: Random,
): boolean {
  const { states, graph } = cover;
  const { first, edges, ends } = graph;
  const locked: number[] = [];
  const isTaken = new Uint8Array(graph.nodes);
  for (const node of graph.pins.values()) isTaken[node] = 1;

  /** Walks towards the goal, by moves that the cover can be made to have, and locks them. */
  const join = ([start, goal]: [number, number]): boolean => {
    const distances = distancesTo(cover, goal, isTaken);
    for (let node = start; node !== goal; ) {
      const from = node;
      const onward = [...edges.subarray(first[from], first[from + 1])]
        .map((edge) => ({ edge, far: ends[edge] ^ from, tieBreak: random.next() }))
        .filter(({ far }) => far === goal || !isTaken[far])
        .sort((x, y) => distances[x.far] - distances[y.far] || x.tieBreak - y.tieBreak)
        .find(
          ({ edge }) => states[edge] === USED || (states[edge] === UNUSED && cover.force(edge)),
        );
      if (!onward) return false;
      states[onward.edge] = LOCKED;
      locked.push(onward.edge);
      node = onward.far;
      isTaken[node] = 1;
    }
    return true;
  };

  const joined = pairs.every(join);
  for (const edge of locked) states[edge] = USED;
  return joined;
}

function distancesTo(cover: Cover, goal: number, isTaken: Uint8Array): Int32Array {
  const { first, edges, ends, nodes } = cover.graph;
  const distances = new Int32Array(nodes).fill(nodes);
  const queue = [goal];
  distances[goal] = 0;
  for (const node of queue) {
    for (let i = first[node]; i < first[node + 1]; i++) {
      const far = ends[edges[i]] ^ node;
      if (isTaken[far] || distances[far] < nodes) continue;
      distances[far] = distances[node] + 1;
      queue.push(far);
    }
  }
  cover.charge(nodes);
  return distances;
}

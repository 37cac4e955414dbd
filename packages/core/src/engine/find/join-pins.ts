import type { Random } from "../random.js";
import type { Cover } from "./cover.js";
import { LOCKED, UNUSED, USED } from "./edge-states.js";

/**
 * Changes a full cover so that one loop has a short path between each of these pairs of pinned
 * vertices. False if some pair is left with none. The pairs that come first get the most room.
 */
export function joinPins(
  cover: Cover,
  pairs: [from: number, to: number][],
  random: Random,
): boolean {
  const { states, graph } = cover;
  const { first, edges, ends } = graph;
  const locked: number[] = [];
  const isTaken = new Uint8Array(graph.limit);
  for (const vertex of cover.cycles.pins.values()) isTaken[vertex] = 1;

  /** Walks towards the goal, by moves that the cover can be made to have, and locks them. */
  const join = ([start, goal]: [number, number]): boolean => {
    const distances = distancesTo(cover, goal, isTaken);
    for (let vertex = start; vertex !== goal; ) {
      const from = vertex;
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
      vertex = onward.far;
      isTaken[vertex] = 1;
    }
    return true;
  };

  const joined = pairs.every(join);
  for (const edge of locked) states[edge] = USED;
  return joined;
}

function distancesTo(cover: Cover, goal: number, isTaken: Uint8Array): Int32Array {
  const { first, edges, ends, limit } = cover.graph;
  const distances = new Int32Array(limit).fill(limit);
  const queue = [goal];
  distances[goal] = 0;
  for (const vertex of queue) {
    for (let i = first[vertex]; i < first[vertex + 1]; i++) {
      const far = ends[edges[i]] ^ vertex;
      if (isTaken[far] || distances[far] < limit) continue;
      distances[far] = distances[vertex] + 1;
      queue.push(far);
    }
  }
  cover.charge(limit);
  return distances;
}

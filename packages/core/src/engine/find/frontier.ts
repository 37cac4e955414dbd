/**
 * An exact search for long, narrow graphs, in time that grows only in step with their length.
 *
 * Idea: decide the edges in the order of a sweep. What is still to come depends only on the
 * **frontier**, the vertices with both decided and undecided edges: on which of them end a path, and
 * where that path's other end is. So each state of the frontier is searched from once at most. This
 * is the counting sweep made depth-first, which meets a cycle long before it has met every state.
 *
 * Example: two ways through the first half of a ladder both leave one path with its ends on the
 * middle rung. If the first has failed, the second is not followed.
 */
import type { Meter } from "../budget.js";
import type { EdgeGraph } from "../edge-graph.js";
import { plainSweeps } from "../order/index.js";
import type { Reduction } from "../reduction.js";
import { loopsOf } from "./loops-of.js";
import type { MethodRun } from "./method-result.js";

/** The most vertices and edges. A vertex has to fit in a character, and an order takes time to find. */
export const MAX_FRONTIER_SEARCH = 20_000;
const MAX_STATES = 4_000_000;
const BYTES_A_STATE = 100;
/** Looking a state up takes about as long as this many placements. */
const STATE_COST = 2;
const STATES_A_TURN = 256;
/** The mate of a vertex that has both its edges. */
const FULL = -1;

/** It ends with no answer if the graph is too wide, or its cycle is closed and should be open. */
export function* searchFrontier(reduction: Reduction, meter: Meter): MethodRun {
  const { graph } = reduction;
  const [sweep] = plainSweeps(reduction, meter);
  if (!sweep) return undefined;
  const { order, frontiers } = edgesInOrder(graph, sweep.partition.halves[0].vertices);
  const { first, tails, ends } = graph;
  const forced = new Set(reduction.forced);
  /** By vertex: itself while it has no edge, then the other end of its path, and then `FULL`. */
  const mates = new Int32Array(graph.limit).map((_, vertex) => vertex);
  const undecided = mates.map((vertex) => first[vertex + 1] - first[vertex]);
  const hasRoom = (vertex: number): boolean =>
    mates[vertex] === FULL || undecided[vertex] >= (mates[vertex] === vertex ? 2 : 1);
  /** The edges that are used, each with the mates that its two vertices had before. */
  const used: [place: number, oneMate: number, otherMate: number][] = [];
  const seen = order.map(() => new Set<string>());
  let states = 0;

  for (let place = 0, isAlive = true; place >= 0; ) {
    const edge = order[place];
    const one = tails[edge];
    const other = one ^ ends[edge];
    if (isAlive) {
      // On the way forward, the edge is used if it can be.
      const frontier = frontiers[place];
      if (frontier) {
        const state = String.fromCharCode(...frontier.map((vertex) => mates[vertex]));
        if (seen[place].size === seen[place].add(state).size) {
          [place, isAlive] = [place - 1, false];
          continue;
        }
        if (++states > Math.min(MAX_STATES, meter.budget.bytes / BYTES_A_STATE)) return undefined;
        if (states % STATES_A_TURN === 0) yield STATES_A_TURN * STATE_COST;
      }
      undecided[one]--;
      undecided[other]--;
      const [oneMate, otherMate] = [mates[one], mates[other]];
      if (oneMate === other && used.length === graph.size - 1) {
        const edges = new Set([edge, ...used.map(([at]) => order[at])]);
        if (reduction.forced.every((own) => edges.has(own))) {
          return reduction.tourOf(Uint32Array.from(loopsOf(graph, (own) => edges.has(own))[0]));
        }
      }
      if (oneMate !== FULL && otherMate !== FULL && oneMate !== other) {
        used.push([place, oneMate, otherMate]);
        mates[one] = mates[other] = FULL;
        mates[oneMate] = otherMate;
        mates[otherMate] = oneMate;
      } else isAlive = !forced.has(edge);
    } else if (used.at(-1)?.[0] === place) {
      // On the way back, a used edge is left out instead.
      const [, oneMate, otherMate] = used.pop() as number[];
      mates[oneMate] = one;
      mates[otherMate] = other;
      mates[one] = oneMate;
      mates[other] = otherMate;
      isAlive = !forced.has(edge);
    } else {
      undecided[one]++;
      undecided[other]++;
      place--;
      continue;
    }
    isAlive &&= hasRoom(one) && hasRoom(other) && place + 1 < order.length;
    if (isAlive) place++;
  }
  return "none";
}

/** Each vertex's undecided edges in turn, and at the first of them, the frontier before it. */
function edgesInOrder(graph: EdgeGraph, vertices: Iterable<number>) {
  const { first, targets, edges } = graph;
  const order: number[] = [];
  const frontiers: (number[] | undefined)[] = [];
  const frontier = new Set<number>();
  const isSwept = new Uint8Array(graph.limit);
  for (const vertex of vertices) {
    frontiers[order.length] = [...frontier];
    isSwept[vertex] = 1;
    frontier.delete(vertex);
    for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
      if (isSwept[targets[arc]]) continue;
      order.push(edges[arc]);
      frontier.add(targets[arc]);
    }
  }
  return { order, frontiers };
}

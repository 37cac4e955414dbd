import type { PathProblem } from "../path-problem.js";
import { Walk } from "./walk.js";

/**
 * A way to search. `plain` tries every legal move in order. `pruned` keeps that order and skips
 * moves that cannot lead to a tour. `warnsdorff` tries every legal move, fewest onward moves first.
 */
export type SearchMethod = "plain" | "pruned" | "warnsdorff";

export const SEARCH_METHODS: readonly SearchMethod[] = ["plain", "pruned", "warnsdorff"];

/** One thing that a search does, with the totals so far. */
export interface TraceEvent {
  type: "place" | "take-back";
  vertex: number;
  /** The step that is placed or taken back, from 1. */
  step: number;
  /** After a placement, the vertices that will be tried from there, in order. Otherwise empty. */
  candidates: number[];
  /** What a placement with no candidates has reached. */
  reached?: "tour" | "dead-end";
  placements: number;
  deadEnds: number;
  tours: number;
}

/** Each placement and take-back of a search through all of a problem's tours. */
export function* trace(problem: PathProblem, method: SearchMethod): Generator<TraceEvent, void> {
  const walk = new Walk(problem, undefined, method === "pruned");
  let [placements, deadEnds, tours] = [0, 0, 0];
  const stepOf = (
    type: TraceEvent["type"],
    candidates: number[],
    reached?: TraceEvent["reached"],
  ): TraceEvent => {
    const [step, vertex] = [walk.length, walk.path[walk.length - 1]];
    return { type, vertex, step, candidates, reached, placements, deadEnds, tours };
  };

  // Each list is reversed, so that `pop` takes the next vertex to try.
  const untried = [walk.starts().reverse()];
  for (;;) {
    const vertex = untried[walk.length].pop();
    if (vertex === undefined) {
      if (walk.length === 0) return;
      yield stepOf("take-back", []);
      walk.takeBack();
      continue;
    }
    const onward = walk.take(vertex);
    if (method === "warnsdorff") {
      onward.sort((x, y) => walk.freeNeighbours(x) - walk.freeNeighbours(y));
    }
    const reached = onward.length > 0 ? undefined : walk.isTour ? "tour" : "dead-end";
    placements++;
    if (reached === "tour") tours++;
    if (reached === "dead-end") deadEnds++;
    untried[walk.length] = onward.toReversed();
    yield stepOf("place", onward, reached);
  }
}

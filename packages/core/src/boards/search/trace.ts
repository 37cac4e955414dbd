import { oneOf, requireOptions } from "../../engine/error.js";
import { anchored, type CheckedPuzzle, checkPuzzle, type Puzzle } from "../puzzle.js";
import type { Square } from "../square.js";
import { lacksSymmetry } from "../symmetric/index.js";
import { walkOf } from "./symmetric-walk.js";
import type { Walk } from "./walk.js";

/**
 * A way to search. `plain` tries every legal move in order. `pruned` keeps that order and skips
 * moves that strand a square. `warnsdorff` tries every legal move, fewest onward moves first.
 *
 * @example
 * const method: SearchMethod = "warnsdorff";
 */
export type SearchMethod = "plain" | "pruned" | "warnsdorff";

/**
 * One thing that a search does, with the totals so far.
 *
 * @example
 * const [first]: Iterable<SearchEvent> = traceSearch({ rows: 5 });
 */
export interface SearchEvent {
  type: "place" | "take-back";
  square: Square;
  /** The step that is placed or taken back, from 1. */
  step: number;
  /** After a placement, the squares that will be tried from there, in order. Otherwise empty. */
  candidates: Square[];
  /** What a placement with no candidates has reached. */
  reached?: "tour" | "dead-end";
  placements: number;
  deadEnds: number;
  tours: number;
}

const METHODS: readonly SearchMethod[] = ["plain", "pruned", "warnsdorff"];

/**
 * Each placement and take-back of a search through all of a puzzle's tours. It has no budget:
 * it works only while you ask for events.
 *
 * @example
 * for (const event of traceSearch({ rows: 5, start: "a5" }, { method: "plain" })) {
 *   if (event.reached !== "tour") continue;
 *   console.log(event.placements, event.deadEnds); // 8840 3318
 *   break;
 * }
 */
export function traceSearch(
  puzzle: Puzzle,
  options: { method?: SearchMethod } = {},
): Generator<SearchEvent, void> {
  requireOptions(options, "method");
  const problem = anchored(checkPuzzle(puzzle));
  return trace(problem, walkOf(problem), oneOf("method", options.method ?? "plain", METHODS));
}

function* trace(
  problem: CheckedPuzzle,
  walk: Walk,
  method: SearchMethod,
): Generator<SearchEvent, void> {
  if (lacksSymmetry(problem)) return;
  const { board } = problem;
  let [placements, deadEnds, tours] = [0, 0, 0];
  const event = (
    type: SearchEvent["type"],
    candidates: Square[],
    reached?: SearchEvent["reached"],
  ): SearchEvent => {
    const step = walk.length;
    const square = board.squareOf(walk.path[step - 1]);
    return { type, square, step, candidates, reached, placements, deadEnds, tours };
  };

  // Each list is reversed, so that `pop` takes the next square to try.
  const untried = [walk.starts().reverse()];
  for (;;) {
    const cell = untried[walk.length].pop();
    if (cell === undefined) {
      if (walk.length === 0) return;
      yield event("take-back", []);
      walk.takeBack();
      continue;
    }
    const promising = walk.place(cell);
    const onward = walk.cellsOf(method === "pruned" ? promising : walk.legalMoves());
    if (method === "warnsdorff") {
      onward.sort((x, y) => walk.freeNeighbours(x) - walk.freeNeighbours(y));
    }
    const reached = onward.length > 0 ? undefined : walk.isTour ? "tour" : "dead-end";
    placements++;
    if (reached === "tour") tours++;
    if (reached === "dead-end") deadEnds++;
    const candidates = onward.map((next) => board.squareOf(next));
    untried[walk.length] = onward.reverse();
    yield event("place", candidates, reached);
  }
}

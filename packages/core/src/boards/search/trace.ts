import { oneOf, requireOptions } from "../../engine/error.js";
import {
  SEARCH_METHODS,
  type SearchMethod,
  type TraceEvent,
  trace,
} from "../../engine/search/index.js";
import type { Board } from "../board.js";
import { anchored, checkPuzzle, type Puzzle } from "../puzzle.js";
import type { Square } from "../square.js";
import { lacksSymmetry } from "../symmetric/index.js";
import { searchProblem } from "./problem.js";

/** One thing that a search does, with the totals so far. */
export interface SearchEvent extends Omit<TraceEvent, "vertex" | "candidates"> {
  square: Square;
  /** After a placement, the squares that will be tried from there, in order. Otherwise empty. */
  candidates: Square[];
}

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
  const checked = anchored(checkPuzzle(puzzle));
  const method = oneOf("method", options.method ?? "plain", SEARCH_METHODS);
  return onBoard(
    checked.board,
    lacksSymmetry(checked) ? [] : trace(searchProblem(checked), method),
  );
}

function* onBoard(board: Board, steps: Iterable<TraceEvent>): Generator<SearchEvent, void> {
  for (const {
    type,
    vertex,
    step,
    candidates: next,
    reached,
    placements,
    deadEnds,
    tours,
  } of steps) {
    const [square, candidates] = [board.squareOf(vertex), next.map((cell) => board.squareOf(cell))];
    yield { type, square, step, candidates, reached, placements, deadEnds, tours };
  }
}

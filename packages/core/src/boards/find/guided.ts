import { GuidedSearch } from "../../engine/find/index.js";
import type { SearchOptions } from "../../engine/search/index.js";
import { refute } from "../proof/index.js";
import { type CheckedPuzzle, withPrefix } from "../puzzle.js";
import { searchProblem } from "../search/index.js";
import { findCells } from "./finder.js";

/** The engine's guided search, with the board's proofs and constructions to guide it too. */
export function guidedSearch(puzzle: CheckedPuzzle, options: SearchOptions = {}): GuidedSearch {
  const problem = searchProblem(puzzle, options.meter);
  return new GuidedSearch(problem, options, (prefix, finder, near) => {
    const rest = withPrefix(puzzle, prefix);
    const tryNear = () =>
      near && !puzzle.symmetry ? finder.findNear({ ...problem, pins: rest.pins }, near) : undefined;
    return refute(rest, finder.meter) ?? tryNear() ?? findCells(rest, finder);
  });
}

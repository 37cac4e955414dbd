import type { Meter } from "../../engine/budget.js";
import { LIMITS } from "../../engine/limits.js";
import type { PathProblem } from "../../engine/path-problem.js";
import { graphOf } from "../graph.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { impliedPins, orbitsOf, SymmetryRule } from "../symmetric/index.js";

/**
 * A puzzle as the engine searches it, with its symmetry as one more rule. The board has that
 * symmetry, as `refute` makes sure. The meter is for the work of setting the rule up.
 */
export function searchProblem(puzzle: CheckedPuzzle, meter?: Meter): PathProblem {
  const { board, kind, pins, symmetry: _, action: __, magic: ___, rules = [], ...unknown } = puzzle;
  // A new field of a puzzle does not compile until it is given its meaning here.
  unknown satisfies Record<string, never>;
  board.requireArea(LIMITS.searchSquares, "a search", { action: "use", name: "findTour" });
  const graph = graphOf(board);
  const orbits = orbitsOf(puzzle);
  if (!orbits) return { graph, kind, pins, rules };
  const symmetric = () => new SymmetryRule(puzzle, orbits, meter);
  return { graph, kind, pins: impliedPins(puzzle), rules: [symmetric, ...rules] };
}

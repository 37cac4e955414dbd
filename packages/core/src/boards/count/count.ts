/** The engine's counts, asked of a puzzle. */
import {
  type Cost,
  type CountContext,
  countFormula,
  type Estimate,
  estimateFormula,
  type Journal,
  LONG_SECONDS,
} from "../../engine/count/index.js";
import { TourError } from "../../engine/error.js";
import { duration } from "../../engine/wording.js";
import type { Board } from "../board.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { type Equivalence, formulaOf } from "./formula.js";

export function countPuzzle(
  puzzle: CheckedPuzzle,
  context: CountContext,
  upTo: Equivalence = "none",
  journal?: Journal,
): bigint {
  context.progress.tick();
  return countFormula(formulaOf(puzzle, upTo, context.progress.meter), context, journal);
}

export function estimateOf(
  puzzle: CheckedPuzzle,
  upTo: Equivalence,
  shards: number,
  context: CountContext,
): Estimate {
  return estimateFormula(formulaOf(puzzle, upTo, context.progress.meter), shards, context);
}

/**
 * The context of the first and largest count on the way to a tour's number, with this many squares
 * left. It answers for them all: one or two at each step, of a board that shrinks as they go.
 */
export function forNumbering(
  { rows, cols }: Board,
  squares: number,
  context: CountContext,
): CountContext {
  const side = Math.min(rows, cols);
  const onEstimate = (cost: Cost): void => {
    if (cost.seconds > LONG_SECONDS && !context.mayBeLong) {
      const message = `numbering takes a count at each step, about ${duration(cost.seconds)} in all, while finding with a seed gives varied tours at once`;
      throw new TourError("BUDGET_SPENT", message, "seconds", [
        { action: "set", name: "budget.seconds" },
        { action: "use", name: "findTour" },
      ]);
    }
    context.onEstimate?.(cost);
  };
  return { ...context, repeats: side + Math.max(0, squares - side * side) / 4, onEstimate };
}

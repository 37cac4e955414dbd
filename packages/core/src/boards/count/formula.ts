/** A puzzle's count as a sum of terms. `engine/count/term.ts` says what those are. */
import type { Meter } from "../../engine/budget.js";
import { type Formula, NO_TOURS, termsOf } from "../../engine/count/index.js";
import { oneOf } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { refute } from "../proof/index.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { hasRules, requireMergeable } from "../rules.js";
import { searchProblem } from "../search/index.js";
import { orbitsOf } from "../symmetric/index.js";
import { requireShapes } from "../symmetry.js";
import { shapeFormula } from "./shapes.js";
import { symmetricTerms } from "./symmetric.js";
import { puzzleTours } from "./tours.js";

/**
 * Which tours a count takes to be the same: `none`, a tour and its `reversal`, or all those of one
 * shape, under the `symmetry` of the board and reversal.
 */
export type Equivalence = "none" | "reversal" | "symmetry";

export const EQUIVALENCES: readonly Equivalence[] = ["none", "reversal", "symmetry"];

export function requireEquivalence(puzzle: CheckedPuzzle, upTo: Equivalence): void {
  if (upTo === "symmetry") requireShapes(puzzle.board);
  requireMergeable(puzzle, oneOf("upTo", upTo, EQUIVALENCES));
}

export function formulaOf(puzzle: CheckedPuzzle, upTo: Equivalence, meter?: Meter): Formula {
  const { board } = puzzle;
  requireEquivalence(puzzle, upTo);
  const none: Formula = { terms: [{ ...NO_TOURS, name: puzzle.kind, weight: 1n }], divisor: 1n };
  if (refute(puzzle, meter)) return none;
  board.requireArea(LIMITS.countSquares, "a count");
  const orbits = !hasRules(puzzle) && orbitsOf(puzzle);
  const terms = orbits
    ? symmetricTerms(puzzle, orbits)
    : termsOf(searchProblem(puzzle, meter), (kind) =>
        kind !== puzzle.kind && refute({ ...puzzle, kind })
          ? NO_TOURS
          : puzzleTours({ ...puzzle, kind }),
      );
  if (terms.length === 0) return none;
  // The one tour of a single square is its own reverse.
  if (upTo === "none" || board.size === 1) return { terms, divisor: 1n };
  return upTo === "reversal" ? { terms, divisor: 2n } : shapeFormula(puzzle, terms);
}

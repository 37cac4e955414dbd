import type { Meter } from "../../engine/budget.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { byColour } from "./colours.js";
import { fourRows } from "./four-rows.js";
import { offLattice, tooFewNeighbours, unreachable } from "./neighbours.js";
import { brokenPins, cannotBeOpen, wrongKind } from "./pins.js";
import type { Reason } from "./reason.js";
import { wrongSymmetry } from "./symmetry.js";

export type { Reason, ReasonCode } from "./reason.js";

/**
 * A cheap proof that the problem has no tour, where one is known: the easiest to follow, if there
 * are several. On a full rectangle with room to move, its cost does not depend on the area.
 * Elsewhere it may look at every square, so a caller whose board may be vast gives its meter.
 */
export function refute(problem: CheckedPuzzle, meter?: Meter): Reason | undefined {
  return (
    brokenPins(problem) ??
    offLattice(problem) ??
    byColour(problem) ??
    wrongKind(problem) ??
    unreachable(problem, meter) ??
    tooFewNeighbours(problem, meter) ??
    fourRows(problem) ??
    cannotBeOpen(problem) ??
    wrongSymmetry(problem)
  );
}

import type { Meter } from "../../engine/budget.js";
import { refute as refuteGraph } from "../../engine/proof/index.js";
import { detailsOf } from "../details.js";
import { graphOf } from "../graph.js";
import { magicLines, whyUnequal } from "../magic.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { fourRows } from "./four-rows.js";
import { isRoomy, offLattice, tooFar } from "./leaps.js";
import { type Reason, reasonOf } from "./reason.js";
import { wrongSymmetry } from "./symmetry.js";

export { type Reason, type ReasonCode, reasonOf } from "./reason.js";

/**
 * A cheap proof that the puzzle has no tour, where one is known: the engine's, and those that need
 * a board. On a full rectangle with room to move, its cost does not depend on the area. Elsewhere
 * it may look at every square, so a caller whose board may be vast gives its meter.
 */
export function refute(puzzle: CheckedPuzzle, meter?: Meter): Reason | undefined {
  const { board, kind, pins } = puzzle;
  const reason = tooFar(puzzle) ?? offLattice(puzzle) ?? wrongSum(puzzle);
  if (reason) return reason;
  const proof = refuteGraph({ graph: graphOf(board), kind, pins }, meter, isRoomy(board));
  return proof ? reasonOf(board, proof) : (fourRows(puzzle) ?? wrongSymmetry(puzzle));
}

function wrongSum({ board, magic }: CheckedPuzzle): Reason | undefined {
  const [message] = magicLines(board, magic).flatMap((lines) => whyUnequal(board, lines) ?? []);
  return message ? { code: "WRONG_SUM", message, details: detailsOf(board) } : undefined;
}

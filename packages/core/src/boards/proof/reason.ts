import type { Budget } from "../../engine/budget.js";
import type { Proof, ProofCode } from "../../engine/proof/index.js";
import type { Remedy } from "../../engine/remedy.js";
import type { Board } from "../board.js";
import { type Details, detailsOf } from "../details.js";

/**
 * Why there is no tour, or why none was found. The codes are stable; the messages are for people.
 *
 * Proofs, which come with `impossible`:
 * - `COLOUR_COUNT`: moves alternate between two colours, and the board has too many of one.
 * - `WRONG_COLOUR`: a start, end or clue has the wrong colour for its step.
 * - `ILLEGAL_MOVE`: two steps in a row are not one move apart.
 * - `TOO_FAR`: a clue is more moves from the one before than there are steps between them.
 * - `WRONG_KIND`: the ends make the tour closed where an open one is wanted, or the reverse.
 * - `UNREACHABLE`: no moves lead to some square.
 * - `TOO_FEW_NEIGHBOURS`: some squares cannot all have a way in and a way out.
 * - `FOUR_ROWS`: on a board with a side of 4, a knight's tour is open and has both ends outside.
 * - `WRONG_SYMMETRY`: the board, the kind or the clues rule out the symmetry that is asked for.
 * - `WRONG_SUM`: the steps cannot be shared equally among the lines that are to be magic.
 * - `EXHAUSTED`: an exact search or count went through every possibility.
 *
 * No proof, with `gave-up`:
 * - `BUDGET_SPENT`: a larger budget may settle it.
 */
export type ReasonCode =
  ProofCode | "TOO_FAR" | "FOUR_ROWS" | "WRONG_SYMMETRY" | "WRONG_SUM" | "BUDGET_SPENT";

/** Why `findTour` has no tour to give. */
export interface Reason {
  code: ReasonCode;
  message: string;
  details: Details;
  /** With `BUDGET_SPENT`: the part of the budget that ran out. */
  spent?: keyof Budget;
  /** With `BUDGET_SPENT`: the message without its remedies. */
  summary?: string;
  /** With `BUDGET_SPENT`: what to change, as a `TourError` has it. */
  remedies?: Remedy[];
}

export function reasonOf(board: Board, { code, message, vertices, steps, numbers }: Proof): Reason {
  return { code, message, details: detailsOf(board, vertices, steps, numbers) };
}

import type { Details } from "../../boards/details.js";
import type { Clue } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";

/**
 * The rule behind a hint. These say where a step is, by the rules of `Difficulty`:
 *
 * - `ONLY_SQUARE`: the routes leave the step one square.
 * - `ONLY_STEP`: the routes leave the square one step.
 * - `SYMMETRY`: the puzzle's symmetry takes a known step to this one.
 * - `TRIAL`: each other square for the step leads to a contradiction.
 *
 * These say that a `filled` step is a mistake, by what it leads to:
 *
 * - `ILLEGAL_MOVE`: two steps in a row are not one move apart.
 * - `NO_SQUARE`: the step `details.numbers.stuck` has nowhere to go.
 * - `NO_STEP`: a square is cut off.
 * - `NO_TOUR`: no tour has the step there, but only trials show why. If the steps played after it
 *   end in a contradiction, `details` and `forced` are about that.
 */
export type HintCode =
  | "ONLY_SQUARE"
  | "ONLY_STEP"
  | "SYMMETRY"
  | "TRIAL"
  | "ILLEGAL_MOVE"
  | "NO_SQUARE"
  | "NO_STEP"
  | "NO_TOUR";

/** A step that is forced, or one that is a mistake, and why. */
export interface Hint {
  step: number;
  square: Square;
  code: HintCode;
  message: string;
  /**
   * The known steps on either side, and their squares. For `TRIAL`, the squares that fail; for
   * `SYMMETRY`, the step whose image it is; for `NO_STEP`, the square that is cut off.
   */
  details: Details;
  /** The steps that lead from a mistake, or from a trial's one other square, to the contradiction. */
  forced: Clue[];
}

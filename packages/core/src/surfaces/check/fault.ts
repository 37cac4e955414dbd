import type { Details } from "../../boards/details.js";
import type { Square } from "../../boards/square.js";

/** A place in a text. Both count from 1. */
export interface Place {
  line: number;
  column: number;
}

/**
 * What is wrong with a tour. The codes are stable; the messages are for people.
 *
 * - `ILLEGAL_MOVE`: a step is not one move from the step before.
 * - `REPEATED_SQUARE`: a step returns to a square.
 * - `OFF_BOARD`: a step is outside the board, or on a hole.
 * - `UNFINISHED`: every move is legal, and squares are left.
 * - `MISSING_STEP`, `REPEATED_STEP`: a grid skips a number, or has one twice.
 * - `UNREADABLE`: what a path has for a step is not a square.
 * - `RAGGED_ROWS`: a grid's rows differ in length.
 * - `WRONG_BOARD`, `WRONG_KIND`, `WRONG_SYMMETRY`, `WRONG_SUM`, `BROKEN_CLUE`: it is not what the
 *   puzzle wants.
 */
export type FaultCode =
  | "ILLEGAL_MOVE"
  | "REPEATED_SQUARE"
  | "OFF_BOARD"
  | "UNFINISHED"
  | "MISSING_STEP"
  | "REPEATED_STEP"
  | "UNREADABLE"
  | "RAGGED_ROWS"
  | "WRONG_BOARD"
  | "WRONG_KIND"
  | "WRONG_SYMMETRY"
  | "WRONG_SUM"
  | "BROKEN_CLUE";

/** The first thing that is wrong with a tour. */
export interface Fault {
  code: FaultCode;
  /** The first step that is wrong or absent, from 1, however the text numbers it. */
  step: number;
  /** The square to look at, where there is one on the board. */
  square?: Square;
  /** Where to look in the text, from 1. */
  line?: number;
  column?: number;
  message: string;
  /** The squares, steps and numbers of the message, as data. */
  details: Details;
}

/** A fault. Its `square` is the one to look at, and its details name its own step by default. */
export function fault(
  code: FaultCode,
  step: number,
  message: string,
  { square, place, ...details }: Partial<Details> & { square?: Square; place?: Place } = {},
): Fault {
  const { squares = square ? [square] : [], steps = [step], numbers = {} } = details;
  return { code, step, square, ...place, message, details: { squares, steps, numbers } };
}

/** A step as a message names it, with the text's own number where that differs. */
export function stepName(step: number, firstStep = 1): string {
  return firstStep === 1 ? `step ${step}` : `step ${step} (written ${step - 1})`;
}

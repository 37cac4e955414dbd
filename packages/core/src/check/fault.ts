import type { Board } from "../board.js";
import { formatLeaper } from "../leaper.js";
import type { Square } from "../square.js";
import { figure } from "../wording.js";
import type { Place, Reading } from "./attempt.js";

/**
 * What is wrong with a tour. The codes are stable; the messages are for people.
 *
 * - `ILLEGAL_MOVE`: a step is not one move from the step before.
 * - `REPEATED_SQUARE`: a step returns to a square.
 * - `OFF_BOARD`: a step is outside the board, or on a hole.
 * - `UNFINISHED`: every move is legal, and squares are left.
 * - `MISSING_STEP`, `REPEATED_STEP`: a grid skips a number, or has one twice.
 * - `UNREADABLE`: what stands for a step is not a step number, or not a square.
 * - `RAGGED_ROWS`: a grid's rows differ in length.
 * - `WRONG_BOARD`, `WRONG_KIND`, `BROKEN_CLUE`: it is not what the puzzle asks for.
 *
 * @example
 * const code: FaultCode = "ILLEGAL_MOVE";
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
  | "BROKEN_CLUE";

/**
 * The first thing that is wrong with a tour.
 *
 * @example
 * const fault: Fault | undefined = checkTour("a1 b3 c3").problem;
 * fault?.step; // 3
 */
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
}

/** A fault as inner code has it. */
export interface Flaw {
  code: FaultCode;
  step: number;
  message: string;
  cell?: number;
  place?: Place;
}

const NAMED_SQUARES = 8;

/** The first flaw in the order of the steps, in time that grows with the steps and not the board. */
export function firstFlaw(reading: Reading): Flaw | undefined {
  const { problem, cells, firstStep } = reading;
  const { board, kind, pins } = problem;
  const flawAt = (code: FaultCode, step: number, fault: string): Flaw => {
    const cell = cells[step - 1];
    const message = `${stepName(step, firstStep)}, ${board.nameOf(cell)}, ${fault}`;
    return { code, step, message, cell, place: reading.placeOf?.(step) };
  };
  const seen: Record<number, number> =
    board.area <= 8 * cells.length ? new Uint8Array(board.area) : {};
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (board.holes.has(cell)) return flawAt("OFF_BOARD", i + 1, "is a hole");
    const returns = i === board.size && cell === cells[0];
    if (i > 0 && (returns || !seen[cell]) && !board.isMove(cells[i - 1], cell)) {
      const move = `${board.isKnight ? "knight's" : formatLeaper(board.leaper)} move`;
      return flawAt("ILLEGAL_MOVE", i + 1, `is not one ${move} from ${board.nameOf(cells[i - 1])}`);
    }
    if (seen[cell]) {
      const left = unvisited(board, cells);
      const fault = `was already step ${cells.indexOf(cell) + 1}${left && `; ${left}`}`;
      return flawAt("REPEATED_SQUARE", i + 1, fault);
    }
    seen[cell] = 1;
    const due = pins.get(i + 1) ?? cell;
    if (due !== cell) {
      return flawAt("BROKEN_CLUE", i + 1, `should be ${board.nameOf(due)} in this puzzle`);
    }
  }
  if (reading.flaw) return reading.flaw;

  const steps = cells.length;
  const [first, last] = [cells[0], cells[steps - 1]];
  if (steps < board.size) {
    const stuck = board.neighbours(last).every((cell) => seen[cell]);
    const end = steps > 0 ? `, at ${board.nameOf(last)}` : "";
    const message =
      `every move is legal, but it ${stuck && end ? "is stuck" : "stops"} after ${figure(steps)} ` +
      `of ${figure(board.size)} squares${end}; ${unvisited(board, cells)}`;
    return {
      code: "UNFINISHED",
      step: steps + 1,
      message,
      cell: last,
      place: reading.placeOf?.(steps),
    };
  }
  const closed = steps >= 3 && board.isMove(first, last);
  if (kind === "any" || closed === (kind === "closed")) return undefined;
  const fault = `makes the tour ${closed ? "closed" : "open"}, and the puzzle asks for ${kind} ones`;
  return flawAt("WRONG_KIND", steps, fault);
}

/** A step as a message names it, with the text's own number where that differs. */
export function stepName(step: number, firstStep = 1): string {
  return firstStep === 1 ? `step ${step}` : `step ${step} (written ${step - 1})`;
}

/** The first few of `count` cells, by name. */
export function someSquares(board: Board, cells: Iterable<number>, count: number): string {
  const names: string[] = [];
  for (const cell of cells) if (names.push(board.nameOf(cell)) === NAMED_SQUARES) break;
  return (
    names.join(" ") + (count > names.length ? ` and ${figure(count - names.length)} more` : "")
  );
}

function unvisited(board: Board, cells: Uint32Array): string {
  const visited = new Set(cells.filter((cell) => !board.holes.has(cell)));
  function* others(): Generator<number> {
    for (const cell of board.cells()) if (!visited.has(cell)) yield cell;
  }
  const count = board.size - visited.size;
  return count > 0 ? `never visited: ${someSquares(board, others(), count)}` : "";
}

import type { Board } from "../../boards/board.js";
import type { Details } from "../../boards/details.js";
import { formatLeapers } from "../../boards/leaper.js";
import type { Square } from "../../boards/square.js";
import { figure } from "../../engine/wording.js";
import type { Place, Reading } from "./reading.js";
import { symmetryFault } from "./symmetry.js";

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
 * - `WRONG_BOARD`, `WRONG_KIND`, `WRONG_SYMMETRY`, `BROKEN_CLUE`: it is not what the puzzle wants.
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
  | "WRONG_SYMMETRY"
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
  /** The squares, steps and numbers of the message, as data. */
  details: Details;
}

/** A message names this many squares of a longer list. */
const NAMED_SQUARES = 8;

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

/** The first fault in the order of the steps, in time that grows with the steps and not the board. */
export function firstFault(reading: Reading): Fault | undefined {
  const { problem, cells, firstStep } = reading;
  const { board, kind, pins } = problem;
  /** A fault at a step. Its message begins with that step's square and goes on to the `others`. */
  const faultAt = (
    code: FaultCode,
    step: number,
    words: string,
    others: number[] = [],
    details?: Partial<Details>,
  ): Fault => {
    const squares = [cells[step - 1], ...others].map((cell) => board.squareOf(cell));
    const message = `${stepName(step, firstStep)}, ${board.nameOf(cells[step - 1])}, ${words}`;
    const place = reading.placeOf?.(step);
    return fault(code, step, message, { square: squares[0], squares, place, ...details });
  };
  const seen = flagsFor(board.area, cells.length);
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (board.holes.has(cell)) return faultAt("OFF_BOARD", i + 1, "is a hole");
    const returns = i === board.size && cell === cells[0];
    if (i > 0 && (returns || !seen[cell]) && !board.isMove(cells[i - 1], cell)) {
      const move = `${formatLeapers(board.leapers)
        .join(" or ")
        .replace(/^(knight|king)$/, "$1's")} move`;
      const words = `is not one ${move} from ${board.nameOf(cells[i - 1])}`;
      return faultAt("ILLEGAL_MOVE", i + 1, words, [cells[i - 1]], { steps: [i + 1, i] });
    }
    if (seen[cell]) {
      const [left, earlier] = [unvisited(board, cells), cells.indexOf(cell) + 1];
      const words = `was already step ${earlier}${left.words}`;
      const details = { steps: [i + 1, earlier], numbers: { unvisited: left.count } };
      return faultAt("REPEATED_SQUARE", i + 1, words, left.named, details);
    }
    seen[cell] = 1;
    const due = pins.get(i + 1) ?? cell;
    if (due !== cell) {
      return faultAt("BROKEN_CLUE", i + 1, `should be ${board.nameOf(due)} in this puzzle`, [due]);
    }
  }
  if (reading.fault) return reading.fault;

  const steps = cells.length;
  const [first, last] = [cells[0], cells[steps - 1]];
  if (steps < board.size) {
    const stuck = board.neighbours(last).every((cell) => seen[cell]);
    const end = steps > 0 ? `, at ${board.nameOf(last)}` : "";
    const left = unvisited(board, cells);
    const message =
      `every move is legal, but it ${stuck && end ? "is stuck" : "stops"} after ${figure(steps)} ` +
      `of ${figure(board.size)} squares${end}${left.words}`;
    return fault("UNFINISHED", steps + 1, message, {
      square: end ? board.squareOf(last) : undefined,
      place: reading.placeOf?.(steps),
      squares: [...cells.subarray(-1), ...left.named].map((cell) => board.squareOf(cell)),
      steps: end ? [steps] : [],
      numbers: { visited: steps, unvisited: left.count },
    });
  }
  const closed = steps >= 3 && board.isMove(first, last);
  if (kind === "any" || closed === (kind === "closed")) return symmetryFault(reading, closed);
  const words = `makes the tour ${closed ? "closed" : "open"}, and the puzzle asks for ${kind} ones`;
  return faultAt("WRONG_KIND", steps, words);
}

/** A flag for each cell, in memory that grows with the steps and not with a far larger board. */
export function flagsFor(area: number, steps: number): Record<number, number> {
  return area <= 8 * steps ? new Uint8Array(area) : {};
}

/** A step as a message names it, with the text's own number where that differs. */
export function stepName(step: number, firstStep = 1): string {
  return firstStep === 1 ? `step ${step}` : `step ${step} (written ${step - 1})`;
}

/** The first few of `count` cells, and the words that name them. */
export function someSquares(board: Board, cells: Iterable<number>, count: number) {
  const named: number[] = [];
  for (const cell of cells) if (named.push(cell) === NAMED_SQUARES) break;
  const more = count > named.length ? ` and ${figure(count - named.length)} more` : "";
  return { named, words: named.map((cell) => board.nameOf(cell)).join(" ") + more };
}

function unvisited(board: Board, cells: Uint32Array) {
  const visited = new Set<number>();
  for (const cell of cells) if (!board.holes.has(cell)) visited.add(cell);
  function* others(): Generator<number> {
    for (const cell of board.cells()) if (!visited.has(cell)) yield cell;
  }
  const count = board.size - visited.size;
  const { named, words } = someSquares(board, others(), count);
  return { count, named, words: count > 0 ? `; never visited: ${words}` : "" };
}

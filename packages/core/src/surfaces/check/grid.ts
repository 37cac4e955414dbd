import type { Board } from "../../boards/board.js";
import { quote } from "../../engine/error.js";
import type { ParseContext } from "./context.js";
import { type Fault, fault, someSquares, stepName } from "./fault.js";
import { wrongBoard } from "./path.js";
import { placesAt, type Source } from "./read/source.js";
import type { Reading } from "./reading.js";

/** Something in a grid that is out of place, and its offsets in the text. */
type Misplaced = { step: number; cell: number; at: number; end: number };

/** What a grid has on its squares. */
export class GridNumbers {
  /** The number on each cell, and the cell and the offset of each step. They hold -1 for none. */
  readonly written: number[];
  readonly cellOf: number[];
  readonly offsets: number[];
  /** Of the `steps` written, `placed` are different steps of this board. `last` is the highest. */
  steps = 0;
  placed = 0;
  last = 0;
  ragged?: { row: number; length: number; at: number };
  repeated?: Misplaced;
  tooHigh?: Misplaced;
  unreadable?: Misplaced;

  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly firstStep: number,
    readonly at: number,
  ) {
    this.written = new Array(rows * cols).fill(-1);
    this.cellOf = this.written.slice();
    this.offsets = this.written.slice();
  }

  /** Adds what stands on a cell. -1, and 0 where the steps count from 1, are no step. */
  add(cell: number, number: number, at: number, end: number): void {
    const step = number + 1 - this.firstStep;
    if (number === -1 || step === 0) return;
    this.steps++;
    if (step > 0) this.written[cell] = number;
    if (step > this.last) this.last = step;
    if (!(step > 0)) this.unreadable ??= { step, cell, at, end };
    else if (step > this.cellOf.length) this.tooHigh ??= { step, cell, at, end };
    else if (this.cellOf[step - 1] < 0) {
      this.cellOf[step - 1] = cell;
      this.offsets[step - 1] = at;
      this.placed++;
    } else if (step < (this.repeated?.step ?? Infinity)) this.repeated = { step, cell, at, end };
  }
}

/** Follows a grid's numbers from its first step, as far as each is written once. */
export function readGrid(grid: GridNumbers, context: ParseContext, source: Source): Reading {
  const { rows, cols, firstStep, written, cellOf, offsets, last, ragged, unreadable } = grid;
  const steps = cellOf.includes(-1) ? cellOf.indexOf(-1) : cellOf.length;
  // Where a number is lost, a blank is more likely its place than a hole.
  const infers =
    !context.knowsHoles && steps === last && steps < rows * cols && !unreadable && !ragged;
  const blanks = infers ? [...written.keys()].filter((cell) => written[cell] < 0) : [];
  const holes = blanks.map((cell) => [Math.floor(cell / cols), cell % cols] as const);
  const problem = context.problemOn({ rows, cols, holes });
  const { board } = problem;
  const note = () =>
    `Squares with no step are read as holes: ${someSquares(board, blanks, blanks.length).words}. ` +
    `If they are only not visited, give the board as ${board}.`;
  const notes = holes.length > 0 ? [note()] : [];
  const boardFault = wrongBoard(problem, grid);
  if (boardFault)
    return {
      problem,
      cells: new Uint32Array(),
      fault: { ...boardFault, ...source.placeAt(grid.at) },
      notes,
    };
  const wrong = gridFault(grid, steps, board, source);
  const cells = new Uint32Array(cellOf.slice(0, ragged ? 0 : wrong ? wrong.step - 1 : steps));
  const placeOf = placesAt(offsets, source);
  return { problem, cells, fault: wrong, written: wrong && written, firstStep, notes, placeOf };
}

/** What is wrong with the numbers themselves, of which `steps` follow on from the first. */
function gridFault(
  grid: GridNumbers,
  steps: number,
  board: Board,
  source: Source,
): Fault | undefined {
  const { cols, firstStep, written, ragged, repeated, unreadable, tooHigh } = grid;
  const absent = steps < grid.last ? `${stepName(steps + 1, firstStep)} is absent` : "";
  const on = ({ at, cell }: Misplaced) => ({
    place: source.placeAt(at),
    square: board.squareOf(cell),
  });
  if (ragged) {
    const { row, length, at } = ragged;
    const message = `row ${row} has ${length} squares and the others ${cols}${absent && `; ${absent}`}`;
    const details = { place: source.placeAt(at), steps: absent ? [steps + 1] : [] };
    return fault("RAGGED_ROWS", details.steps[0] ?? 1, message, {
      ...details,
      numbers: { row, length, cols },
    });
  }
  if (repeated && repeated.step <= steps) {
    const both = [grid.cellOf[repeated.step - 1], repeated.cell];
    const names = both.map((cell) => board.nameOf(cell)).join(" and ");
    const details = { ...on(repeated), squares: both.map((cell) => board.squareOf(cell)) };
    const message = `${stepName(repeated.step, firstStep)} is on both ${names}`;
    return fault("REPEATED_STEP", repeated.step, message, details);
  }
  if (unreadable) {
    const where = `${quote(source.text.slice(unreadable.at, unreadable.end))} on ${board.nameOf(unreadable.cell)}`;
    return fault("UNREADABLE", steps + 1, `${where} is not a step number`, on(unreadable));
  }
  if (!absent) return undefined;
  const misplaced = repeated ?? tooHigh;
  const place = source.placeAt(grid.offsets[steps - 1] ?? grid.at);
  if (!misplaced) return fault("MISSING_STEP", steps + 1, absent, { place });
  const instead = `${board.nameOf(misplaced.cell)} has ${written[misplaced.cell]}${repeated ? " a second time" : ""}`;
  const details = { ...on(misplaced), numbers: { written: written[misplaced.cell] } };
  return fault("MISSING_STEP", steps + 1, `${absent}, and ${instead}`, details);
}

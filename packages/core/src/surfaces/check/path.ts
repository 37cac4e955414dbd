import type { BoardInput } from "../../boards/board.js";
import type { CheckedPuzzle } from "../../boards/puzzle.js";
import { formatSquare, parseSquare, type Square, type SquareRef } from "../../boards/square.js";
import { BoardTour, pathOf, type TourLike } from "../../boards/tour.js";
import { quote, TourError } from "../../engine/error.js";
import type { ParseContext } from "./context.js";
import { type Fault, fault } from "./fault.js";
import type { Reading } from "./reading.js";

/** A tour given as data, which states its own board. */
export function readTourLike(
  tour: TourLike,
  context: ParseContext,
  placeOf?: Reading["placeOf"],
): Reading {
  const own = tour instanceof BoardTour;
  const path = own ? [] : pathOf(tour);
  if (!path) {
    throw new TourError("BAD_TOUR", `expected text, or rows, cols and a path, not ${quote(tour)}`);
  }
  const problem = context.problemOn(tour);
  const boardFault = wrongBoard(problem, tour);
  if (boardFault) return { problem, cells: new Uint32Array(), fault: boardFault, notes: [] };
  if (own) return { problem, cells: tour.cells, notes: [] };
  const squareAt = (i: number): Square | undefined => {
    try {
      return parseSquare(path.at(i) as SquareRef, tour.rows);
    } catch {
      return undefined;
    }
  };
  return readPath(problem, path.length, squareAt, placeOf);
}

export function wrongBoard(
  { board }: CheckedPuzzle,
  { rows, cols = rows }: BoardInput,
): Fault | undefined {
  if (rows === board.rows && cols === board.cols) return undefined;
  const message = `it is on a ${rows}x${cols} board, and the puzzle's is ${board}`;
  const numbers = { rows, cols, puzzleRows: board.rows, puzzleCols: board.cols };
  return fault("WRONG_BOARD", 1, message, { steps: [], numbers });
}

/** Lays a list of squares on the problem's board. A closed tour may repeat its first square. */
export function readPath(
  problem: CheckedPuzzle,
  length: number,
  squareAt: (index: number) => Square | undefined,
  placeOf?: Reading["placeOf"],
): Reading {
  const { board } = problem;
  const cells = new Uint32Array(length);
  for (let i = 0; i < length; i++) {
    const square = squareAt(i);
    const row = square?.[0] ?? -1;
    const col = square?.[1] ?? -1;
    if (row >= 0 && row < board.rows && col >= 0 && col < board.cols) {
      cells[i] = row * board.cols + col;
      continue;
    }
    const step = i + 1;
    const name = col >= 0 && row < board.rows ? formatSquare([row, col], board.rows) : `${square}`;
    const [place, numbers] = [placeOf?.(step), { rows: board.rows, cols: board.cols }];
    const outside = `step ${step}, ${name}, is off the ${board} board`;
    const stop = square
      ? fault("OFF_BOARD", step, outside, { place, squares: [square], numbers })
      : fault("UNREADABLE", step, `step ${step} is not a square`, { place });
    return { problem, cells: cells.subarray(0, i), fault: stop, notes: [], placeOf };
  }
  const { size } = board;
  const returns =
    length === size + 1 &&
    size >= 3 &&
    cells[size] === cells[0] &&
    board.isMove(cells[size - 1], cells[0]);
  return { problem, cells: returns ? cells.subarray(0, size) : cells, notes: [], placeOf };
}

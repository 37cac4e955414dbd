import type { BoardInput } from "../../boards/board.js";
import { graphOf } from "../../boards/graph.js";
import type { CheckedPuzzle } from "../../boards/puzzle.js";
import { formatSquare, parseSquare, type Square, type SquareRef } from "../../boards/square.js";
import { BoardTour, pathOf, type TourLike } from "../../boards/tour.js";
import { quote, TourError } from "../../engine/error.js";
import type { ParseContext } from "./context.js";
import { fault, type Place } from "./fault.js";
import { withoutReturn } from "./path-fault.js";
import type { Reading } from "./reading.js";

/** A tour given as data, which states its own board. */
export function readTourLike(
  tour: TourLike,
  context: ParseContext,
  cite?: Reading["cite"],
): Reading {
  const own = tour instanceof BoardTour;
  const path = own ? [] : pathOf(tour);
  if (!path) {
    throw new TourError("BAD_TOUR", `expected text, or rows, cols and a path, not ${quote(tour)}`);
  }
  const puzzle = context.puzzleOn(tour);
  const squareAt = (i: number): Square | undefined => {
    try {
      return parseSquare(path.at(i) as SquareRef, tour.rows);
    } catch {
      return undefined;
    }
  };
  return (
    onWrongBoard(puzzle, tour) ??
    (own ? { puzzle, cells: tour.cells, notes: [] } : readPath(puzzle, path.length, squareAt, cite))
  );
}

/** The reading of a tour whose board has another size than the puzzle's, if it has. */
export function onWrongBoard(
  puzzle: CheckedPuzzle,
  { rows, cols = rows }: BoardInput,
  place?: Place,
): Reading | undefined {
  const { board } = puzzle;
  if (rows === board.rows && cols === board.cols) return undefined;
  const message = `it is on a ${rows}x${cols} board, and the puzzle's is ${board}`;
  const numbers = { rows, cols, puzzleRows: board.rows, puzzleCols: board.cols };
  const wrong = fault("WRONG_BOARD", 1, message, { place, steps: [], numbers });
  return { puzzle, cells: new Uint32Array(), fault: wrong, notes: [] };
}

/** Lays a list of squares on the puzzle's board, as far as they are on it. */
export function readPath(
  puzzle: CheckedPuzzle,
  length: number,
  squareAt: (index: number) => Square | undefined,
  cite?: Reading["cite"],
): Reading {
  const { board } = puzzle;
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
    const { place, text } = cite?.(step) ?? {};
    const name = text ?? (cite && col >= 0 ? formatSquare([row, col], board.rows) : `[${square}]`);
    const numbers = { rows: board.rows, cols: board.cols };
    const outside = `step ${step}, ${name}, is off the ${board} board`;
    const stop = square
      ? fault("OFF_BOARD", step, outside, { place, squares: [square], numbers })
      : fault("UNREADABLE", step, `step ${step} is not a square`, { place });
    return { puzzle, cells: cells.subarray(0, i), fault: stop, notes: [], cite };
  }
  return { puzzle, cells: withoutReturn(graphOf(board), cells), notes: [], cite };
}

/** Squares as **cells**, as in `Tour.cells`: `row * cols + col`. */
import { formatSquare, parseSquare, type Square, type SquareRef } from "@knights-tour/core";

interface Sides {
  rows: number;
  cols: number;
}

export function squareOf({ cols }: Sides, cell: number): Square {
  return [Math.floor(cell / cols), cell % cols];
}

export function cellOf({ rows, cols }: Sides, square: SquareRef): number {
  const [row, col] = parseSquare(square, rows);
  return row * cols + col;
}

export function nameOf(board: Sides, cell: number): string {
  return formatSquare(squareOf(board, cell), board.rows);
}

/** The letters of a column. */
export function fileOf(col: number): string {
  return formatSquare([0, col], 1).slice(0, -1);
}

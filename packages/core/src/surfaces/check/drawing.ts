import { fileName } from "../../boards/square.js";
import type { Fault } from "./fault.js";
import type { Reading } from "./reading.js";

/** A larger board is shown as this many rows and columns around the fault. */
const WINDOW = 16;

/** The board with its steps: the fault in [brackets], the step before it in (parentheses). */
export function drawFault(
  { puzzle, cells, written, firstStep = 1 }: Reading,
  fault: Fault,
): string {
  const { board } = puzzle;
  const before = fault.step > 1 ? cells[fault.step - 2] : undefined;
  const [top, left] = fault.square ?? board.squareOf(before ?? 0);
  const wrong = fault.square && top * board.cols + left;
  const [rows, cols] = [around(top, board.rows), around(left, board.cols)];

  const numbers = new Map<number, number>();
  for (const row of rows) {
    for (const col of cols) {
      const cell = row * board.cols + col;
      numbers.set(cell, written?.get(cell) ?? -1);
    }
  }
  // A square that is visited twice shows its first step, but for the fault itself.
  for (let i = cells.length - 1; i >= 0; i--) {
    if (numbers.has(cells[i])) numbers.set(cells[i], i + firstStep);
  }
  if (fault.step <= cells.length) numbers.set(cells[fault.step - 1], fault.step - 1 + firstStep);

  const files = cols.map(fileName);
  const width = Math.max(
    `${Math.max(...numbers.values(), 0)}`.length,
    files[cols.length - 1].length,
  );
  const margin = `${board.rows - rows[0]}`.length;
  const square = (cell: number): string => {
    const number = numbers.get(cell) ?? -1;
    const text = number >= firstStep ? `${number}` : board.holes.has(cell) ? "#" : ".";
    const marks = cell === wrong ? "[]" : cell === before ? "()" : "  ";
    return (marks[0] + text + marks[1]).padStart(width + 2);
  };
  const lines = rows.map((row) => {
    const squares = cols.map((col) => square(row * board.cols + col));
    return `${`${board.rows - row}`.padStart(margin)} |${squares.join("")}`;
  });
  lines.push(" ".repeat(margin + 1) + files.map((file) => file.padStart(width + 2)).join(""));
  return lines.map((line) => line.trimEnd()).join("\n");
}

function around(middle: number, side: number): number[] {
  const from = Math.max(0, Math.min(middle - WINDOW / 2, side - WINDOW));
  return Array.from({ length: Math.min(side, WINDOW) }, (_, i) => from + i);
}

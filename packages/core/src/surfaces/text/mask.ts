/** A **mask** is a drawn board: a line for each row, with a mark for each square and hole. */

import { type Clue, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";
import { quote, requireOptions, requireText, TourError } from "../../engine/error.js";
import type { Remedy } from "../../engine/remedy.js";
import { figure } from "../../engine/wording.js";

const OTHER_MARKS: Remedy = { action: "change", name: "marks" };

const SEPARATOR = /[\s,;|"\u2500-\u257f]/;
/** What parts the fields of a spreadsheet's row, or the boxes of a printed puzzle. */
const DELIMITER = /[,;\t|│║┃]/;

/**
 * Reads a drawn board. One character marks a square and another a hole, and a number is a square
 * with a clue. Spaces, commas and frames between them are ignored, and so are empty lines. But
 * where a table has clues and no square's mark, its empty fields are the squares.
 *
 * @example
 * parseMask("1 . .\n. # .\n. . .").holes; // [[1, 1]]
 * parseMask("111\n101\n111", { marks: "10" }).holes; // [[1, 1]]
 */
export function parseMask(
  text: string,
  options: {
    /** A square's mark and then a hole's. By default, `".#"`. */
    marks?: string;
  } = {},
): { rows: number; cols: number; holes: Square[]; clues: Clue[] } {
  requireText("a mask", text, "BAD_PUZZLE");
  requireOptions(options, "marks");
  const marks = requireText("marks", options.marks ?? ".#", "BAD_OPTION");
  const [square, hole, extra] = marks;
  if (!hole || extra || square === hole || SEPARATOR.test(marks)) {
    const message = `${quote(marks)} is not two marks: give a square's and then a hole's, such as .# or 10`;
    throw new TourError("BAD_OPTION", message);
  }
  const legend = `${square} is a square, ${hole} is a hole and a number is a clue`;
  const isMarks = (word: string): boolean => [...word].every((mark) => marks.includes(mark));
  const cellsOf = (part: string): string[] =>
    (part.match(/\d+|./gu) ?? [])
      .flatMap((word) => (isMarks(word) ? [...word] : word))
      .filter((word) => !SEPARATOR.test(word));
  const hasEmptyFields = /\d/.test(text) && !text.includes(square);

  const holes: Square[] = [];
  const clues: Clue[] = [];
  const lineOfStep = new Map<number, number>();
  let [rows, cols] = [0, 0];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const refuse = (fault: string, ...remedies: Remedy[]): never => {
      const summary = `line ${index + 1} of the mask ${fault}`;
      throw new TourError("BAD_PUZZLE", summary, undefined, remedies);
    };
    let row = cellsOf(line);
    if (isRule(line) && !row.every(isMarks)) continue;
    if (hasEmptyFields && DELIMITER.test(line) && !isRule(line)) {
      row = fieldsOf(line).flatMap((field) => (cellsOf(field).length ? cellsOf(field) : square));
    }
    if (row.length === 0) continue;
    for (const [col, cell] of row.entries()) {
      if (cell === hole) holes.push([rows, col]);
      if (cell === hole || cell === square) continue;
      const step = /^\d+$/.test(cell) ? Number(cell) : 0;
      if (step === 0) refuse(`has ${quote(cell)}, but ${legend}`, OTHER_MARKS);
      if (lineOfStep.has(step)) {
        refuse(
          `has the clue ${step} again, after line ${lineOfStep.get(step)}, but a step has one square`,
          OTHER_MARKS,
        );
      }
      lineOfStep.set(step, index + 1);
      clues.push({ step, square: [rows, col] });
    }
    if (rows++ > 0 && row.length !== cols) {
      refuse(`has ${row.length} marks and those above ${cols}: ${legend}`);
    }
    cols = row.length;
  }
  if (rows === 0) {
    throw new TourError("BAD_PUZZLE", `the mask is empty: draw a board in which ${legend}`);
  }
  const size = rows * cols - holes.length;
  for (const [step, line] of lineOfStep) {
    if (step <= size) continue;
    const message = `line ${line} of the mask has the clue ${step}, on a board of ${figure(size)} squares (two clues need a space between them)`;
    throw new TourError("BAD_PUZZLE", message, undefined, [OTHER_MARKS]);
  }
  return { rows, cols, holes, clues };
}

/** A line of a table's frame, such as `+---+---+`. */
function isRule(line: string): boolean {
  return /[-=─━═]{2}|[-=][+|]/.test(line) && !/[^-+=|:\s\u2500-\u257f]/.test(line);
}

/** Bars stand outside a row's first and last field, and commas do not. */
function fieldsOf(line: string): string[] {
  const boxed = /^ *[|│║┃](.*)[|│║┃] *$/.exec(line);
  return (boxed?.[1] ?? line).split(DELIMITER);
}

/**
 * A puzzle's board, drawn as `parseMask` reads it, with no newline at its end. It shows the holes and
 * the pinned steps, and none of the other fields.
 *
 * @example
 * formatMask({ rows: 3, holes: ["b2"], start: "a3" }); // "1 . .\n. # .\n. . ."
 */
export function formatMask(puzzle: Puzzle): string {
  const { board, pins } = checkPuzzle(puzzle);
  const stepOn = new Map(Array.from(pins, ([step, cell]) => [cell, step]));
  const width = String(board.size).length;
  const markOn = (row: number, col: number): string => {
    const mark = board.has(row, col) ? (stepOn.get(row * board.cols + col) ?? ".") : "#";
    return String(mark).padStart(width);
  };
  return Array.from({ length: board.rows }, (_, row) =>
    Array.from({ length: board.cols }, (_, col) => markOn(row, col)).join(" "),
  ).join("\n");
}

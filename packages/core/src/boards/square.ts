import { quote, TourError } from "../engine/error.js";

/** `[row, col]`, counted from 0 at the top left. */
export type Square = [row: number, col: number];

/** A square, or its text: `"0,0"`, or the chess name with `a1` at the bottom left. */
export type SquareRef = readonly [row: number, col: number] | string;

const A = "a".charCodeAt(0);

/** The letters of a column: a to z, then aa, ab and so on. */
export function fileName(col: number): string {
  let name = "";
  for (let rest = col + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    name = String.fromCharCode(A + ((rest - 1) % 26)) + name;
  }
  return name;
}

/** The column that letters of either case name. */
export function parseFile(letters: string): number {
  let col = 0;
  for (let i = 0; i < letters.length; i++) col = col * 26 + (letters.charCodeAt(i) | 32) - A + 1;
  return col - 1;
}

/**
 * The chess name of a square. Ranks count from the bottom, so it takes the board's rows.
 *
 * @example
 * formatSquare([0, 0], 5); // "a5"
 */
export function formatSquare(square: Readonly<Square>, rows: number): string {
  const [row, col] = parseSquare(square, requireRows(rows));
  return `${fileName(col)}${rows - row}`;
}

function requireRows(rows: number): number {
  if (Number.isSafeInteger(rows) && rows >= 1) return rows;
  const message = `a square's name depends on the board's rows: give their number, not ${quote(rows)}`;
  throw new TourError("BAD_OPTION", message);
}

/**
 * Reads a square in any of its forms. Whether it lies on the board is the puzzle's concern.
 *
 * @example
 * parseSquare("a5", 5); // [0, 0]
 * parseSquare("2,1", 5); // [2, 1]
 */
export function parseSquare(square: SquareRef, rows: number): Square {
  if (typeof square === "string") {
    const text = square
      .trim()
      .replace(/^\((.*)\)$|^\[(.*)\]$/, "$1$2")
      .trim();
    const name = /^([a-z]{1,6})(\d{1,9})$/i.exec(text);
    if (name) return [requireRows(rows) - Number(name[2]), parseFile(name[1])];
    const pair = /^(\d{1,9}) *, *(\d{1,9})$/.exec(text);
    if (pair) return [Number(pair[1]), Number(pair[2])];
  } else if (Array.isArray(square) && square.length === 2) {
    const [row, col] = square;
    if (Number.isSafeInteger(row) && Number.isSafeInteger(col)) return [row, col];
  }
  throw new TourError(
    "BAD_PUZZLE",
    `${quote(square)} is not a square: give a chess name such as a1, or a row and column such as 0,0`,
  );
}

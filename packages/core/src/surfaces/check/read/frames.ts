/** How names, pairs and numbers stand for the squares of a board. */
import type { ParseContext, Size } from "../context.js";
import { type Doubt, set, type WrittenStep } from "./evidence.js";
import type { Token } from "./tokens.js";

/** A board, which is the given one or the smallest that holds the tokens, and their squares on it. */
export interface Frame extends Size {
  stepOf(token: Token): WrittenStep;
  /** How the tokens are read, unless they are chess names, and whether another way does as well. */
  note?: string;
  doubt?: Doubt;
}

/** The frames in which tokens may be meant. */
export type Framing = (tokens: Token[], context: ParseContext) => Frame[];

const highest = (tokens: Token[], part: "x" | "y"): number =>
  tokens.reduce((most, token) => Math.max(most, token[part]), 1);

export const asNames: Framing = (tokens, { board }) => {
  const rows = board?.rows ?? highest(tokens, "y");
  const cols = board?.cols ?? tokens.reduce((most, { x }) => Math.max(most, x + 1), 1);
  return [{ rows, cols, stepOf: (token) => ({ row: rows - token.y, col: token.x, token }) }];
};

/** Pairs are a row and a column, from 0 if any has a 0, unless a given board fits another way better. */
export const asPairs: Framing = (tokens, context) => {
  const { board, firstStep } = context;
  const frameOf = (from: number, [row, col]: readonly ("x" | "y")[]): Frame => ({
    rows: board?.rows ?? highest(tokens, row) + 1 - from,
    cols: board?.cols ?? highest(tokens, col) + 1 - from,
    stepOf: (token) => ({ row: token[row] - from, col: token[col] - from, token }),
    note: `Pairs are read as ${row === "x" ? "row and column" : "column and row"}, from ${from},${from} at the top left.`,
  });
  const hasZero = tokens.some(({ x, y }) => x === 0 || y === 0);
  const origins = hasZero ? [0, 1] : firstStep === undefined ? [1, 0] : [firstStep];
  const frames = origins.map((from) => frameOf(from, ["x", "y"]));
  if (!board) return [frames[0]];
  frames.push(...origins.map((from) => frameOf(from, ["y", "x"])));
  const fits = frames.map(({ stepOf }, i) => {
    const steps = tokens.map(stepOf).map(({ row, col }) => [row, col]);
    const isOnStart = i < origins.length && `${steps[0]}` === `${context.startOn(board)}`;
    return steps.filter(([row, col]) => board.has(row, col)).length + (isOnStart ? 0.5 : 0);
  });
  const best = fits.indexOf(Math.max(...fits));
  if (hasZero || origins.length === 1 || fits[best] !== fits[best ^ 1]) return [frames[best]];
  const seen = "the pairs may count rows and columns from 0 or from 1";
  return [{ ...frames[best], doubt: [seen, set("firstStep", 0), set("firstStep", 1)] }];
};

/** The widths of the boards that have so many squares, the given one or the squarest first. */
export function widthsOf(area: number, { board, movesAlongRows }: ParseContext): number[] {
  if (board?.area === area) return [board.cols];
  const widths = new Set<number>();
  for (let n = Math.floor(Math.sqrt(area)); n >= (movesAlongRows ? 1 : 2); n--) {
    if (area % n === 0) widths.add(area / n).add(n);
  }
  return [...widths];
}

const TWO_DIGITS =
  "two-digit numbers may be squares as row then column from the top left, or as file then rank " +
  "from the bottom left: write pairs such as (1,4), or chess names such as a4";

export const asCells: Framing = (tokens, context) => {
  const { board, firstStep, as } = context;
  const frameOf = (rows: number, cols: number, from: number): Frame => ({
    rows,
    cols,
    stepOf: (token) => ({
      row: Math.floor((token.x - from) / cols),
      col: (token.x - from) % cols,
      token,
    }),
    note: `The numbers are read as cells, row by row: ${from} is the top left, and a row has ${cols}.`,
  });
  const from = tokens.some(({ x }) => x === 0) ? 0 : (firstStep ?? 1);
  const area = highest(tokens, "x") + 1 - from;
  // With no board, cells that cover little of theirs are more likely a counter: 10, 20, 30.
  const widths = !board && (as || area <= 2 * tokens.length) ? widthsOf(area, context) : [];
  const frames = widths.map((cols) => frameOf(area / cols, cols, from));
  const origins = from === 1 && !firstStep ? [1, 0] : [from];
  if (board) frames.push(...origins.map((origin) => frameOf(board.rows, board.cols, origin)));
  const mayBeTwoDigitSquares = !as && tokens.every(({ at, end }) => end - at === 2);
  return mayBeTwoDigitSquares
    ? [...frames, { ...frameOf(10, 10, 0), doubt: [TWO_DIGITS] }]
    : frames;
};

/** How names, pairs and numbers stand for the squares of a board. */
import { LIMITS } from "../../../engine/limits.js";
import type { ParseContext } from "../context.js";
import type { Step } from "./evidence.js";
import { type Source, type Span, setting } from "./source.js";
import type { Token } from "./tokens.js";

/** A board, which is the given one or the smallest that holds the tokens, and their squares on it. */
export interface Frame {
  rows: number;
  cols: number;
  stepOf(token: Token): Step;
  /** How the tokens are read, unless they are chess names. */
  note?: string;
  /** The error for a span, if another frame would do as well. */
  ambiguity?(span: Span): Error;
}

/** The frames in which tokens may be meant. */
export type Framing = (tokens: Token[], source: Source) => Frame[];

function highestOf(tokens: Token[]): [x: number, y: number] {
  let [x, y] = [0, 0];
  for (const token of tokens) {
    if (token.x > x) x = token.x;
    if (token.y > y) y = token.y;
  }
  return [x, y];
}

export const asNames: Framing = (tokens, { context: { board } }) => {
  const [file, rank] = highestOf(tokens);
  const { rows, cols } = board ?? { rows: Math.max(rank, 1), cols: file + 1 };
  return [{ rows, cols, stepOf: (token) => ({ row: rows - token.y, col: token.x, token }) }];
};

/** Pairs are a row and a column, from 0 if any has a 0, unless a given board fits another way better. */
export const asPairs: Framing = (tokens, source) => {
  const { board, firstStep } = source.context;
  const [x, y] = highestOf(tokens);
  const frameOf = (from: number, isTurned: boolean): Frame => ({
    rows: board?.rows ?? Math.max(x + 1 - from, 1),
    cols: board?.cols ?? Math.max(y + 1 - from, 1),
    stepOf: (token) => {
      const [row, col] = isTurned ? [token.y, token.x] : [token.x, token.y];
      return { row: row - from, col: col - from, token };
    },
    note: `Pairs are read as ${isTurned ? "column and row" : "row and column"}, from ${from},${from} at the top left.`,
  });
  const hasZero = tokens.some((token) => token.x === 0 || token.y === 0);
  if (!board) return [frameOf(hasZero ? 0 : (firstStep ?? 1), false)];

  const origins = hasZero ? [0, 1] : firstStep === undefined ? [1, 0] : [firstStep];
  const frames = [false, true].flatMap((isTurned) => origins.map((n) => frameOf(n, isTurned)));
  const start = source.context.startOn(board);
  const fits = frames.map(({ stepOf }, i) => {
    const steps = tokens.map(stepOf);
    const isOnStart = i < origins.length && `${[steps[0].row, steps[0].col]}` === `${start}`;
    return steps.filter(({ row, col }) => board.has(row, col)).length + (isOnStart ? 0.5 : 0);
  });
  const best = fits.indexOf(Math.max(...fits));
  if (hasZero || origins.length === 1 || fits[best] !== fits[best ^ 1]) return [frames[best]];
  const seen = "the pairs may count rows and columns from 0 or from 1";
  const remedies = [setting("firstStep", 0), setting("firstStep", 1)];
  return [{ ...frames[best], ambiguity: (span) => source.refusal(span, seen, ...remedies) }];
};

/** The widths of the boards that have so many squares, the given one or the squarest first. */
export function widthsOf(area: number, { board, movesAlongRows }: ParseContext): number[] {
  if (board?.area === area) return [board.cols];
  const widths = new Set<number>();
  const widest = area <= LIMITS.boardSquares ? Math.floor(Math.sqrt(area)) : 0;
  for (let n = widest; n >= (movesAlongRows ? 1 : 2); n--) {
    if (area % n === 0) widths.add(area / n).add(n);
  }
  return [...widths];
}

export function cellFrame(rows: number, cols: number, from: number): Frame {
  const stepOf = (token: Token): Step => {
    const row = Math.floor((token.x - from) / cols);
    return { row, col: token.x - from - row * cols, token };
  };
  const note = `The numbers are read as cells, row by row: ${from} is the top left, and a row has ${cols}.`;
  return { rows, cols, stepOf, note };
}

const TWO_DIGITS =
  "two-digit numbers may be squares as row then column from the top left, or as file then rank " +
  "from the bottom left: write pairs such as (1,4), or chess names such as a4";

export const asCells: Framing = (tokens, source) => {
  const { context } = source;
  const { board, firstStep, as } = context;
  const [highest] = highestOf(tokens);
  const from = tokens.some(({ x }) => x === 0) ? 0 : (firstStep ?? 1);
  const area = highest + 1 - from;
  // With no board, cells that cover little of theirs are more likely a counter: 10, 20, 30.
  const widths = board
    ? [board.cols]
    : as || area <= 2 * tokens.length
      ? widthsOf(area, context)
      : [];
  const frames = widths.map((cols) => cellFrame(board?.rows ?? area / cols, cols, from));
  if (board && from === 1 && !firstStep) frames.push(cellFrame(board.rows, board.cols, 0));
  if (as || tokens.some(({ at, end }) => end - at !== 2)) return frames;
  const ambiguity = (span: Span) => source.refusal(span, TWO_DIGITS);
  return [...frames, { ...cellFrame(10, 10, 0), ambiguity }];
};

/** A series is one puzzle on a board of every length in a range. `count/series.ts` counts it. */
import { oneOf, quote, TourError } from "../engine/error.js";
import { Board } from "./board.js";
import { type CheckedPuzzle, checkPuzzle, type Puzzle } from "./puzzle.js";
import { hasRules } from "./rules.js";
import type { Square } from "./square.js";

/** Which sides of the board grow in a series. With `"both"`, a square stays a square. */
export type Growth = "cols" | "rows" | "both";

const GROWTHS: readonly Growth[] = ["cols", "rows", "both"];

/** The boards of a series. A length is a number of columns, or of rows if those grow. */
export interface Lengths {
  /** By default, `"cols"`. */
  grow?: Growth;
  /** The first length. By default the puzzle's own, or 1 column if it has no `cols`. */
  from?: number;
  /** The last length. */
  to: number;
}

export interface CheckedSeries {
  readonly from: number;
  readonly to: number;
  /** The sides at a length: the columns, and the rows if they grow. */
  sidesAt(length: number): { rows?: number; cols: number };
  /** The puzzle at a length, or that puzzle turned on its side, which has as many tours. */
  at(length: number): CheckedPuzzle;
  /** Whether each board that `at` gives is the one before with a column added on the right. */
  readonly isNested: boolean;
}

export function checkSeries(puzzle: Puzzle, lengths: Partial<Lengths>): CheckedSeries {
  const grow = oneOf("grow", lengths.grow ?? "cols", GROWTHS);
  // Without its squares, which need only lie on the shortest board.
  const { rows, cols } = checkPuzzle({ rows: puzzle?.rows, cols: puzzle?.cols ?? 1 }).board;
  const width = puzzle.cols ?? rows;
  const from = lengths.from ?? (grow === "cols" ? cols : rows);
  const { to } = lengths;
  if (!isLength(from) || !isLength(to) || to < from) {
    const message = `a series cannot run from ${quote(from)} to ${quote(to)}: give whole numbers from 1, the smaller first`;
    throw new TourError("BAD_OPTION", message);
  }
  const sidesAt = (length: number) => {
    if (grow === "cols") return { cols: length };
    return { rows: length, cols: grow === "rows" ? width : length + width - rows };
  };
  const at = (length: number): CheckedPuzzle => checkPuzzle({ ...puzzle, ...sidesAt(length) });
  const shortest = at(from);
  const edge = grow === "rows" && canTurn(shortest) ? fixedEdge(puzzle) : undefined;
  if (!edge) return { from, to, sidesAt, at, isNested: grow === "cols" };
  return { from, to, sidesAt, at: (length) => turned(at(length), edge), isNested: true };
}

function isLength(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1;
}

function canTurn(puzzle: CheckedPuzzle): boolean {
  return !puzzle.board.wrap && !puzzle.symmetry && !hasRules(puzzle);
}

/**
 * The edge beside which the puzzle's squares stay as rows are added: chess names count from the
 * bottom, and rows from the top. Undefined if it has squares of both forms.
 */
function fixedEdge({ holes, start, end, prefix, clues }: Puzzle): "top" | "bottom" | undefined {
  const squares = [holes, [start, end], prefix, clues?.map(({ square }) => square)].flatMap(
    (list) => list?.filter((square) => square != null) ?? [],
  );
  const names = squares.filter((square) => /[a-z]/i.test(String(square)));
  if (names.length === 0) return "top";
  return names.length === squares.length ? "bottom" : undefined;
}

/** The puzzle on its side, with that edge on the left. */
function turned(puzzle: CheckedPuzzle, edge: "top" | "bottom"): CheckedPuzzle {
  const { rows, cols, leapers, holes } = puzzle.board;
  const turn = (cell: number): Square => {
    const [row, col] = puzzle.board.squareOf(cell);
    return [col, edge === "top" ? row : rows - 1 - row];
  };
  const board = new Board({ rows: cols, cols: rows, leapers, holes: Array.from(holes, turn) });
  const pins = new Map<number, number>();
  for (const [step, cell] of puzzle.pins) pins.set(step, board.cellOf(turn(cell), "the square"));
  return { ...puzzle, board, pins };
}

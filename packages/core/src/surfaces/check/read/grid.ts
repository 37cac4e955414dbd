/** Weighs a grid of step numbers. */
import type { ParseContext } from "../context.js";
import { type Candidate, FEWEST_STEPS, movesOf, SMALLEST_TOUR } from "./evidence.js";
import { type Grid, type GridSquare, readGrid } from "./grid-reading.js";
import type { Layout } from "./layouts.js";
import type { Row } from "./notation.js";
import type { Source } from "./source.js";

/**
 * A 0 is the first step or a square with none. The given start settles which, by holding 0 or 1.
 * Otherwise several zeros are squares with no step, and so is one whose move to 1 is the only fault.
 */
export function weighGrid(layout: Layout, rows: Row[], source: Source): Candidate {
  const { context } = source;
  const squares = squaresOf(layout);
  const weigh = (firstStep: number, zero?: GridSquare): Candidate =>
    weighSteps(gridOf(layout, squares, firstStep, zero), rows, source);
  const zeros = squares.filter(({ token }) => token.x === 0);
  if (zeros.length === 0 || context.firstStep === 1) return weigh(context.firstStep ?? 1);

  const size = { rows: layout.rows.length, cols: layout.cols };
  const [row, col] = context.startOn(size) ?? [];
  const start = squares.find((square) => square.row === row && square.col === col);
  if (start?.token.x === 0) return weigh(0, start);
  const onBoard = zeros.filter((zero) => !context.isHole(zero.row, zero.col, size));
  if (context.firstStep === 0) return weigh(0, onBoard.length === 1 ? onBoard[0] : undefined);
  if (start?.token.x === 1 || onBoard.length !== 1) return weigh(1);
  const fromZero = weigh(0, onBoard[0]);
  const fromOne = fromZero.faults === 1 ? weigh(1) : undefined;
  return fromOne?.faults === 0 && fromOne.legal > 0 ? fromOne : fromZero;
}

function squaresOf({ rows, cols, columns }: Layout): GridSquare[] {
  const squares: GridSquare[] = [];
  for (const [row, tokens] of rows.entries()) {
    for (let i = 0; i < tokens.length; i++) {
      squares.push({ row, col: Math.min(columns?.[row][i] ?? i, cols - 1), token: tokens[i] });
    }
  }
  return squares;
}

/** Puts the squares in the order of their numbers. If a `zero` is given, no other 0 is a step. */
function gridOf(layout: Layout, squares: GridSquare[], firstStep: number, zero?: GridSquare): Grid {
  const area = layout.rows.length * layout.cols;
  const grid: Grid = { layout, squares, firstStep, path: [], misplaced: [] };
  // A grid that has lost a row or a column has steps beyond its area.
  const path = new Array<GridSquare | undefined>(2 * area);
  let last = 0;
  for (const square of squares) {
    const index = square.token.x - firstStep;
    if (index < 0 || (zero && square.token.x === 0 && square !== zero)) continue;
    if (index >= path.length || path[index]) grid.misplaced.push(square);
    else {
      path[index] = square;
      last = Math.max(last, index + 1);
    }
  }
  grid.path = path.slice(0, last);
  // A number such as 99 on several squares stands for no step.
  const high = grid.misplaced.map(({ token }) => token.x).filter((x) => x > area);
  const hasFiller =
    high.length > 1 ? high.every((x) => x === high[0]) : !!path[high[0] - firstStep];
  const rest = hasFiller ? squares.filter(({ token }) => token.x !== high[0]) : [];
  return rest.length > 0 ? gridOf(layout, rest, firstStep, zero) : grid;
}

function weighSteps(grid: Grid, rows: Row[], source: Source): Candidate {
  const { context } = source;
  const { layout, path, misplaced } = grid;
  const size = { rows: layout.rows.length, cols: layout.cols };
  const area = size.rows * size.cols;
  const { legal, illegal, adjacent } = movesOf(path, size, context);
  let [placed, different] = [0, 0];
  for (let i = 0; i < path.length; i++) {
    if (path[i]) placed++;
    if (i <= area) different = placed;
  }
  const [steps, absent] = [placed + misplaced.length, path.length - placed];
  const ragged = layout.ragged === undefined ? 0 : 1;
  const misfit = context.board && !context.fits(size) ? 2 * size.cols : 0;
  const faults = illegal + 2 * misplaced.length + 3 * (absent || ragged) + misfit;
  const isTourShaped =
    isBoardShaped(size, context) && !!path[0] && 3 * (absent + misplaced.length) <= placed;
  return {
    path,
    steps,
    different,
    area,
    legal,
    illegal,
    adjacent,
    faults,
    isComplete: faults === 0 && steps === (context.board?.size ?? area),
    isTourShaped: isTourShaped && (legal > 1 || !ragged),
    lacks: absent >= FEWEST_STEPS ? Math.max(FEWEST_STEPS, absent / 2) : Infinity,
    read: () => readGrid(grid, faults === 0, rows, source),
  };
}

/** With no board given, a few numbers on a line or two are no board. */
function isBoardShaped(size: { rows: number; cols: number }, context: ParseContext): boolean {
  if (context.fits(size)) return true;
  const narrowest = context.movesAlongRows ? 1 : 2;
  return size.rows * size.cols >= SMALLEST_TOUR && Math.min(size.rows, size.cols) >= narrowest;
}

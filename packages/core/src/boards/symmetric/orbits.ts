import type { Board } from "../board.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { boardSymmetries, type Transform } from "../transform.js";
import { gapBetween } from "../wrap.js";

/** What a symmetry does to a board. A square's **orbit** is the square and all its images. */
export interface Orbits {
  readonly transform: Transform;
  readonly map: (cell: number) => number;
  /** How often it is applied before every square is back. */
  readonly order: 2 | 4;
  /** The squares that stay in place. */
  readonly fixed: readonly number[];
  /** With order 2, one square of each move that joins a square to its own image. */
  readonly hinges: readonly number[];
}

const known = new WeakMap<Board, Map<Transform, Orbits | undefined>>();

/**
 * Undefined where the puzzle asks for no symmetry, where every tour has it because no square
 * moves or there are only two, and where the board itself lacks it, which `refute` reports.
 */
export function orbitsOf({ board, symmetry }: Pick<CheckedPuzzle, "board" | "symmetry">) {
  if (!symmetry || board.size < 3) return undefined;
  const byTransform = known.get(board) ?? new Map<Transform, Orbits | undefined>();
  known.set(board, byTransform);
  if (!byTransform.has(symmetry)) byTransform.set(symmetry, workOut(board, symmetry));
  return byTransform.get(symmetry);
}

/** Whether the puzzle asks for a symmetry that its board does not have. */
export function lacksSymmetry({ board, symmetry }: CheckedPuzzle): boolean {
  return !!symmetry && !boardSymmetries(board).some(({ transform }) => transform === symmetry);
}

function workOut(board: Board, transform: Transform): Orbits | undefined {
  const map = boardSymmetries(board).find((symmetry) => symmetry.transform === transform)?.map;
  if (!map) return undefined;
  const order = transform === "turn-90" || transform === "turn-270" ? 4 : 2;
  const fixed: number[] = [];
  const hinges: number[] = [];
  const { rows, cols } = board;
  const longestLeap = Math.max(...board.leapers.flat());
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = row * cols + col;
      const image = map(cell);
      const [down, across] = gapBetween(board, cell, image);
      const distance = Math.max(down, across);
      // Each step along the row brings a square at most two nearer to its image.
      if (distance > longestLeap) col += (distance - longestLeap - 1) >> 1;
      else if (image < cell || board.holes.has(cell)) continue;
      else if (image === cell) fixed.push(cell);
      else if (order === 2 && board.isMove(cell, image)) hinges.push(cell);
    }
  }
  return fixed.length < board.size ? { transform, map, order, fixed, hinges } : undefined;
}

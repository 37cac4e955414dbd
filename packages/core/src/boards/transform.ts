import type { Board } from "./board.js";

/**
 * A turn or mirror of the board. Turns are clockwise. `mirror-diagonal` keeps the top-left corner
 * in place, and `mirror-antidiagonal` the top-right.
 */
export type Transform =
  | "identity"
  | "turn-90"
  | "turn-180"
  | "turn-270"
  | "mirror-left-right"
  | "mirror-top-bottom"
  | "mirror-diagonal"
  | "mirror-antidiagonal";

/** Each transform swaps rows with columns or not, and then reverses either. */
const STEPS: Record<Transform, [swap: boolean, flipRows: boolean, flipCols: boolean]> = {
  identity: [false, false, false],
  "turn-90": [true, false, true],
  "turn-180": [false, true, true],
  "turn-270": [true, true, false],
  "mirror-left-right": [false, false, true],
  "mirror-top-bottom": [false, true, false],
  "mirror-diagonal": [true, false, false],
  "mirror-antidiagonal": [true, true, true],
};

/** The symmetries that a tour can have, and how a message names them. */
export const SYMMETRY_NAMES = {
  "turn-90": "a quarter turn",
  "turn-180": "a half turn",
  "turn-270": "a quarter turn",
  "mirror-left-right": "the left-right mirror",
  "mirror-top-bottom": "the top-bottom mirror",
  "mirror-diagonal": "the mirror in the diagonal",
  "mirror-antidiagonal": "the mirror in the antidiagonal",
} as const;

export type Symmetry = keyof typeof SYMMETRY_NAMES;

/** Whether a map of cells leaves the drawing of a tour as it is, with the move that closes it. */
export function keepsDrawing(map: (cell: number) => number, cells: Uint32Array, closed: boolean) {
  const size = cells.length;
  const start = closed ? cells.indexOf(map(cells[0])) : 0;
  const end = closed ? start : size - 1;
  // Most tours fail at their first cell, and a list of many asks this of each.
  if (!closed && map(cells[0]) !== cells[0] && map(cells[0]) !== cells[end]) return false;
  return (
    cells.every((cell, i) => map(cell) === cells[(start + i) % size]) ||
    cells.every((cell, i) => map(cell) === cells[(end + size - i) % size])
  );
}

/** A transform that maps a board onto itself, as a function on its cells. */
export interface BoardSymmetry {
  readonly transform: Transform;
  readonly map: (cell: number) => number;
}

/** A transform as a function on cells. Undefined if it would stand an oblong or a cylinder on end. */
export function mapOf({ rows, cols, wrap }: Board, transform: Transform) {
  const [swap, flipRows, flipCols] = STEPS[transform];
  if (swap && (rows !== cols || wrap === "cylinder")) return undefined;
  return (cell: number): number => {
    const row = swap ? cell % cols : Math.floor(cell / cols);
    const col = swap ? Math.floor(cell / cols) : cell % cols;
    return (flipRows ? rows - 1 - row : row) * cols + (flipCols ? cols - 1 - col : col);
  };
}

const symmetriesOfBoard = new WeakMap<Board, readonly BoardSymmetry[]>();

/** The turns and mirrors that map the board, holes included, onto itself. The identity is first. */
export function boardSymmetries(board: Board): readonly BoardSymmetry[] {
  const known = symmetriesOfBoard.get(board);
  if (known) return known;
  const { holes } = board;
  const symmetries = (Object.keys(STEPS) as Transform[]).flatMap((transform) => {
    const map = mapOf(board, transform);
    return map && [...holes].every((hole) => holes.has(map(hole))) ? [{ transform, map }] : [];
  });
  symmetriesOfBoard.set(board, symmetries);
  return symmetries;
}

/** Whether a symmetry of the board takes every tour that has `symmetry` to another such tour. */
export function preserves({ transform }: BoardSymmetry, symmetry: Transform | undefined): boolean {
  if (!symmetry?.startsWith("mirror")) return true;
  const isDiagonal = symmetry.endsWith("diagonal");
  if (transform.startsWith("mirror")) return transform.endsWith("diagonal") === isDiagonal;
  return transform === "identity" || transform === "turn-180";
}

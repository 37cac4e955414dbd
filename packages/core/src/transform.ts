import type { Board } from "./board.js";

/**
 * A turn or mirror of the board. Turns are clockwise. `mirror-diagonal` keeps the top-left corner
 * in place, and `mirror-antidiagonal` the top-right.
 *
 * @example
 * const upsideDown: Transform = "turn-180";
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

/** A transform that maps a board onto itself, as a function on its cells. */
export interface BoardSymmetry {
  readonly transform: Transform;
  readonly map: (cell: number) => number;
}

/** The turns and mirrors that map the board, holes included, onto itself. The identity is first. */
export function boardSymmetries({ rows, cols, holes }: Board): BoardSymmetry[] {
  const symmetries: BoardSymmetry[] = [];
  for (const [transform, [swap, flipRows, flipCols]] of Object.entries(STEPS)) {
    if (swap && rows !== cols) continue;
    const map = (cell: number): number => {
      const row = swap ? cell % cols : Math.floor(cell / cols);
      const col = swap ? Math.floor(cell / cols) : cell % cols;
      return (flipRows ? rows - 1 - row : row) * cols + (flipCols ? cols - 1 - col : col);
    };
    if ([...holes].every((hole) => holes.has(map(hole)))) {
      symmetries.push({ transform: transform as Transform, map });
    }
  }
  return symmetries;
}

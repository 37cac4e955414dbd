import type { Move } from "./leaper.js";

/**
 * Which edges of a board are joined. A `cylinder` joins the left edge to the right, and a `torus`
 * also the top to the bottom.
 */
export type Wrap = "cylinder" | "torus";

/** A rectangle, and which of its edges are joined. */
export interface Surface {
  readonly rows: number;
  readonly cols: number;
  readonly wrap?: Wrap;
}

/** Whether two moves from one square land on the same square. */
export function landAlike({ rows, cols, wrap }: Surface, one: Move, other: Move): boolean {
  const [down, across] = [one[0] - other[0], one[1] - other[1]];
  return (wrap === "torus" ? down % rows : down) === 0 && (wrap ? across % cols : across) === 0;
}

/**
 * The moves less their whole turns round the surface, and less each that stays put or lands where
 * an earlier one does. On a cylinder of two columns, the knight's 1,2 becomes 1,0 and 1,-2 is dropped.
 */
export function movesOn(surface: Surface, moves: readonly Move[]): Move[] {
  const { rows, cols, wrap } = surface;
  return moves
    .map(([r, c]): Move => [wrap === "torus" ? r % rows : r, wrap ? c % cols : c])
    .filter(([down, across]) => down !== 0 || across !== 0)
    .filter((move, i, all) => all.findIndex((other) => landAlike(surface, move, other)) === i);
}

/** The fewest rows and the fewest columns between two cells, either way round. */
export function gapBetween({ rows, cols, wrap }: Surface, from: number, to: number): Move {
  const down = Math.abs(Math.floor(from / cols) - Math.floor(to / cols));
  const across = Math.abs((from % cols) - (to % cols));
  return [
    wrap === "torus" ? Math.min(down, rows - down) : down,
    wrap ? Math.min(across, cols - across) : across,
  ];
}

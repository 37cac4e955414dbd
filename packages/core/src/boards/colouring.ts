/**
 * The colourings of a board that follow from its piece, so that no search has to find them.
 *
 * Example: the knight has the chessboard's colours. The king has none, as a1 a2 b1 is a cycle of
 * three moves; nor has the knight on a torus with an odd side.
 */

import type { Colouring } from "../engine/graph.js";
import type { Board } from "./board.js";
import type { Leaper } from "./leaper.js";

/** Undefined where there is none, or only a search could tell. */
export function colouringOf(board: Board): Colouring | undefined {
  const { rows, cols, wrap, leapers, plainLeaper } = board;
  const joinsLikeColours = (wrap && cols % 2 === 1) || (wrap === "torus" && rows % 2 === 1);
  if (!joinsLikeColours && leapers.every(([a, b]) => (a + b) % 2 === 1)) return chessboard(board);
  return plainLeaper && bands(board, plainLeaper);
}

function chessboard({ cols, area, holes }: Board): Colouring {
  const of = (cell: number): number => (Math.floor(cell / cols) + (cell % cols)) % 2;
  return { of, surplus: (area % 2) - surplusOf(holes, of) };
}

/**
 * For one leaper. With two odd legs it changes the parity of its row, and with two even legs it
 * moves as a shorter leaper does on a coarser grid.
 */
function bands(board: Board, leaper: Readonly<Leaper>): Colouring {
  let [a, b] = leaper;
  let band = 1;
  for (; a % 2 === 0 && b % 2 === 0; band *= 2) [a, b] = [a / 2, b / 2];
  const isChequered = (a + b) % 2 === 1;
  const of = (cell: number): number => {
    const [row, col] = board.squareOf(cell);
    return (Math.floor(row / band) + (isChequered ? Math.floor(col / band) : 0)) % 2;
  };
  const pattern = isChequered
    ? `the board chequered in ${band}x${band} blocks`
    : `the rows coloured in alternate stripes${band > 1 ? ` of ${band}` : ""}`;
  /** The surplus along a side. A pair of whole bands adds nothing to it. */
  const along = (length: number): number => band - Math.abs(band - (length % (2 * band)));
  const whole = along(board.rows) * (isChequered ? along(board.cols) : board.cols);
  return { of, surplus: whole - surplusOf(board.holes, of), pattern };
}

function surplusOf(cells: Iterable<number>, of: Colouring["of"]): number {
  let surplus = 0;
  for (const cell of cells) surplus += 1 - 2 * of(cell);
  return surplus;
}

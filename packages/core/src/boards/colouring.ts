/**
 * Two colours for a board's squares, such that every move changes colour. A graph of moves has them
 * unless it has a cycle of odd length. Whatever argues from colours takes a `Colouring`, and so
 * cannot be applied to a board that has none.
 *
 * Example: the knight has the chessboard's colours. The king has none, as a1 a2 b1 is a cycle of
 * three moves; nor has the knight on a torus with an odd side.
 */

import { LIMITS } from "../engine/limits.js";
import type { Board } from "./board.js";
import { graphOf } from "./graph.js";
import type { Leaper } from "./leaper.js";

export interface Colouring {
  /** 0 or 1. */
  of(cell: number): number;
  /** How many more squares have colour 0 than colour 1. */
  readonly surplus: number;
  /** How the board is coloured, in words; undefined if it is as a chessboard is. */
  readonly pattern?: string;
}

/** Undefined where there is none, or only a search of a board too large to search could tell. */
export function colouringOf(board: Board): Colouring | undefined {
  const { rows, cols, wrap, leapers, plainLeaper } = board;
  const joinsLikeColours = (wrap && cols % 2 === 1) || (wrap === "torus" && rows % 2 === 1);
  if (!joinsLikeColours && leapers.every(([a, b]) => (a + b) % 2 === 1)) return chessboard(board);
  if (plainLeaper) return bands(board, plainLeaper);
  return board.area <= LIMITS.searchSquares ? byDistance(board) : undefined;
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

/** Colours the squares as a search meets them, and gives up at a move between two of one colour. */
function byDistance(board: Board): Colouring | undefined {
  const { first, targets } = graphOf(board);
  const colours = new Int8Array(board.area).fill(-1);
  for (const root of board.cells()) {
    if (colours[root] >= 0) continue;
    colours[root] = 0;
    const queue = [root];
    for (const cell of queue) {
      for (let i = first[cell]; i < first[cell + 1]; i++) {
        if (colours[targets[i]] === colours[cell]) return undefined;
        if (colours[targets[i]] < 0) queue.push(targets[i]);
        colours[targets[i]] = 1 - colours[cell];
      }
    }
  }
  const pattern = `each square coloured by whether it is an odd or even number of moves from ${board.nameOf(board.firstCell)}`;
  const of = (cell: number): number => colours[cell] & 1;
  return { of, surplus: surplusOf(board.cells(), of), pattern };
}

function surplusOf(cells: Iterable<number>, of: Colouring["of"]): number {
  let surplus = 0;
  for (const cell of cells) surplus += 1 - 2 * of(cell);
  return surplus;
}

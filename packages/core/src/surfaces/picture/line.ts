/**
 * The line of a move. Where it crosses a joined edge, it leaves there and enters at the other.
 *
 * Example: on a cylinder of five columns, the move from e1 to a3 is two segments. One runs from the
 * centre of e1 to the right edge, a row higher; the other from the left edge to the centre of a3.
 */
import type { Board } from "../../boards/board.js";
import { isLeap, type Move } from "../../boards/leaper.js";
import { landAlike } from "../../boards/wrap.js";

export type Point = [x: number, y: number];
export type Segment = [from: Point, to: Point];

export function centreOf(board: Board, cell: number): Point {
  const [row, col] = board.squareOf(cell);
  return [col + 0.5, row + 0.5];
}

/** The line from one cell to another, which stops short of each by its margin, in squares. */
export function segmentsOf(board: Board, from: number, to: number, margins: number[]): Segment[] {
  const { rows, cols } = board;
  const [[x, y], [toX, toY]] = [centreOf(board, from), centreOf(board, to)];
  const [down, across] = drawnMove(board, [toY - y, toX - x]);
  // Places along the line are shares of its length, from 0 to 1.
  const length = Math.hypot(down, across);
  const [first, last] = [margins[0] / length, 1 - margins[1] / length];
  const cuts = [first, last];
  if (x + across !== toX) cuts.push(((across > 0 ? cols : 0) - x) / across);
  if (y + down !== toY) cuts.push(((down > 0 ? rows : 0) - y) / down);
  const places = cuts.length > 2 ? [...new Set(cuts)].sort((one, other) => one - other) : cuts;
  return places.slice(1).map((end, i): Segment => {
    const middle = (places[i] + end) / 2;
    const left = cols * Math.floor((x + across * middle) / cols);
    const top = rows * Math.floor((y + down * middle) / rows);
    const at = (place: number): Point => [
      rounded(x + across * place - left),
      rounded(y + down * place - top),
    ];
    return [at(places[i]), at(end)];
  });
}

/** Of the moves that have this effect, one that crosses no edge without need. */
function drawnMove(board: Board, direct: Move): Move {
  if (!board.wrap || isLeap(board.leapers, direct[0], direct[1])) return direct;
  const move = board.moves.find((own) => landAlike(board, own, direct)) ?? direct;
  const along = (axis: number): number => (move[axis] === -direct[axis] ? direct : move)[axis];
  return [along(0), along(1)];
}

export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}

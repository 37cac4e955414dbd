/**
 * A symmetric tour of a large board, from a path through a half or a quarter of it.
 *
 * Idea: take a **part** of the board that has one square of each orbit. If a path through the part
 * ends a move from the image of its start, the path and its images join into a closed tour. If it
 * ends beside its own image, it goes on backwards through that image. The path has no symmetry to
 * keep, so the usual methods find it, in linear time for the knight.
 *
 * Example: a quarter turn of 10×10 takes e6 to f6, which is a move from d7. So a path through the
 * top-left quarter from e6 to d7 is the first quarter of a closed tour.
 */

import type { Random } from "../../engine/random.js";
import { Board } from "../board.js";
import type { Action, CheckedPuzzle } from "../puzzle.js";
import { type Orbits, possibleActions } from "../symmetric/index.js";
import type { Solve } from "./construct.js";
import { meetingPins } from "./symmetric.js";

/** How many pairs of ends are drawn. Most that have no path are refuted at once. */
const TRIES = 100;
/** The ends lie this near the centre, where the parts meet, and so near each other. */
const CENTRE = 3;

/** A box at the board's top left, less the squares that are images of earlier ones. */
interface Part {
  readonly board: Board;
  /** The part's cell for a cell of the whole board, or undefined for one outside it. */
  cellFor(cell: number): number | undefined;
  wholeCell(cell: number): number;
}

/** The cells of a tour, or undefined where the puzzle does not suit this method. */
export function joinImages(
  puzzle: CheckedPuzzle,
  orbits: Orbits,
  random: Random,
  solve: Solve,
): Uint32Array | undefined {
  const { board, pins } = puzzle;
  const { map, fixed, hinges } = orbits;
  const part = pins.size <= 2 ? partOf(board, orbits) : undefined;
  if (!part) return undefined;
  const any = <T>(list: readonly T[]): T | undefined => list[random.below(list.length)];
  const inPart = (cell: number): boolean => part.cellFor(cell) !== undefined;
  const folded = (cell?: number) => (cell === undefined || inPart(cell) ? cell : map(cell));
  /** Where a path may turn back: beside the i-th fixed square, or else on a hinge. */
  const turn = (i: number) => folded(any(i in fixed ? board.neighbours(fixed[i]) : hinges));
  const near = (length: number): number => (length >> 1) - CENTRE + random.below(2 * CENTRE);
  const central = (): number | undefined => {
    const [row, col] = [near(board.rows), near(board.cols)];
    return board.has(row, col) ? folded(row * board.cols + col) : undefined;
  };
  const endsFor = (action: Action): (number | undefined)[] => {
    if (action === "reversed") return [turn(1), turn(0)];
    if (action === "open")
      return [folded(pins.get(1) ?? pins.get(board.size)) ?? central(), turn(0)];
    const start = central();
    return [start, start === undefined ? start : any(board.neighbours(map(start)).filter(inPart))];
  };

  const actions = possibleActions(puzzle, orbits);
  for (let tries = 0; tries < TRIES; tries++) {
    const action = any(actions) as Action;
    const [start, end] = endsFor(action).map((cell) =>
      cell === undefined ? cell : part.cellFor(cell),
    );
    if (start === undefined || end === undefined || start === end) continue;
    const ends = new Map([
      [1, start],
      [part.board.size, end],
    ]);
    const path = solve({ board: part.board, kind: "any", pins: ends })?.map(part.wholeCell);
    const tour = path && meetingPins(puzzle, withImages(path, action, orbits, board.size));
    if (tour) return tour;
  }
  return undefined;
}

function withImages(path: Uint32Array, action: Action, { map, fixed }: Orbits, size: number) {
  const cells = new Uint32Array(size);
  const { length } = path;
  cells.set(path);
  if (action === "carried") {
    for (let i = length; i < size; i++) cells[i] = map(cells[i - length]);
    return cells;
  }
  cells.set(path.map(map).reverse(), length + Math.min(fixed.length, 1));
  for (const [i, cell] of fixed.entries()) cells[i === 0 ? length : size - 1] = cell;
  return cells;
}

/** Undefined for a mirror in a diagonal, which has no such box. */
function partOf(board: Board, { transform, map, order }: Orbits): Part | undefined {
  if (transform.endsWith("diagonal")) return undefined;
  const halvesCols =
    transform === "turn-180" ? board.cols > board.rows : transform !== "mirror-top-bottom";
  const rows = halvesCols && order === 2 ? board.rows : Math.ceil(board.rows / 2);
  const cols = halvesCols ? (board.cols + Number(order === 2)) >> 1 : board.cols;
  const inBox = (cell: number): boolean => cell < rows * board.cols && cell % board.cols < cols;
  const isKept = (cell: number): boolean =>
    inBox(cell) && !board.holes.has(cell) && (map(cell) > cell || !inBox(map(cell)));
  const wholeCell = (cell: number): number => Math.floor(cell / cols) * board.cols + (cell % cols);
  const holes: [number, number][] = [];
  for (let cell = 0; cell < rows * cols; cell++) {
    if (!isKept(wholeCell(cell))) holes.push(board.squareOf(wholeCell(cell)));
  }
  return {
    board: new Board({ rows, cols, holes, leapers: board.leapers }),
    cellFor: (cell) =>
      isKept(cell) ? Math.floor(cell / board.cols) * cols + (cell % board.cols) : undefined,
    wholeCell,
  };
}

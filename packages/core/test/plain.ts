import { parseSquare } from "../src/index.js";
import { landingsOf } from "./moves.js";
import { isSymmetric } from "./plain-symmetry.js";

/** Slow, obvious backtracking: the paths of a puzzle's tours, in the documented order. */
export function plainTours(puzzle) {
  const { rows, cols = rows, kind = "any" } = puzzle;
  const landings = landingsOf(puzzle);
  const cellOf = (square) => parseSquare(square, rows).reduce((row, col) => row * cols + col);
  const squareOf = (cell) => [Math.floor(cell / cols), cell % cols];
  const holes = new Set((puzzle.holes ?? []).map(cellOf));
  const cells = [...Array(rows * cols).keys()].filter((cell) => !holes.has(cell));
  const neighbours = [];
  for (const cell of cells) {
    const targets = landings(squareOf(cell)).map(([row, col]) => row * cols + col);
    neighbours[cell] = [...new Set(targets)].filter((target) => !holes.has(target));
  }

  const pins = new Map((puzzle.clues ?? []).map(({ step, square }) => [step, cellOf(square)]));
  for (const [i, square] of (puzzle.prefix ?? []).entries()) pins.set(i + 1, cellOf(square));
  if (puzzle.start) pins.set(1, cellOf(puzzle.start));
  if (puzzle.end) pins.set(cells.length, cellOf(puzzle.end));
  if (kind === "closed" && pins.size === 0) pins.set(1, cells[0]);

  const pinned = cells.map((_, i) => pins.get(i + 1));

  const found = [];
  const path = [];
  const isVisited = new Uint8Array(rows * cols);
  const visit = (cell) => {
    if ((pinned[path.length] ?? cell) !== cell) return;
    path.push(cell);
    isVisited[cell] = 1;
    if (path.length < cells.length) {
      for (const next of neighbours[cell]) if (!isVisited[next]) visit(next);
    } else {
      const closed = path.length >= 3 && neighbours[cell].includes(path[0]);
      const suits = kind === "any" || closed === (kind === "closed");
      if (suits && isSymmetric(path.map(squareOf), closed, puzzle)) found.push(path.map(squareOf));
    }
    isVisited[cell] = 0;
    path.pop();
  };
  cells.forEach(visit);
  return found;
}

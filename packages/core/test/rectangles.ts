import { expect } from "vitest";
import { findTour } from "../src/index.js";
import { validate } from "./validate.js";

export const KINDS = ["any", "open", "closed"];

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);

export const squaresOf = (rows, cols) =>
  range(0, rows * cols - 1).map((cell) => [Math.floor(cell / cols), cell % cols]);

/** Whether `findTour` finds a tour, which must be valid. It must not give up. */
export function hasTour(puzzle, options = {}) {
  const result = findTour(puzzle, options);
  if (result.status === "found") validate(result.tour, puzzle);
  else expect(result.status, JSON.stringify(puzzle)).toBe("impossible");
  return result.status === "found";
}

/** As stated in https://djm.cc/rpa-output/competition/games/chess/knight.tour.s */
function shouldHaveTour({ rows, cols, kind }) {
  const [m, n] = [Math.min(rows, cols), Math.max(rows, cols)];
  if (kind !== "closed")
    return n === 1 || (m > 2 && !["3x3", "3x5", "3x6", "4x4"].includes(`${m}x${n}`));
  return (m * n) % 2 === 0 && ![1, 2, 4].includes(m) && !(m === 3 && n < 10);
}

/** Beyond the rules of colour and of four rows, these start no tour: found by exhaustive search. */
const NO_START = ["3x4 0,1", "3x4 1,1", "3x4 2,1", "3x7 1,3", "3x8 1,2"];

export function shouldStart({ rows, cols, kind, start: [row, col] }) {
  if (rows > cols) return shouldStart({ rows: cols, cols: rows, kind, start: [col, row] });
  const corners = [0, rows - 1].flatMap((r) => [0, cols - 1].map((c) => [r, c]));
  return (
    shouldHaveTour({ rows, cols, kind }) &&
    ((rows * cols) % 2 === 0 || (row + col) % 2 === 0) &&
    (rows !== 4 || row % 3 === 0) &&
    // Where two corners lean on the start, one of them is the other end.
    !(
      kind === "open" &&
      corners.filter(([r, c]) => Math.abs((r - row) * (c - col)) === 2).length > 1
    ) &&
    !NO_START.includes(`${rows}x${cols} ${row},${Math.min(col, cols - 1 - col)}`)
  );
}

/** Whether the colours let a tour run between two squares. */
export function coloursAllow({ rows, cols, start, end }) {
  const [from, to] = [start, end].map(([row, col]) => (row + col) % 2);
  return (rows * cols) % 2 === 0 ? from !== to : from + to === 0;
}

export function expectRectangle(rows, cols) {
  for (const kind of KINDS) {
    const puzzle = { rows, cols, kind };
    expect(hasTour(puzzle), JSON.stringify(puzzle)).toBe(shouldHaveTour(puzzle));
  }
}

export function expectStarts(rows, cols, starts = squaresOf(rows, cols)) {
  for (const puzzle of starts.flatMap((start) =>
    KINDS.map((kind) => ({ rows, cols, kind, start })),
  )) {
    expect(hasTour(puzzle), JSON.stringify(puzzle)).toBe(shouldStart(puzzle));
  }
}

/** Every puzzle with two ends, the start before the end in reading order. */
export function pairsOf(rows, cols) {
  const squares = squaresOf(rows, cols);
  return squares.flatMap((start, i) =>
    squares.slice(i + 1).map((end) => ({ rows, cols, start, end })),
  );
}

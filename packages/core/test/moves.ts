import { parseLeaper } from "../src/index.js";

/** Slow, obvious moves: for a square, those that a puzzle's piece lands on, in the documented order. */
export function landingsOf(puzzle) {
  const { rows, cols = rows, wrap, leaper = "knight", leapers = [leaper] } = puzzle;
  const moves = leapers
    .flatMap((own) => (own === "king" ? ["0,1", "1,1"] : [own]))
    .map(parseLeaper)
    .sort((x, y) => x[0] - y[0] || x[1] - y[1])
    // biome-ignore format: a circle of moves reads best on one line
    .flatMap(([a, b]) => [
    [b, a],
    [a, b],
    [-a, b],
    [-b, a],
    [-b, -a],
    [-a, -b],
    [a, -b],
    [b, -a],
  ]);
  const round = (place, length) => ((place % length) + length) % length;
  return ([row, col]) => {
    const landings = [];
    for (const [down, across] of moves) {
      const r = wrap === "torus" ? round(row + down, rows) : row + down;
      const c = wrap ? round(col + across, cols) : col + across;
      const isOnBoard = r >= 0 && r < rows && c >= 0 && c < cols;
      if (isOnBoard && (r !== row || c !== col)) landings.push([r, c]);
    }
    return landings;
  };
}

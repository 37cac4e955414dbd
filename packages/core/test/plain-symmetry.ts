/** Each symmetry as a function of a square, written out for the tests. */
const IMAGES = {
  "turn-90": ([row, col], last) => [col, last.row - row],
  "turn-180": ([row, col], last) => [last.row - row, last.col - col],
  "turn-270": ([row, col], last) => [last.col - col, row],
  "mirror-left-right": ([row, col], last) => [row, last.col - col],
  "mirror-top-bottom": ([row, col], last) => [last.row - row, col],
  "mirror-diagonal": ([row, col]) => [col, row],
  "mirror-antidiagonal": ([row, col], last) => [last.col - col, last.row - row],
};

export const SYMMETRIES = Object.keys(IMAGES);

export const needsSquareBoard = (symmetry) => /turn-90|turn-270|diagonal/.test(symmetry);

export function imageOf(square, { rows, cols = rows, symmetry }) {
  return IMAGES[symmetry](square, { row: rows - 1, col: cols - 1 });
}

/** Whether the puzzle's symmetry takes each square and each line of a path to one of its own. */
export function isSymmetric(path, closed, puzzle) {
  const { rows, cols = rows, symmetry } = puzzle;
  if (!symmetry) return true;
  if (needsSquareBoard(symmetry) && (rows !== cols || puzzle.wrap === "cylinder")) return false;
  const cells = path.map(([row, col]) => row * cols + col);
  const imageSteps = (closed ? [...path, path[0]] : path).map((square) => {
    const [row, col] = imageOf(square, puzzle);
    return cells.indexOf(row * cols + col);
  });
  const isLine = (one, other) =>
    Math.abs(one - other) === 1 || (closed && Math.abs(one - other) === path.length - 1);
  return imageSteps.every((step, i) => step >= 0 && (i === 0 || isLine(imageSteps[i - 1], step)));
}

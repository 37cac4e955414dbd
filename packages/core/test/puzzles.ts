import fc from "fast-check";
import { plainTours } from "./plain.js";

const LEAPERS = [
  [1, 2],
  [1, 2],
  [1, 2],
  [0, 1],
  [0, 1],
  [1, 1],
  [1, 3],
  [2, 3],
  [0, 2],
];

const squaresOf = (rows, cols) =>
  Array.from({ length: rows * cols }, (_, cell) => [Math.floor(cell / cols), cell % cols]);

/** Rectangles with a few holes. */
const rectangles = fc
  .record({
    rows: fc.integer({ min: 1, max: 5 }),
    cols: fc.integer({ min: 1, max: 7 }),
    leaper: fc.constantFrom(...LEAPERS),
  })
  .filter(({ rows, cols }) => rows * cols <= 21)
  .chain((board) => {
    const maxLength = Math.min(3, board.rows * board.cols - 1);
    const holes = fc.subarray(squaresOf(board.rows, board.cols), { maxLength });
    return holes.map((chosen) => ({ ...board, holes: chosen }));
  });

/** Boards cut to the squares of a random walk, so that every leaper meets some with tours. */
const walked = fc
  .record({
    rows: fc.integer({ min: 3, max: 6 }),
    cols: fc.integer({ min: 3, max: 6 }),
    leaper: fc.constantFrom(...LEAPERS),
    picks: fc.array(fc.nat(), { minLength: 8, maxLength: 20, size: "max" }),
  })
  .map(({ picks, ...board }) => {
    const holes = squaresOf(board.rows, board.cols);
    let at: number[] | undefined;
    const inReach = ([row, col]) =>
      !at || `${[Math.abs(row - at[0]), Math.abs(col - at[1])].sort()}` === `${board.leaper}`;
    for (const pick of picks) {
      const choices = holes.filter(inReach);
      if (choices.length === 0) break;
      at = choices[pick % choices.length];
      holes.splice(holes.indexOf(at), 1);
    }
    return { ...board, holes };
  });

/** Small puzzles with no clues. */
export const smallBoards = fc
  .tuple(fc.oneof(rectangles, walked), fc.constantFrom("any", "any", "closed", "open"))
  .map(([board, kind]) => ({ ...board, kind }));

/** Small puzzles of every sort. Clues are mostly taken from a real tour, so that many can be met. */
export const smallPuzzles = smallBoards.chain((board) => {
  const squares = squaresOf(board.rows, board.cols).filter(
    (square) => !board.holes.some((hole) => `${hole}` === `${square}`),
  );
  const real = plainTours({ ...board, kind: "any" });
  const shuffled = fc.shuffledSubarray(squares, { minLength: squares.length });
  const genuine = fc.nat().map((pick) => real[pick % real.length]);
  return fc
    .record({
      path: real.length > 0 ? fc.oneof(genuine, genuine, genuine, shuffled) : shuffled,
      first: fc.constantFrom(0, 0, 1, 1, 2, 4),
      last: fc.constantFrom(0, 0, 0, 1, 1, 2),
      middle: fc.oneof(fc.constant([]), fc.constant([]), fc.array(fc.nat(), { maxLength: 2 })),
    })
    .map(({ path, first, last, middle }) => {
      const indexes = [...middle, ...(last === 2 ? [2 * path.length - 2] : [])];
      const clues = indexes.map((i) => ({
        step: (i % path.length) + 1,
        square: path[i % path.length],
      }));
      return {
        ...board,
        ...(first === 1 ? { start: path[0] } : { prefix: path.slice(0, first) }),
        ...(last > 0 && { end: path.at(-1) }),
        clues,
      };
    });
});

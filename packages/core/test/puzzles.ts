import fc from "fast-check";
import { parseLeapers } from "../src/index.js";
import { landingsOf } from "./moves.js";
import { plainTours } from "./plain.js";
import { imageOf, needsSquareBoard, SYMMETRIES } from "./plain-symmetry.js";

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

const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

/** Those of some squares that are one move from a square, or all of them if there is none. */
function inReach(squares, from, board) {
  const landings = from ? landingsOf(board)(from) : squares;
  return squares.filter((square) => landings.some((landing) => isSame(landing, square)));
}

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

/** Pieces with several leapers, with two colours and without. The last has 32 moves. */
const PIECES = [
  ["king"],
  ["0,3", "2,2"],
  ["knight", "wazir"],
  ["knight", "1,1"],
  ["1,1", "camel"],
  ["0,2", "1,1", "0,2"],
  ["king", "knight", "camel", "zebra"],
].map(parseLeapers);

const wraps = fc.constantFrom("cylinder", "torus");
const leaper = fc.constantFrom(...LEAPERS);
const leapers = fc.constantFrom(...PIECES);
/** Several leapers, joined edges, or both. */
const variants = fc.oneof(
  fc.record({ leapers }),
  fc.record({ leaper, wrap: wraps }),
  fc.record({ leapers, wrap: wraps }),
);

/** Whether plain backtracking is quick: each square multiplies the paths by about half its moves. */
function isQuick(board) {
  const landings = landingsOf(board);
  const holes = new Set(board.holes.map(String));
  const isSquare = (square) => !holes.has(`${square}`);
  const moves = (square) => new Set(landings(square).filter(isSquare).map(String)).size;
  const squares = squaresOf(board.rows, board.cols).filter(isSquare);
  return squares.reduce((paths, square) => paths * Math.max(1, moves(square) / 2), 1) < 1500;
}

/** So small that moves wrap onto each other. */
const tiny = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 5 }), variants)
  .chain(([rows, cols, variant]) =>
    fc
      .subarray(squaresOf(rows, cols), { maxLength: Math.min(2, rows * cols - 1) })
      .map((holes) => ({ rows, cols, ...variant, holes })),
  )
  .filter(isQuick);

/** Boards cut to the squares of a random walk, so that every piece meets some with tours. */
const walked = (pieces, maxLength) =>
  fc
    .record({
      rows: fc.integer({ min: 3, max: 6 }),
      cols: fc.integer({ min: 3, max: 6 }),
      piece: pieces,
      picks: fc.array(fc.nat(), { minLength: 0.4 * maxLength, maxLength, size: "max" }),
    })
    .map(({ picks, piece, rows, cols }) => {
      const board = { rows, cols, ...piece };
      const holes = squaresOf(rows, cols);
      let at: number[] | undefined;
      for (const pick of picks) {
        const choices = inReach(holes, at, board);
        if (choices.length === 0) break;
        at = choices[pick % choices.length];
        holes.splice(holes.indexOf(at), 1);
      }
      return { ...board, holes };
    });

/** Boards cut to a random walk and its images, so that every symmetry meets some with tours. */
const mirrored = fc
  .record({
    rows: fc.integer({ min: 2, max: 6 }),
    cols: fc.integer({ min: 2, max: 6 }),
    piece: fc.oneof(
      fc.record({ leaper: fc.constantFrom([1, 2], [1, 2], [0, 1], [0, 1], [1, 1]) }),
      variants,
    ),
    symmetry: fc.constantFrom(...SYMMETRIES),
    picks: fc.array(fc.nat(), { minLength: 6, maxLength: 12, size: "max" }),
  })
  .map(({ picks, piece, ...drawn }) => {
    const board = {
      ...drawn,
      ...piece,
      cols: needsSquareBoard(drawn.symmetry) ? drawn.rows : drawn.cols,
    };
    let holes = squaresOf(board.rows, board.cols);
    let at: number[] | undefined;
    for (const pick of picks) {
      const choices = inReach(holes, at, board);
      if (choices.length === 0 || board.rows * board.cols - holes.length >= 18) break;
      at = choices[pick % choices.length];
      for (let turns = 0, image = at; turns < 4; turns++, image = imageOf(image, board)) {
        holes = holes.filter((hole) => !isSame(hole, image));
      }
    }
    return { ...board, holes };
  })
  .filter((board) => (board.leaper && !board.wrap) || isQuick(board));

const withKind = (boards) =>
  fc
    .tuple(boards, fc.constantFrom("any", "any", "closed", "open"))
    .map(([board, kind]) => ({ ...board, kind }));

/** Small puzzles that ask for a symmetry, which a few of their boards lack. */
export const symmetricBoards = withKind(
  fc.oneof(
    { arbitrary: mirrored, weight: 4 },
    fc
      .tuple(rectangles, fc.constantFrom(...SYMMETRIES), fc.boolean())
      .map(([board, symmetry, full]) => ({ ...board, symmetry, holes: full ? [] : board.holes })),
  ),
);

/** Small puzzles with several leapers or joined edges, and no clues. */
export const variantBoards = withKind(fc.oneof(tiny, walked(variants, 15).filter(isQuick)));

/** Small puzzles with no clues. */
export const smallBoards = fc.oneof(
  { arbitrary: withKind(fc.oneof(rectangles, walked(fc.record({ leaper }), 20))), weight: 4 },
  { arbitrary: variantBoards, weight: 2 },
  symmetricBoards,
);

/** Small puzzles of every sort. */
export const smallPuzzles = withPins(smallBoards);

export function withPins(boards) {
  return boards.chain(pinnedOn);
}

/** Clues are mostly taken from a real tour, so that many can be met. */
function pinnedOn(board) {
  const squares = squaresOf(board.rows, board.cols).filter(
    (square) => !board.holes.some((hole) => isSame(hole, square)),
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
}

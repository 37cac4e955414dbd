import fc from "fast-check";
import { expect, test } from "vitest";
import { Board } from "../src/boards/board.js";
import { graphOf } from "../src/boards/graph.js";
import { refute } from "../src/boards/proof/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { searchProblem } from "../src/boards/search/index.js";
import { Search } from "../src/engine/search/index.js";
import { countTours, findTour, parsePuzzle, parseSquare, tours } from "../src/index.js";
import { plainTours } from "./plain.js";
import { smallPuzzles } from "./puzzles.js";
import { KINDS, range, squaresOf } from "./rectangles.js";

test.each([
  [
    "8 --start a1 --end h8",
    "WRONG_COLOUR",
    "a1 and h8 have the same colour, and a tour of 64 squares ends on the other colour",
  ],
  ["5 --start b1", "WRONG_COLOUR", "b1 is not one of them, and cannot be the start"],
  ["5 --clue 2=c3", "WRONG_COLOUR", "c3 is one of them, and cannot be step 2"],
  [
    "8 --clue 10=a1 --clue 20=a2",
    "WRONG_COLOUR",
    "different colours, and every move changes colour, so steps 10 and 20 match",
  ],
  ["99 --closed", "COLOUR_COUNT", "4,901 squares have one colour and 4,900 the other"],
  ["8 --holes a1 h8", "COLOUR_COUNT", "32 squares have one colour and 30 the other"],
  [
    "3 --leaper 1,1 --holes b1 a2 c2 b3",
    "COLOUR_COUNT",
    "rows coloured in alternate stripes, 4 squares",
  ],
  ["8 --prefix a1 b3 b4", "ILLEGAL_MOVE", "b3 (step 2) and b4 (step 3) are not one move apart"],
  [
    "8 --start a1 --clue 3=h8",
    "TOO_FAR",
    "a1 (step 1) and h8 (step 3) are more than 2 moves apart",
  ],
  ["8 --closed --start a1 --end a2", "WRONG_KIND", "a1 and a2 are not one move apart"],
  ["8 --open --start a1 --end b3", "WRONG_KIND", "a tour between them is closed"],
  ["1 --closed", "WRONG_KIND", "at least three squares"],
  ["3x2000000 --open --start c2", "WRONG_KIND", "a3 and a1 cannot be passed through without c2"],
  ["3", "UNREACHABLE", "no moves lead from a3 to b2"],
  ["5000 --leaper camel", "UNREACHABLE", "the leaper 1,3 never changes colour"],
  ["5000 --leaper 3,6", "UNREACHABLE", "a common factor"],
  ["8 --prefix c5 b3 d4 c2 e3", "UNREACHABLE", "from e3 to a1 without landing on a visited square"],
  ["8 --closed --prefix c5 b3 d4", "TOO_FEW_NEIGHBOURS", "a1 has only one free neighbour"],
  ["5000 --prefix c5 b3 d4 c2 e3", "TOO_FEW_NEIGHBOURS", "a1 has no free neighbour"],
  ["4x9 --closed", "FOUR_ROWS", "outer rows and no move joins two of them, so a closed tour"],
  [
    "1000x4 --start b1",
    "FOUR_ROWS",
    "outer columns and no move joins two of them, so a tour with an end on b1",
  ],
  ["4x8 --prefix a1 b3 d2", "FOUR_ROWS", "step 3 is in an outer row, and d2 is not"],
  ["4", "FOUR_ROWS", "four corners of one colour"],
])("%s is refuted by %s", (text, code, words) => {
  const reason = refute(checkPuzzle(parsePuzzle(text)));
  expect(reason).toMatchObject({ code, message: expect.stringContaining(words) });
  expect(findTour(parsePuzzle(text))).toEqual({ status: "impossible", reason });
});

test.each([
  ["7 --closed", "", [], { more: 25, fewer: 24 }],
  ["8 --start a1 --end h8", "a1 h8", [1, 64], {}],
  ["5 --clue 2=c3", "c3", [2], { more: 13 }],
  ["8 --prefix a1 b3 b4", "b3 b4", [2, 3], { moves: 1 }],
  ["8 --start a1 --clue 3=h8", "a1 h8", [1, 3], { moves: 2 }],
  ["8 --closed --start a1 --end a2", "a1 a2", [1, 64], {}],
  ["3x20 --open --start c2", "a3 a1 c2", [], {}],
  ["3", "a3 b2", [], {}],
  ["8 --closed --prefix c5 b3 d4", "a1", [], { freeNeighbours: 1 }],
  ["4x8 --prefix a1 b3 d2", "d2", [3], {}],
  ["3x5", "", [], {}],
])("the reason for %s has its details", (text, names, steps, numbers) => {
  const puzzle = parsePuzzle(text);
  const squares = (names.match(/\w+/g) ?? []).map((name) => parseSquare(name, puzzle.rows));
  expect(findTour(puzzle).reason.details).toEqual({ squares, steps, numbers });
});

test("the proofs serve lists and counts, with no search", () => {
  const budget = { placements: 0 };
  expect([...tours({ rows: 99, kind: "closed" }, { budget })]).toEqual([]);
  expect(countTours({ rows: 99, kind: "closed" }, { budget })).toBe(0n);
  expect(countTours({ rows: 5000, start: "a1", end: "c1" }, { budget })).toBe(0n);
});

test("no puzzle with a tour is refuted", () => {
  const codes = new Set();
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const reason = refute(checkPuzzle(puzzle));
      if (reason) expect(plainTours(puzzle), reason.message).toEqual([]);
      codes.add(reason?.code);
    }),
    { numRuns: 2000 },
  );
  expect(codes.size).toBe(10);
});

test("no clue that a tour of four rows meets is refuted", () => {
  for (const [rows, cols] of [
    [4, 3],
    [3, 4],
    [4, 5],
    [6, 4],
  ]) {
    const search = new Search(searchProblem(checkPuzzle({ rows, cols })));
    const met = new Set();
    while (search.advance(Number.POSITIVE_INFINITY) === "tour") {
      for (const [i, cell] of search.prefix.entries()) met.add(`${i + 1} ${cell}`);
    }
    expect(met.size).toBeGreaterThan(0);
    for (const [cell, square] of squaresOf(rows, cols).entries()) {
      for (const step of range(1, rows * cols).filter((step) => met.has(`${step} ${cell}`))) {
        expect(refute(checkPuzzle({ rows, cols, clues: [{ step, square }] }))).toBeUndefined();
      }
    }
  }
});

test("no part of a real tour is refuted, on boards too large to list", () => {
  const boards = fc.record({
    rows: fc.integer({ min: 3, max: 12 }),
    cols: fc.integer({ min: 3, max: 12 }),
    leaper: fc.constantFrom("knight", "knight", "wazir", "giraffe"),
    kind: fc.constantFrom(...KINDS),
  });
  fc.assert(
    fc.property(boards, fc.nat(), fc.nat(), fc.array(fc.nat()), (board, head, tail, picks) => {
      const { tour } = findTour(board, { seed: head, budget: { placements: 1e5 } });
      fc.pre(tour !== undefined);
      const size = tour.path.length;
      const clues = tour.path
        .map((square, i) => ({ step: i + 1, square }))
        .filter(
          (_, i) =>
            i < head % size || i >= size - (tail % 4) || picks.some((pick) => pick % size === i),
        );
      expect(refute(checkPuzzle({ ...board, clues }))).toBeUndefined();
    }),
    { numRuns: 300 },
  );
});

test("counts the surplus of a leaper's colours as a count of its squares does", () => {
  for (const leaper of ["1,1", "1,3", "0,2", "2,2", "2,4", "4,8"]) {
    for (let rows = 1; rows <= 9; rows++) {
      for (let cols = 2; cols <= 9; cols++) {
        const board = new Board({ rows, cols, leaper, holes: [[rows - 1, 1]] });
        const ones = [...board.cells()].filter(
          (cell) => graphOf(board).colouring().of(cell) === 1,
        ).length;
        expect(graphOf(board).colouring().surplus).toBe(board.size - 2 * ones);
      }
    }
  }
});

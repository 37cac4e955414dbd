import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Board } from "../src/boards/board.js";
import { orbitsOf } from "../src/boards/symmetric/index.js";
import { boardSymmetries } from "../src/boards/transform.js";
import {
  checkTour,
  countSeries,
  countsByStart,
  countTours,
  findTour,
  formatPuzzle,
  makePuzzle,
  nextHint,
  numberOf,
  parsePuzzle,
  shapeOf,
  symmetriesOf,
  tourAt,
  tours,
  traceSearch,
} from "../src/index.js";
import { plainTours } from "./plain.js";
import { SYMMETRIES } from "./plain-symmetry.js";
import { symmetricBoards, withPins } from "./puzzles.js";
import { sweptCount } from "./swept.js";
import { validate } from "./validate.js";

const paths = (list) => Array.from(list, (tour) => tour.path);

describe("against plain backtracking", () => {
  it("lists, counts and finds the same tours", () => {
    const swept = new Set();
    const found = new Set();
    fc.assert(
      fc.property(withPins(symmetricBoards), fc.nat(), (puzzle, seed) => {
        const expected = plainTours(puzzle);
        expect(paths(tours(puzzle))).toEqual(expected);
        expect(sweptCount(puzzle, "none", (name) => swept.add(name))).toBe(BigInt(expected.length));
        const result = findTour(puzzle, { seed });
        expect(result.status).toBe(expected.length > 0 ? "found" : "impossible");
        if (result.status !== "found") return;
        validate(result.tour, puzzle);
        found.add(puzzle.symmetry);
      }),
      { numRuns: 400 },
    );
    expect([...swept].sort()).toEqual(["carried", "open", "reversed"]);
    expect(found).toEqual(new Set(SYMMETRIES));
  });

  it("has as many shapes, and lists the first tour of each", () => {
    fc.assert(
      fc.property(symmetricBoards, (puzzle) => {
        fc.pre(!puzzle.wrap);
        const { kind, symmetry, ...board } = puzzle;
        const firsts = new Map();
        for (const path of plainTours(puzzle)) {
          const shape = `${shapeOf({ ...board, path }, { cycle: kind === "closed" }).cells}`;
          if (!firsts.has(shape)) firsts.set(shape, path);
        }
        expect(paths(tours(puzzle, { upTo: "symmetry" }))).toEqual([...firsts.values()]);
        expect(sweptCount(puzzle, "symmetry", () => {})).toBe(BigInt(firsts.size));
      }),
      { numRuns: 150 },
    );
  });
});

describe("counts", () => {
  // OEIS A328340, times 4.
  it("of 4×n with a half turn, as a series", () => {
    const series = [...countSeries({ rows: 4, symmetry: "turn-180" }, { from: 3, to: 15 })];
    const counts = [3, 5, 7, 11, 15].map((cols) => series[cols - 3].count);
    expect(counts).toEqual([8n, 12n, 68n, 2480n, 55220n]);
    expect(countTours({ rows: 4, cols: 31, symmetry: "turn-180" })).toBe(13508655464n);
  });

  // Jelliss, Knight's Tour Notes 6b: 5 shapes with a quarter turn, and 17 more with a half turn.
  it.each([
    ["turn-90", 10n, 5n],
    ["turn-180", 78n, 22n],
  ])("of closed 6×6 with %s", (symmetry, cycles, shapes) => {
    const puzzle = { rows: 6, kind: "closed", symmetry };
    expect(countTours(puzzle, { upTo: "reversal" })).toBe(cycles);
    expect(countTours(puzzle, { upTo: "symmetry" })).toBe(shapes);
  });

  it("by start, where a quarter turn would change the mirror", () => {
    const puzzle = { rows: 4, leaper: "wazir", symmetry: "mirror-left-right" };
    const starts = plainTours(puzzle).map(([start]) => `${start}`);
    for (const { square, count } of countsByStart(puzzle)) {
      expect(count).toBe(BigInt(starts.filter((start) => start === `${square}`).length));
    }
  });

  it.each([
    "5x8 --symmetry turn-180",
    "3x14 --symmetry turn-180",
    "6x6 --closed --symmetry turn-180",
  ])("number the tours of %s as they are listed", (text) => {
    const puzzle = parsePuzzle(text);
    const listed = [...tours(puzzle)];
    expect(countTours(puzzle)).toBe(BigInt(listed.length));
    for (const number of [1, listed.length >> 1, listed.length]) {
      expect(numberOf(puzzle, listed[number - 1])).toBe(BigInt(number));
      expect(tourAt(puzzle, number)?.path).toEqual(listed[number - 1].path);
    }
  });
});

describe("find", () => {
  it("gives a half turn on every even board to 50×50, and a quarter turn on every other", () => {
    for (let rows = 6; rows <= 50; rows += 2) {
      for (const symmetry of rows % 4 === 2 ? ["turn-180", "turn-90"] : ["turn-180"]) {
        const puzzle = { rows, kind: "closed", symmetry };
        validate(findTour(puzzle).tour, puzzle);
      }
    }
  });

  it.each([
    "31x31 --symmetry turn-180 --start c1",
    "21x26 --symmetry mirror-left-right --start k7",
    "21x24 --closed --symmetry turn-180",
    "24x21 --open --symmetry turn-180",
    "23x23 --holes l12 --symmetry turn-180",
    '22x22 --symmetry turn-90 --prefix "a1 b3 c5 d7"',
  ])("joins from images, or draws, %s", (text) => {
    const puzzle = parsePuzzle(text);
    validate(findTour(puzzle).tour, puzzle);
  });

  it.each([
    ["8x8 --closed --symmetry turn-90", /16 moves would end on the same colour.*a8 to h8/],
    ["8x8 --open --symmetry turn-180", /no move joins a square to its own image/],
    ["5x5 --symmetry mirror-diagonal", /leaves a5, b4, c3, d2 and e1 in place/],
    ["5x6 --symmetry turn-90", /5x6 is not square/],
    ["5x5 --holes a1 --symmetry turn-180", /takes the hole a1 to the square e5/],
    ["5x5 --symmetry turn-180 --start a1 --end a5", /step 25, e5, but step 25 has to be a5/],
  ])("explains %s", (text, words) => {
    const { status, reason } = findTour(parsePuzzle(text));
    expect([status, reason.code]).toEqual(["impossible", "WRONG_SYMMETRY"]);
    expect(reason.message).toMatch(words);
  });
});

describe("the other questions", () => {
  const puzzle = { rows: 5, symmetry: "turn-180" };

  it("check names a move whose image is missing", () => {
    const [plain] = tours({ rows: 5 });
    const { problem } = checkTour(plain, { puzzle });
    expect(problem.code).toBe("WRONG_SYMMETRY");
    const [to, from, toImage, fromImage] = problem.details.squares.map((square) =>
      plain.path.findIndex((it) => `${it}` === `${square}`),
    );
    expect(to - from).toBe(1);
    expect(Math.abs(toImage - fromImage)).not.toBe(1);
    expect(numberOf(puzzle, plain)).toBeUndefined();
    expect(checkTour(tourAt(puzzle, 64), { puzzle })).toMatchObject({ valid: true, number: 64n });
  });

  it("make gives a symmetric tour that its clues force", () => {
    const made = makePuzzle({ rows: 6, symmetry: "turn-90" }, { seed: 1 });
    expect(symmetriesOf(made.tour)).toContain("turn-90");
    expect(paths(tours({ ...made.puzzle, symmetry: undefined }))).toEqual([made.tour.path]);
  });

  it("a hint uses the symmetry", () => {
    const hint = nextHint({ ...puzzle, start: "a1" });
    expect(hint).toMatchObject({ code: "SYMMETRY", step: 25, square: [0, 4] });
  });

  it("a trace reaches only symmetric tours", () => {
    const reached = (it) => [...traceSearch(it)].at(-1)?.tours ?? 0;
    expect(reached({ rows: 3, cols: 4, symmetry: "turn-180" })).toBe(8);
    expect(reached({ rows: 3, cols: 4, symmetry: "turn-90" })).toBe(0);
  });

  it("is written, read back and checked", () => {
    expect(parsePuzzle(formatPuzzle(puzzle))).toEqual({ ...puzzle, cols: 5 });
    for (const symmetry of ["identity", "180", true]) {
      expect(() => countTours({ rows: 5, symmetry })).toThrow(/unknown symmetry.*turn-180/);
    }
  });
});

describe("the squares that a symmetry keeps, or takes one move away", () => {
  it("are those that a look at every square finds", () => {
    const side = fc.integer({ min: 3, max: 30 });
    const inputs = fc.record({
      rows: side,
      cols: fc.option(side, { nil: undefined, freq: 2 }),
      leapers: fc.constantFrom(["knight"], ["king"], ["wazir"], ["zebra"], ["1,6"]),
      wrap: fc.constantFrom(undefined, "cylinder", "torus"),
    });
    fc.assert(
      fc.property(inputs, (input) => {
        const board = new Board(input);
        const cells = [...board.cells()];
        for (const { transform, map } of boardSymmetries(board).slice(1)) {
          const { fixed, hinges, order } = orbitsOf({ board, symmetry: transform });
          const isHinge = (cell) =>
            order === 2 && map(cell) > cell && board.isMove(cell, map(cell));
          expect(fixed).toEqual(cells.filter((cell) => map(cell) === cell));
          expect(hinges).toEqual(cells.filter(isHinge));
        }
      }),
      { numRuns: 200 },
    );
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { graphOf } from "../src/boards/graph.js";
import { refute } from "../src/boards/proof/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { searchProblem } from "../src/boards/search/index.js";
import { Cover } from "../src/engine/find/cover.js";
import { Loops } from "../src/engine/find/loops.js";
import { Random } from "../src/engine/random.js";
import { reduce } from "../src/engine/reduction.js";
import {
  boardOf,
  checkTour,
  checkTours,
  countSeries,
  countTours,
  findTour,
  formatPuzzle,
  formatTour,
  makePuzzle,
  nextHint,
  nextSteps,
  numberOf,
  parsePuzzle,
  renderSvg,
  shapeOf,
  tourAt,
  tours,
} from "../src/index.js";
import { readReply } from "../src/surfaces/worker/index.js";
import counts from "./fixtures/variant-counts.json" with { type: "json" };
import { plainTours } from "./plain.js";
import { variantBoards, withPins } from "./puzzles.js";
import { sweptCount } from "./swept.js";
import { validate } from "./validate.js";

const hasColours = (puzzle) => graphOf(checkPuzzle(puzzle).board).colouring() !== undefined;

function found(puzzle) {
  const result = findTour(puzzle);
  expect(result.status, formatPuzzle(puzzle)).toBe("found");
  validate(result.tour, puzzle);
  return result.tour;
}

describe("against plain backtracking", () => {
  it("lists, counts, numbers and finds the same tours, with two colours and without", () => {
    const met = new Set();
    fc.assert(
      fc.property(withPins(variantBoards), fc.nat(), (puzzle, seed) => {
        const expected = plainTours(puzzle);
        expect(Array.from(tours(puzzle), (tour) => `${tour.path}`)).toEqual(expected.map(String));
        expect(sweptCount(puzzle, "none", () => {})).toBe(BigInt(expected.length));
        const result = findTour(puzzle, { seed });
        expect(result.status).toBe(expected.length > 0 ? "found" : "impossible");
        met.add(`${hasColours(puzzle)} ${result.status}`);
        if (result.status !== "found") return;
        validate(result.tour, puzzle);
        const number = expected.map(String).indexOf(`${result.tour.path}`) + 1;
        expect(numberOf(puzzle, result.tour)).toBe(BigInt(number));
        expect(tourAt(puzzle, number)?.path).toEqual(result.tour.path);
      }),
      { numRuns: 200 },
    );
    expect(met.size).toBe(4);
  });

  it("proves by covers alone that there is no tour only where there is none", () => {
    const met = new Set();
    const uncoloured = withPins(variantBoards).filter((it) => !hasColours(it));
    fc.assert(
      fc.property(uncoloured, fc.nat(), (puzzle, seed) => {
        const problem = checkPuzzle(puzzle);
        const cycles = !refute(problem) && reduce(searchProblem(problem), { keepsColours: true });
        if (!cycles) return;
        const random = new Random(seed);
        const cover = new Cover(cycles, random, () => {});
        const attempt = cover.fill() ? "none" : new Loops(cover, random).branch(1e6);
        met.add(typeof attempt);
        if (attempt === "none") expect(plainTours(puzzle)).toEqual([]);
        else if (attempt) {
          const path = Array.from(attempt, (cell) => problem.board.squareOf(cell));
          validate({ path }, puzzle);
        }
      }),
      { numRuns: 150 },
    );
    expect(met).toContain("object");
  });
});

describe("counts", () => {
  it.each(counts.filter(({ slow }) => !slow))("$puzzle: $source", ({ puzzle, upTo, count }) => {
    expect(countTours(parsePuzzle(puzzle), { upTo })).toBe(BigInt(count));
  });

  it.each(["2x7 --leaper king --closed", "3x5 --leaper knight --leaper 1,1"])(
    "the shapes of %s",
    (text) => {
      const puzzle = parsePuzzle(text);
      const listed = [...tours(puzzle, { upTo: "symmetry" })];
      expect(countTours(puzzle, { upTo: "symmetry" })).toBe(BigInt(listed.length));
    },
  );

  it.each([{ wrap: "cylinder", leaper: "wazir" }, { leapers: ["king"] }])(
    "a series of %j",
    (own) => {
      for (const { cols, count } of countSeries({ rows: 2, ...own }, { from: 1, to: 5 })) {
        expect(count).toBe(BigInt(plainTours({ rows: 2, cols, ...own }).length));
      }
    },
  );

  it("refuses what is out of reach", () => {
    expect(() => countTours({ rows: 10, wrap: "torus" })).toThrow(/out of reach/);
  });

  it("has no shapes on a board that wraps", () => {
    const puzzle = { rows: 3, wrap: "torus" };
    const refusal = /shapes are not defined on a torus/;
    expect(() => countTours(puzzle, { upTo: "symmetry" })).toThrow(refusal);
    expect(() => [...tours(puzzle, { upTo: "symmetry" })]).toThrow(refusal);
    expect(() => shapeOf(found(puzzle))).toThrow(refusal);
  });
});

describe("find", () => {
  it.each([
    "10 --leaper 0,3 --leaper 2,2 --start c7",
    "40 --leaper king --start a1 --end b2",
    "15 --wrap torus --closed",
    "4x9 --wrap cylinder --closed",
    "8 --leaper king --start a1 --clue 20=h8 --clue 41=b1",
    "9 --wrap torus --start a1 --clue 3=i9",
    "24 --leaper king --wrap cylinder --closed --symmetry turn-180",
  ])("has a tour of %s", (text) => {
    found(parsePuzzle(text));
  });

  it.each([
    ["4x30 --wrap cylinder --closed", "FOUR_ROWS", "outer rows"],
    ["2x30 --wrap cylinder", "UNREACHABLE", "no moves lead"],
    ["8 --wrap torus --start a1 --end h8", "WRONG_COLOUR", "the same colour"],
    ["4x5 --wrap cylinder --leaper 1,1 --start a1 --end b1", "WRONG_COLOUR", "odd or even number"],
    ["9 --leaper king --start a1 --clue 8=i9", "TOO_FAR", "more than 7 moves"],
    ["6 --wrap cylinder --symmetry turn-90", "WRONG_SYMMETRY", "a cylinder joins only"],
  ])("proves that %s has none", (text, code, words) => {
    const { reason } = findTour(parsePuzzle(text));
    expect(reason).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

describe("a puzzle", () => {
  it("orders its leapers, and drops moves that stay put or repeat", () => {
    const steps = (puzzle) => nextSteps({ ...puzzle, start: [1, 1] }).join(" ");
    expect(steps({ rows: 3, leapers: ["1,1", "wazir"] })).toBe("2,1 1,2 0,1 1,0 2,2 0,2 0,0 2,0");
    expect(steps({ rows: 2, wrap: "torus", leapers: ["0,2", "knight"] })).toBe("1,0 0,1");
  });

  it("has one text, however it is written", () => {
    const text = "5x5 --leaper king --leaper knight --wrap torus";
    expect(formatPuzzle({ rows: 5, leapers: ["2,1", "1,1", "king"], wrap: "torus" })).toBe(text);
    expect(formatPuzzle(parsePuzzle(text))).toBe(text);
    expect(formatPuzzle({ rows: 5, leapers: ["knight", [2, 1]] })).toBe("5x5");
  });

  it.each([
    [{ leaper: "knight", leapers: ["king"] }, /not both/],
    [{ leapers: [] }, /one or more/],
    [{ leapers: [1, 2] }, /one or more/],
    [{ leapers: "king" }, /an array/],
    [
      { leapers: ["king", "1,2", "1,3", "1,4", "0,2"] },
      /36 moves, and the limit for a piece is 32/,
    ],
    [{ wrap: "sphere" }, /use one of cylinder, torus/],
  ])("cannot have %j", (fields, message) => {
    expect(() => findTour({ rows: 5, ...fields })).toThrow(message);
  });

  it.each(["5 --leaper king", "5 --wrap torus"])("is made on %s, and solved by hints", (text) => {
    const { puzzle, tour } = makePuzzle(parsePuzzle(text), { seed: 1 });
    expect([...tours(puzzle)].map(({ path }) => path)).toEqual([tour.path]);
    const hint = nextHint(puzzle);
    expect(hint.square).toEqual(tour.path[hint.step - 1]);
  });
});

describe("a tour", () => {
  const puzzle = { rows: 4, cols: 7, leapers: ["camel", "knight"], wrap: "torus" };

  it("keeps its board as JSON, as a clone and on the way from a worker", () => {
    const tour = found(puzzle);
    expect(tour).toMatchObject({
      leaper: [1, 2],
      leapers: [
        [1, 2],
        [1, 3],
      ],
      wrap: "torus",
    });
    const copies = [
      checkTour(formatTour(tour, "json")).tour,
      checkTour(structuredClone(tour)).tour,
      readReply(structuredClone({ answer: tour })),
    ];
    for (const copy of copies) expect(formatPuzzle(boardOf(copy))).toBe(formatPuzzle(puzzle));
    expect(numberOf({ ...puzzle, wrap: "cylinder" }, tour)).toBeUndefined();
  });

  it.each([puzzle, { rows: 5, cols: 3, wrap: "cylinder" }, { rows: 6, leapers: ["king"] }])(
    "of %j is read back from text, with its size given or not",
    ({ rows, cols, ...piece }) => {
      const tour = found({ rows, cols, ...piece });
      const texts = [formatTour(tour), formatTour(tour, "algebraic"), JSON.stringify(tour.path)];
      for (const text of texts) {
        for (const given of [piece, { rows, cols, ...piece }]) {
          const { verdicts } = checkTours(text, { puzzle: given, number: false });
          expect(verdicts.map((verdict) => verdict.tour?.path)).toEqual([tour.path]);
        }
        const as = ["grid", "names", "pairs"][texts.indexOf(text)];
        expect(checkTour(text, { as }).valid).toBe(false);
      }
    },
  );
});

describe("a picture", () => {
  const linesOf = (puzzle) => /class="path".*? d="(.*?)"/.exec(renderSvg(puzzle))[1];

  it.each([
    ["5 --wrap cylinder --prefix e1 a3", "M4.5 4.5l0.5 -1M0 3.5l0.5 -1"],
    ["5 --wrap torus --prefix a5 e2", "M0.5 0.5l-0.25 -0.5M0.25 5l-0.25 -0.5M5 4.5l-0.5 -1"],
    ["5 --wrap torus --leaper king --prefix a5 e1", "M0.5 0.5l-0.5 -0.5M5 5l-0.5 -0.5"],
    ["4 --wrap torus --prefix b1 c3", "M1.5 3.5l1 -2"],
  ])("of %s crosses an edge only where the move must", (text, lines) => {
    expect(linesOf(parsePuzzle(text))).toBe(lines);
  });
});

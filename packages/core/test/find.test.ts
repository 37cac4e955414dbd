import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refute } from "../src/boards/proof/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { searchProblem } from "../src/boards/search/index.js";
import { BoardTour } from "../src/boards/tour.js";
import { Cover } from "../src/engine/find/cover.js";
import { fillLikeliest } from "../src/engine/find/likeliest.js";
import { Loops } from "../src/engine/find/loops.js";
import { Stretches } from "../src/engine/find/stretches.js";
import { Random } from "../src/engine/random.js";
import { reduce } from "../src/engine/reduction.js";
import { findTour, LIMITS, parsePuzzle } from "../src/index.js";
import { plainTours } from "./plain.js";
import { smallPuzzles } from "./puzzles.js";
import {
  coloursAllow,
  expectRectangle,
  expectStarts,
  hasTour,
  pairsOf,
  range,
  squaresOf,
} from "./rectangles.js";
import { refusal } from "./refusal.js";
import { run } from "./run.js";
import { validate } from "./validate.js";

const CASES = JSON.parse(
  readFileSync(new URL("fixtures/find-cases.json", import.meta.url), "utf8"),
);

const cyclesOf = (problem) => reduce(problem, { keepsColours: true });

describe("full rectangles", () => {
  test("agree with the theorems", () => {
    for (const rows of range(1, 12)) for (const cols of range(1, 12)) expectRectangle(rows, cols);
    for (const short of range(3, 7)) for (const long of range(18, 27)) expectRectangle(short, long);
    for (const side of range(18, 27)) expectRectangle(side, 45 - side);
  });

  test.each([
    [3, 1000],
    [4, 1000],
    [5, 1001],
    [1001, 3],
    [999, 4],
    [1000, 5],
    [2, 1000],
  ])("%ix%i, long and thin", (rows, cols) => {
    expectRectangle(rows, cols);
    expectStarts(rows, cols, [
      [rows >> 1, cols >> 1],
      [rows - 1, cols - 1],
    ]);
  });

  test.each([
    [3, 4],
    [3, 7],
    [3, 8],
    [8, 3],
    [3, 10],
    [4, 5],
    [5, 5],
    [5, 6],
    [4, 29],
  ])("%ix%i from every start", (rows, cols) => {
    expectStarts(rows, cols);
  });

  test("grow in all four directions from a start in the middle", () => {
    expectStarts(51, 53, [[25, 27]]);
    expectStarts(52, 61, [[30, 26]]);
  });

  test("colours decide the ends on 6x6, but not on five rows", () => {
    for (const pair of pairsOf(6, 6)) expect(hasTour(pair)).toBe(coloursAllow(pair));
    const failing = (cols) =>
      pairsOf(5, cols).filter((pair) => coloursAllow(pair) && !hasTour(pair));
    expect([failing(6).length, failing(8).length]).toEqual([47, 35]);
  });
});

test.each(CASES)("$asked", ({ job, puzzle, expect: expected }) => {
  if (job === "find") expect(hasTour(puzzle)).toBe(expected);
  else {
    const starts = squaresOf(puzzle.rows, puzzle.cols).filter((start) =>
      hasTour({ ...puzzle, start }),
    );
    expect(starts).toHaveLength(expected);
  }
});

test("finds a tour exactly when plain search does", () => {
  fc.assert(
    fc.property(smallPuzzles, fc.nat(), (puzzle, seed) => {
      expect(hasTour(puzzle, { seed })).toBe(plainTours(puzzle).length > 0);
    }),
    { numRuns: 1500 },
  );
});

test.each([
  "100 --start a1 --end cu100",
  "6x100 --start b3 --end cv4",
  "60x70 --open --start ag30 --end ah30",
  "60 --closed --prefix ad30 ae32 ag33 --end ab29",
  "61 --closed --holes ae31",
  "50 --holes a1 b1 ax50 aw50",
  "30 --leaper zebra --closed",
  "14 --leaper antelope --closed",
  "5 --leaper camel --holes a1 c1 e1 b2 d2 a3 c3 e3 b4 d4 a5 c5 e5",
  "20 --start a1 --clue 100=k10 --clue 301=t20",
  "40 --clue 777=m13",
  "41 --clue 777=m13",
  "5x200 --clue 877=au5",
  "30 --closed --clue 400=m13 --clue 401=n15",
  "8 --open --clue 30=d4 --end h8",
])("finds %s", (text) => {
  expect(hasTour(parsePuzzle(text))).toBe(true);
});

test("meets many clues", () => {
  for (const [rows, gap] of [
    [8, 5],
    [8, 9],
    [10, 4],
    [10, 7],
  ]) {
    const { path } = findTour({ rows }, { seed: gap }).tour;
    const clues = path
      .map((square, i) => ({ step: i + 1, square }))
      .filter(({ step }) => step % gap === 2);
    expect(hasTour({ rows, clues })).toBe(true);
  }
});

// Whichever method is first settles a small puzzle, so the slower ones are also tried alone.
test.each([
  [
    "branching on loops",
    (problem, random) => {
      const cover = new Cover(cyclesOf(problem), random, () => {});
      return cover.fill() ? "none" : new Loops(cover, random).branch(Number.POSITIVE_INFINITY);
    },
  ],
  [
    "the likeliest steps",
    (problem, random) => fillLikeliest(problem, random, () => {}, Number.POSITIVE_INFINITY),
  ],
])("the search by %s is exact", (_, method) => {
  const outcomes = { none: 0, tour: 0 };
  fc.assert(
    fc.property(smallPuzzles, fc.nat(), ({ symmetry: _, ...puzzle }, seed) => {
      const problem = checkPuzzle(puzzle);
      fc.pre(!refute(problem) && !!cyclesOf(searchProblem(problem)));
      const outcome = method(searchProblem(problem), new Random(seed));
      if (outcome === "none") expect(plainTours(puzzle)).toEqual([]);
      else if (outcome) validate(new BoardTour(problem.board, outcome), puzzle);
      if (outcome) outcomes[outcome === "none" ? "none" : "tour"]++;
    }),
    { numRuns: 400 },
  );
  expect(Math.min(outcomes.none, outcomes.tour)).toBeGreaterThan(10);
});

test("fitting the stretches between clues gives only tours of the puzzle", () => {
  let fitted = 0;
  fc.assert(
    fc.property(smallPuzzles, fc.nat(), (puzzle, seed) => {
      const problem = checkPuzzle(puzzle);
      const cycles =
        !refute(problem) && cyclesOf(searchProblem({ ...problem, symmetry: undefined }));
      if (!cycles) return;
      const random = new Random(seed);
      const cover = new Cover(cycles, random, () => {});
      const cells = !cycles.isOneRun && !cover.fill() && new Stretches(cover, random).fit(5000);
      if (!cells) return;
      validate(new BoardTour(problem.board, cells), puzzle);
      fitted++;
    }),
    { numRuns: 400 },
  );
  expect(fitted).toBeGreaterThan(3);
});

// Their clues were drawn from real tours.
test.each([
  "16 --clue 5=1,1 --clue 20=10,7 --clue 34=11,0 --clue 36=8,3 --clue 40=8,5 --clue 47=10,2 --clue 65=14,2 --clue 115=5,5 --clue 117=1,5 --clue 121=4,2 --clue 148=2,9 --clue 154=10,9 --clue 170=9,12 --clue 201=12,8 --clue 208=14,13 --clue 213=14,8 --clue 216=8,9 --clue 223=4,14 --clue 235=1,15 --clue 250=6,9",
  "30 --clue 4=5,2 --clue 8=4,1 --clue 156=17,12 --clue 415=13,21 --clue 484=10,29 --clue 703=5,29 --clue 722=0,9 --clue 786=11,4 --clue 864=28,3",
])("finds a tour through the many clues of %s", (text) => {
  const puzzle = parsePuzzle(text);
  validate(findTour(puzzle).tour, puzzle);
});

test.each(["5000", "900 --leaper zebra"])("%s is given up at once in 20 MB", (text) => {
  const { status, reason } = findTour(parsePuzzle(text), { budget: { bytes: 20e6 } });
  expect([status, reason.spent, reason.details.numbers]).toEqual([
    "gave-up",
    "bytes",
    { budget: 20e6 },
  ]);
});

test("a prefix is completed, or shown to be a dead end", () => {
  expect(hasTour(parsePuzzle("8 --prefix d4 e6 c5 e4 d6"))).toBe(true);
  expect(findTour(parsePuzzle("5 --prefix a5 b3 d2 c4")).status).toBe("impossible");
});

test.each(["8", "3x100", "4x100", "100 --closed", "10 --leaper zebra"])(
  "a seed picks the tour of %s",
  (text) => {
    const cellsOf = (options) => findTour(parsePuzzle(text), options).tour.cells.join();
    expect(cellsOf({})).toBe(cellsOf({ seed: 0 }));
    expect(cellsOf({ seed: 5 })).toBe(cellsOf({ seed: 5 }));
    expect(new Set(range(0, 4).map((seed) => cellsOf({ seed }))).size).toBe(5);
  },
);

test("a cycle starts on the first square, as it is listed", () => {
  expect(findTour({ rows: 61, holes: [[30, 30]], kind: "closed" }).tour.path[0]).toEqual([0, 0]);
});

test.each([
  [{ placements: 10 }, "raise budget.placements"],
  [{ seconds: 0 }, "raise budget.seconds"],
])("gives up past %j, and says what it tried", (budget, remedy) => {
  const { status, reason } = findTour({ rows: 30, leaper: "zebra" }, { budget });
  expect([status, reason.code, reason.spent]).toEqual([
    "gave-up",
    "BUDGET_SPENT",
    ...Object.keys(budget),
  ]);
  expect(reason.message).toContain("joining loops");
  expect(reason.message).toContain(remedy);
});

test("refuses a bad seed, and a search past its limit", () => {
  expect(() => findTour({ rows: 3 }, { seed: 0.5 })).toThrow("a seed is a whole number");
  expect(() => findTour({ rows: 2, cols: LIMITS.searchSquares, leaper: "wazir" })).toThrow(
    refusal("PAST_LIMIT", "find needs the knight"),
  );
});

describe("knights-tour find", () => {
  test("prints the library's tour", async () => {
    const { status, stdout, stderr } = await run("find 30x31 --closed --seed 3 --format json");
    expect([status, stderr]).toEqual([0, ""]);
    const puzzle = { rows: 30, cols: 31, kind: "closed" };
    validate(JSON.parse(stdout), puzzle);
    expect(JSON.parse(stdout)).toEqual(findTour(puzzle, { seed: 3 }).tour.toJSON());
  });

  test("exits 1 with a proof, and 3 on giving up", async () => {
    expect(await run("find 3")).toEqual({
      status: 1,
      stdout: "",
      stderr: "knights-tour: impossible: no moves lead from a3 to b2\n",
    });
    const { status, stdout } = await run("find 30 --leaper zebra --max-placements 1 --format json");
    expect(status).toBe(3);
    expect(JSON.parse(stdout)).toMatchObject({
      status: "gave-up",
      reason: { code: "BUDGET_SPENT", spent: "placements" },
    });
  });
});

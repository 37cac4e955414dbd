import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkTour,
  checkTours,
  findTour,
  formatTour,
  formatVerdict,
  parseTours,
  tourAt,
  tours,
} from "../src/index.js";
import { plainTours } from "./plain.js";
import { smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";
import { validate } from "./validate.js";

const CLASSIC = readFileSync(new URL("fixtures/classic-5x5.txt", import.meta.url), "utf8");
const GRID = " 1  4  7 10\n12  9  2  5\n 3  6 11  8";
const LIST = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";

describe("the first fault", () => {
  // biome-ignore format: a table
  test.each([
    [" 1  4  7 10\n12  9  5  2\n 3  6 11  8", {}, "ILLEGAL_MOVE", 2, [1, 3], 2, 11],
    [GRID.replace(" 9", " 4"), {}, "REPEATED_STEP", 4, [1, 1], 2, 5],
    [GRID.replace(" 4", " 9"), {}, "MISSING_STEP", 4, [1, 1], 2, 5],
    [GRID.replace("12", "21"), {}, "MISSING_STEP", 12, [1, 0], 2, 1],
    ['{"rows":3,"path":[[0,0],[1,2],[null,0]]}', {}, "UNREADABLE", 3, undefined, 1, 31],
    [GRID.replace("  5", ""), {}, "RAGGED_ROWS", 5, undefined, 2, 1],
    [GRID, { rows: 4, cols: 3 }, "WRONG_BOARD", 1, undefined, 1, 2],
    [GRID, { kind: "closed" }, "WRONG_KIND", 12, [1, 0], 2, 1],
    [GRID, { end: "d1" }, "BROKEN_CLUE", 8, [2, 3], 3, 11],
    [GRID, { start: "d1" }, "BROKEN_CLUE", 1, [0, 0], 1, 2],
    [GRID, { leaper: "camel" }, "ILLEGAL_MOVE", 2, [1, 2], 2, 8],
    [GRID, { rows: 3, cols: 4, holes: ["b3"] }, "OFF_BOARD", 4, [0, 1], 1, 5],
    [LIST, { rows: 3 }, "OFF_BOARD", 5, undefined, 1, 13],
    [LIST, { rows: 4 }, "UNFINISHED", 13, [2, 0], 1, 34],
    ["a3 c2 a1\r\nb3 a1", {}, "REPEATED_SQUARE", 5, [2, 0], 2, 4],
    ["a1 b3 d2 b1 a3 c2 a1", {}, "REPEATED_SQUARE", 7, [2, 0], 1, 19],
    ["a3-c2 c2-a1 a1-b3 c1-d3", {}, "ILLEGAL_MOVE", 5, undefined, 1, 19],
    ["(0,0) (1,2) (-1,3)", {}, "OFF_BOARD", 3, undefined, 1, 13],
    ['{"rows":3,"path":[[0,0],[1,2],[1,1]]}', {}, "ILLEGAL_MOVE", 3, [1, 1], 1, 31],
  ])("%j %j is %s", (text, puzzle, code, step, square, line, column) => {
    const { problem } = checkTour(text, { puzzle });
    const words = { message: expect.any(String), details: expect.any(Object) };
    expect(problem).toEqual({ code, step, square, line, column, ...words });
  });

  // biome-ignore format: a table
  test.each([
    ["a1 b3 c3", {}, [[0, 2], [0, 1]], [3, 2], {}],
    [LIST.replace("a2", "b3"), {}, [[0, 1], [1, 0]], [12, 4], { unvisited: 1 }],
    [LIST, { rows: 3 }, [[1, 3]], [5], { rows: 3, cols: 3 }],
    [LIST.slice(0, -3), {}, [[2, 2], [1, 0]], [11], { visited: 11, unvisited: 1 }],
    [GRID.replace("12", "21"), {}, [[1, 0]], [12], { written: 21 }],
    [GRID.replace(" 9", " 4"), {}, [[0, 1], [1, 1]], [4], {}],
    [GRID.replace("  5", ""), {}, [], [5], { row: 2, length: 3, cols: 4 }],
    [GRID, { rows: 5 }, [], [], { rows: 3, cols: 4, puzzleRows: 5, puzzleCols: 5 }],
    [GRID, { kind: "closed" }, [[1, 0]], [12], {}],
    [GRID, { end: "d1" }, [[2, 3]], [8, 12], {}],
    [GRID, { start: "d1" }, [[0, 0], [2, 3]], [1], {}],
  ])("%j %j has details", (text, puzzle, squares, steps, numbers) => {
    expect(checkTour(text, { puzzle }).problem.details).toEqual({ squares, steps, numbers });
  });

  test.each([
    ["(0,0) (1,2) (-1, 4)", { rows: 5 }, "step 3, (-1, 4), is off the 5x5 board"],
    [
      "[0,0] [1,2] [2,2]",
      { rows: 5 },
      "step 3, [2,2] = c3, is not one knight's move from [1,2] = c4",
    ],
    [
      GRID,
      { start: "a1" },
      "should be a1 in this puzzle; it would be right with the board turned upside down",
    ],
    [
      formatTour(tourAt({ rows: 5, start: "c5" }, 1)),
      { start: "a3" },
      "right with rows and columns swapped",
    ],
    [
      GRID.replace("12", " 0"),
      { rows: 3, cols: 4, start: "a3" },
      "stops after 11 of 12 squares, at c1; never visited: a2",
    ],
    ["0 3 0 0\n0 0 1 0\n2 0 0 0", { rows: 3, cols: 4, start: "a3" }, "stops after 4 of 12"],
  ])("of %j in %j helps to find the bug", (text, puzzle, words) => {
    expect(checkTour(text, { puzzle }).problem.message).toContain(words);
  });

  test("is drawn, in the text's own numbers", () => {
    expect(formatVerdict(checkTour("0 3 6\n5 8 1\n2 7 4")).split("\n")).toEqual([
      "Wrong at line 2, column 3: step 9 (written 8), b2, is not one knight's move from b1.",
      "",
      "3 | 0  3  6",
      "2 | 5 [8] 1",
      "1 | 2 (7) 4",
      "    a  b  c",
    ]);
  });

  test("on a large board is drawn with its surroundings alone", () => {
    const { rows, path } = findTour({ rows: 60 }).tour;
    const { drawing } = checkTour({ rows, path: path.with(2000, path[2002]) });
    expect(drawing.split("\n")).toHaveLength(17);
    expect(drawing).toContain("[2001]");
  });
});

test("a path is right exactly when the validator says so", () => {
  fc.assert(
    fc.property(smallPuzzles, fc.nat(), fc.nat(), (puzzle, i, j) => {
      const [path] = plainTours({ ...puzzle, kind: "any", start: undefined, end: undefined });
      fc.pre(path !== undefined);
      const [x, y] = [i % path.length, j % path.length];
      for (const tried of [path, path.with(x, path[y]).with(y, path[x])]) {
        const { valid } = checkTour({ ...puzzle, path: tried }, { puzzle });
        const judged = expect(() => validate({ path: tried }, puzzle));
        (valid ? judged.not : judged).toThrow();
      }
    }),
  );
});

describe("a right tour", () => {
  test("has its number in the puzzle, and its address in the gallery", () => {
    const tour = tourAt({ rows: 5, start: "c3" }, 2);
    const index = [...tours({ rows: 5 })].findIndex(({ path }) => `${path}` === `${tour.path}`);
    expect(checkTour(formatTour(tour), { puzzle: { start: "c3" } })).toMatchObject({
      number: 2n,
      gallery: `/tours/${index + 1}/`,
    });
    expect(checkTour(tourAt({ rows: 5, cols: 6 }, 777))).toMatchObject({
      number: 777n,
      gallery: undefined,
    });
  });

  test("goes without a number that is dear or unwanted", () => {
    const { tour } = findTour({ rows: 8 });
    expect(checkTour(tour)).toMatchObject({ valid: true, number: undefined });
    expect(checkTour(GRID, { number: false }).number).toBeUndefined();
    const large = findTour({ rows: 30 }).tour;
    expect(() => checkTour(large, { number: true })).toThrow(refusal("PAST_LIMIT"));
  });

  test("has its symmetries and equal sums", () => {
    // Beverley's tour of 1848, whose rows and columns all make 260.
    const beverley = `1 30 47 52 5 28 43 54; 48 51 2 29 44 53 6 27; 31 46 49 4 25 8 55 42;
      50 3 32 45 56 41 26 7; 33 62 15 20 9 24 39 58; 16 19 34 61 40 57 10 23;
      63 14 17 36 21 12 59 38; 18 35 64 13 60 37 22 11`;
    expect(checkTour(beverley)).toMatchObject({ rowSum: 260, colSum: 260, symmetries: [] });
    expect(checkTour(GRID)).toMatchObject({ valid: true, rowSum: undefined, colSum: undefined });
    expect(checkTour("1 4 7\n6 # 2\n3 8 5").symmetries).toHaveLength(7);
  });
});

describe("an unfinished tour", () => {
  test("is finished where it can be", () => {
    const puzzle = { rows: 8, kind: "closed" };
    const { finish } = checkTour("a1 b3 c5", { puzzle });
    validate(finish.tour, { ...puzzle, prefix: ["a1", "b3", "c5"] });
    expect(checkTour("a1 b3 c5", { puzzle, finish: false }).finish).toBeUndefined();
  });

  test("is told where it cannot be", () => {
    expect(checkTour("b1 c3", { puzzle: { rows: 5 } }).finish.status).toBe("impossible");
  });

  test("is wrong at a step that takes the square of a later clue", () => {
    const { problem, finish } = checkTour("a1 b3 c5", { puzzle: { rows: 8, end: "b3" } });
    expect([problem.message, finish]).toEqual([
      "step 2, b3, comes too early: the puzzle needs it for step 64",
      undefined,
    ]);
  });
});

describe("a text of many", () => {
  const puzzle = { rows: 5, start: "a5" };
  test("the classic printout is complete", () => {
    const { verdicts, ...report } = checkTours(CLASSIC, { puzzle });
    expect(report).toEqual({ valid: true, repeats: [], total: 304n, missing: 0n });
    expect(verdicts[303]).toMatchObject({ number: 304n, line: 303 * 7 + 2 });
    expect(checkTours(CLASSIC).missing).toBe(1728n - 304n);
  });

  test("repeats and wrong tours leave tours missing", () => {
    const all = CLASSIC.split("\n\n");
    const text = all.with(9, all[2]).with(20, all[20].replace("25", "26")).join("\n\n");
    const report = checkTours(text, { puzzle });
    expect(report).toMatchObject({ valid: false, repeats: [{ index: 9, sameAs: 2 }], missing: 2n });
  });

  test("missing tours are shown by the first, and the steps that they share", () => {
    const text = CLASSIC.split("\n\n").toSpliced(200, 2).join("\n\n");
    const [first, second] = [201, 202].map((number) => tourAt(puzzle, number).toJSON());
    const shared = first.path.findIndex((square, i) => `${square}` !== `${second.path[i]}`);
    expect(JSON.parse(JSON.stringify(checkTours(text, { puzzle })))).toMatchObject({
      missing: "2",
      firstMissing: { number: "201", tour: first },
      missingPrefix: first.path.slice(0, shared),
      verdicts: expect.arrayContaining([expect.objectContaining({ number: "1" })]),
    });
  });

  test("a cycle started elsewhere is a repeat, where the puzzle asks for cycles", () => {
    const ring = { rows: 3, holes: ["b2"] };
    const text = [...tours(ring)].map((tour) => formatTour(tour)).join("\n\n");
    expect(checkTours(text, { puzzle: ring })).toMatchObject({ repeats: [], total: 16n });
    const cycles = checkTours(text, { puzzle: { ...ring, kind: "closed" } });
    expect([cycles.repeats.length, cycles.total, cycles.missing]).toEqual([14, 2n, 0n]);
  });

  test("tours of several boards have no total", () => {
    const report = checkTours(`${GRID}\n\n${formatTour(tourAt({ rows: 5 }, 1))}`);
    expect([report.valid, report.total]).toEqual([true, undefined]);
  });
});

test("a parsed tour is checked as it was read, or held to a puzzle", () => {
  const [parsed] = parseTours("1 4 7\n6 . 2\n3 8 5");
  expect(formatTour(parsed, "algebraic")).toBe("a3 c2 a1 b3 c1 a2 c3 b1");
  expect(formatVerdict(checkTour(parsed))).toMatch(/^Squares with no step are read as holes: b2\./);
  expect(checkTour(parsed, { puzzle: { rows: 3 } })).toMatchObject({
    notes: [],
    problem: { code: "UNFINISHED" },
  });
  expect(checkTour(parsed, { puzzle: { rows: 4 } }).problem.code).toBe("WRONG_BOARD");
});

test("bad arguments are named", () => {
  expect(() => checkTour(CLASSIC)).toThrow(refusal("AMBIGUOUS_TEXT", "304 tours"));
  expect(() => checkTour(GRID, { firstStep: 2 })).toThrow(refusal("BAD_OPTION", "firstStep"));
  expect(() => checkTour(GRID, { puzzle: { closed: true } })).toThrow(
    refusal("BAD_PUZZLE", "closed"),
  );
  for (const read of [parseTours, checkTour, checkTours]) {
    expect(() => read(GRID, { puzle: { rows: 5 } })).toThrow(refusal("BAD_OPTION", "puzle"));
  }
  expect(() => parseTours(GRID, { finish: true })).toThrow(refusal("BAD_OPTION", "finish"));
  expect(() => checkTour(null)).toThrow(refusal("BAD_TOUR"));
  expect(() => checkTours(7)).toThrow(refusal("BAD_OPTION", "text"));
});

test("a verdict that has been through JSON has the same words, and a tampered one is refused", () => {
  for (const text of ["1 4 7 10\n12 9 2 5\n3 6 11 8", "a1 b3 c3", "a1 b3 c5"]) {
    const verdict = checkTour(text);
    expect(formatVerdict(JSON.parse(JSON.stringify(verdict)))).toBe(formatVerdict(verdict));
    const needed = verdict.valid ? ["tour", "symmetries"] : ["problem", "drawing"];
    for (const field of [...needed, "notes"]) {
      for (const value of [null, 5, {}, [Symbol()]]) {
        expect(() => formatVerdict({ ...verdict, [field]: value })).toThrow(
          expect.objectContaining({ name: "TourError" }),
        );
      }
    }
  }
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkTour, checkTours, findTour, formatSquare, parseTours } from "../src/index.js";
import {
  DECORATIONS,
  GRIDS,
  gridOf,
  IN_BANDS,
  LISTS,
  PROGRAMS,
  REFUSED,
  textOf,
  UNPLAIN,
} from "./layouts.js";
import { refusal } from "./refusal.js";
import { validate } from "./validate.js";

const QUICK = { number: false, finish: false, missing: false };
const BOARDS = [
  [4, 5],
  [5, 5],
  [7, 4],
  [6, 6],
].map(([rows, cols]) => [1, 2, 3].map((seed) => findTour({ rows, cols }, { seed }).tour.toJSON()));
const [TOUR] = BOARDS[1];
const namesOf = ({ rows, path }) => path.map((square) => formatSquare(square, rows));
const listed = (print) => (tour) => textOf(print(namesOf(tour), tour.path, gridOf(tour)));
const gridded = (print) => (tour) => textOf(print(gridOf(tour)));
const aligned = gridded(GRIDS.aligned);
const read = (text, options = {}) =>
  checkTours(text, { ...QUICK, ...options }).verdicts.map(
    ({ tour, problem }) => tour?.toJSON() ?? problem.code,
  );

/** Two neighbouring steps swapped. That puts two squares of one colour together, so it is no tour. */
function swapped(tour, at) {
  const { path } = tour;
  const i = at % (path.length - 1);
  const wrong = { ...tour, path: path.toSpliced(i, 2, path[i + 1], path[i]) };
  expect(() => validate(wrong, tour)).toThrow();
  return wrong;
}

test.each(Object.entries(UNPLAIN))("%s", (_, printer) => {
  const print = listed(printer);
  for (const [first, second, third] of BOARDS.slice(0, 3)) {
    const { rows, cols } = first;
    expect(read(print(first), { puzzle: { rows, cols } }), print(first)).toEqual([first]);
    const text = [first, swapped(second, 9), third].map(print).join("\n\nNext:\n");
    expect(read(text), text).toEqual([first, "ILLEGAL_MOVE", third]);
  }
});

/** The verdicts of a text, or the code of its refusal. */
function outcome(text) {
  try {
    return read(text);
  } catch (error) {
    return error.code;
  }
}

test.each(Object.entries(PROGRAMS))("a program prints %s", (_, printer) => {
  const print = listed(printer);
  for (const [first, second] of BOARDS) {
    const verdicts = outcome(print(first));
    expect(verdicts, print(first)).toContainEqual(first);
    expect(verdicts, print(first)).not.toContainEqual(expect.any(String));
    const wrong = print(swapped(second, 9));
    expect([outcome(wrong)].flat(), wrong).not.toContainEqual(expect.any(Object));
  }
});

const CHESSBOARD = findTour({ rows: 8, kind: "open" }, { seed: 1 }).tour.toJSON();

test.each(Object.entries(REFUSED))("%s: refused, with the cause", (_, [printer, cause]) => {
  const text = listed(printer)(CHESSBOARD);
  for (const puzzle of [undefined, { rows: 8 }]) {
    expect(() => read(text, { puzzle }), text).toThrow(cause);
  }
});

test("right and wrong tours keep their verdicts in any decoration", () => {
  const printers = [
    ...["aligned", "unaligned", "from 0", "double spaced", "Java rows", "Unicode box"].map((name) =>
      gridded(GRIDS[name]),
    ),
    ...["spaces", "one a line", "sentences", "Python pairs"].map((name) => listed(LISTS[name])),
    ...["cells", "flat grid", "table of moves", "pair then name"].map((name) =>
      listed(UNPLAIN[name]),
    ),
  ];
  const decorations = fc.array(fc.constantFrom(...Object.values(DECORATIONS)), { maxLength: 2 });
  const entry = fc.record({ seed: fc.nat(2), swap: fc.option(fc.nat(), { freq: 2 }), decorations });
  const entries = fc.array(entry, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(
      fc.constantFrom(...BOARDS),
      fc.constantFrom(...printers),
      entries,
      (tours, print, all) => {
        const parts = all.flatMap(({ seed, swap, decorations }) => [
          ...decorations.map((decorate) => decorate(gridOf(tours[seed]))),
          `Result:\n${print(swap === null ? tours[seed] : swapped(tours[seed], swap))}`,
        ]);
        const text = parts.join("\n\n");
        expect(read(text), text).toEqual(
          all.map(({ seed, swap }) => (swap === null ? tours[seed] : "ILLEGAL_MOVE")),
        );
      },
    ),
    { numRuns: 150 },
  );
});

test.each([
  ["its first row dropped", (grid) => grid.slice(1), "MISSING_STEP"],
  ["a middle row dropped", (grid) => grid.toSpliced(3, 1), "MISSING_STEP"],
  ["its last row twice", (grid) => [...grid, grid[7]], "REPEATED_STEP"],
  ["its first row again at its end", (grid) => [...grid, grid[0]], "REPEATED_STEP"],
  ["a row that counts", (grid) => grid.toSpliced(4, 0, [1, 2, 3, 4, 5, 6, 7, 8]), "REPEATED_STEP"],
])("a grid with %s is wrong, alone or among right ones", (_, change, code) => {
  for (const name of ["aligned", "unaligned", "from 0", "padded CSV", "Python", "Unicode box"]) {
    const grid = gridOf(CHESSBOARD);
    const [right, wrong] = [grid, change(grid)].map((rows) => textOf(GRIDS[name](rows)));
    expect(read(wrong), wrong).toEqual([code]);
    expect(read([right, wrong, right].join("\n\n\n"))).toEqual([CHESSBOARD, code, CHESSBOARD]);
  }
});

describe("grids side by side", () => {
  const abreast = (texts, gutter) =>
    texts[0]
      .split("\n")
      .map((_, i) => texts.map((text) => text.split("\n")[i]).join(gutter))
      .join("\n");
  test.each([
    ["aligned", "     "],
    ["unaligned", " | "],
    ["padded CSV", ",,"],
    ["ASCII box with labels", "   "],
    ["ranks on both sides", "     "],
  ])("%s", (name, gutter) => {
    for (const [first, second, third] of BOARDS) {
      const band = abreast([first, swapped(second, 3), third].map(gridded(GRIDS[name])), gutter);
      const verdicts = [first, "ILLEGAL_MOVE", third];
      expect(read(`${band}\n\n${band}`), band).toEqual([...verdicts, ...verdicts]);
    }
  });

  test("of different widths", () => {
    const tours = [TOUR, findTour({ rows: 5, cols: 7 }).tour.toJSON()];
    expect(read(abreast(tours.map(aligned), "      "))).toEqual(tours);
  });
});

test.each([16, 20, 30])("a grid of %i columns is read from its bands", (rows) => {
  const tour = findTour({ rows }).tour.toJSON();
  for (const print of IN_BANDS.map(gridded)) {
    expect(read(print(tour)), print(tour)).toEqual([tour]);
    expect(read(print(swapped(tour, 99)))).toEqual(["ILLEGAL_MOVE"]);
  }
});

test("a starting board is passed over, and a board that got no further is not", () => {
  for (const blank of [0, -1, "."]) {
    const start = aligned(TOUR).replace(/\d+/g, (n) => (n === "1" ? n : blank));
    for (const gap of ["\n", "\n\n"]) expect(read(start + gap + aligned(TOUR))).toEqual([TOUR]);
    expect(read(`${aligned(TOUR)}\n\n${start}`, { puzzle: { rows: 5 } })).toEqual([
      TOUR,
      "UNFINISHED",
    ]);
  }
});

test("a short last column leaves holes", () => {
  const tour = findTour({ rows: 5, cols: 6, holes: ["f1", "f2"] }).tour.toJSON();
  expect(read(gridded(GRIDS.unaligned)(tour).replace(/ 0$/gm, ""), { inferHoles: true })).toEqual([
    tour,
  ]);
});

test("pairs are a column and a row where only that fits the board", () => {
  const [tour] = BOARDS[0];
  const text = tour.path.map(([row, col]) => `(${col},${row})`).join(" ");
  expect(read(text, { puzzle: { rows: 4, cols: 5 } })).toEqual([tour]);
});

test("a verdict names a reading that is not plain, and the data that it passed over", () => {
  const cells = listed(UNPLAIN.cells)(TOUR);
  expect(checkTour(`Input\n5 5 0\n${cells}\n118,402`, QUICK)).toMatchObject({
    readAs: "cells",
    line: 3,
    notes: [
      expect.stringMatching(/cells.*0 is the top left.*5/),
      expect.stringMatching(/lines 2, 4\./),
    ],
  });
  for (const [name, note] of [
    ["bands with titles", /bands of columns/],
    ["table of bare moves", /read from place 2 and 4/],
    ["a dictionary sorted by name", /order of their numbers/],
  ]) {
    expect(checkTour(listed(PROGRAMS[name] ?? UNPLAIN[name])(TOUR), QUICK).notes.join()).toMatch(
      note,
    );
  }
  expect(checkTour(`Tour 1\n${aligned(TOUR)}`, QUICK)).toMatchObject({ readAs: "grid", notes: [] });
});

test("a scrambled tour is never passed over", () => {
  const scrambled = { ...TOUR, path: TOUR.path.map((_, i) => TOUR.path[(i * 2) % 25]) };
  for (const print of [aligned, listed(LISTS.spaces), listed(UNPLAIN["flat grid"])]) {
    expect(read([scrambled, TOUR].map(print).join("\n\n"))).toEqual(["ILLEGAL_MOVE", TOUR]);
  }
});

test("reading answers to the budget", () => {
  const budget = { seconds: 0 };
  for (const text of ["a1 b3 ", "1 2\n", "(0,0) ", "word "].map((unit) => unit.repeat(10_000))) {
    expect(() => parseTours(text, { budget })).toThrow(refusal("BUDGET_SPENT"));
  }
});

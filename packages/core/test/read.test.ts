import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  checkTour,
  checkTours,
  findTour,
  formatSquare,
  formatTour,
  LIMITS,
  parseTours,
  TourError,
  tours,
} from "../src/index.js";
import { GRIDS, gridOf, HOLED_GRIDS, LISTS, textOf } from "./layouts.js";
import { plainTours } from "./plain.js";
import { smallPuzzles } from "./puzzles.js";
import { validate } from "./validate.js";

const found = new Map();
const find = (puzzle, seed = 0) => {
  const key = JSON.stringify([puzzle, seed]);
  if (!found.has(key)) found.set(key, findTour(puzzle, { seed }).tour.toJSON());
  return found.get(key);
};
const SAMPLES = [
  { rows: 3, cols: 4 },
  { rows: 4, cols: 3 },
  { rows: 5 },
  { rows: 7, cols: 4 },
  { rows: 8, cols: 12 },
];
const namesOf = ({ rows, path }) => path.map((square) => formatSquare(square, rows));
const PRINTERS = [
  ...Object.entries(GRIDS).map(([name, print]) => [name, (tour) => textOf(print(gridOf(tour)))]),
  ...Object.entries(LISTS).map(([name, print]) => [
    name,
    (tour) => textOf(print(namesOf(tour), tour.path)),
  ]),
];
const QUICK = { number: false, finish: false, missing: false };
const read = (text, options = {}) =>
  checkTours(text, { ...QUICK, ...options }).verdicts.map(
    ({ tour, problem }) => tour?.toJSON() ?? problem,
  );
const errorOf = (text, options = {}) => {
  try {
    return read(text, options);
  } catch (error) {
    return `${error.code}: ${error.message}`;
  }
};

test.each(PRINTERS)("%s: right and wrong tours are read, alone or many", (_, print) => {
  for (const puzzle of SAMPLES) {
    const tour = find(puzzle, 1);
    expect(read(print(tour)), print(tour)).toEqual([tour]);
    expect(read(print(tour), { puzzle }), print(tour)).toEqual([tour]);
  }
  const many = [1, 2, 2, 3].map((seed) => find({ rows: 5, cols: 6 }, seed));
  const headed = many.map((tour, i) => `Solution ${i + 1}:\n${print(tour)}`).join("\n");
  expect(read(headed), headed).toEqual(many);
  expect(read(many.map(print).join("\n\n"))).toEqual(many);
  const { path } = many[0];
  const wrong = print({ ...many[0], path: path.toSpliced(9, 2, path[10], path[9]) });
  expect(read(wrong), wrong).toMatchObject([{ code: "ILLEGAL_MOVE", step: 10 }]);
});

test("a swap of two steps passes only if the result is a tour", () => {
  // A swap can make 2,0;1,0, which is how a spreadsheet writes two numbers.
  const printers = PRINTERS.filter(([name]) => name !== "bare pairs, semicolons");
  const choices = [printers, SAMPLES.slice(2, 4)].map((all) => fc.constantFrom(...all));
  // The first step stays, since a 0 that is moved can leave a tour of the other squares.
  const steps = fc.integer({ min: 1, max: 24 });
  fc.assert(
    fc.property(...choices, steps, steps, ([, print], puzzle, x, y) => {
      const tour = find(puzzle, 1);
      const swapped = { ...tour, path: tour.path.with(x, tour.path[y]).with(y, tour.path[x]) };
      const [result] = read(print(swapped));
      expect(result.code ?? "ILLEGAL_MOVE").toBe("ILLEGAL_MOVE");
      const judged = expect(() => validate(swapped, puzzle));
      (result.code ? judged : judged.not).toThrow();
    }),
    { numRuns: 200 },
  );
});

test.each(Object.entries(HOLED_GRIDS))("holes %s are given, and not guessed", (name, print) => {
  for (const puzzle of [
    { rows: 4, holes: ["a1", "a4", "d1", "d4"] },
    { rows: 6, holes: ["a6", "b6", "c3", "f1"] },
  ]) {
    const tour = find(puzzle);
    const text = textOf(print(gridOf(tour)));
    if (name === 'marked "#"') expect(read(text), text).toEqual([tour]);
    else expect(errorOf(text), text).toMatch(/^AMBIGUOUS_TEXT.*stops after.*4 holes.*inferHoles/);
    expect(read(text, { inferHoles: true }), text).toEqual([tour]);
    expect(parseTours(text)).toMatchObject([{ holes: tour.holes, path: tour.path }]);
    expect(checkTour(text, { ...QUICK, puzzle })).toMatchObject({ valid: true, notes: [] });
    expect(read(text, { puzzle: { rows: puzzle.rows } })).toMatchObject([{ code: "UNFINISHED" }]);
  }
});

describe("many tours", () => {
  const many = [...tours({ rows: 5, start: "a5" })].slice(0, 30).map((tour) => tour.toJSON());
  const grids = many.map((tour) => formatTour(tour));
  test.each([
    ["nothing between", grids.join("\n")],
    ["rules between", grids.join("\n----------\n")],
    ["bare numbers above", grids.map((grid, i) => `${i + 1}\n${grid}`).join("\n\n")],
    ["a list of grids", JSON.stringify(many.map(gridOf))],
    ["a list of lists of pairs", JSON.stringify(many.map(({ path }) => path))],
    ["a list of lists of names", JSON.stringify(many.map(namesOf))],
    ["a nested list a line", many.map((tour) => JSON.stringify(gridOf(tour))).join("\n")],
    ["pairs, a tour a line", many.map(({ path }) => `(${path.join(") (")})`).join("\n")],
    ["numbered lines", many.map((tour, i) => `Tour ${i + 1}: ${namesOf(tour)}`).join("\n")],
    ["a square a line", many.flatMap(namesOf).join("\n")],
    ["an indented array of our JSON", JSON.stringify(many, null, 2)],
  ])("%s", (_, text) => expect(read(text)).toEqual(many));

  test("grids three wide are not taken for numbered pairs", () => {
    const narrow = [...tours({ rows: 4, cols: 3, holes: ["b4", "b3", "a2", "c2", "a1", "c1"] })];
    const text = narrow.map((tour) => formatTour(tour)).join("\n\n");
    expect(read(text, { inferHoles: true })).toEqual(narrow.map((tour) => tour.toJSON()));
  });

  test.each([
    ["grids", (tour) => `${formatTour(tour)}\r\n`.replaceAll(/\r?\n/g, "\r\n")],
    ["grids side by side", (tour) => `${formatTour(tour).replace(/.+/g, "$&     $&")}\n\n`, 2],
    ["lists on one line", ({ path }) => `${JSON.stringify(path)}, `],
  ])("%s keep their verdicts and lines in a text that is read in parts", (_, print, copies = 1) => {
    const all = Array.from({ length: 900 / copies }, (_, i) => many[i % many.length]);
    const { verdicts } = checkTours(all.map(print).join(""), QUICK);
    const height = print(many[0]).split("\n").length - 1;
    expect(verdicts.map(({ tour, line }) => `${line} ${tour?.path}`)).toEqual(
      all.flatMap(({ path }, i) => Array(copies).fill(`${1 + i * height} ${path}`)),
    );
  });

  test("a wrong one does not disturb its neighbours", () => {
    const lines = many.slice(0, 3).map(namesOf);
    const text = lines.with(1, lines[1].slice(0, 9)).join("\n");
    expect(read(text)).toMatchObject([many[0], { code: "UNFINISHED", line: 2 }, many[2]]);
  });
});

test.each(["grid", "classic", "algebraic", "json"])(
  "%s round-trips, given its puzzle",
  (format) => {
    fc.assert(
      fc.property(smallPuzzles, (puzzle) => {
        const paths = plainTours(puzzle).slice(0, 4);
        fc.pre(paths.length > 0);
        const text = paths
          .map((path, i) => formatTour({ ...puzzle, path }, format, { number: i + 1 }))
          .join(format === "grid" || format === "classic" ? "\n\n" : "\n");
        expect(
          read(text, { puzzle }).map((tour) => tour.path ?? tour),
          text,
        ).toEqual(paths);
      }),
      { numRuns: 50 },
    );
  },
);

test("files of several letters are not taken for pieces or words", () => {
  const tour = find({ rows: 3, cols: 750 });
  const names = namesOf(tour);
  for (const text of [
    names.join(" ").toUpperCase(),
    `N${names.join("\nN")}`,
    formatTour(tour, "classic"),
  ]) {
    expect(read(text)).toEqual([tour]);
  }
});

test("a closed tour may repeat its first square, and an open one may not", () => {
  for (const kind of ["closed", "open"]) {
    const tour = find({ rows: 6, kind });
    const names = namesOf(tour);
    const expected = kind === "closed" ? tour : { code: "ILLEGAL_MOVE", step: 37 };
    expect(read(textOf(LISTS.wrapped([...names, names[0]])))).toMatchObject([expected]);
    expect(read(LISTS.UCI([...names, names[0]]))).toMatchObject([expected]);
  }
});

describe("text with several readings", () => {
  const RING = "1 4 7\n6 0 2\n3 8 5";
  test("a single 0 that is no first step", () => {
    expect(errorOf(RING)).toMatch(/^AMBIGUOUS_TEXT: lines 1 to 3.*8 of 9.*hole.*firstStep/);
    expect(read(RING, { inferHoles: true })).toMatchObject([{ holes: [[1, 1]] }]);
    expect(read(RING, { puzzle: { rows: 3, holes: ["b2"] } })).toMatchObject([{ closed: true }]);
    expect(read(RING, { firstStep: 0 })).toMatchObject([{ code: "ILLEGAL_MOVE", step: 2 }]);
    expect(read(RING, { firstStep: 1, puzzle: { rows: 3 } })).toMatchObject([
      { code: "UNFINISHED" },
    ]);
  });

  test("pairs that touch no edge", () => {
    const [text, puzzle] = ["(1,1) (2,3) (4,4)", { rows: 8 }];
    expect(errorOf(text, { puzzle })).toMatch(/^AMBIGUOUS_TEXT.*from 0 or from 1/);
    expect(parseTours(text, { puzzle, firstStep: 0 })[0].path[0]).toEqual([1, 1]);
    expect(parseTours(text, { puzzle, firstStep: 1 })[0].path[0]).toEqual([0, 0]);
  });

  test("steps that run together", () => {
    expect(errorOf(textOf(GRIDS.aligned(gridOf(find({ rows: 10 })))))).toMatch(
      /^AMBIGUOUS_TEXT: lines 1 to 10: "\d+100" may be steps that run together/,
    );
  });

  test("numbers that make no grid", () => {
    expect(errorOf("11 23 31 12 24 32 13 34")).toMatch(
      /^AMBIGUOUS_TEXT.*row then column.*file then rank/,
    );
    const shuffled = "7 4 1 10 2 9 12 5 8 6 11 3";
    expect(errorOf(`Mine:\n${shuffled}`)).toMatch(
      /^AMBIGUOUS_TEXT: line 2.*would be legal.*cells.*set as/,
    );
    for (const as of ["grid", "cells"]) {
      expect(checkTour(shuffled, { as })).toMatchObject({
        readAs: as,
        problem: { code: "ILLEGAL_MOVE" },
      });
    }
    expect(errorOf(shuffled, { as: "names" })).toMatch(/^BAD_TEXT.*no tour as names/);
    expect(errorOf(shuffled, { as: "indexes" })).toMatch(/^BAD_OPTION.*grid, names, pairs, cells/);
  });
});

test.each([
  "",
  " \n",
  "No solution exists",
  "Found 0 tours",
  "No tour starts on b1",
  "a b c\n. . .",
  "P\0K",
  `7${" ".repeat(999)}2\n${"3 5 9 1\n".repeat(99)}`,
  '{"rows":2,"path":[1,}',
  "0 0 0\n0 0 0\n0 0 0",
  "[[1 404 ... 900 200]\n ...\n [300 600 ... 500 800]]",
])("text %# holds no tour", (text) => expect(errorOf(text)).toMatch(/^BAD_TEXT/));

test("text past a limit is refused", () => {
  expect(errorOf("1".repeat(LIMITS.textCharacters + 1))).toMatch(/^PAST_LIMIT.*characters/);
  expect(errorOf("\n".repeat(LIMITS.textLines))).toMatch(/^PAST_LIMIT.*lines/);
});

test("noise and damaged printouts meet only coded errors, and what passes is a tour", () => {
  const piece = fc.constantFrom(
    ...'0123456789  \n\n\t,;|()[]{}.-#:"xNa',
    "a1",
    "b3",
    "-1",
    "1e+99",
    "Row",
    '"path"',
    "99999999999",
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 });
  const tour = find({ rows: 4, cols: 5 });
  const printouts = [...PRINTERS.map(([, print]) => print(tour)), JSON.stringify(tour)];
  const damaged = fc.tuple(fc.constantFrom(...printouts), edits).map(([text, changes]) =>
    changes.reduce(
      (now, [at, cut, put]) =>
        now
          .split("")
          .toSpliced(at % (now.length + 1), cut, put)
          .join(""),
      text,
    ),
  );
  const texts = fc.oneof(
    damaged,
    fc.string({ unit: piece, maxLength: 40, size: "max" }),
    fc.string({ unit: "binary" }),
  );
  const puzzles = fc.constantFrom(
    undefined,
    undefined,
    { rows: 4, cols: 5 },
    { leaper: "wazir" },
    { rows: 1 },
  );
  fc.assert(
    fc.property(texts, puzzles, (text, puzzle) => {
      try {
        for (const { tour, problem, drawing } of checkTours(text, { ...QUICK, puzzle }).verdicts) {
          if (tour) validate(tour, tour.toJSON());
          else
            expect(`${problem.message} ${problem.column ?? ""} ${drawing}`).not.toMatch(
              /NaN|Infinity|undefined\W/,
            );
        }
      } catch (error) {
        if (!(error instanceof TourError)) throw error;
      }
    }),
    { numRuns: 800 },
  );
});

describe("words and move numbers on a line of data", () => {
  const tour = find({ rows: 5 });
  const rows = gridOf(tour).map((row) => row.join(" "));
  const moves = tour.path.map((square, i) => `${i + 1}. ${square}${i % 6 === 5 ? "\n" : " "}`);

  test.each([
    ["a title before the first row", `Solution: ${rows.join("\n")}`],
    ["rows labelled r1, r2", rows.map((row, i) => `r${i + 1} ${row}`).join("\n")],
    ["colons between steps", rows.join("\n").replaceAll(" ", ":")],
    ["numbered bare pairs", moves.join("")],
  ])("%s", (_, text) => {
    expect(read(text)).toEqual([tour]);
  });

  test("several words in place of a step are named", () => {
    const text = rows.with(3, rows[3].replace(/ \d+/, " <img src=x>")).join("\n");
    expect(errorOf(text)).toMatch(/^AMBIGUOUS_TEXT: lines 1 to 5: "x" may stand for a step/);
  });
});

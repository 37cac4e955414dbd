/** What searches and solvers print that is no finished grid or list. */
import { describe, expect, test } from "vitest";
import { checkTours, findTour, formatSquare, formatTour, parseTours } from "../src/index.js";
import { gridOf } from "./layouts.js";

const QUICK = { number: false, finish: false, missing: false };
const codes = (text, options = {}) =>
  checkTours(text, { ...QUICK, ...options }).verdicts.map(
    ({ problem }) => problem?.code ?? "right",
  );
const refused = (words) =>
  expect.objectContaining({
    code: expect.stringMatching(/TEXT$/),
    message: expect.stringMatching(words),
  });

const puzzle = { rows: 6 };
const TOUR = findTour({ ...puzzle, kind: "closed" }, { seed: 1 }).tour.toJSON();
const gridAfter = (steps, blank) =>
  gridOf(TOUR)
    .map((row) => row.map((n) => (n > steps ? blank : n)).join(" "))
    .join("\n");

test.each([-1, 0, ".", "X", "None", 99])("a search that gave up, with %s for no step", (blank) => {
  for (const steps of blank === 99 ? [34, 20] : [34, 20, 3]) {
    const text = `2 0 6\n60000.4 ms\n${gridAfter(steps, blank)}`;
    expect(() => codes(text)).toThrow(refused(`stops after ${steps} of 36`));
    expect(codes(text, { puzzle })).toEqual(["UNFINISHED"]);
    expect(codes(`${formatTour(TOUR)}\n\n${text}`, { puzzle })).toEqual(["right", "UNFINISHED"]);
  }
});

test.each([
  ["echoed input", "4 1 5\n81234\n92.5\nNo solution", /no tour.*lines 1, 2/],
  ["an echoed start", "Start (0, 0)\nNo solution", /no tour/],
  ["a start alone", "a1", /no tour/],
  ["squares in sentences", "Start: a1\nTried b3, c2\nNo solution", /no tour/],
  ["a SAT model", "SAT\n-101 -102 103 -104 0", /SAT model/],
  ["a count", "1", /no tour/],
  ["counts by start", "304 0 56 0 304\n0 56 0 56 0\n56 0 64 0 56", /no tour/],
  ["distances", "0 3 2 3 2\n3 4 1 2 3\n2 1 4 3 2\n3 2 3 2 3\n2 3 2 3 4", /no tour/],
  ["a magic square", "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1", /would be legal/],
  ["the moves from a square", "From d4: b3 b5 c2 c6 e2 e6 f3 f5", /no tour/],
  ["boards that were undone", `${gridAfter(0, 0)}\n\n`.repeat(3), /every board is all zeros/],
])("%s get no verdict", (_, text, words) => {
  for (const given of [undefined, { rows: 5 }, { rows: 6, start: "a6" }]) {
    expect(() => codes(text, { puzzle: given })).toThrow(refused(words));
  }
});

test("00 may be step 100, so that grid is not called unfinished", () => {
  const text = formatTour(findTour({ rows: 10, kind: "open" }).tour).replace("100", " 00");
  expect(() => codes(text, { puzzle: { rows: 10 } })).toThrow(refused(/"00" may be step 100/));
});

test("parseTours opens a stored grid of any piece, and of one square", () => {
  for (const stored of [
    { rows: 4, leaper: "king" },
    { rows: 6, cols: 5, wrap: "torus" },
    { rows: 1 },
  ]) {
    const { tour } = findTour(stored);
    for (const format of ["grid", "classic", "algebraic"]) {
      expect(parseTours(formatTour(tour, format, { number: 1 }))).toMatchObject([
        { path: tour.path },
      ]);
    }
  }
});

describe("the trace of a search", () => {
  const events = [];
  const visit = (path) => {
    const [row, col] = path.at(-1);
    events.push(["Visit", row, col]);
    const free = Array.from({ length: 12 }, (_, cell) => [2 - (cell >> 2), cell % 4]).filter(
      ([r, c]) =>
        Math.abs((r - row) * (c - col)) === 2 && !path.some(([y, x]) => y === r && x === c),
    );
    if (path.length === 12 || free.some((square) => visit([...path, square]))) return true;
    events.push(["Undo", row, col]);
    return false;
  };
  visit([[1, 0]]);

  test.each([
    ["visits and undos", ([what, row, col]) => `${what} (${row}, ${col})`],
    ["visits alone", ([what, row, col]) => (what === "Visit" ? `Trying (${row},${col})` : [])],
    [
      "names and a word",
      ([what, ...square]) => (what === "Visit" ? formatSquare(square, 3) : "back"),
    ],
  ])("as %s is refused", (_, print) => {
    expect(() => codes(events.flatMap(print).join("\n"))).toThrow(refused(/trace|part of a tour/));
  });
});

describe("a solver's answer", () => {
  const cycle = TOUR.path.map((square, i) => [square, TOUR.path[(i + 1) % 36]]);
  const cellOf = ([row, col]) => row * 6 + col;
  const next = (moves, from) => {
    const cells = Array(36).fill(from - 1);
    for (const [one, other] of moves) cells[cellOf(one)] = cellOf(other) + from;
    return cells;
  };
  const named = (move) => move.map((square) => formatSquare(square, 6));
  const FORMS = [
    ["successors", "a list from 1", (moves) => `x = [${next(moves, 1).join(", ")}];`],
    [
      "successors",
      "a table from 0",
      (moves) =>
        next(moves, 0)
          .join(" ")
          .replace(/((?:\S+ ){6})/g, "$1\n"),
    ],
    [
      "successors",
      "XCSP3",
      (moves) => `<list> x[] </list> <values> ${next(moves, 1).join(" ")} </values>`,
    ],
    ["moves", "facts", (moves) => `Answer: 1\n${moves.map((move) => `move(${move})`).join(" ")}`],
    ["moves", "pairs", (moves) => JSON.stringify(moves)],
    ["moves", "cells", (moves) => moves.map((move) => move.map(cellOf).join(" -> ")).join("\n")],
    [
      "moves",
      "edges",
      (moves) =>
        moves
          .map((move) => named(move).sort().join("-"))
          .sort()
          .join(" "),
    ],
  ];
  // Two moves that exchange their ends cut the cycle in two. One of the new moves may be illegal.
  const twoCycles = cycle
    .with(0, [cycle[0][0], cycle[18][1]])
    .with(18, [cycle[18][0], cycle[0][1]]);

  test.each(FORMS)("as %s, in %s, is read on request", (as, _, print) => {
    const [closed, open] = [cycle, cycle.slice(1)].map((moves) => print(moves.toSorted()));
    expect(() => codes(closed)).toThrow(refused(`set as to "${as}"`));
    expect([codes(closed, { as }), codes(open, { as })]).toEqual([["right"], ["right"]]);
    expect(codes(`${closed}\n\n${formatTour(TOUR)}`)).toEqual(["right"]);

    expect(codes(print(twoCycles.toSorted()), { as })).toEqual([
      expect.stringMatching(/^(REPEATED_SQUARE|ILLEGAL_MOVE)$/),
    ]);
    expect(codes(print(cycle.toSpliced(9, 2).toSorted()), { as })).toEqual(["UNFINISHED"]);
  });

  test("with a move too many is wrong", () => {
    const text = [...cycle, [cycle[5][1], cycle[5][0]]]
      .map((move) => `move(${move})`)
      .sort()
      .join(" ");
    expect(codes(text, { as: "moves" })).not.toContain("right");
  });
});

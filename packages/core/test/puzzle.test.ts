import { describe, expect, test } from "vitest";
import { countTours, findTour, formatPuzzle, LIMITS, tourAt, tours } from "../src/index.js";
import { refusal } from "./refusal.js";

const clue = (step, square) => ({ step, square });

describe("a malformed puzzle is refused by every question, with its cause", () => {
  test.each([
    [{ rows: 0 }, "cannot have 0 rows"],
    [{ rows: 5, cols: 0 }, "cannot have 0 columns"],
    [{ rows: -5 }, "cannot have -5 rows"],
    [{ rows: 2.5 }, "cannot have 2.5 rows"],
    [{ rows: Number.NaN }, "cannot have NaN rows"],
    [{ rows: "5" }, 'cannot have "5" rows'],
    [{ cols: 5 }, "cannot have undefined rows"],
    [{ rows: 1, cols: 2, holes: ["a1", "b1"] }, "every square of the 1x2 board is a hole"],
    [{ rows: 5, leaper: [0, 0] }, "the leaper 0,0 cannot move"],
    [{ rows: 5, leaper: "bishop" }, '"bishop" is not a leaper'],
    [{ rows: 5, start: "f1" }, "the start f1 is off the 5x5 board, whose squares are a1 to e5"],
    [{ rows: 5, start: "a0" }, "the start a0 is off"],
    [{ rows: 3, cols: 10, start: "a4" }, "a1 to j3, or 0,0 to 2,9"],
    [{ rows: 5, end: [5, 5] }, "the end 5,5 is off"],
    [{ rows: 5, start: [0, -1] }, "the start 0,-1 is off"],
    [{ rows: 5, holes: ["a6"] }, "the hole a6 is off"],
    [{ rows: 5, prefix: ["a1", "z9"] }, "the square z9 is off"],
    [{ rows: 5, clues: [clue(3, "a9")] }, "the clue a9 is off"],
    [{ rows: 5, holes: ["c3"], start: "2,2" }, "the start 2,2 is a hole"],
    [{ rows: 5, holes: ["c3"], end: "c3" }, "the end c3 is a hole"],
    [{ rows: 5, start: "" }, '"" is not a square'],
    [{ rows: 5, start: 0 }, "0 is not a square"],
    [{ rows: 5, clues: [clue(0, "a1")] }, "no step 0: a tour here has steps 1 to 25"],
    [{ rows: 5, holes: ["c3"], clues: [clue(25, "a1")] }, "steps 1 to 24"],
    [{ rows: 5, clues: [clue(1.5, "a1")] }, "no step 1.5"],
    [{ rows: 5, clues: [null] }, "undefined is not a square"],
    [{ rows: 5, start: "a1", prefix: ["a5"] }, "step 1 is pinned to both a1 and a5"],
    [{ rows: 5, end: "a1", clues: [clue(25, "e5")] }, "step 25 is pinned to both a1 and e5"],
    [{ rows: 5, prefix: ["a1", "b3", "a1"] }, "a1 is pinned to both step 1 and step 3"],
    [{ rows: 5, start: "a1", end: "4,0" }, 'set kind to "closed"'],
    [{ rows: 5, kind: "cycle" }, "use one of any, closed, open"],
    [{ rows: 6, closed: true }, 'unknown puzzle field "closed"'],
    [{ rows: 5, holes: "a1" }, "holes must be an array"],
    [{ rows: 5, holes: [0, 0] }, "0 is not a square"],
    ["5x5", "a puzzle is an object"],
    [null, "a puzzle is an object"],
  ])("%j", (puzzle, cause) => {
    for (const ask of [tours, countTours, findTour, formatPuzzle, (asked) => tourAt(asked, 1)]) {
      expect(() => ask(puzzle)).toThrow(refusal("BAD_PUZZLE", cause));
    }
  });
});

test("a message stays one short line whatever was given", () => {
  expect(() => tours({ rows: 5, start: "a\n".repeat(10_000) })).toThrow(/^.{1,160}$/);
});

test("a board past the limit is refused before any work", () => {
  expect(() => tours({ rows: 1, cols: LIMITS.boardSquares + 1 })).toThrow(refusal("PAST_LIMIT"));
  expect(formatPuzzle({ rows: 1, cols: LIMITS.boardSquares })).toBe(`1x${LIMITS.boardSquares}`);
});

test.each([
  ["empty lists", { holes: [], prefix: [], clues: [] }],
  ["fields left undefined", { cols: undefined, end: undefined, kind: undefined }],
  ["clues that agree", { prefix: ["0,0"], clues: [clue(1, [0, 0]), clue(1, "A5")] }],
  ["the knight's legs in either order", { leaper: [2, 1] }],
])("%s change nothing", (_, extra) => {
  expect(countTours({ rows: 5, start: "a5", ...extra })).toBe(304n);
});

test("a repeated hole is one hole", () => {
  // The ring of the 3x3 board: eight starts, two directions.
  expect(countTours({ rows: 3, holes: ["b2", "1,1", [1, 1]] })).toBe(16n);
});

test.each([
  ["a board with no tour", { rows: 4 }],
  ["an illegal move in the prefix", { rows: 5, prefix: ["a5", "b5"] }],
  ["a closed tour of an odd board", { rows: 5, kind: "closed" }],
  ["a leaper too long for the board", { rows: 5, leaper: [7, 9] }],
  ["a closed tour of two squares", { rows: 1, cols: 2, leaper: "wazir", kind: "closed" }],
])("%s is an answer, not an error", (_, puzzle) => {
  expect([...tours(puzzle)]).toEqual([]);
  expect(countTours(puzzle)).toBe(0n);
  expect(findTour(puzzle).status).toBe("impossible");
});

test.each([
  [{ seconds: -1 }, "budget.seconds must be 0 or more"],
  [{ bytes: "1GB" }, "budget.bytes must be 0 or more"],
  [{ placements: Number.NaN }, "budget.placements must be 0 or more"],
  [{ timeout: 5 }, 'unknown budget "timeout"'],
])("the budget %j is refused", (budget, cause) => {
  expect(() => tours({ rows: 5 }, { budget })).toThrow(refusal("BAD_OPTION", cause));
});

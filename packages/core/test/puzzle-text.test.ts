import fc from "fast-check";
import { expect, test } from "vitest";
import { formatPuzzle, parsePuzzle, tours } from "../src/index.js";
import { smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";

const pathsOf = (puzzle) => Array.from(tours(puzzle), (tour) => tour.cells.join());

test("a puzzle's text reads back as a puzzle with the same text and the same tours", () => {
  fc.assert(
    fc.property(smallPuzzles, (puzzle) => {
      const text = formatPuzzle(puzzle);
      expect(formatPuzzle(parsePuzzle(text))).toBe(text);
      expect(pathsOf(parsePuzzle(text))).toEqual(pathsOf(puzzle));
    }),
  );
});

test("every part of a puzzle is written as its flag", () => {
  const text = formatPuzzle({
    rows: 4,
    cols: 6,
    holes: ["a1", [0, 5], "a1"],
    leaper: [3, 1],
    kind: "open",
    start: "a4",
    end: "f1",
    clues: [
      { step: 9, square: "c2" },
      { step: 2, square: "d3" },
    ],
  });
  expect(text).toBe(
    '4x6 --holes "f4 a1" --leaper camel --open --prefix "a4 d3" --clue 9=c2 --end f1',
  );
});

test.each([
  ["5", "5x5"],
  [" 3 × 10\n", "3x10"],
  ["3X10 --leaper knight", "3x10"],
  ["5 --start=0,0", "5x5 --start a5"],
  ["5 --clue 1=a5 --clue 25=C3", "5x5 --start a5 --end c3"],
  ["5 --prefix a5", "5x5 --start a5"],
  ["5 --holes ''", "5x5"],
  ...["a5 e1", "'a5,e1'", "a5, e1", "0,0 4,4", "0,0;4,4", "(0, 0), (4, 4)", "[[0,0],[4,4]]"].map(
    (holes) => [`5 --holes ${holes}`, '5x5 --holes "a5 e1"'],
  ),
])("%j means %s", (typed, text) => {
  expect(formatPuzzle(parsePuzzle(typed))).toBe(text);
});

test.each([
  ["", "is not a board"],
  ["5x5x5", "is not a board"],
  ["5 -closed", "is not a board"],
  ["5 --limit 3", 'flag "--limit 3"'],
  ["5 --closed yes", 'flag "--closed yes"'],
  ["5 --start a1 --start b2", 'flag "--start b2"'],
  ["5 --start", "is not a square"],
  ["5 --start z9", "off the 5x5 board"],
  ["5 --holes 1,2,3", '"3" is not a square'],
  ["5 --holes -1,2", "is not a square"],
  ["5 --holes (1,2.5)", "is not a square"],
  ["5 --clue c3=13", "is not a clue"],
  ["6 --closed --open", "cannot be both"],
])("%j is refused", (text, cause) => {
  expect(() => parsePuzzle(text)).toThrow(refusal("BAD_PUZZLE", cause));
});

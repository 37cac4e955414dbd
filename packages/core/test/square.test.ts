import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSquare, parseSquare } from "../src/index.js";
import { refusal } from "./refusal.js";

test.each([
  ["a1", [7, 0]],
  ["a8", [0, 0]],
  ["h1", [7, 7]],
  ["z8", [0, 25]],
  ["aa8", [0, 26]],
  ["ab8", [0, 27]],
  ["zz8", [0, 701]],
  ["aaa8", [0, 702]],
])("with 8 rows, %s is %j", (name, square) => {
  expect(parseSquare(name, 8)).toEqual(square);
  expect(formatSquare(square, 8)).toBe(name);
});

test.each(["b3", "B3", " b3\r\n", "2,1", "2, 1", "(2,1)", "[2, 1]", "( 2, 1 )"])(
  "%j is read as it was meant",
  (text) => expect(parseSquare(text, 5)).toEqual([2, 1]),
);

test.each(
  [
    ...["", "a", "3", "3b", "21", "2 1", "2.5,1", "-1,0", "1,2,3", "a1 b3", "(2,1]", "é1"],
    ...[[1], [1, 2, 3], [1.5, 2], ["1", "2"], { row: 1, col: 2 }, 7, null],
  ].map((square) => [square]),
)("%j is not a square", (square) => {
  expect(() => parseSquare(square, 5)).toThrow(refusal("BAD_PUZZLE", "is not a square"));
});

test("every square's name reads back", () => {
  fc.assert(
    fc.property(fc.nat(3e7), fc.nat(3e7), fc.nat(3e7), (row, col, below) => {
      const rows = row + 1 + below;
      expect(parseSquare(formatSquare([row, col], rows), rows)).toEqual([row, col]);
    }),
  );
});

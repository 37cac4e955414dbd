import { expect, test } from "vitest";
import { formatTour, tours } from "../src/index.js";
import { refusal } from "./refusal.js";

const [first] = tours({ rows: 3, cols: 4 });
const [ring] = tours({ rows: 3, holes: ["b2"] });
const line = (cols) => ({
  rows: 1,
  cols,
  leaper: "wazir",
  path: Array.from({ length: cols }, (_, col) => [0, col]),
});

test("grid, the default, aligns the steps and marks holes", () => {
  expect(formatTour(first)).toBe(" 1  4  7 10\n12  9  2  5\n 3  6 11  8");
  expect(formatTour(ring, "grid")).toBe("1 6 3\n4 . 8\n7 2 5");
});

test("classic has a heading only where the number is known", () => {
  const grid = "   1   6   3\n   4   .   8\n   7   2   5";
  expect(formatTour(ring, "classic")).toBe(grid);
  expect(formatTour(ring, "classic", { number: 10n ** 21n })).toBe(
    `解 1${"0".repeat(21)}\n${grid}`,
  );
});

test("classic cells widen from step 1,000 to keep a space", () => {
  expect(formatTour(line(999), "classic")).toMatch(/^ {3}1 {3}2 .* 998 999$/);
  expect(formatTour(line(1000), "classic")).toMatch(/^ {4}1 {4}2 .* {2}999 1000$/);
  expect(formatTour(line(10_000), "classic")).toMatch(/^ {5}1 {5}2 .* {2}9999 10000$/);
});

test("algebraic names the squares in order", () => {
  expect(formatTour(ring, "algebraic")).toBe("a3 b1 c3 a2 c1 b3 a1 c2");
});

test("json is the tour's toJSON, with its number as a string in front", () => {
  expect(formatTour(ring, "json")).toBe(JSON.stringify(ring));
  expect(formatTour(line(2), "json", { number: 1 })).toBe(
    '{"number":"1","rows":1,"cols":2,"leaper":[0,1],"closed":false,"path":[[0,0],[0,1]]}',
  );
});

test("a long tour loses no square in any format", () => {
  const long = line(10_000);
  expect(JSON.parse(formatTour(long, "json")).path).toEqual(long.path);
  expect(new Set(formatTour(long, "algebraic").split(" ")).size).toBe(10_000);
  const steps = formatTour(long).trim().split(/ +/).map(Number);
  expect(steps).toEqual(long.path.map(([, col]) => col + 1));
});

test("an unknown format is refused with the choices", () => {
  expect(() => formatTour(first, "svg")).toThrow(refusal("BAD_OPTION", "grid, classic, algebraic"));
});

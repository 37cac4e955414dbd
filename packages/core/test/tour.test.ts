import { describe, expect, test } from "vitest";
import {
  checkTour,
  formatTour,
  numberOf,
  relativesOf,
  renderSvg,
  shapeOf,
  symmetriesOf,
  tours,
} from "../src/index.js";
import { refusal } from "./refusal.js";

const puzzle = { rows: 3, holes: ["b2"] };
const [, ring] = tours(puzzle);

test("a tour's grid has its steps, and null for a hole", () => {
  const [ring] = tours({ rows: 3, holes: ["b2"] });
  expect(ring.grid).toEqual([
    [1, 6, 3],
    [4, null, 8],
    [7, 2, 5],
  ]);
});

test("a tour describes its board, and its plain form leaves the defaults out", () => {
  expect(ring).toMatchObject({ rows: 3, cols: 3, holes: [[1, 1]], leaper: [1, 2], closed: true });
  expect(Array.from(ring.cells)).toEqual(ring.path.map(([row, col]) => 3 * row + col));
  expect(Object.keys(ring.toJSON())).toEqual(["rows", "cols", "holes", "closed", "path"]);
  const [dot] = tours({ rows: 1 });
  expect(dot.toJSON()).toEqual({ rows: 1, cols: 1, closed: false, path: [[0, 0]] });
});

test("a tour of two squares is open, though its ends are a move apart", () => {
  const [pair] = tours({ rows: 1, cols: 2, leaper: "wazir" });
  expect(pair.closed).toBe(false);
});

describe.each([
  ["formatTour", formatTour],
  ["renderSvg", renderSvg],
  ["relativesOf", (tour) => JSON.stringify(relativesOf(tour))],
  ["shapeOf", (tour) => shapeOf(tour).path],
  ["symmetriesOf", symmetriesOf],
  ["numberOf", (tour) => numberOf(puzzle, tour)],
  ["after", (after) => JSON.stringify([...tours(puzzle, { after })])],
])("%s", (_, take) => {
  test("takes the plain form as it takes the tour", () => {
    const printed = JSON.parse(formatTour(ring, "json", { number: 2 }));
    const typed = { ...puzzle, path: formatTour(ring, "algebraic").split(" ") };
    expect(take(printed)).toEqual(take(ring));
    expect(take(typed)).toEqual(take(ring));
  });

  test("takes a structured clone as it takes the tour", () => {
    expect(take(structuredClone(ring))).toEqual(take(ring));
    const damaged = structuredClone(ring);
    damaged.cells[2] = damaged.cells[0];
    expect(() => take(damaged)).toThrow(refusal("BAD_TOUR", "step 3 returns to a3"));
  });

  test("refuses what is not a tour, and says where", () => {
    const walking = (names) => ({ ...puzzle, path: names.split(" ") });
    for (const [tour, cause] of [
      ["a3 b1", "expected rows, cols and a path"],
      [ring.path, "expected rows, cols and a path"],
      [walking("a3 b1 c3"), "its path has 3 squares and its board 8"],
      [walking("a3 b1 a3 a2 c1 b3 a1 c2"), "step 3 returns to a3"],
      [walking("a3 b1 c3 c1 a2 b3 a1 c2"), "step 4, c1, is not one move from step 3"],
      [walking("a3 b2 c3 a2 c1 b3 a1 c2"), "at step 2, the square b2 is a hole"],
      [walking("a3 b1 d2 a2 c1 b3 a1 c2"), "at step 3, the square d2 is off"],
    ]) {
      expect(() => take(tour)).toThrow(refusal("BAD_TOUR", cause));
    }
  });
});

test("a structured clone keeps its board, and is judged as its tour is", () => {
  const [tour] = tours({ rows: 2, cols: 3, holes: ["c1"], leaper: "wazir" });
  const clone = structuredClone(tour);
  expect(clone).toMatchObject({ holes: [[1, 2]], leaper: [0, 1], closed: false });
  expect(checkTour(clone).tour.toJSON()).toEqual(tour.toJSON());
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { countTours, findTour, numberedTours, tours } from "../src/index.js";
import { smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";

const pathsOf = (listed) => Array.from(listed, (tour) => tour.cells.join());

test("3x10 has 368 undirected tours with both ends in one column", () => {
  const allow = (cells) => cells.length < 30 || cells[0] % 10 === cells[29] % 10;
  // OEIS A169770
  expect(countTours({ rows: 3, cols: 10 }, { allow })).toBe(2n * 368n);
});

test("allow leaves tours out, and changes nothing else", () => {
  fc.assert(
    fc.property(smallPuzzles, fc.nat(10), fc.nat(2), (puzzle, at, residue) => {
      // No reversal, turn or mirror keeps this rule.
      const allow = (cells) => cells.length <= at || cells[at] % 3 !== residue;
      const kept = [...tours(puzzle)].filter(({ cells }) => allow(cells));
      expect(pathsOf(tours(puzzle, { allow }))).toEqual(pathsOf(kept));
      expect(countTours(puzzle, { allow })).toBe(BigInt(kept.length));
      const { tour } = findTour(puzzle, { allow });
      expect(tour ? pathsOf(kept).includes(tour.cells.join()) : kept.length === 0).toBe(true);
      const [last] = numberedTours(puzzle, { allow, backwards: true });
      expect(last?.number ?? 0n).toBe(BigInt(kept.length));
      const [second] = tours(puzzle, { allow, from: 2 });
      expect(second?.cells).toEqual(kept[1]?.cells);
    }),
    { numRuns: 60 },
  );
});

test("the seed picks among the tours that allow leaves", () => {
  const allow = (cells) => (cells.at(-1) === 0) === (cells.length === 64);
  const found = [1, 2, 3].map((seed) => findTour({ rows: 8 }, { allow, seed }).tour);
  expect(found.map(({ cells }) => cells[63])).toEqual([0, 0, 0]);
  expect(new Set(pathsOf(found)).size).toBe(3);
});

test("a branch that is cut is not searched, and writing to the cells does no harm", () => {
  let longest = 0;
  const allow = (cells) => {
    longest = Math.max(longest, cells.length);
    return cells.length < 3;
  };
  expect(countTours({ rows: 8 }, { allow })).toBe(0n);
  expect(longest).toBe(3);
  expect(countTours({ rows: 3, cols: 4 }, { allow: (cells) => !!cells.fill(0) })).toBe(16n);
});

test.each([
  [{ allow: 5 }, "allow is a function"],
  [{ allow: () => {} }, "returns true or false"],
  [{ allow: () => true, upTo: "reversal" }, "drop one or the other"],
])("%o is refused", (options, words) => {
  expect(() => countTours({ rows: 5 }, options)).toThrow(refusal("BAD_OPTION", words));
  expect(() => [...tours({ rows: 5 }, options)]).toThrow(refusal("BAD_OPTION", words));
});

test("a list cannot resume from a tour that allow leaves out", () => {
  const [after] = tours({ rows: 5 });
  const allow = (cells) => cells[0] !== 0;
  expect(() => tours({ rows: 5 }, { after, allow })).toThrow(refusal("BAD_TOUR"));
});

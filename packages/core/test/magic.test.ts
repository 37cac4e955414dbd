import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as core from "../src/index.js";
import { plainTours } from "./plain.js";
import { refusal } from "./refusal.js";
import { run } from "./run.js";

const { countTours, findTour, tours } = core;

function isMagic(path, { rows, cols, magic }) {
  const areEqual = (lines, axis) => {
    const sums = Array(lines).fill(0);
    for (const [i, square] of path.entries()) sums[square[axis]] += i + 1;
    return new Set(sums).size === 1;
  };
  return (magic === "columns" || areEqual(rows, 0)) && (magic === "rows" || areEqual(cols, 1));
}

/** Every start is tried, since sums give a cycle one. */
function plainMagicTours(puzzle) {
  const { rows, cols, holes = [] } = puzzle;
  return Array.from({ length: rows * cols }, (_, cell) => [Math.floor(cell / cols), cell % cols])
    .filter((start) => !holes.some((hole) => `${hole}` === `${start}`))
    .flatMap((start) => plainTours({ ...puzzle, start }))
    .filter((path) => isMagic(path, puzzle));
}

// From OEIS A309273, A329370 and A328872, which count up to the board's symmetries.
test.each([
  [4, 6, "rows", 64n],
  [4, 7, "columns", 36n],
  [4, 8, "rows", 544n],
  [4, 8, "columns", 64n],
  [4, 8, "both", 0n],
  [6, 6, "rows", 352n],
])("%ix%i has the published count of magic %s", (rows, cols, magic, count) => {
  expect(countTours({ rows, cols, magic })).toBe(count);
});

test("the bounds cut no magic tour, whatever the piece, the edges and the holes", () => {
  const boards = [
    { rows: 2, cols: 4, leaper: "king" },
    { rows: 3, cols: 3, leaper: "king" },
    { rows: 3, cols: 3, leaper: "king", holes: [[1, 1]] },
    { rows: 3, cols: 3, leaper: "king", holes: [[0, 0]] },
    { rows: 4, cols: 4, leaper: "wazir" },
    { rows: 2, cols: 6, leaper: "wazir", wrap: "cylinder" },
    { rows: 3, cols: 3, wrap: "torus" },
    { rows: 3, cols: 4, wrap: "cylinder" },
    { rows: 4, cols: 3, leapers: ["1,1", "knight"] },
    { rows: 4, cols: 5 },
    { rows: 1, cols: 1 },
  ];
  const puzzles = fc
    .record({
      board: fc.constantFrom(...boards),
      magic: fc.constantFrom("rows", "columns", "both"),
      kind: fc.constantFrom("any", "any", "closed", "open"),
      symmetry: fc.constantFrom(undefined, undefined, "turn-180", "mirror-left-right"),
    })
    .map(({ board, ...fields }) => ({ ...board, ...fields }));
  let withTours = 0;
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const expected = plainMagicTours(puzzle);
      if (expected.length > 0) withTours++;
      expect(Array.from(tours(puzzle), ({ path }) => path)).toEqual(expected);
      expect(countTours(puzzle)).toBe(BigInt(expected.length));
      const { status, tour } = findTour(puzzle);
      if (expected.length === 0) expect(status).toBe("impossible");
      else expect(expected).toContainEqual(tour.path);
    }),
    { numRuns: 60 },
  );
  expect(withTours).toBeGreaterThan(10);
});

describe("every question honours it", () => {
  const puzzle = { rows: 4, cols: 6, magic: "rows" };
  const all = [...tours({ rows: 4, cols: 6 })];
  const magic = all.filter(({ path }) => isMagic(path, puzzle));
  const other = all.find((tour) => !magic.includes(tour));

  test("counts by start, in series, in shards and twice", async () => {
    for (const { square, count } of core.countsByStart(puzzle)) {
      expect(Number(count)).toBe(magic.filter(({ path }) => `${path[0]}` === `${square}`).length);
    }
    const series = (board, options) =>
      Array.from(core.countSeries(board, { to: 7, ...options }), ({ count }) => count);
    expect(series({ ...puzzle, magic: "columns" })).toEqual([0n, 36n]);
    expect(series({ rows: 6, cols: 4, magic: "rows" }, { grow: "rows" })).toEqual([0n, 36n]);
    expect((await run("count 4x6 --magic rows --verify")).stdout).toBe("64\n");
    const records = [];
    for (const i of [1, 2])
      records.push((await run(`count 4x6 --magic rows --shard ${i}/2`)).stdout);
    expect(JSON.parse((await run("merge -f json", records.join(""))).stdout)).toMatchObject({
      count: "64",
      puzzle: "4x6 --magic rows",
    });
  });

  test("numbers and draws", () => {
    // This leaves the board's own tours in a cache.
    core.tourAt({ rows: 4, cols: 6 }, 1);
    expect(core.tourAt(puzzle, 40).path).toEqual(magic[39].path);
    expect(core.tourAt(puzzle, 65)).toBeUndefined();
    expect(core.numberOf(puzzle, magic[39])).toBe(40n);
    expect(core.numberOf(puzzle, other)).toBeUndefined();
    expect(isMagic(core.randomTour(puzzle, { seed: 1 }).path, puzzle)).toBe(true);
  });

  test("traces, and gives next steps", () => {
    const from = { ...puzzle, start: "a4" };
    for (const method of ["plain", "pruned", "warnsdorff"]) {
      const { tours: reached } = [...core.traceSearch(from, { method })].at(-1);
      expect(reached).toBe(magic.filter(({ cells }) => cells[0] === 0).length);
    }
    const lastOf = ({ path }) => core.nextSteps({ ...puzzle, prefix: path.slice(0, -1) });
    expect([lastOf(magic[0]), lastOf(other)]).toEqual([[magic[0].path[23]], []]);
  });

  test("makes a puzzle, whose hints lead to its tour", () => {
    const made = core.makePuzzle(puzzle, { seed: 1, difficulty: "easy" });
    expect(isMagic(made.tour.path, puzzle)).toBe(true);
    const { step, square } = core.nextHint(made.puzzle);
    expect(square).toEqual(made.tour.path[step - 1]);
  });

  test("checks", () => {
    expect(core.checkTour(magic[1], { puzzle })).toMatchObject({ valid: true, number: 2n });
    const sum = other.grid[0].reduce((x, y) => x + y);
    expect(
      core.checkTour(core.formatTour(other), { puzzle: { magic: "rows" } }).problem,
    ).toMatchObject({
      code: "WRONG_SUM",
      step: Math.max(...other.grid[0]),
      message: expect.stringContaining(`a row that makes ${sum}, but every row must make 75`),
    });
  });

  test("or refuses", () => {
    const upTo = "reversal";
    for (const ask of [countTours, tours, core.estimateCount]) {
      expect(() => ask(puzzle, { upTo })).toThrow(refusal("BAD_OPTION", "magic"));
    }
    expect(() => core.estimateCount({ rows: 12, magic: "rows" })).toThrow(refusal("PAST_LIMIT"));
    expect(() => countTours({ rows: 4, magic: true })).toThrow(refusal("BAD_PUZZLE", "columns"));
  });
});

test("a total that the lines cannot share is a proof", () => {
  expect(findTour({ rows: 6, cols: 7, magic: "both" }).reason).toMatchObject({
    code: "WRONG_SUM",
    message: "the steps add up to 903, which 6 rows cannot share equally",
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countsByStart, countTours, shapeOf, tours } from "../src/index.js";
import { plainTours } from "./plain.js";
import { published, QUICK_STATES } from "./published.js";
import { smallBoards, smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";

describe("countTours", () => {
  it.each(published.filter(({ states }) => states <= QUICK_STATES))(
    "matches $name",
    ({ puzzle, upTo, count }) => {
      expect(countTours(puzzle, { upTo })).toBe(count);
    },
  );

  it("stays exact far past 2^53", () => {
    // Knuth's DYNAHAM and TdZdd agree on this value.
    expect(countTours({ rows: 3, cols: 100, kind: "closed" }, { upTo: "reversal" })).toBe(
      4861943174181138724903568742746024250554974208n,
    );
  });

  it.each([
    // Dudeney, Amusements in Mathematics, no. 336
    [{ rows: 4, cols: 5, start: [0, 0], end: [3, 4] }, 12n],
    // 6,637,920 tours less 36 × 19,724 closed ones
    [{ rows: 6, kind: "open" }, 5927856n],
    [{ rows: 6, kind: "closed", clues: [{ step: 9, square: "c3" }] }, 19724n],
    [{ rows: 99, kind: "closed" }, 0n],
    [{ rows: 5, prefix: ["a5", "b5"] }, 0n],
  ])("of %j is %s", (puzzle, count) => {
    expect(countTours(puzzle)).toBe(count);
  });

  it("is the length of the list", () => {
    fc.assert(
      fc.property(smallPuzzles, (puzzle) => {
        expect(countTours(puzzle)).toBe(BigInt(plainTours(puzzle).length));
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    { rows: 6, start: "b2", end: "e2" },
    { rows: 6, end: "a1", kind: "open", clues: [{ step: 35, square: "b3" }], start: "c2" },
    { rows: 5, cols: 6, end: "a1", kind: "open" },
    { rows: 6, prefix: ["c3", "a2"], kind: "closed" },
    { rows: 6, cols: 7, holes: ["a1", "c3", "d3", "d4", "g1", "g6", "a6", "d6"] },
    { rows: 5, cols: 6, clues: [{ step: 15, square: "c3" }] },
  ])("is the length of the list for %j", (puzzle) => {
    let listed = 0n;
    for (const _ of tours(puzzle)) listed++;
    expect(countTours(puzzle)).toBe(listed);
  });
});

describe("upTo", () => {
  it("is not passed over when misspelt", () => {
    expect(() => countTours({ rows: 5 }, { upto: "reversal" })).toThrow(
      refusal("BAD_OPTION", "upTo"),
    );
    expect(() => countsByStart({ rows: 5 }, { upTo: "reversal" })).toThrow(refusal("BAD_OPTION"));
  });

  const listedShapes = (puzzle) => {
    const cycle = puzzle.kind === "closed";
    const shapes = Array.from(tours(puzzle), (tour) => shapeOf(tour, { cycle }).cells.join());
    return BigInt(new Set(shapes).size);
  };
  const mirrors = [
    ([row, col], rows, cols) => [rows - 1 - row, cols - 1 - col],
    ([row, col], rows) => [rows - 1 - row, col],
    ([row, col], _, cols) => [row, cols - 1 - col],
    ([row, col], rows, cols) => (rows === cols ? [col, row] : [row, col]),
    ([row, col], rows, cols) => (rows === cols ? [col, rows - 1 - row] : [row, col]),
  ];
  const symmetricBoards = fc
    .record({
      // biome-ignore format: a table
      size: fc.constantFrom(
        [4, 4, "wazir"], [3, 6, "wazir"], [4, 5, "wazir"], [2, 9, "wazir"], [3, 7, "wazir"], [1, 15, "wazir"],
        [5, 5, "knight"], [4, 6, "knight"], [3, 10, "knight"], [3, 9, "knight"],
      ),
      kind: fc.constantFrom("any", "closed", "open"),
      mirror: fc.constantFrom(...mirrors),
      picks: fc.array(fc.nat(), { maxLength: 2 }),
    })
    .map(({ size: [rows, cols, leaper], kind, mirror, picks }) => {
      const holes = picks.map((pick) => [pick % rows, Math.floor(pick / rows) % cols]);
      for (let i = 0; i < 3 * picks.length; i++) holes.push(mirror(holes[i], rows, cols));
      return { rows, cols, leaper, kind, holes };
    });

  it("symmetry counts the different shapes in the list", () => {
    fc.assert(
      fc.property(fc.oneof(smallBoards, symmetricBoards, symmetricBoards), (puzzle) => {
        fc.pre(!puzzle.wrap);
        expect(countTours(puzzle, { upTo: "symmetry" })).toBe(listedShapes(puzzle));
      }),
      { numRuns: 400 },
    );
  });

  it.each(["reversal", "symmetry"])("%s counts 1×1 as 1, and refuses a clue", (upTo) => {
    expect(countTours({ rows: 1 }, { upTo })).toBe(1n);
    expect(() => countTours({ rows: 5, start: "a5" }, { upTo })).toThrow(
      refusal("BAD_OPTION", "start"),
    );
  });
});

describe("countsByStart", () => {
  it("gives each square the count with that start", () => {
    fc.assert(
      fc.property(smallPuzzles, (puzzle) => {
        const all = plainTours({ ...puzzle, kind: "any" });
        const open = plainTours({ ...puzzle, kind: "open" });
        fc.pre(all.length > 0);
        for (const { square, count } of countsByStart(puzzle)) {
          const from = (paths) => paths.filter((path) => `${path[0]}` === `${square}`).length;
          const any = from(all);
          const expected = { any, open: from(open), closed: any - from(open) }[puzzle.kind];
          expect(count).toBe(BigInt(expected));
        }
      }),
      { numRuns: 50 },
    );
  });

  it("adds up to all the tours of 6×6", () => {
    const counts = countsByStart({ rows: 6 });
    expect(counts.reduce((sum, { count }) => sum + count, 0n)).toBe(6637920n);
  });
});

describe("the cost of a count", () => {
  const closed7x8 = { rows: 7, cols: 8, kind: "closed" };

  it.each([
    [{ rows: 12 }, "any machine. In reach"],
    [{ rows: 100, kind: "closed" }, "too many states"],
    [{ rows: 8, clues: [{ step: 30, square: "d4" }] }, "clue in mid-tour"],
    [{ rows: 1000 }, "limit for a count is 100,000"],
  ])("refuses %j as hopeless", (puzzle, message) => {
    expect(() => countTours(puzzle)).toThrow(refusal("PAST_LIMIT", message));
  });

  it.each([
    [{ bytes: 1e4 }, "10 kB of memory: raise budget.bytes to about"],
    [{ bytes: 8e6 }, "8 MB of memory: raise budget.bytes to about"],
    [{ seconds: 0.001 }, "budget.seconds"],
  ])("stops at the budget %j, and counts rightly afterwards", (budget, message) => {
    expect(() => countTours(closed7x8, { budget })).toThrow(refusal("BUDGET_SPENT", message));
    expect(countTours({ rows: 6, kind: "closed" })).toBe(19724n);
  });

  it("refuses 9×9 by its estimate, before it fills an ordinary machine", () => {
    const budget = { bytes: 16e9 };
    expect(() => countTours({ rows: 9 }, { budget })).toThrow(
      refusal("BUDGET_SPENT", "or more in shards"),
    );
  });

  it("begins hours of shards only if it is given a time budget", () => {
    const onProgress = ({ seconds }) => {
      if (seconds > 0.5) throw new Error("begun");
    };
    const count = (options) => () => countTours({ rows: 9 }, options);
    expect(count({ budget: { seconds: Infinity }, onProgress })).toThrow("begun");
    expect(count({ budget: { seconds: 60 } })).toThrow(refusal("BUDGET_SPENT", "in shards"));
  });

  it("reports a rising fraction, and stops when the report throws", () => {
    const fractions = [];
    const onProgress = ({ fraction }) => {
      if (fraction > 0) fractions.push(fraction);
      if (new Set(fractions).size === 2) throw new Error("enough");
    };
    expect(() => countTours({ rows: 8, kind: "closed" }, { onProgress })).toThrow("enough");
    expect(fractions.at(-1)).toBeGreaterThan(fractions[0]);
  });
});

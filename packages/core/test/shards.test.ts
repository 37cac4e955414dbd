import { mergeRecords } from "@knights-tour/core/node";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { countPuzzle, formulaOf } from "../src/boards/count/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { Meter } from "../src/engine/budget.js";
import { countContext } from "../src/engine/count/index.js";
import { sweepOf } from "../src/engine/count/method.js";
import { THIS_THREAD } from "../src/engine/sweep/index.js";
import { LayerWriter } from "../src/engine/sweep/layer.js";
import { LongTally } from "../src/engine/sweep/long-tally.js";
import { BATCH } from "../src/engine/sweep/round.js";
import { countSeries, countTours, estimateCount, formatPuzzle, tours } from "../src/index.js";
import { countRecords } from "../src/surfaces/journal/journaled.js";
import { plainTours } from "./plain.js";
import { smallBoards, smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";
import { countBy, sweepsOf } from "./swept.js";

const ACROSS = { rows: 6, cols: 8, start: "a1", end: "h1" };
const TOO_FEW_BYTES = 3.2e6;

/** As `countShards` makes them, but without starting a thread. */
function recordsOf(puzzle, of, upTo = "none", budget = {}) {
  const context = countContext(new Meter({ budget }));
  const shards = Array.from({ length: of }, (_, i) => i + 1);
  const records = countRecords({ puzzle, upTo }, { shards, of }, context, expect.unreachable);
  return JSON.parse(JSON.stringify([...records]));
}

describe("shards", () => {
  // A short search settles most small puzzles, but their shards are always swept.
  it("add up to the length of the list", () => {
    let shared = 0;
    fc.assert(
      fc.property(smallPuzzles, fc.integer({ min: 1, max: 5 }), (puzzle, of) => {
        const records = recordsOf(puzzle, of);
        expect(mergeRecords(records.toReversed()).count).toBe(BigInt(plainTours(puzzle).length));
        if (records.filter(({ terms }) => terms[0].count !== "0").length > 1) shared++;
      }),
      { numRuns: 250 },
    );
    expect(shared).toBeGreaterThan(5);
  });

  it("add up to the whole under every convention", () => {
    const roomy = fc.record({
      rows: fc.integer({ min: 3, max: 4 }),
      cols: fc.integer({ min: 4, max: 10 }),
      leaper: fc.constantFrom("knight", "wazir"),
      kind: fc.constantFrom("any", "closed", "open"),
    });
    const upTo = fc.constantFrom("reversal", "symmetry");
    fc.assert(
      fc.property(
        fc.oneof(smallBoards, roomy),
        upTo,
        fc.integer({ min: 2, max: 4 }),
        (puzzle, upTo, of) => {
          fc.pre(!puzzle.wrap || upTo !== "symmetry");
          expect(mergeRecords(recordsOf(puzzle, of, upTo)).count).toBe(
            countTours(puzzle, { upTo }),
          );
        },
      ),
      { numRuns: 60 },
    );
  });

  it("are the same whatever the memory", () => {
    expect(recordsOf(ACROSS, 2, "none", { bytes: TOO_FEW_BYTES })).toEqual(recordsOf(ACROSS, 2));
  });

  // This follows the manual's account of a record, and uses nothing else.
  it.each([
    [{ rows: 4, cols: 5, leaper: "wazir", start: "a1" }, []],
    [{ rows: 3, cols: 7 }, ["turn-180"]],
    [{ rows: 4, cols: 6, leaper: "wazir", kind: "closed" }, ["turn-180"]],
    [{ rows: 4, cols: 6, leaper: "wazir", start: "a1", end: "f1" }, []],
  ])("count the tours that their records describe: %j", (puzzle, usedSymmetries) => {
    const { rows, cols } = puzzle;
    const images = {
      identity: (square) => square,
      "turn-180": ([row, col]) => [rows - 1 - row, cols - 1 - col],
      "mirror-left-right": ([row, col]) => [row, cols - 1 - col],
      "mirror-top-bottom": ([row, col]) => [rows - 1 - row, col],
    };
    const name = ([row, col]) => `${"abcdefghij"[col]}${rows - row}`;
    const paths = plainTours(puzzle);
    const records = recordsOf(puzzle, 4).map(({ terms }) => terms[0]);
    for (const { where, order, moves, symmetries, count } of records) {
      const [{ swept, squares, from, to }] = where;
      const [half, ownMoves] = [order.split(" ").slice(0, swept), moves.split(" ")];
      const codeOf = (path) => {
        const cycle = puzzle.kind === "closed" ? path : [...path, "ends"];
        const digits = squares.split(" ").map((square) => {
          const at = cycle.indexOf(square);
          const isOwn = (other) =>
            half.includes(other) ||
            [`${square}-${other}`, `${other}-${square}`].some((move) => ownMoves.includes(move));
          return [cycle.at(at - 1), cycle[(at + 1) % cycle.length]].filter(isOwn).length;
        });
        return Number.parseInt(digits.join(""), 3);
      };
      const maps = ["identity", ...symmetries.split(" ").filter(Boolean)].map((key) => images[key]);
      const codes = paths.map((path) =>
        Math.min(...maps.map((map) => codeOf(path.map(map).map(name)))),
      );
      expect(count).toBe(`${codes.filter((code) => code >= from && code < to).length}`);
      expect(symmetries.split(" ")).toEqual(expect.arrayContaining(usedSymmetries));
    }
    expect(records.filter(({ count }) => count !== "0").length).toBeGreaterThan(1);
  });
});

describe("a join", () => {
  it.each([
    { rows: 5, cols: 6, kind: "closed" },
    { rows: 5, cols: 5 },
    { rows: 4, cols: 7 },
    { rows: 5, cols: 6, start: "a1", end: "f1" },
    { rows: 5, cols: 5, start: "c3" },
    { rows: 4, cols: 5, leaper: "wazir" },
    { rows: 3, cols: 5, leapers: ["king"], kind: "closed" },
    { rows: 3, cols: 6, leaper: "wazir", wrap: "cylinder", kind: "closed" },
  ])("of any two halves of %j, under any mirror, counts the list", (puzzle) => {
    const [term] = formulaOf(checkPuzzle(puzzle), "none").terms;
    const counts = sweepsOf(term, 30).map(countBy);
    expect(counts.length).toBeGreaterThan(3);
    expect(new Set(counts)).toEqual(new Set([BigInt([...tours(puzzle)].length)]));
  });
});

describe("a count that does not fit its memory", () => {
  it("is split, and comes out the same", () => {
    const options = { budget: { bytes: TOO_FEW_BYTES } };
    expect(estimateCount(ACROSS, options).shards).toBeGreaterThan(1);
    expect(countTours(ACROSS, options)).toBe(countTours(ACROSS));
  });

  it("cuts again a part that is nearly as large as its whole", () => {
    expect(countTours(ACROSS, { budget: { bytes: 2.5e6 } })).toBe(countTours(ACROSS));
  });

  it("gives a series the same terms", () => {
    const [puzzle, lengths] = [
      { rows: 6, kind: "closed" },
      { from: 6, to: 8 },
    ];
    const terms = [...countSeries(puzzle, { ...lengths, budget: { bytes: 1.7e6 } })];
    // OEIS A175881, doubled
    expect(terms.map(({ count }) => count)).toEqual([19724n, 2135276n, 110976284n]);
  });

  it.each([
    [{ rows: 6, cols: 8, kind: "closed" }, 3e5],
    [{ rows: 6, cols: 7 }, 5e6],
    [ACROSS, 1e6],
  ])("of %j is done with what its refusal asks for, and not with half of that", (puzzle, bytes) => {
    let asked = 0;
    try {
      countTours(puzzle, { budget: { bytes } });
    } catch (error) {
      asked = error.remedies[0].value;
    }
    expect(countTours(puzzle, { budget: { bytes: asked } })).toBeGreaterThan(0n);
    const withHalf = () => estimateCount(puzzle, { budget: { bytes: asked / 2 } });
    expect(withHalf).toThrow(refusal("BUDGET_SPENT"));
  });
});

describe("mergeRecords", () => {
  const puzzle = { rows: 5, cols: 6 };
  const [first, second, third] = recordsOf(puzzle, 3);
  const changed = (record, fields) => ({ ...record, terms: [{ ...record.terms[0], ...fields }] });

  it("counts a record that is given twice once", () => {
    expect(mergeRecords([first, second, first, third])).toEqual({
      puzzle: formatPuzzle(puzzle),
      upTo: "none",
      // OEIS A306282
      count: 37568n,
      missing: [],
      of: 3,
    });
  });

  it("names the shards that are missing, and gives no count", () => {
    expect(mergeRecords([second])).toEqual({ puzzle: "5x6", upTo: "none", missing: [1, 3], of: 3 });
  });

  it.each([
    ["another count", [first, { ...second, upTo: "reversal" }]],
    ["another count", [first, { ...second, puzzle: "6x5" }]],
    ["count the same tours", [first, changed(first, { count: "1" })]],
    [
      "count the same tours",
      [changed(first, { count: "1" }), second, third, ...recordsOf(puzzle, 2)],
    ],
    [
      "which tours",
      [first, changed(second, { where: [{ ...second.terms[0].where[0], from: 0 }] })],
    ],
    ["different ways", [first, recordsOf(puzzle, 2)[1]]],
    ["later release", [{ ...first, format: 3 }]],
    ["not the record", [changed(first, { count: "-1" })]],
    ["not the record", [null]],
    ["no record", []],
  ])("refuses with: %s", (message, records) => {
    expect(() => mergeRecords(records)).toThrow(refusal("BAD_OPTION", message));
  });
});

describe("a layer that is written in several rounds", () => {
  it("stores each pattern once, though a round ends in mid-batch", () => {
    const commit = vi.spyOn(LayerWriter.prototype, "commit");
    const rounds = [];
    const run = (job, tick) => {
      commit.mockClear();
      THIS_THREAD.run(job, tick);
      const patterns = commit.mock.calls.map(([pattern]) => pattern);
      if (patterns.length > 0) rounds.push({ layer: job.target, patterns });
    };
    const context = countContext(new Meter({ budget: { bytes: 2e6 } }), { ...THIS_THREAD, run });
    // OEIS A175881
    expect(
      countPuzzle(checkPuzzle({ rows: 6, cols: 7, kind: "closed" }), context, "reversal"),
    ).toBe(1067638n);
    commit.mockRestore();

    const joins = rounds
      .slice(1)
      .flatMap(({ layer, patterns }, i) =>
        layer === rounds[i].layer ? [{ last: rounds[i].patterns.at(-1), next: patterns[0] }] : [],
      );
    expect(joins.filter(({ last }) => (last + 1) % BATCH !== 0).length).toBeGreaterThan(3);
    expect(joins.filter(({ last, next }) => next !== last + 1)).toEqual([]);
  });
});

describe("a pattern with too many ends for an index of its ranks", () => {
  it("is added up in a hash table", () => {
    // An index is each thread's own, so with very many threads there is room for none.
    const context = countContext(new Meter(), { ...THIS_THREAD, threads: 1e9 });
    const begin = vi.spyOn(LongTally.prototype, "begin");
    const problem = checkPuzzle({ rows: 14, leaper: "wazir", kind: "closed" });
    // OEIS A003763
    expect(countPuzzle(problem, context, "reversal")).toBe(56126499620491437281263608n);
    expect(begin.mock.calls.some(([limbs, places]) => limbs > 1 && places > 100)).toBe(true);
    begin.mockRestore();
  });
});

describe("a recount", () => {
  it.each([
    { rows: 5, cols: 6, kind: "closed" },
    { rows: 7, cols: 8, kind: "closed" },
    { rows: 6, cols: 8, start: "a1" },
  ])("of %j goes by another order, and by no symmetry", (puzzle) => {
    const [term] = formulaOf(checkPuzzle(puzzle), "none").terms;
    const [first, second] = [false, true].map((isRecount) =>
      sweepOf(term, { ...countContext(new Meter()), isRecount }),
    );
    expect(second.partition.symmetries).toEqual([]);
    // Mirror images have the same guess.
    expect(second.guess.total).toBeGreaterThan(first.guess.total);
  });

  it("is the length of the list", () => {
    fc.assert(
      fc.property(smallPuzzles, (puzzle) => {
        const context = { ...countContext(new Meter()), isRecount: true };
        expect(countPuzzle(checkPuzzle(puzzle), context, "none")).toBe(
          BigInt(plainTours(puzzle).length),
        );
      }),
      { numRuns: 200 },
    );
  });
});

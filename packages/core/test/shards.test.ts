import { mergeRecords } from "@knights-tour/core/node";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { countContext, countUpTo } from "../src/boards/count/index.js";
import { chooseOrder } from "../src/boards/count/line-order.js";
import { reduce } from "../src/boards/count/network.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { boardSymmetries } from "../src/boards/transform.js";
import { Meter } from "../src/engine/budget.js";
import { BATCH } from "../src/engine/sweep/gather.js";
import { THIS_THREAD } from "../src/engine/sweep/index.js";
import { LayerWriter } from "../src/engine/sweep/layer.js";
import { LongTally } from "../src/engine/sweep/long-tally.js";
import { countSeries, countTours, estimateCount, formatPuzzle } from "../src/index.js";
import { countRecord } from "../src/surfaces/journal/journaled.js";
import { plainTours } from "./plain.js";
import { smallBoards, smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";

/** As `countShard` makes them, but without starting a thread for each. */
const recordsOf = (puzzle, of, upTo = "none", budget = {}) =>
  Array.from({ length: of }, (_, i) => {
    const context = countContext(new Meter({ budget }));
    const record = countRecord({ puzzle, upTo }, { part: i + 1, of }, context, expect.unreachable);
    return JSON.parse(JSON.stringify(record));
  });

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
      { numRuns: 400 },
    );
    expect(shared).toBeGreaterThan(15);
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
    const puzzle = { rows: 6, cols: 7, kind: "closed" };
    expect(recordsOf(puzzle, 2, "none", { bytes: 8.5e5 })).toEqual(recordsOf(puzzle, 2));
  });

  it("count the tours that their records describe", () => {
    const puzzle = { rows: 4, cols: 5, leaper: "wazir", start: "a1" };
    const name = ([row, col]) => `${"abcde"[col]}${4 - row}`;
    const paths = plainTours(puzzle).map((path) => path.map(name));
    for (const { terms } of recordsOf(puzzle, 5)) {
      const [{ swept, squares, from, to }] = terms[0].where;
      const cut = terms[0].order.split(" ").slice(0, swept);
      const inRange = paths.filter((path) => {
        const digits = squares.split(" ").map((square) => {
          const at = path.indexOf(square);
          const joined = square === "ends" ? [path[0], path.at(-1)] : [path[at - 1], path[at + 1]];
          return joined.filter((other) => cut.includes(other)).length;
        });
        const code = Number.parseInt(digits.join(""), 3);
        return code >= from && code < to;
      });
      expect(terms[0].count).toBe(`${inRange.length}`);
    }
  });
});

describe("a count that does not fit its memory", () => {
  it.each([
    [{ rows: 6, cols: 7, kind: "closed" }, "symmetry", 9e5],
    [{ rows: 6, cols: 8, kind: "closed" }, "reversal", 2.5e6],
  ])("is split, and comes out the same: %j up to %s", (puzzle, upTo, bytes) => {
    const options = { upTo, budget: { bytes } };
    expect(estimateCount(puzzle, options).shards).toBeGreaterThan(1);
    expect(countTours(puzzle, options)).toBe(countTours(puzzle, { upTo }));
  });

  it("gives a series the same terms", () => {
    const [puzzle, lengths] = [
      { rows: 6, kind: "closed" },
      { from: 6, to: 8 },
    ];
    const terms = [...countSeries(puzzle, { ...lengths, budget: { bytes: 2.6e6 } })];
    // OEIS A175881, doubled
    expect(terms.map(({ count }) => count)).toEqual([19724n, 2135276n, 110976284n]);
  });

  it("is done with the memory that its refusal asks for", () => {
    const puzzle = { rows: 6, cols: 8, kind: "closed" };
    let asked = 0;
    expect(() => {
      try {
        countTours(puzzle, { budget: { bytes: 3e5 } });
      } catch (error) {
        asked = 1e6 * Number(/to about ([\d.]+) MB/.exec(error.message)[1]);
        throw error;
      }
    }).toThrow(refusal("BUDGET_SPENT"));
    expect(countTours(puzzle, { budget: { bytes: asked } })).toBe(110976284n);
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
    ["later release", [{ ...first, format: 2 }]],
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
    expect(countUpTo(checkPuzzle({ rows: 6, cols: 7, kind: "closed" }), "reversal", context)).toBe(
      1067638n,
    );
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
    expect(countUpTo(problem, "reversal", context)).toBe(56126499620491437281263608n);
    expect(begin.mock.calls.some(([limbs, places]) => limbs > 1 && places > 100)).toBe(true);
    begin.mockRestore();
  });
});

describe("a recount", () => {
  it.each([
    { rows: 6, kind: "closed" },
    { rows: 5, cols: 8 },
  ])("sweeps %j in another order, and no mirror image of the first", (puzzle) => {
    const { network } = reduce(checkPuzzle(puzzle));
    const [first, second] = [false, true].map((isRecount) =>
      chooseOrder(network, new Meter(), { isRecount }),
    );
    for (const { map } of boardSymmetries(network.board)) {
      expect(second.vertices.map(map)).not.toEqual(first.vertices);
    }
  });

  it("is the length of the list", () => {
    fc.assert(
      fc.property(smallPuzzles, (puzzle) => {
        const context = { ...countContext(new Meter()), isRecount: true };
        expect(countUpTo(checkPuzzle(puzzle), "none", context)).toBe(
          BigInt(plainTours(puzzle).length),
        );
      }),
      { numRuns: 300 },
    );
  });
});

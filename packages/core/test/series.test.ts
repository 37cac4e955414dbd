import { countSeries as inNode } from "@knights-tour/core/node";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countSeries, countTours } from "../src/index.js";
import { smallPuzzles } from "./puzzles.js";
import { refusal } from "./refusal.js";
import { run } from "./run.js";

const singles = (puzzle, { from, to, upTo }) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({
    cols: from + i,
    count: countTours({ ...puzzle, cols: from + i }, { upTo }),
  }));

const mentions = ({ holes, leaper, ...pins }, square) =>
  JSON.stringify(pins).split(JSON.stringify(square)).length - 1;

describe("countSeries", () => {
  it("gives the single counts of any small puzzle, and of its longer boards", () => {
    fc.assert(
      fc.property(smallPuzzles, fc.nat(2), (puzzle, more) => {
        const lengths = {
          from: puzzle.cols,
          to: puzzle.cols + (puzzle.clues.length > 0 ? 1 : more),
        };
        // A square cannot be pinned both as the end and to a step, on boards of two lengths.
        fc.pre(puzzle.rows <= 5 && !(puzzle.end && mentions(puzzle, puzzle.end) > 1));
        expect([...countSeries(puzzle, { to: lengths.to })]).toEqual(singles(puzzle, lengths));
      }),
      { numRuns: 200 },
    );
  });

  it("gives the single counts of strips, under every convention", () => {
    const strips = fc.record({
      rows: fc.integer({ min: 1, max: 4 }),
      leaper: fc.constantFrom("knight", "wazir"),
      kind: fc.constantFrom("any", "closed", "open"),
    });
    const ends = [{ start: "a1" }, { end: "b1" }, { start: "a1", end: "b1" }, { holes: ["b1"] }];
    const extras = fc.oneof(
      fc.constantFrom("none", "reversal", "symmetry").map((upTo) => [{}, { from: 1, upTo }]),
      fc.constantFrom(...ends).map((fields) => [fields, { from: 3 }]),
    );
    fc.assert(
      fc.property(strips, extras, (strip, [fields, options]) => {
        const [puzzle, lengths] = [
          { ...strip, ...fields },
          { ...options, to: 10 },
        ];
        expect([...countSeries(puzzle, lengths)]).toEqual(singles(puzzle, lengths));
      }),
      { numRuns: 50 },
    );
  });

  it.each([
    [{}],
    [{ start: "a1", holes: ["b2"] }],
    [{ start: [0, 0], end: "1,2" }],
    [{ start: "a1", end: [0, 2] }],
    [{ wrap: "cylinder", kind: "closed" }],
    [{ symmetry: "mirror-top-bottom" }],
  ])("gives the single counts of %j as rows are added", (fields) => {
    const puzzle = { rows: 3, cols: 3, leaper: "wazir", ...fields };
    const expected = [3, 4, 5, 6].map((rows) => {
      return { rows, cols: 3, count: countTours({ ...puzzle, rows }) };
    });
    expect(expected.some(({ count }) => count > 0n)).toBe(true);
    expect([...countSeries(puzzle, { to: 6, grow: "rows" })]).toEqual(expected);
  });

  it("grows both sides, and keeps their difference", () => {
    const closed = { leaper: "wazir", kind: "closed" };
    const counts = (board) =>
      Array.from(
        countSeries({ ...board, ...closed }, { to: 6, grow: "both", upTo: "reversal" }),
        ({ count }) => count,
      );
    // OEIS A003763, and the 2x3, 3x4, 4x5 and 5x6 entries of A321172
    expect(counts({ rows: 2 })).toEqual([1n, 0n, 6n, 0n, 1072n]);
    expect(counts({ rows: 2, cols: 3 }).slice(0, 4)).toEqual([1n, 2n, 14n, 154n]);
  });

  it("yields a term before it has swept further", () => {
    const terms = countSeries(
      { rows: 3, kind: "closed" },
      { from: 10, to: 3000, upTo: "reversal" },
    );
    // OEIS A070030
    expect(terms.next().value).toEqual({ cols: 10, count: 16n });
    terms.return(undefined);
  });

  it.each([
    [{ rows: 3 }, { from: 5, to: 4 }, "BAD_OPTION", "the smaller first"],
    [{ rows: 3 }, { from: 0, to: 4 }, "BAD_OPTION", "whole numbers from 1"],
    [{ rows: 3 }, {}, "BAD_OPTION", "undefined"],
    [{ rows: 3 }, { to: 4, upto: "reversal" }, "BAD_OPTION", "upTo"],
    [{ rows: 3, holes: ["e1"] }, { from: 4, to: 9 }, "BAD_PUZZLE", "off the 3x4 board"],
    [{ rows: 3 }, { to: 50_000 }, "PAST_LIMIT", "limit for a count"],
  ])("refuses %j with %j, when it is called", (puzzle, options, code, message) => {
    expect(() => countSeries(puzzle, options)).toThrow(refusal(code, message));
  });

  it("is a list to await in the Node entry", async () => {
    const terms = [];
    for await (const term of inNode({ rows: 3, cols: 7 }, { to: 9 })) terms.push(term.count);
    // OEIS A118067
    expect(terms).toEqual([104n, 792n, 1120n]);
  });
});

describe("count ROWSxFROM..TO", () => {
  it.each([
    // OEIS A175855
    ["count 5x5..8 --closed --up-to reversal --verify", "5 0\n6 8\n7 0\n8 44202\n"],
    // OEIS A165134 and A118067
    ["count 1..5", "1 1\n2 0\n3 0\n4 0\n5 1728\n"],
    ["count 7..8x3", "7 104\n8 792\n"],
    ["count 4..4x3 -f json", '{"rows":4,"cols":3,"count":"16","upTo":"none"}\n'],
    ["count 3x4..4 -f json", '{"cols":4,"count":"16","upTo":"none"}\n'],
  ])("%s", async (args, stdout) => {
    expect(await run(args)).toEqual({ status: 0, stdout, stderr: "" });
  });

  it.each([
    ["count 2..4x2..4", /is not a board/],
    ["count 5x1..8 --shard 1/2", /not a series/],
  ])("%s says why not", async (args, message) => {
    expect(await run(args)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });
});

import { countTours as countAlone, TourError } from "@knights-tour/core";
import { countsByStart, countTours } from "@knights-tour/core/node";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

const HARD = { rows: 8, kind: "closed" };

describe("counting on threads", () => {
  // Each is long enough for the extra threads to be started, and to take a share.
  it("gives what one thread gives", async () => {
    const square = fc.tuple(fc.nat(5), fc.nat(7));
    const holes = fc
      .tuple(square, square)
      .filter(([x, y]) => (x[0] + x[1] + y[0] + y[1]) % 2 === 1);
    await fc.assert(
      fc.asyncProperty(holes, fc.integer({ min: 2, max: 4 }), async (chosen, threads) => {
        const puzzle = { rows: 6, cols: 8, holes: chosen };
        expect(await countTours(puzzle, { threads })).toBe(countAlone(puzzle));
      }),
      { numRuns: 2 },
    );
  });

  it("counts closed 7×8, and reports progress", async () => {
    const fractions = [];
    const onProgress = ({ fraction }) => fractions.push(fraction);
    const puzzle = { rows: 7, cols: 8, kind: "closed" };
    // OEIS A193054
    expect(await countTours(puzzle, { upTo: "reversal", threads: 2, onProgress })).toBe(
      34524432316n,
    );
    expect(fractions.length).toBeGreaterThan(1);
    expect(fractions).toEqual(fractions.toSorted((x, y) => x - y));
  });

  it("counts by start", async () => {
    expect((await countsByStart({ rows: 5 }))[12]).toEqual({ square: [2, 2], count: 64n });
  });

  it("stops at a signal, before or during the count", async () => {
    const reason = new Error("stop");
    await expect(countTours(HARD, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort(reason) };
    await expect(countTours(HARD, options)).rejects.toBe(reason);
  });

  it.each([
    [{ rows: 0 }, {}, "BAD_PUZZLE"],
    [{ rows: 5 }, { threads: 0 }, "BAD_OPTION"],
    [{ rows: 12 }, {}, "PAST_LIMIT"],
    [{ rows: 7, cols: 8, kind: "closed" }, { budget: { bytes: 6e7 } }, "BUDGET_SPENT"],
  ])("rejects %j with %j as %s", async (puzzle, options, code) => {
    const error = await countTours(puzzle, options).catch((caught) => caught);
    expect(error).toBeInstanceOf(TourError);
    expect(error.code).toBe(code);
    expect(error.spent).toBe(code === "BUDGET_SPENT" ? "bytes" : undefined);
  });
});

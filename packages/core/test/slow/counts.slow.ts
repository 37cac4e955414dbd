import { countTours } from "@knights-tour/core/node";
import { expect, it } from "vitest";
import { parsePuzzle } from "../../src/index.js";
import variants from "../fixtures/variant-counts.json" with { type: "json" };
import { published, QUICK_STATES } from "../published.js";

/** What fits in half an hour on two cores. The rest of the table takes hours, or more memory. */
const SLOW_STATES = 1.3e9;

it.each(published.filter(({ states }) => states > QUICK_STATES && states <= SLOW_STATES))(
  "matches $name",
  async ({ puzzle, upTo, count }) => {
    expect(await countTours(puzzle, { upTo })).toBe(count);
  },
);

it.each(variants.filter(({ slow }) => slow))("matches $puzzle", async ({ puzzle, upTo, count }) => {
  expect(await countTours(parsePuzzle(puzzle), { upTo })).toBe(BigInt(count));
});

// From OEIS A309273, A329370 and A328872, as directed tours.
it("matches 6x7 with magic columns", async () => {
  expect(await countTours({ rows: 6, cols: 7, magic: "columns" })).toBe(1152n);
});

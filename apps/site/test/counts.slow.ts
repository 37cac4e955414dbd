import { countsByStart, countTours, estimateCount } from "@knights-tour/core/node";
import { test } from "vitest";
import computed from "../src/counts/computed.json";
import { COMPUTED_QUERIES, keyOf, MAPPED_SIDES, mapKeyOf } from "../src/counts/queries";

/** A figure is counted again if that is expected to take no longer. The map of 8×8 takes half an hour. */
const SECONDS = 120;

const saved: Record<string, string | string[]> = computed;

test.for(COMPUTED_QUERIES.map((query) => ({ ...query, key: keyOf(query) })))(
  "$key",
  async ({ key, puzzle, upTo }, { expect, skip }) => {
    const { seconds } = await estimateCount(puzzle, { upTo, budget: { seconds: 0.5 } });
    skip(seconds > SECONDS);
    expect(`${await countTours(puzzle, { upTo })}`).toBe(saved[key]);
  },
);

test.for(MAPPED_SIDES.filter((side) => side < 8))(
  "the map of side %i",
  async (side, { expect }) => {
    const counts = await countsByStart({ rows: side });
    expect(counts.map(({ count }) => `${count}`)).toEqual(saved[mapKeyOf(side)]);
  },
);

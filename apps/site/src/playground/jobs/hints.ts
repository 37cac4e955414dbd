import { countTours, findTour, TourError } from "@knights-tour/core";
import { puzzleOf, type Setup } from "../setup";

/** How many tours go on through a square. Where they cannot be counted, whether any does. */
export type Hint = bigint | "some" | "unknown";

const FIND = { seconds: 1 };
const COUNT = { seconds: 3, bytes: 300e6 };

/** A quick hint for each next cell, and then a count for each for as long as counts are quick. */
export function* hints(input: {
  setup: Setup;
  steps: number[];
  next: number[];
}): Generator<[cell: number, hint: Hint]> {
  const through = (cell: number) => puzzleOf(input.setup, [...input.steps, cell]);
  const open: number[] = [];
  for (const cell of input.next) {
    const { status } = findTour(through(cell), { budget: FIND });
    if (status !== "impossible") open.push(cell);
    yield [cell, ({ found: "some", impossible: 0n, "gave-up": "unknown" } as const)[status]];
  }
  try {
    for (const cell of open) yield [cell, countTours(through(cell), { budget: COUNT })];
  } catch (error) {
    const tooBig = error instanceof TourError && /BUDGET_SPENT|PAST_LIMIT/.test(error.code);
    if (!tooBig) throw error;
  }
}

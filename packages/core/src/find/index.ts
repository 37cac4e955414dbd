import { Meter, type WorkOptions } from "../budget.js";
import { TourError } from "../error.js";
import { type Reason, refute } from "../proof/index.js";
import { type Problem, type Puzzle, toProblem } from "../puzzle.js";
import { listTours } from "../search/index.js";
import type { Tour } from "../tour.js";

/**
 * The options of `findTour`.
 *
 * @example
 * const options: FindOptions = { seed: 7, budget: { seconds: 2 } };
 */
export interface FindOptions extends WorkOptions {
  /** A whole number that picks the tour. By default, 0. */
  seed?: number;
}

/**
 * A tour, a proof that there is none, or an admission that the budget ran out first.
 *
 * @example
 * const result: FindResult = findTour({ rows: 8 });
 * console.log(result.status === "found" ? result.tour.path : result.reason.message);
 */
export type FindResult =
  { status: "found"; tour: Tour } | { status: "impossible" | "gave-up"; reason: Reason };

/**
 * One tour of a puzzle, or the reason why there is none. The same puzzle and seed give the same
 * tour within a release.
 *
 * @example
 * findTour({ rows: 100, kind: "closed" }).status; // "found"
 * findTour({ rows: 8, start: "a1", end: "h8" }).status; // "impossible"
 */
export function findTour(puzzle: Puzzle, options: FindOptions = {}): FindResult {
  return findProblem(toProblem(puzzle), new Meter(options));
}

/** `findTour` for a checked puzzle. */
export function findProblem(problem: Problem, meter: Meter): FindResult {
  const reason = refute(problem);
  if (reason) return { status: "impossible", reason };
  try {
    for (const tour of listTours(problem, meter)) return { status: "found", tour };
    const message = "a search through every possibility found no tour";
    return { status: "impossible", reason: { code: "EXHAUSTED", message } };
  } catch (error) {
    if (!(error instanceof TourError && error.code === "BUDGET_SPENT")) throw error;
    return { status: "gave-up", reason: { code: error.code, message: error.message } };
  }
}

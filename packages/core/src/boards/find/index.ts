import { Meter, type WorkOptions } from "../../engine/budget.js";
import { TourError, withMemoryErrors } from "../../engine/error.js";
import { Random } from "../../engine/random.js";
import { detailsOf } from "../details.js";
import { type Reason, refute } from "../proof/index.js";
import { asksForCycles, type CheckedPuzzle, checkPuzzle, type Puzzle } from "../puzzle.js";
import { BoardTour, type Tour } from "../tour.js";
import { Finder } from "./finder.js";

export { GuidedSearch } from "./guided-search.js";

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
  return findProblem(checkPuzzle(puzzle), new Meter(options, "seed"), options.seed);
}

/** `findTour` for a checked puzzle. */
export function findProblem(problem: CheckedPuzzle, meter: Meter, seed?: number): FindResult {
  const { board } = problem;
  const finder = new Finder(meter, new Random(seed ?? 0));
  try {
    const answer = refute(problem, meter) ?? finder.find(problem);
    if (!(answer instanceof Uint32Array)) return { status: "impossible", reason: answer };
    const tour = new BoardTour(board, answer);
    return {
      status: "found",
      tour: asksForCycles(problem) ? tour.startedAt(board.firstCell) : tour,
    };
  } catch (thrown) {
    const error = withMemoryErrors(thrown);
    if (!(error instanceof TourError && error.code === "BUDGET_SPENT")) throw error;
    const after = finder.tried.size > 0 ? `, after ${[...finder.tried].join(", ")}` : "";
    const { code, spent, remedies } = error;
    const summary = `no tour and no proof yet${after}; ${error.summary}`;
    const { message } = new TourError(code, summary, spent, remedies);
    const details = detailsOf(board, [], [], spent && { budget: meter.budget[spent] });
    return { status: "gave-up", reason: { code, message, details, spent, summary, remedies } };
  }
}

import { Meter, type WorkOptions } from "../../engine/budget.js";
import { Finder } from "../../engine/find/index.js";
import { Random } from "../../engine/random.js";
import { detailsOf } from "../details.js";
import { type Reason, refute } from "../proof/index.js";
import { asksForCycles, type CheckedPuzzle, checkPuzzle, type Puzzle } from "../puzzle.js";
import { hasRules, type RuleOptions, withAllow } from "../rules.js";
import { BoardTour, type Tour } from "../tour.js";
import { findByRules } from "./by-rules.js";
import { findCells, settled } from "./finder.js";

export { guidedSearch } from "./guided.js";

/** The options of `findTour`. */
export interface FindOptions extends WorkOptions, RuleOptions {
  /** A whole number that picks the tour. By default, 0. */
  seed?: number;
}

/** A tour, a proof that there is none, or an admission that the budget ran out first. */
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
  const meter = new Meter(options, "seed", "allow");
  return findChecked(withAllow(checkPuzzle(puzzle), options), meter, options.seed);
}

/** `findTour` for a checked puzzle. */
export function findChecked(puzzle: CheckedPuzzle, meter: Meter, seed?: number): FindResult {
  const { board } = puzzle;
  const finder = new Finder(meter, new Random(seed ?? 0));
  try {
    const answer =
      refute(puzzle, meter) ??
      (hasRules(puzzle) ? settled(puzzle, findByRules(puzzle, finder)) : findCells(puzzle, finder));
    if (!(answer instanceof Uint32Array)) return { status: "impossible", reason: answer };
    const tour = new BoardTour(board, answer);
    return {
      status: "found",
      tour: asksForCycles(puzzle) ? tour.startedAt(board.firstCell) : tour,
    };
  } catch (thrown) {
    const { numbers, ...excuse } = finder.excuse(thrown);
    return { status: "gave-up", reason: { ...excuse, details: detailsOf(board, [], [], numbers) } };
  }
}

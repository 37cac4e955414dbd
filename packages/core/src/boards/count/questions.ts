/** The library's questions about numbers of tours, asked of unchecked input and on one thread. */
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { type CountContext, countContext, type Estimate } from "../../engine/count/index.js";
import { quote, TourError } from "../../engine/error.js";
import { Random } from "../../engine/random.js";
import { checkPuzzle, type Puzzle } from "../puzzle.js";
import { type RuleOptions, withAllow } from "../rules.js";
import type { Lengths } from "../series.js";
import { asListed, type Tour, type TourLike, toTour } from "../tour.js";
import { countByStart, type StartCount } from "./by-start.js";
import { countPuzzle, estimateOf } from "./count.js";
import type { Equivalence } from "./formula.js";
import { numberedTour, numberOfCells, randomTourOf } from "./numbering.js";
import { countSeriesOf, type SeriesTerm, toSeries } from "./series.js";

/** The options of `countTours`. */
export interface CountOptions extends WorkOptions {
  /** By default, `"none"`. The others cannot go with a start, end, prefix or clue. */
  upTo?: Equivalence;
}

/** The options of `countSeries`. */
export interface SeriesOptions extends CountOptions, Lengths {}

/**
 * The options of `estimateCount`. `budget.bytes` is the memory that the count will have, and
 * `budget.seconds` the time that the estimate may take.
 */
export interface EstimateOptions extends CountOptions {
  /** How many shards the count will be divided into. By default, 1. */
  shards?: number;
}

/** The options of `randomTour`. */
export interface RandomOptions extends WorkOptions {
  /** A whole number. The same seed gives the same tour within a release. */
  seed?: number;
}

function contextOf(options: WorkOptions, ...own: string[]): CountContext {
  return countContext(new Meter(options, ...own));
}

/**
 * How many tours `tours` would yield, exactly, and mostly without listing them. A closed puzzle
 * with no clue counts each cycle twice, once in each direction. A count that no machine could
 * finish throws `PAST_LIMIT` at once.
 *
 * @example
 * countTours({ rows: 5, start: "a5" }); // 304n
 * countTours({ rows: 6, kind: "closed" }, { upTo: "reversal" }); // 9862n
 */
export function countTours(puzzle: Puzzle, options: CountOptions & RuleOptions = {}): bigint {
  const context = contextOf(options, "upTo", "allow");
  return countPuzzle(withAllow(checkPuzzle(puzzle), options), context, options.upTo ?? "none");
}

/**
 * The count of a puzzle at each length in a range, mostly in one sweep. Each is yielded as soon as
 * it is known. Holes and pinned squares stay as they are written, and must lie on the shortest board.
 *
 * @example
 * [...countSeries({ rows: 3, kind: "closed" }, { from: 10, to: 12 })][2]; // { cols: 12, count: 352n }
 */
export function countSeries(puzzle: Puzzle, options: SeriesOptions): Generator<SeriesTerm> {
  const context = contextOf(options, "from", "to", "grow", "upTo");
  return countSeriesOf(toSeries(puzzle, options ?? {}), context);
}

/**
 * What a count would take on one thread, found in about a quarter of that time and without counting.
 * It throws as the count would if that is out of reach, or if no division fits the memory.
 *
 * @example
 * estimateCount({ rows: 6, cols: 7, kind: "closed" }).shards; // 1
 */
export function estimateCount(puzzle: Puzzle, options: EstimateOptions = {}): Estimate {
  const context = contextOf(options, "upTo", "shards");
  return estimateOf(checkPuzzle(puzzle), options.upTo ?? "none", options.shards ?? 1, context);
}

/**
 * For each square, in reading order, the count of the puzzle with that square as its `start`.
 *
 * @example
 * countsByStart({ rows: 5 })[12]; // { square: [2, 2], count: 64n }
 */
export function countsByStart(puzzle: Puzzle, options: WorkOptions = {}): StartCount[] {
  return countByStart(checkPuzzle(puzzle), contextOf(options));
}

/**
 * The tour that has a number, counted from 1 in the order of `tours`; undefined past the last.
 *
 * @example
 * tourAt({ rows: 5 }, 304)?.path[24]; // [0, 4]
 * tourAt({ rows: 5 }, 1729); // undefined
 */
export function tourAt(
  puzzle: Puzzle,
  number: number | bigint,
  options: WorkOptions = {},
): Tour | undefined {
  const checked = checkPuzzle(puzzle);
  if (!(typeof number === "bigint" || Number.isSafeInteger(number)) || number < 1) {
    throw new TourError(
      "BAD_OPTION",
      `no tour has the number ${quote(number)}: give a whole number from 1, as a bigint past 2^53`,
    );
  }
  return numberedTour(checked, BigInt(number), contextOf(options));
}

/**
 * A tour's number among a puzzle's tours; undefined if it is not one of them. A closed puzzle with
 * no clue takes its cycles from any start.
 *
 * @example
 * const [centre] = tours({ rows: 5, start: "c3" });
 * numberOf({ rows: 5 }, centre); // 833n
 */
export function numberOf(
  puzzle: Puzzle,
  tour: TourLike,
  options: WorkOptions = {},
): bigint | undefined {
  const checked = checkPuzzle(puzzle);
  const listed = asListed(checked, toTour(tour));
  return listed && numberOfCells(checked, listed.cells, contextOf(options));
}

/**
 * One of a puzzle's tours, each exactly as likely as any other; undefined if it has none. This
 * takes a count: on a board too large for that, `findTour` with a seed gives varied tours.
 *
 * @example
 * randomTour({ rows: 6, kind: "closed" }, { seed: 1 })?.closed; // true
 */
export function randomTour(puzzle: Puzzle, options: RandomOptions = {}): Tour | undefined {
  return randomTourOf(checkPuzzle(puzzle), new Random(options?.seed), contextOf(options, "seed"))
    ?.tour;
}

import { Meter, requireKnownOptions, type WorkOptions } from "../../engine/budget.js";
import { optionalBoolean, quote, TourError } from "../../engine/error.js";
import { withJson } from "../../engine/json.js";
import type { Equivalence } from "../count/index.js";
import { checkPuzzle, type Puzzle } from "../puzzle.js";
import { type RuleOptions, withAllow } from "../rules.js";
import { asListed, type Tour, type TourLike, toTour } from "../tour.js";
import { Listing } from "./listing.js";

/** The options of `tours`. */
export interface ListOptions extends WorkOptions, RuleOptions {
  /** Start just past this tour of the puzzle, without repeating the work that led to it. */
  after?: TourLike;
  /** Start at the tour of this number, which takes a count. It cannot go with `after`. */
  from?: number | bigint;
  /** Go towards tour 1: from `after` or `from`, or else from the last tour. */
  backwards?: boolean;
  /** Keep only the first tour of each class. It cannot go with a start, end, prefix or clue. */
  upTo?: Equivalence;
}

/** A tour and its place among all its puzzle's tours, from 1. */
export interface NumberedTour {
  number: bigint;
  tour: Tour;
}

const LIST_OPTIONS = ["after", "from", "backwards", "upTo", "allow"];

/**
 * A puzzle's tours, lazily and in their permanent order. A list that ends is complete: a spent
 * budget throws `BUDGET_SPENT`.
 *
 * @example
 * const [first, second] = tours({ rows: 8, start: "f7" });
 * [...tours({ rows: 5, start: "a5" })].length; // 304
 * [...tours({ rows: 5 }, { upTo: "symmetry" })].length; // 112
 */
export function tours(puzzle: Puzzle, options: ListOptions = {}): Generator<Tour, void> {
  return listingOf(puzzle, options).tours();
}

/**
 * `tours`, each with its number. To resume, give one of its own results as `after`: the number is
 * trusted. Numbers take a count where the list begins at its far end, or `upTo` leaves out a branch.
 *
 * @example
 * const [last] = numberedTours({ rows: 5 }, { upTo: "symmetry", backwards: true });
 * const [before] = numberedTours({ rows: 5 }, { after: last, backwards: true });
 * last.number - before.number; // 1n
 */
export function numberedTours(
  puzzle: Puzzle,
  options: Omit<ListOptions, "after"> & {
    after?: { tour: TourLike; number: bigint | string };
  } = {},
): Generator<NumberedTour, void> {
  requireKnownOptions(options, ...LIST_OPTIONS);
  const { after } = options;
  // A result that has been through JSON has its number as a decimal string.
  const given = after?.number;
  const parsed = typeof given === "string" && /^\d+$/.test(given) ? BigInt(given) : given;
  const number = after == null ? undefined : toNumber("after.number", parsed as bigint);
  return withNumbers(listingOf(puzzle, { ...options, after: after?.tour }, number));
}

function* withNumbers(listing: Listing): Generator<NumberedTour, void> {
  for (const tour of listing.tours()) yield withJson({ number: listing.numberOf(tour), tour });
}

function listingOf(puzzle: Puzzle, options: ListOptions, number?: bigint): Listing {
  const checked = withAllow(checkPuzzle(puzzle), options);
  const meter = new Meter(options, ...LIST_OPTIONS);
  const { upTo } = options;
  const backwards = optionalBoolean("backwards", options.backwards);
  const from = options.from == null ? undefined : toNumber("from", options.from);
  if (options.after == null && number === undefined) {
    return new Listing(checked, { from, backwards, upTo }, meter);
  }
  if (from) throw new TourError("BAD_OPTION", "give `after` or `from`, not both");
  const tour = asListed(checked, toTour(options.after as TourLike));
  if (!tour) {
    throw new TourError("BAD_TOUR", "the tour given as `after` is not one of this puzzle's tours");
  }
  return new Listing(checked, { after: { tour, number }, backwards, upTo }, meter);
}

function toNumber(option: string, number: number | bigint): bigint {
  if ((typeof number === "bigint" || Number.isSafeInteger(number)) && number >= 1) {
    return BigInt(number);
  }
  throw new TourError(
    "BAD_OPTION",
    `\`${option}\` is a tour's number, a whole number from 1 (a bigint past 2^53), not ${quote(number)}`,
  );
}

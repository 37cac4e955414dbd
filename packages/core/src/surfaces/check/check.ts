import type { TourLike } from "../../boards/tour.js";
import { TourError } from "../../engine/error.js";
import { withJson } from "../../engine/json.js";
import { figure } from "../../engine/wording.js";
import { Checker } from "./checker.js";
import { ParseContext, type ParseOptions } from "./context.js";
import { firstFault } from "./first-fault.js";
import { type CheckOptions, type Missing, OptionalAnswers } from "./optional-answers.js";
import { onWrongBoard, readTourLike } from "./path.js";
import { Reader } from "./read/index.js";
import { type ParsedTour, type Reading, ReadTour } from "./reading.js";
import { storedTours } from "./stored.js";
import { judge, type Verdict } from "./verdict.js";

/** The verdicts on all the tours of a text. */
export interface CheckReport extends Missing {
  /** Whether every tour is right. Repeated and missing tours do not count against it. */
  valid: boolean;
  verdicts: Verdict[];
  /** Each right tour that came before, and where it first came, as indexes into `verdicts`. */
  repeats: { index: number; sameAs: number }[];
}

/**
 * Reads the tours in a text, right or wrong: grids of step numbers and lists of squares, however
 * they are decorated. Throws `BAD_TEXT` if there is none, and `AMBIGUOUS_TEXT` rather than guess.
 * It gives no verdict, and so opens a stored grid with its holes unless `inferHoles` is false.
 *
 * @example
 * parseTours("1. Na1 2. Nb3 3. Nc1")[0].path; // [[2, 0], [0, 1], [2, 2]]
 */
export function parseTours(text: string, options: ParseOptions = {}): ParsedTour[] {
  const context = new ParseContext(options, "parse");
  return openTours(text, context).map((reading) => new ReadTour(reading));
}

/** The reader's tours. If it finds no right ones, and no piece is given, they may be another piece's. */
function openTours(text: string, context: ParseContext): Reading[] {
  const stored = () => (context.knowsPiece || context.as ? undefined : storedTours(text, context));
  try {
    const readings = [...new Reader(context).read(text, true)];
    const others = readings.some(firstFault) ? stored() : undefined;
    const isSame = (other: Reading, i: number) => `${other.cells}` === `${readings[i]?.cells}`;
    return !others || others.every(isSame) ? readings : others;
  } catch (error) {
    const others = error instanceof TourError && error.code.endsWith("TEXT") && stored();
    if (others) return others;
    throw error;
  }
}

/**
 * Judges one tour, given as text or as data. A wrong tour is a verdict, not an error.
 *
 * @example
 * checkTour("a1 b3 c3").problem?.message; // "step 3, c3, is not one knight's move from b3"
 */
export function checkTour(
  tour: string | ParsedTour | TourLike,
  options: CheckOptions = {},
): Verdict {
  const context = new ParseContext(options, "check");
  const answers = new OptionalAnswers(options, context.meter);
  if (typeof tour === "string") return judge(onlyTourOf(tour, context), answers);
  if (!(tour instanceof ReadTour)) return judge(readTourLike(tour, context), answers);
  const puzzle = options.puzzle ? context.puzzleOn(tour) : tour.reading.puzzle;
  const notes = context.knowsHoles ? [] : tour.notes;
  return judge({ ...tour.reading, puzzle, notes, ...onWrongBoard(puzzle, tour) }, answers);
}

function onlyTourOf(text: string, context: ParseContext): Reading {
  const readings = [...new Reader(context).read(text, true)];
  if (readings.length === 1) return readings[0];
  const summary = `the text holds ${figure(readings.length)} tours, not one`;
  throw new TourError("AMBIGUOUS_TEXT", summary, undefined, [
    { action: "use", name: "checkTours" },
  ]);
}

/**
 * Judges every tour in a text, and tells which are repeats and which are missing.
 *
 * @example
 * const text = [...tours({ rows: 3, cols: 4 })].map((tour) => formatTour(tour)).join("\n\n");
 * checkTours(text).missing; // 0n
 */
export function checkTours(text: string, options: CheckOptions = {}): CheckReport {
  const checker = new Checker(options);
  const [verdicts, repeats]: [Verdict[], CheckReport["repeats"]] = [[], []];
  for (const { verdict, index, sameAs } of checker.check(text, true)) {
    verdicts.push(verdict);
    if (sameAs !== undefined) repeats.push({ index, sameAs });
  }
  const valid = verdicts.every((verdict) => verdict.valid);
  return withJson({ valid, verdicts, repeats, ...checker.missing() });
}

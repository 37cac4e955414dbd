import type { CheckedPuzzle } from "../../boards/puzzle.js";
import { asListed, type TourLike, toTour } from "../../boards/tour.js";
import { Meter } from "../../engine/budget.js";
import { TourError } from "../../engine/error.js";
import { figure } from "../../engine/wording.js";
import { PARSE_OPTIONS, ParseContext, type ParseOptions } from "./context.js";
import { type CheckOptions, OptionalAnswers } from "./optional-answers.js";
import { readTourLike, wrongBoard } from "./path.js";
import { readText } from "./read/index.js";
import { type ParsedTour, type Reading, ReadTour } from "./reading.js";
import { judge, type Verdict } from "./verdict.js";

/**
 * The verdicts on all the tours of a text.
 *
 * @example
 * const text = "1 4 7 10\n12 9 2 5\n3 6 11 8";
 * const report: CheckReport = checkTours(text, { puzzle: { rows: 3, cols: 4, start: "a3" } });
 * const complete = report.valid && report.repeats.length === 0 && report.missing === 0n;
 */
export interface CheckReport {
  /** Whether every tour is right. Repeated and missing tours do not count against it. */
  valid: boolean;
  verdicts: Verdict[];
  /** Each right tour that came before, and where it first came, as indexes into `verdicts`. */
  repeats: { index: number; sameAs: number }[];
  /** How many tours the puzzle has. With no puzzle: the board that all the right tours share. */
  total?: bigint;
  /** How many of those are not in the text. */
  missing?: bigint;
}

/**
 * Reads the tours in a text, right or wrong: grids of step numbers and lists of squares, however
 * they are decorated. Throws `BAD_TEXT` if there is none, and `AMBIGUOUS_TEXT` rather than guess.
 *
 * @example
 * parseTours("1. Na1 2. Nb3 3. Nc1")[0].path; // [[2, 0], [0, 1], [2, 2]]
 */
export function parseTours(text: string, options: ParseOptions = {}): ParsedTour[] {
  const meter = new Meter(options, ...PARSE_OPTIONS);
  const readings = readText(text, new ParseContext(options), () => meter.tick());
  return readings.map((reading) => new ReadTour(reading));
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
  const answers = new OptionalAnswers(options);
  return judge(readOne(tour, options, answers), answers);
}

function readOne(
  tour: string | TourLike,
  options: ParseOptions,
  answers: OptionalAnswers,
): Reading {
  const context = new ParseContext(options);
  if (typeof tour === "string") {
    const readings = readText(tour, context, () => answers.tick());
    if (readings.length === 1) return readings[0];
    const message = `the text holds ${figure(readings.length)} tours: give one, or use checkTours`;
    throw new TourError("AMBIGUOUS_TEXT", message);
  }
  if (!(tour instanceof ReadTour)) return readTourLike(tour, context);
  if (!options.puzzle) return tour.reading;
  const problem = context.problemOn(tour);
  const fault = wrongBoard(problem, tour);
  if (fault) return { problem, cells: new Uint32Array(), fault, notes: [], line: tour.line };
  return { ...tour.reading, problem, notes: context.knowsHoles ? [] : tour.notes };
}

/**
 * Judges every tour in a text, and tells which are repeats and how many are missing.
 *
 * @example
 * const text = [...tours({ rows: 3, cols: 4 })].map((tour) => formatTour(tour)).join("\n\n");
 * checkTours(text).missing; // 0n
 */
export function checkTours(text: string, options: CheckOptions = {}): CheckReport {
  const answers = new OptionalAnswers(options);
  const context = new ParseContext(options);
  const verdicts: Verdict[] = [];
  const repeats: CheckReport["repeats"] = [];
  const seen = new Map<CheckedPuzzle, Map<string, number>>();
  for (const reading of readText(text, context, () => answers.tick())) {
    const { problem } = reading;
    if (verdicts.length % 256 === 255) answers.tick();
    const verdict = judge(reading, answers);
    const index = verdicts.push(verdict) - 1;
    if (context.board || verdict.valid) seen.set(problem, seen.get(problem) ?? new Map());
    if (!verdict.valid) continue;
    const key = `${asListed(problem, toTour(verdict.tour))?.cells}`;
    const sameAs = seen.get(problem)?.get(key);
    if (sameAs === undefined) seen.get(problem)?.set(key, index);
    else repeats.push({ index, sameAs });
  }
  const report = { valid: verdicts.every(({ valid }) => valid), verdicts, repeats };
  if (seen.size !== 1) return report;
  const [[problem, different]] = seen;
  const total = answers.total(problem);
  return total === undefined
    ? report
    : { ...report, total, missing: total - BigInt(different.size) };
}

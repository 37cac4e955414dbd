/**
 * The counts of one puzzle at every length in a range, in one sweep.
 *
 * Idea: sweep the longest board column by column. A tour of its first n columns is a cycle that is
 * whole at the end of column n, with no edge to a later square. So the empty pattern is kept alive
 * at the end of each column, and its count is read off in passing.
 */
import {
  type CountContext,
  countTerm,
  evaluate,
  isFeasible,
  partOf,
  sweepAll,
} from "../../engine/count/index.js";
import { TourError } from "../../engine/error.js";
import { withJson } from "../../engine/json.js";
import { LIMITS } from "../../engine/limits.js";
import { plainSweeps } from "../../engine/order/index.js";
import { refute } from "../proof/index.js";
import type { CheckedPuzzle, Puzzle, TourKind } from "../puzzle.js";
import { type CheckedSeries, checkSeries, type Lengths } from "../series.js";
import { type Equivalence, formulaOf, requireEquivalence } from "./formula.js";
import { WAYS_ALONG } from "./line-order.js";
import { boardCycles } from "./tours.js";

/** A puzzle's count on one board of a series. */
export interface SeriesTerm {
  /** Given where the rows grow. */
  rows?: number;
  cols: number;
  count: bigint;
}

/** A checked series, and the convention of its counts. */
export interface Series extends CheckedSeries {
  readonly upTo: Equivalence;
}

export function toSeries(
  puzzle: Puzzle,
  options: Partial<Lengths> & { upTo?: Equivalence },
): Series {
  const series = { ...checkSeries(puzzle, options), upTo: options.upTo ?? "none" };
  requireEquivalence(series.at(series.from), series.upTo);
  series.at(series.to).board.requireArea(LIMITS.countSquares, "a count");
  return series;
}

export function* countSeriesOf(series: Series, context: CountContext): Generator<SeriesTerm> {
  const { from, to, upTo, at, isNested } = series;
  const sweeps = new Map<string, Generator<SeriesTerm>>();
  try {
    for (let length = from; length <= to; length++) {
      const done = (length - from) / (to - from + 1);
      const puzzle = at(length);
      const own = partOf(context, done, done);
      context.progress.meter.tick();
      const count = evaluate(formulaOf(puzzle, upTo), (term) => {
        // The terms that have a search are those of the puzzle's own tours, named by their kind.
        if (!isNested || !term.problem || !suitsSeries(puzzle)) return countTerm(term, own);
        // Of two sweeps side by side, the first reports the progress.
        const part = sweeps.size === 0 ? partOf(context, done, 1) : own;
        const sweep =
          sweeps.get(term.name) ??
          sweepSeries({ ...series, from: length }, term.name as TourKind, part);
        sweeps.set(term.name, sweep);
        for (let next = sweep.next(); !next.done; next = sweep.next()) {
          if (next.value.cols === length) return next.value.count;
        }
        return countTerm(term, own);
      });
      yield withJson({ ...series.sidesAt(length), count });
    }
  } finally {
    for (const sweep of sweeps.values()) sweep.return(undefined);
  }
}

/** A board that is shorter than it is high is better swept the other way, and a tiny one searched. */
function suitsSeries({ board, symmetry, pins }: CheckedPuzzle): boolean {
  // Each length folds, or is joined, in another place.
  if (symmetry || board.wrap) return false;
  return board.cols >= board.rows && board.size - pins.size >= 3;
}

/**
 * Yields the tours of one kind at each length, for as long as one sweep can give them. It cannot with
 * a clue in mid-tour, or without the memory: a single length takes less, as its halves are joined.
 */
function* sweepSeries(
  { from, to, at }: Series,
  kind: TourKind,
  context: CountContext,
): Generator<SeriesTerm> {
  const { meter } = context.progress;
  let last = to;
  for (; refute({ ...at(last), kind }); last--) meter.tick();
  const longest = { ...at(last), kind };
  // The colours of the ends change with the length.
  const cycles = last > from && boardCycles(longest, meter, [...longest.board.cells()]);
  if (!cycles) return;
  const [best, next = best] = plainSweeps(
    { ...cycles, orders: cycles.orders?.slice(0, WAYS_ALONG) },
    meter,
  );
  const candidate = context.isRecount ? next : best;
  if (!candidate || !isFeasible(candidate)) return;

  // Holes and pinned squares all lie on the shortest board, so each further column is whole.
  const { length } = candidate.partition.halves[0].vertices;
  const endings = Array.from(
    { length: last - from + 1 },
    (_, i) => length - longest.board.rows * (last - from - i),
  );
  let cols = from;
  try {
    for (const count of sweepAll({ ...candidate, cycles, term: kind, endings }, context)) {
      yield { cols: cols++, count };
    }
  } catch (error) {
    if (!(error instanceof TourError && error.spent === "bytes")) throw error;
  }
}

/**
 * The counts of one puzzle at every length in a range, in one sweep.
 *
 * Idea: sweep the longest board column by column. A tour of its first n columns is a cycle that is
 * whole at the end of column n, with no edge to a later square. So the empty pattern is kept alive
 * at the end of each column, and its count is read off in passing.
 */
import { withJson } from "../../engine/json.js";
import { LIMITS } from "../../engine/limits.js";
import type { Cycles } from "../../engine/sweep/index.js";
import { refute } from "../proof/index.js";
import type { CheckedPuzzle, Puzzle, TourKind } from "../puzzle.js";
import { type CheckedSeries, checkSeries, type Lengths } from "../series.js";
import { type CountContext, partOf } from "./context.js";
import { countTerm } from "./count.js";
import { type Equivalence, evaluate, formulaOf, requireEquivalence } from "./formula.js";
import { chooseOrder } from "./line-order.js";
import { reduce } from "./network.js";
import { canSweep } from "./reach.js";
import { sweepAll } from "./sweeping.js";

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
  const sweeps = new Map<TourKind, SeriesSweep | undefined>();
  try {
    for (let length = from; length <= to; length++) {
      const done = (length - from) / (to - from + 1);
      context.progress.meter.tick();
      const count = evaluate(formulaOf(at(length), upTo), (term) => {
        const own = partOf(context, done, done);
        if (!isNested || !("tours" in term) || !suitsSeries(term.tours))
          return countTerm(term, own);
        const { kind } = term.tours;
        if (!sweeps.has(kind)) {
          // Of two sweeps side by side, the first reports the progress.
          const part = sweeps.size === 0 ? partOf(context, done, 1) : own;
          sweeps.set(kind, startSweep({ ...series, from: length }, kind, part));
        }
        return sweeps.get(kind)?.countAt(term.tours) ?? countTerm(term, own);
      });
      yield withJson({ ...series.sidesAt(length), count });
    }
  } finally {
    for (const sweep of sweeps.values()) sweep?.end();
  }
}

/** A board that is shorter than it is high is better swept the other way, and a tiny one searched. */
function suitsSeries({ board, symmetry, pins }: CheckedPuzzle): boolean {
  // Each length folds, or is joined, in another place.
  if (symmetry || board.wrap) return false;
  return board.cols >= board.rows && board.size - pins.size >= 3;
}

interface SeriesSweep {
  /** Lengths are asked for in rising order. */
  countAt(problem: CheckedPuzzle): bigint;
  end(): void;
}

/** Undefined where one sweep cannot do it, as with a clue in mid-tour, or there is only one length. */
function startSweep(
  { from, to, at }: Series,
  kind: TourKind,
  context: CountContext,
): SeriesSweep | undefined {
  const { meter } = context.progress;
  let last = to;
  for (; refute({ ...at(last), kind }); last--) meter.tick();
  const longest = { ...at(last), kind };
  const reduction = last > from ? reduce(longest, true) : undefined;
  const rules = { isSeries: true, isRecount: context.isRecount };
  const order = reduction && chooseOrder(reduction.network, meter, rules);
  if (!order || !canSweep(order)) return undefined;

  // Holes and pinned squares all lie on the shortest board, so each further column is whole.
  const { rows } = longest.board;
  const endingAt = (cols: number): number => order.vertices.length - rows * (last - cols);
  const endings = Array.from({ length: last - from + 1 }, (_, i) => endingAt(from + i));
  const counts = sweepAll({ method: { ...reduction, order }, term: kind, endings }, context);
  return {
    countAt({ board }) {
      let cycles: Cycles;
      do cycles = counts.next().value;
      while (cycles.ending < endingAt(board.cols));
      return cycles.count;
    },
    end: () => counts.return(undefined),
  };
}

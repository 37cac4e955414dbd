/**
 * The counts of one puzzle at every length in a range, in one sweep.
 *
 * Idea: sweep the longest board column by column. A tour of its first n columns is a cycle that is
 * whole at the end of column n, with no edge to a later square. So the empty pattern is kept alive
 * at the end of each column, and its count is read off in passing.
 */
import { quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import type { Cycles } from "../../engine/sweep/index.js";
import { refute } from "../proof/index.js";
import { type CheckedPuzzle, checkPuzzle, type Puzzle, type TourKind } from "../puzzle.js";
import { type CountContext, partOf } from "./context.js";
import { countTerm } from "./count.js";
import { type Equivalence, evaluate, formulaOf, requireEquivalence } from "./formula.js";
import { chooseOrder } from "./line-order.js";
import { reduce } from "./network.js";
import { canSweep } from "./reach.js";
import { sweepAll } from "./sweeping.js";

/**
 * A puzzle's count on a board of one length.
 *
 * @example
 * const [first]: SeriesTerm[] = [...countSeries({ rows: 3 }, { from: 4, to: 8 })];
 */
export interface SeriesTerm {
  cols: number;
  count: bigint;
}

/** A checked series. */
export interface Series {
  readonly from: number;
  readonly to: number;
  readonly upTo: Equivalence;
  at(cols: number): CheckedPuzzle;
}

export function toSeries(puzzle: Puzzle, given: unknown, to: unknown, upTo: Equivalence): Series {
  const from = given ?? puzzle?.cols ?? 1;
  if (!isLength(from) || !isLength(to) || to < from) {
    const message = `a series cannot run from ${quote(from)} to ${quote(to)} columns: give whole numbers from 1, the smaller first`;
    throw new TourError("BAD_OPTION", message);
  }
  const isObject = typeof puzzle === "object" && puzzle !== null;
  const at = (cols: number): CheckedPuzzle => checkPuzzle(isObject ? { ...puzzle, cols } : puzzle);
  requireEquivalence(at(from), upTo);
  at(to).board.requireArea(LIMITS.countSquares, "a count");
  return { from, to, upTo, at };
}

function isLength(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 1;
}

export function* countSeriesOf(series: Series, context: CountContext): Generator<SeriesTerm> {
  const { from, to, upTo, at } = series;
  const sweeps = new Map<TourKind, SeriesSweep | undefined>();
  try {
    for (let cols = from; cols <= to; cols++) {
      const done = (cols - from) / (to - from + 1);
      context.progress.meter.tick();
      const count = evaluate(formulaOf(at(cols), upTo), (term) => {
        const own = partOf(context, done, done);
        if (!("tours" in term) || !suitsSeries(term.tours)) return countTerm(term, own);
        const { kind } = term.tours;
        if (!sweeps.has(kind)) {
          // Of two sweeps side by side, the first reports the progress.
          const part = sweeps.size === 0 ? partOf(context, done, 1) : own;
          sweeps.set(kind, startSweep({ ...series, from: cols }, kind, part));
        }
        return sweeps.get(kind)?.countAt(term.tours) ?? countTerm(term, own);
      });
      yield { cols, count };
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

/** Chooses how to count a term: by a sweep or by search. The choice is the same on every machine. */
import type { Meter } from "../../engine/budget.js";
import { estimatePlacements, Search } from "../../engine/search/index.js";
import type { Order } from "../../engine/sweep/index.js";
import { anchored, type CheckedPuzzle } from "../puzzle.js";
import { hasRules } from "../rules.js";
import { listTours, searchProblem } from "../search/index.js";
import { shapeOf } from "../symmetry.js";
import type { CountContext } from "./context.js";
import { searchSeconds } from "./cost.js";
import type { Term } from "./formula.js";
import { chooseOrder } from "./line-order.js";
import { type Reduction, reduce } from "./network.js";
import { canSearch, canSweep, outOfReach } from "./reach.js";

/** A network to sweep, with the best of its line orders. */
export interface SweepMethod extends Reduction {
  readonly order: Order;
}

/** A count that is made in one piece, and about how long it takes. */
export interface DirectMethod {
  readonly seconds: number;
  count(): bigint;
}

export type Method = SweepMethod | DirectMethod;

/** A short search comes first: it settles tight puzzles, whose sweep is overestimated. */
const MIN_TRIAL = 300;
const MAX_TRIAL = 2_000_000;
const STATES_PER_TRIAL_PLACEMENT = 200;
/** Where a sweep is preferred, one of up to this many states is made without a trial. */
const QUICK_STATES = 1e7;
/** Where the shapes of symmetric tours have to be told apart one by one, this many tours are. */
const LISTED_TOURS = 200_000;

export function methodOf(term: Term, context: CountContext, prefersSweep: boolean): Method {
  const { meter } = context.progress;
  if ("isRefuted" in term) return known(0n);
  if ("shapes" in term) return known(listShapes(term.shapes, meter));
  const sweep = sweepOf(term, context);
  if ("cycles" in term) {
    if (sweep && canSweep(sweep.order)) return sweep;
    throw outOfReach(term.cycles, "width");
  }

  const states = sweep?.order.totalStates ?? Infinity;
  if (sweep && prefersSweep && states < QUICK_STATES) return sweep;
  // A rule may not hold for a tour's reverse, so its recount takes the tours from last to first.
  const { isRecount } = context;
  const problem = anchored(isRecount && !hasRules(term.tours) ? reversed(term.tours) : term.tours);
  const search = new Search(searchProblem(problem), { backwards: isRecount && hasRules(problem) });
  const trial = Math.min(MIN_TRIAL + states / STATES_PER_TRIAL_PLACEMENT, MAX_TRIAL);
  let count = 0;
  while (search.nextWithin(trial, meter)) count++;
  if (search.isDone) return known(BigInt(count));
  if (sweep && canSweep(sweep.order)) return sweep;

  const placements = estimatePlacements(searchProblem(problem), meter);
  if (!canSearch(placements)) throw outOfReach(problem, reduce(term.tours) ? "width" : "clue");
  return {
    seconds: searchSeconds(placements),
    count() {
      while (search.next(meter)) {
        if (++count % 1024 === 0 || hasRules(problem))
          context.progress.tick(Math.min(search.placements / placements, 0.99));
      }
      return BigInt(count);
    },
  };
}

/** The term's sweep, if it has one, however costly. A recount does without the symmetry of ends. */
export function sweepOf(
  term: Term,
  { progress, isRecount }: CountContext,
): SweepMethod | undefined {
  progress.tick();
  const reduction =
    "cycles" in term
      ? { network: term.cycles, toursPerCycle: 1n }
      : "tours" in term && reduce(term.tours, isRecount);
  if (!reduction) return undefined;
  const order = chooseOrder(reduction.network, progress.meter, { isRecount });
  return order && { ...reduction, order };
}

function known(count: bigint): DirectMethod {
  return { seconds: 0, count: () => count };
}

/** The problem whose tours are these, backwards. */
function reversed(problem: CheckedPuzzle): CheckedPuzzle {
  const { board, pins } = problem;
  const steps = [...pins].map(([step, cell]) => [board.size + 1 - step, cell] as const);
  return { ...problem, pins: new Map(steps.reverse()) };
}

function listShapes(problem: CheckedPuzzle, meter: Meter): bigint {
  const cycle = problem.kind === "closed";
  const shapes = new Set<string>();
  let listed = 0;
  for (const tour of listTours(problem, meter)) {
    if (problem.symmetry && ++listed > LISTED_TOURS) throw outOfReach(problem, "shapes");
    shapes.add(shapeOf(tour, { cycle }).cells.join());
    meter.tick();
  }
  return BigInt(shapes.size);
}

/**
 * Chooses how to count some tours: by a join, by a plain sweep or by search. The choice is the same
 * on every machine.
 */
import { type CandidateOrder, joins, plainSweeps } from "../order/index.js";
import type { PathProblem } from "../path-problem.js";
import { estimatePlacements, Search } from "../search/index.js";
import type { CountContext } from "./context.js";
import { searchSeconds } from "./cost.js";
import { type Cycles, outOfReach, type Tours } from "./term.js";

export interface SweepMethod extends CandidateOrder {
  readonly cycles: Cycles;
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
/** A plain sweep of fewer states is over before a join would have gained anything. */
const JOINED_STATES = 3e5;

const HOPELESS_STEPS = 1e13;
const HOPELESS_STATES = 1e11;

/** Only a join can be divided, so one is chosen for `shards` wherever there is one. */
export function methodOf(tours: Tours, context: CountContext, shards = false): Method {
  const { progress, isRecount } = context;
  const { meter } = progress;
  if (tours.count) return known(tours.count(meter));
  const sweep = sweepOf(tours, context, shards);
  const states = sweep?.guess.total ?? Infinity;
  if (sweep && (!tours.problem || ((shards || isRecount) && states < QUICK_STATES))) return sweep;
  if (!tours.problem) throw outOfReach(tours, "width");

  const given = tours.problem(meter);
  // A rule may not hold for a tour's reverse, so its recount takes the tours from last to first.
  const backwards = isRecount && !!given.rules?.length;
  const problem = isRecount && !backwards ? reversed(given) : given;
  const search = new Search(problem, { backwards, meter });
  const trial = Math.min(MIN_TRIAL + states / STATES_PER_TRIAL_PLACEMENT, MAX_TRIAL);
  let count = 0;
  while (search.nextWithin(trial, meter)) count++;
  if (search.isDone) return known(BigInt(count));
  if (sweep) return sweep;

  const placements = estimatePlacements(problem, meter);
  if (placements >= HOPELESS_STEPS)
    throw outOfReach(tours, tours.cycles?.(false, meter) ? "width" : "search");
  return {
    seconds: searchSeconds(placements),
    count() {
      while (search.next(meter)) {
        if (++count % 1024 === 0 || problem.rules?.length)
          progress.tick(Math.min(search.placements / placements, 0.99));
      }
      return BigInt(count);
    },
  };
}

/**
 * The cheapest sweep of some tours, unless it is hopeless. A recount makes no use of symmetries, and
 * takes the next cheapest.
 */
export function sweepOf(
  tours: Tours,
  context: CountContext,
  shards = false,
): SweepMethod | undefined {
  const { progress, isRecount = false } = context;
  const { meter } = progress;
  progress.tick();
  const plainCycles = tours.cycles?.(!isRecount, meter);
  if (!plainCycles) return undefined;
  let plain = plainSweeps(plainCycles, meter, Number(isRecount));
  if (plain.length === 0 && plainCycles.orders) {
    plain = plainSweeps({ ...plainCycles, orders: undefined }, meter, Number(isRecount));
  }
  let methods = plain.map((candidate) => ({ ...candidate, cycles: plainCycles }));
  if (plain.length > 0 && (shards || plain[0].guess.total >= JOINED_STATES)) {
    const cycles = tours.cycles?.(false, meter) as Cycles;
    const usable = isRecount ? { ...cycles, symmetries: [] } : cycles;
    const joined = joins(usable, plain, meter, shards).map((candidate) => ({
      ...candidate,
      cycles,
    }));
    methods = shards && joined.length > 0 ? joined : [...joined, ...methods];
  }
  const [best, next = best] = methods
    .filter(isFeasible)
    .sort((x, y) => x.guess.total - y.guess.total);
  return isRecount ? next : best;
}

export function isFeasible({ guess }: CandidateOrder): boolean {
  return guess.total < HOPELESS_STEPS && guess.peak < HOPELESS_STATES;
}

function known(count: bigint): DirectMethod {
  return { seconds: 0, count: () => count };
}

/** The problem whose tours are these, backwards. */
function reversed(problem: PathProblem): PathProblem {
  const { graph, pins } = problem;
  const steps = [...pins].map(([step, vertex]) => [graph.size + 1 - step, vertex] as const);
  return { ...problem, pins: new Map(steps.reverse()) };
}

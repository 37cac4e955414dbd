/** The number of tours of a problem, by whichever method suits it. */
import { LIMITS } from "../limits.js";
import { refute } from "../proof/index.js";
import { anchored, type Problem } from "../puzzle.js";
import { estimatePlacements, Search } from "../search/index.js";
import { chooseOrder, type Network, type Order, sweep, type Workshop } from "../sweep/index.js";
import { reduce } from "./network.js";
import { canSearch, canSweep, outOfReach, requireBudget } from "./reach.js";

/** A short search comes first: it settles tight puzzles, whose sweep is overestimated. */
const MIN_TRIAL = 300;
const MAX_TRIAL = 2_000_000;
const STATES_PER_TRIAL_PLACEMENT = 200;

/** Counts lengthen as a sweep goes on: on average by a word for this many steps in all. */
const STEPS_PER_LIMB = 200;

export function countProblem(problem: Problem, shop: Workshop): bigint {
  const { board, kind, pins } = problem;
  shop.tick();
  if (refute(problem)) return 0n;
  board.requireArea(LIMITS.countSquares, "a count");
  if (kind === "open" && pins.size === 0) {
    const all = shop.part(0, 0.9, () => countProblem({ ...problem, kind: "any" }, shop));
    const closed = shop.part(0.9, 1, () => countProblem({ ...problem, kind: "closed" }, shop));
    return all - BigInt(board.size) * closed;
  }

  const reduction = reduce(problem);
  shop.tick();
  const order = reduction && chooseOrder(reduction.network);
  const trial = order ? MIN_TRIAL + order.totalStates / STATES_PER_TRIAL_PLACEMENT : MAX_TRIAL;
  const search = new Search(anchored(problem));
  let count = 0;
  for (const cap = Math.min(trial, MAX_TRIAL); search.nextWithin(cap, shop.meter); ) count++;
  if (search.isDone) return BigInt(count);

  if (reduction && order && canSweep(order)) {
    return reduction.toursPerCycle * sweepWithinBudget(reduction.network, order, shop);
  }
  const placements = estimatePlacements(anchored(problem));
  if (!canSearch(placements)) throw outOfReach(problem, reduction ? "width" : "clue");
  requireBudget(shop.meter, placements);
  while (search.next(shop.meter)) {
    if (++count % 1024 === 0) shop.tick(Math.min(search.placements / placements, 0.99));
  }
  return BigInt(count);
}

/** The cycles of a network that only the sweep can count. */
export function countCycles(network: Network, shop: Workshop): bigint {
  const order = chooseOrder(network);
  if (!order || !canSweep(order)) throw outOfReach(network, "width");
  return sweepWithinBudget(network, order, shop);
}

function sweepWithinBudget(network: Network, order: Order, shop: Workshop): bigint {
  const limbs = 1 + order.vertices.length / STEPS_PER_LIMB;
  requireBudget(shop.meter, order.totalStates * limbs, order.peakStates);
  return sweep(network, order, shop);
}

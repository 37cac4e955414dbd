/**
 * Improves the order in which to sweep. Any order gives the same count, but the states grow
 * exponentially with the frontier, so one square less on it is worth much.
 */
import type { Meter } from "../budget.js";
import { Random } from "../random.js";
import type { Network } from "./network.js";
import { type Order, OrderEstimator } from "./order-estimator.js";

/** Tries are limited to a small share of the sweep's own time, and too few are not worth making. */
const STATES_PER_TRIED_EDGE = 8;
const MIN_TRIES_PER_VERTEX = 300;
const MAX_TRIES = 150_000;
const FARTHEST_SHIFT = 12;
/** At first, a try that costs this share more is taken about one time in three. */
const TEMPERATURE = 0.05;

/**
 * For a costly sweep, a better order by simulated annealing: shift one vertex at a time, keep what
 * helps, and early on some of what hurts. It learns to cut corners, and to make use of holes.
 */
export function refineOrder(network: Network, start: Order, meter: Meter, seed = 0): Order {
  const { length } = start.vertices;
  const tries = Math.min(
    MAX_TRIES,
    start.totalStates / STATES_PER_TRIED_EDGE / network.edges.length,
  );
  if (tries < MIN_TRIES_PER_VERTEX * length) return start;
  const estimator = new OrderEstimator(network);
  const random = new Random(seed);
  let [best, current] = [start, start];
  let vertices: Int32Array = new Int32Array(length);
  for (let tried = 0; tried < tries; tried++) {
    if (tried % 256 === 0) meter.tick();
    const from = random.below(length);
    const to = from + random.below(2 * FARTHEST_SHIFT + 1) - FARTHEST_SHIFT;
    if (to < 0 || to >= length) continue;
    vertices.set(current.vertices);
    if (from < to) vertices.copyWithin(from, from + 1, to + 1);
    else vertices.copyWithin(to + 1, to, from);
    vertices[to] = current.vertices[from];
    const order = estimator.assess(vertices);
    const slack = -TEMPERATURE * (1 - tried / tries) * Math.log((random.next() + 1) / 2 ** 32);
    if (order.totalStates > current.totalStates * (1 + slack)) continue;
    current = order;
    if (current.totalStates < best.totalStates) best = current;
    vertices = new Int32Array(length);
  }
  return best;
}

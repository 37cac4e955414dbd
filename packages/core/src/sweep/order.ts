/**
 * Chooses the order in which to sweep. Any order gives the same count, but the states grow
 * exponentially with the frontier, so one square less on it is worth much.
 */
import { Random } from "../random.js";
import { Estimator, type Order } from "./estimate.js";
import type { Network } from "./network.js";
import type { Workshop } from "./workshop.js";

/** The cheapest order that goes line by line, or undefined if the frontier is too long in all. */
export function chooseOrder(network: Network): Order | undefined {
  const { board, vertexOf } = network;
  const estimator = new Estimator(network);
  let best: Order | undefined;
  for (const [lines, lineStride, width, stride] of [
    [board.cols, 1, board.rows, board.cols],
    [board.rows, board.cols, board.cols, 1],
  ]) {
    const forwards = Array.from({ length: lines }, (_, line) => line);
    for (const lineOrder of [forwards, forwards.toReversed()]) {
      for (const places of waysAlong(width)) {
        const vertices = new Set<number>();
        for (const line of lineOrder) {
          for (const place of places) vertices.add(vertexOf[line * lineStride + place * stride]);
        }
        vertices.delete(-1);
        const order = estimator.assess(Int32Array.from(vertices));
        if (order.totalStates < (best?.totalStates ?? Infinity)) best = order;
      }
    }
  }
  return best;
}

/**
 * Orders within a line: straight along; or both edges, the even places, and back by the odd ones.
 * In the second, a knight's square brings at most one new square to the frontier as it leaves.
 */
function waysAlong(width: number): number[][] {
  const straight = Array.from({ length: width }, (_, place) => place);
  const [even, odd] = [0, 1].map((parity) => straight.filter((place) => place % 2 === parity));
  return [straight, [0, width - 1, ...even, ...odd.reverse()]];
}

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
export function refineOrder(network: Network, start: Order, shop: Workshop): Order {
  const { length } = start.vertices;
  const tries = Math.min(
    MAX_TRIES,
    start.totalStates / STATES_PER_TRIED_EDGE / network.edges.length,
  );
  if (tries < MIN_TRIES_PER_VERTEX * length) return start;
  const estimator = new Estimator(network);
  const random = new Random(0);
  let [best, current] = [start, start];
  let vertices: Int32Array = new Int32Array(length);
  for (let tried = 0; tried < tries; tried++) {
    if (tried % 1024 === 0) shop.tick();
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

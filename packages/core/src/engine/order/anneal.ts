/**
 * Improves the order in which to sweep. Any order gives the same count, but the states grow
 * exponentially with the frontier, so one vertex less on it is worth much.
 */
import type { Meter } from "../budget.js";
import { Random } from "../random.js";
import type { CycleProblem } from "../reduction.js";
import type { Half } from "../sweep/index.js";
import { Guesser } from "./guess.js";

/** Tries are limited to a small share of the sweep's own time, and too few are not worth making. */
const STATES_PER_TRIED_EDGE = 16;
const MIN_TRIES_PER_VERTEX = 200;
const MAX_TRIES_PER_VERTEX = 2000;
const MAX_TRIED_EDGES = 5e7;
const FARTHEST_SHIFT = 12;
/** At first, a try that costs this share more is taken about one time in three. */
const TEMPERATURE = 0.05;

/**
 * For a costly half, a better order by simulated annealing: shift one vertex at a time, keep what
 * helps, and early on some of what hurts. It learns to cut corners, and to make use of holes.
 */
export function anneal(problem: CycleProblem, half: Half, meter: Meter, seed: number): Int32Array {
  const { length } = half.vertices;
  const guesser = new Guesser(problem);
  let best = { vertices: half.vertices, total: guesser.half(half).total };
  let current = best;
  const edges = (problem.graph.tails.length * length) / problem.graph.size;
  const tries = Math.min(
    MAX_TRIES_PER_VERTEX * length,
    Math.min(MAX_TRIED_EDGES, best.total / STATES_PER_TRIED_EDGE) / edges,
  );
  if (!(tries >= MIN_TRIES_PER_VERTEX * length)) return best.vertices;
  const random = new Random(seed);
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
    const { total } = guesser.half({ vertices, edges: half.edges });
    const slack = -TEMPERATURE * (1 - tried / tries) * Math.log((random.next() + 1) / 2 ** 32);
    if (total > current.total * (1 + slack)) continue;
    current = { vertices, total };
    if (total < best.total) best = current;
    vertices = new Int32Array(length);
  }
  return best.vertices;
}

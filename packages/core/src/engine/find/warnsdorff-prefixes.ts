/**
 * A way through the clues in mid-tour, which a cover cannot see: it knows moves, not steps.
 *
 * The pruned search runs as far as the last such clue by Warnsdorff's rule, fewest onward moves
 * first, with ties broken at random. That takes the awkward vertices early and leaves the rest of the graph in
 * one piece, so the path is a prefix that is likely to lead to a tour.
 */

import type { Meter } from "../budget.js";
import { VERTICES_A_TICK } from "../graph.js";
import type { PathProblem } from "../path-problem.js";
import type { Random } from "../random.js";
import { Walk } from "../search/index.js";
import type { Spend } from "./method-result.js";

/** One run makes at most this many placements for each vertex, before it starts afresh. */
const PATIENCE = 8;

/** Problems with the same clues and a prefix that passes them all, until `allowance` is used. */
export function* warnsdorffPrefixes(
  problem: PathProblem,
  { random, spend, meter }: { random: Random; spend: Spend; meter: Meter },
  allowance: number,
): Generator<PathProblem> {
  const { graph, pins } = problem;
  const walk = new Walk(problem, meter);
  const starts = walk.starts();
  let tail = graph.size + 1;
  while (pins.has(tail - 1)) tail--;
  const goal = [...pins.keys()].findLast((step) => step < tail) ?? 1;
  const untried: number[][] = [];
  const run = PATIENCE * graph.size;

  for (let left = allowance; left > 0; ) {
    while (walk.length > 0) walk.takeBack();
    untried[1] = take(walk, starts[random.below(starts.length)], random);
    let placements = 0;
    for (; walk.length > 0 && placements < run; placements++) {
      if ((placements + 1) % VERTICES_A_TICK === 0) spend(0);
      const moves = untried[walk.length];
      if (walk.length >= goal && (moves.length > 0 || walk.isTour)) {
        const prefix = Array.from(walk.path.subarray(0, walk.length), (vertex, i) => [
          i + 1,
          vertex,
        ]);
        const suffix = [...pins].filter(([step]) => step > walk.length);
        yield { ...problem, pins: new Map([...prefix, ...suffix] as [number, number][]) };
        left -= run;
        break;
      }
      const next = moves.pop();
      if (next === undefined) walk.takeBack();
      else untried[walk.length + 1] = take(walk, next, random);
    }
    // A start costs a pass over the graph.
    spend(placements + graph.size);
    left -= placements + graph.size;
  }
}

/** Places a vertex, and returns the choices from there with Warnsdorff's last. */
function take(walk: Walk, vertex: number, random: Random): number[] {
  return walk
    .take(vertex)
    .map((next) => ({ next, score: 256 * walk.freeNeighbours(next) + random.below(256) }))
    .sort((x, y) => y.score - x.score)
    .map(({ next }) => next);
}

/**
 * A way through the clues in mid-tour, which a cover cannot see: it knows moves, not steps.
 *
 * The pruned search runs as far as the last such clue by Warnsdorff's rule, fewest onward moves
 * first, with ties broken at random. That keeps to the edges and leaves the rest of the board in
 * one piece, so the path is a prefix that is likely to lead to a tour.
 */

import type { Random } from "../../engine/random.js";
import { Walk } from "../../engine/search/index.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { searchProblem } from "../search/index.js";
import type { Spend } from "./method-result.js";

/** One run makes at most this many placements for each square, before it starts afresh. */
const PATIENCE = 8;

/** Problems with the same clues and a prefix that passes them all, until `allowance` is used. */
export function* warnsdorffPrefixes(
  problem: CheckedPuzzle,
  random: Random,
  spend: Spend,
  allowance: number,
): Generator<CheckedPuzzle> {
  const { board, pins } = problem;
  const walk = new Walk(searchProblem(problem));
  const starts = walk.starts();
  let tail = board.size + 1;
  while (pins.has(tail - 1)) tail--;
  const goal = [...pins.keys()].findLast((step) => step < tail) ?? 1;
  const untried: number[][] = [];
  const run = PATIENCE * board.size;

  for (let left = allowance; left > 0; ) {
    while (walk.length > 0) walk.takeBack();
    untried[1] = take(walk, starts[random.below(starts.length)], random);
    let placements = 0;
    for (; walk.length > 0 && placements < run; placements++) {
      const moves = untried[walk.length];
      if (walk.length >= goal && (moves.length > 0 || walk.isTour)) {
        const prefix = Array.from(walk.path.subarray(0, walk.length), (cell, i) => [i + 1, cell]);
        const suffix = [...pins].filter(([step]) => step > walk.length);
        yield { ...problem, pins: new Map([...prefix, ...suffix] as [number, number][]) };
        left -= run;
        break;
      }
      const next = moves.pop();
      if (next === undefined) walk.takeBack();
      else untried[walk.length + 1] = take(walk, next, random);
    }
    // A start costs a pass over the board.
    spend(placements + board.size);
    left -= placements + board.size;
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

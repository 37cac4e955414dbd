/**
 * A way through the clues in mid-tour, which a cover cannot see: it knows moves, not steps.
 *
 * The pruned search runs as far as the last such clue by Warnsdorff's rule, fewest onward moves
 * first, with ties broken at random. That keeps to the edges and leaves the rest of the board in
 * one piece, so the path is a prefix that is likely to lead to a tour.
 */

import type { Random } from "../../engine/random.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { Walk } from "../search/index.js";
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
  const walk = new Walk(problem);
  const starts = walk.starts();
  let tail = board.size + 1;
  while (pins.has(tail - 1)) tail--;
  const goal = [...pins.keys()].findLast((step) => step < tail) ?? 1;
  const untried = new Int32Array(board.size + 1);
  const run = PATIENCE * board.size;

  for (let left = allowance; left > 0; ) {
    while (walk.length > 0) walk.takeBack();
    untried[1] = walk.place(starts[random.below(starts.length)]);
    let placements = 0;
    for (; walk.length > 0 && placements < run; placements++) {
      const moves = untried[walk.length];
      if (walk.length >= goal && (moves !== 0 || walk.isTour)) {
        const prefix = Array.from(walk.path.subarray(0, walk.length), (cell, i) => [i + 1, cell]);
        const suffix = [...pins].filter(([step]) => step > walk.length);
        yield { ...problem, pins: new Map([...prefix, ...suffix] as [number, number][]) };
        left -= run;
        break;
      }
      if (moves === 0) {
        walk.takeBack();
        continue;
      }
      const move = warnsdorff(walk, moves, random);
      untried[walk.length] ^= move;
      const onward = walk.place(walk.cellOf(move));
      untried[walk.length] = onward;
    }
    // A start costs a pass over the board.
    spend(placements + board.size);
    left -= placements + board.size;
  }
}

function warnsdorff(walk: Walk, moves: number, random: Random): number {
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let rest = moves; rest; rest &= rest - 1) {
    const score = 256 * walk.freeNeighbours(walk.cellOf(rest & -rest)) + random.below(256);
    if (score < least) [best, least] = [rest & -rest, score];
  }
  return best;
}

/**
 * Finds a tour that keeps rules, which only a search can follow.
 *
 * Idea: a search in the order of tours can spend its whole budget below a few early steps that no
 * rule objects to until late. So it takes turns with restarts, each of which draws the early steps
 * at random and searches briefly from there. Only the complete search can show that there is no tour.
 */
import type { Finder, TourOrProof } from "../../engine/find/index.js";
import { type PathProblem, withPrefix } from "../../engine/path-problem.js";
import { Search, Walk } from "../../engine/search/index.js";
import { anchored, type CheckedPuzzle } from "../puzzle.js";
import { searchProblem } from "../search/index.js";
import { guidedSearch } from "./guided.js";

/** A restart leaves at most this many steps to its search, and gives it this many placements. */
const SEARCHED_STEPS = 32;
const RESTART_PLACEMENTS = 100_000;

/** It answers, or throws when the budget is spent. */
export function findByRules(given: CheckedPuzzle, finder: Finder): TourOrProof {
  const { meter } = finder;
  const puzzle = anchored(given);
  const problem = searchProblem(puzzle, meter);
  const walk = new Walk(problem, meter);
  const complete = guidedSearch(puzzle, { meter });
  for (let round = 0; ; round++) {
    const allowance = finder.allowanceFor(walk.size, round);
    for (const stop = meter.placements + allowance; meter.placements < stop; ) {
      const tour = restart(problem, walk, finder);
      if (tour) return tour;
    }
    const answer = finder.backtrack(complete, allowance);
    if (answer) return answer;
  }
}

function restart(problem: PathProblem, walk: Walk, finder: Finder): Uint32Array | undefined {
  const { random, meter, spend } = finder;
  const drawn = Math.max(walk.size / 4, walk.size - SEARCHED_STEPS);
  finder.tried.add("restarts");
  spend(walk.size);
  while (walk.length > 0) walk.takeBack();
  let choices = walk.starts();
  while (choices.length > 0 && walk.length < drawn) {
    // As in Warnsdorff's rule, a square with few ways on is the likelier choice.
    choices.sort((x, y) => walk.freeNeighbours(x) - walk.freeNeighbours(y));
    const pick = Math.min(random.below(choices.length), random.below(choices.length));
    choices = walk.take(choices[pick]);
  }
  if (choices.length === 0) return undefined;
  const search = new Search(withPrefix(problem, walk.path.subarray(0, walk.length)), { meter });
  const cap = walk.length + Math.min(RESTART_PLACEMENTS, meter.budget.placements);
  return search.nextWithin(cap, meter) ? search.tour() : undefined;
}

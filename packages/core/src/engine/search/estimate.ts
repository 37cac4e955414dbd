import type { Meter } from "../budget.js";
import type { PathProblem } from "../path-problem.js";
import { Random } from "../random.js";
import { Walk } from "./walk.js";

const SAMPLED_PLACEMENTS = 100_000;
const MAX_PROBES = 2000;

/**
 * Roughly how many placements the whole search makes, by Knuth's method: follow random branches,
 * and take each choice met on the way as typical of its level. It errs low more often than high.
 */
export function estimatePlacements(problem: PathProblem, meter: Meter): number {
  const walk = new Walk(problem, meter);
  const starts = walk.starts();
  const random = new Random(0);
  let [sum, probes] = [0, 0];
  for (let made = 0; made < SAMPLED_PLACEMENTS && probes < MAX_PROBES; probes++) {
    meter.tick();
    made += problem.graph.limit;
    for (let choices = starts, level = 1; choices.length > 0; ) {
      level *= choices.length;
      sum += level;
      choices = walk.take(choices[random.below(choices.length)]);
    }
    while (walk.length > 0) walk.takeBack();
  }
  return sum / probes;
}

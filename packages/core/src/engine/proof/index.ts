import type { Meter } from "../budget.js";
import type { PathProblem } from "../path-problem.js";
import { byColour } from "./colours.js";
import { tooFewNeighbours, unreachable } from "./neighbours.js";
import { cannotBeOpen, illegalMove, wrongKind } from "./pins.js";
import type { Proof } from "./proof.js";

export { namesOf, type Proof, type ProofCode } from "./proof.js";

/**
 * A cheap proof that the problem has no tour, where one is known: the easiest to follow, if there
 * are several. For a graph that is known to be connected, with two neighbours for every vertex,
 * `isRoomy` saves the two passes over it, unless gaps or pins may have spoilt that.
 */
export function refute(problem: PathProblem, meter?: Meter, isRoomy = false): Proof | undefined {
  if (problem.graph.size === 0) return { code: "EXHAUSTED", message: "the graph has no vertices" };
  return (
    illegalMove(problem) ??
    byColour(problem, meter) ??
    wrongKind(problem) ??
    unreachable(problem, meter, isRoomy) ??
    tooFewNeighbours(problem, meter, isRoomy) ??
    cannotBeOpen(problem)
  );
}

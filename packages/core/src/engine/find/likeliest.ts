/**
 * An exact search for puzzles with many clues. It fills in steps in any order, the likeliest
 * first. A choice is dropped only when its probability is 0 or it has been tried, so a failure is a
 * proof. An early mistake is slow to show, so it starts afresh now and then, with more patience.
 */

import type { Graph } from "../graph.js";
import type { PathProblem } from "../path-problem.js";
import type { Random } from "../random.js";
import type { MethodResult, Spend } from "./method-result.js";
import { type Choices, StepProbabilities } from "./step-probabilities.js";

/** Its tables grow with the square of the size, and reach this size at 500 vertices with eight edges each. */
export const LIKELIEST_BYTES = 30e6;
/** Weighing one choice takes about as long as this many placements. */
const CHOICE_COST = 4;
const WARM_UP = 8;
/** Dead ends before the first fresh start. */
const FIRST_PATIENCE = 10;

export function likeliestBytes({ limit, first }: Graph): number {
  return 15 * Math.max(8 * limit, first[limit]) * limit;
}

export function fillLikeliest(
  problem: PathProblem,
  random: Random,
  spend: Spend,
  allowance: number,
): MethodResult {
  const { graph, pins } = problem;
  const probabilities = new StepProbabilities(graph);
  let left = allowance;
  let patience = 0;

  const weigh = (choices: Choices): Choices | undefined => {
    const cost = CHOICE_COST * choices.reduce((sum, own) => sum + own.length, 0);
    spend(cost);
    left -= cost;
    return probabilities.weigh(narrow(problem, choices));
  };

  /** Chance has a say, so that fresh starts differ. */
  const likeliest = (choices: Choices): [step: number, vertex: number] | undefined => {
    let best = 0;
    let pick: [number, number] | undefined;
    for (const [step, own] of choices.entries()) {
      for (const vertex of own.length > 1 ? own : []) {
        const score = probabilities.table[step * graph.limit + vertex] * (128 + random.below(256));
        if (score > best) [best, pick] = [score, [step, vertex]];
      }
    }
    return pick;
  };

  const explore = (given: Choices | undefined): MethodResult => {
    for (let choices = given; choices; ) {
      if (left <= 0 || patience <= 0) return undefined;
      const pick = likeliest(choices);
      if (!pick) {
        // The last choices fell together, and have yet to be held against each other.
        const whole = weigh(choices);
        if (whole) return Uint32Array.from(whole.flat());
        break;
      }
      const [step, vertex] = pick;
      const weights = probabilities.weights.slice();
      const outcome = explore(weigh(choices.with(step, [vertex])));
      if (outcome !== "none") return outcome;
      probabilities.weights.set(weights);
      const others: number[] = choices[step].filter((other) => other !== vertex);
      choices = weigh(choices.with(step, others));
    }
    patience--;
    return "none";
  };

  const vertices = [...graph.vertices()];
  const start = vertices.map((_, i) => (pins.has(i + 1) ? [pins.get(i + 1) as number] : vertices));
  for (let limit = FIRST_PATIENCE; left > 0; limit *= 1.25) {
    let choices: Choices | undefined = start;
    probabilities.weights.fill(1);
    for (let pass = 0; pass < WARM_UP; pass++) choices &&= weigh(choices);
    patience = limit;
    const outcome = explore(choices);
    if (outcome) return outcome;
  }
  return undefined;
}

/** Takes the vertices of settled steps from the other steps, and holds the ends to the kind. */
function narrow({ graph, kind }: PathProblem, choices: Choices): Choices {
  const last = graph.size - 1;
  const stepOf = new Int32Array(graph.limit).fill(-1);
  for (const [step, own] of choices.entries()) if (own.length === 1) stepOf[own[0]] = step;
  return choices.map((own, step) => {
    const far = choices[last - step];
    const isTied = kind !== "any" && step % last === 0 && far.length === 1;
    return own.filter(
      (vertex) =>
        (stepOf[vertex] < 0 || stepOf[vertex] === step) &&
        (!isTied || graph.hasEdge(vertex, far[0]) === (kind === "closed")),
    );
  });
}

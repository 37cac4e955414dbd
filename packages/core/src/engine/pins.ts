import { quote, TourError } from "./error.js";
import type { Graph } from "./graph.js";
import type { Pins } from "./path-problem.js";
import { figure } from "./wording.js";

/** Checks a caller's steps and their vertices against each other, and puts them in step order. */
export function checkPins(
  graph: Graph,
  given: Iterable<readonly [step: number, vertex: number]>,
): Pins {
  const vertexAt = new Map<number, number>();
  const stepOf = new Map<number, number>();
  const refuse = (message: string): never => {
    throw new TourError("BAD_PUZZLE", message);
  };
  for (const [step, vertex] of given) {
    if (!Number.isInteger(step) || step < 1 || step > graph.size) {
      refuse(`there is no step ${quote(step)}: a tour here has steps 1 to ${figure(graph.size)}`);
    }
    const rival = vertexAt.get(step) ?? vertex;
    if (rival !== vertex) {
      refuse(`step ${step} is pinned to both ${graph.nameOf(rival)} and ${graph.nameOf(vertex)}`);
    }
    const other = stepOf.get(vertex) ?? step;
    if (other !== step) {
      const [early, late] = [Math.min(step, other), Math.max(step, other)];
      const twice = `${graph.nameOf(vertex)} is pinned to both step ${early} and step ${late}`;
      if (early > 1 || late < graph.size)
        refuse(`${twice}: a tour visits each ${graph.nouns[0]} once`);
      const summary = `${twice}, but a tour that returns to its start is given no end`;
      throw new TourError("BAD_PUZZLE", summary, undefined, [
        { action: "set", name: "kind", value: "closed" },
      ]);
    }
    vertexAt.set(step, vertex);
    stepOf.set(vertex, step);
  }
  return new Map([...vertexAt].sort(([x], [y]) => x - y));
}

import type { Graph } from "./graph.js";
import type { RuleMaker } from "./rule.js";

/** Which tours a puzzle asks for. A closed tour ends one move from its start; an open one does not. */
export type TourKind = "any" | "closed" | "open";

/** The vertex for each pinned step (from 1), in step order. No vertex has two steps. */
export type Pins = ReadonlyMap<number, number>;

/** What the engine is asked about: the **tours** of a graph, which are its Hamiltonian paths. */
export interface PathProblem {
  readonly graph: Graph;
  readonly kind: TourKind;
  readonly pins: Pins;
  /** Only a search can follow these. The other methods answer for the problem without them. */
  readonly rules?: readonly RuleMaker[];
}

/** The problem with first steps pinned that its own pins do not contradict. */
export function withPrefix<P extends { pins: Pins }>(problem: P, prefix: Iterable<number>): P {
  const steps = Array.from(prefix, (vertex, i) => [i + 1, vertex] as const);
  return { ...problem, pins: new Map([...steps, ...problem.pins]) };
}

/** The vertices pinned to steps 1, 2, 3 and so on, up to the first step that is free. */
export function prefixOf({ pins }: { pins: Pins }): number[] {
  const prefix: number[] = [];
  for (const [step, vertex] of pins) if (step === prefix.length + 1) prefix.push(vertex);
  return prefix;
}

/** The vertices pinned to the last steps, back to the last step that is free, in step order. */
export function suffixOf({ graph, pins }: PathProblem): number[] {
  const suffix: number[] = [];
  for (let step = graph.size; pins.has(step); step--) suffix.push(pins.get(step) as number);
  return suffix.reverse();
}

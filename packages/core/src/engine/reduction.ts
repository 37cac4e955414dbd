/**
 * Turns a question about paths into one about cycles, which is all that finding and counting know.
 *
 * Idea: a path is a cycle through one extra vertex, the **apex**, which has an edge to each vertex
 * that may be an end, and a forced edge to an end that is given. Steps that are pinned at either end
 * of the tour are cut off. Other pins on consecutive steps force the edge between them.
 *
 * Example: after the prefix a b c, what remains is a path from c in the graph without a and b. If
 * the tour is to be closed, the apex is joined to c and to the neighbours of a.
 */
import type { Meter } from "./budget.js";
import { EdgeGraph } from "./edge-graph.js";
import { type Graph, VERTICES_A_TICK } from "./graph.js";
import { type PathProblem, type Pins, prefixOf, suffixOf } from "./path-problem.js";

/** The cycles through all of a graph's vertices, of which there are at least three. */
export interface CycleProblem {
  readonly graph: EdgeGraph;
  /** The vertex that closes a path, if there is one. It comes after all the others. */
  readonly apex?: number;
  /** The edges that every cycle must use. */
  readonly forced: readonly number[];
  /** If given, a cycle must use an odd number of these edges. */
  readonly marked?: readonly number[];
}

export interface Reduction extends CycleProblem {
  /** The vertices of the cycle by step, for the pins that were not cut off and for the apex. */
  readonly pins: Pins;
  /** Whether those pins are one unbroken run round the cycle, so that `forced` says all of them. */
  readonly isOneRun: boolean;
  /** With `isOneRun`, the tours that a cycle stands for: two where the pins give it no direction. */
  readonly toursPerCycle: 1 | 2;
  /** By vertex, where `keepsColours` was asked for and the graph has two colours. */
  readonly colours?: Uint8Array;
  /**
   * The tour that a cycle stands for. There is none if it breaks a pin, or if it is closed where the
   * problem asks for open tours and pins neither end.
   */
  tourOf(cycle: Uint32Array): Uint32Array | undefined;
}

export interface ReductionOptions {
  /** The candidates for a free end, in place of those that colours allow. A repeat adds an edge. */
  ends?: readonly number[];
  /** Where one apex would join both colours, have two, with a forced edge between them. */
  keepsColours?: boolean;
  meter?: Meter;
}

/** For a problem that `refute` has passed. Undefined if it has under three steps, or none free. */
export function reduce(
  problem: PathProblem,
  options: ReductionOptions = {},
): Reduction | undefined {
  const { graph: whole, kind } = problem;
  const { meter } = options;
  if (whole.size < 3 || problem.pins.size === whole.size) return undefined;
  const [prefix, suffix] = [prefixOf(problem), suffixOf(problem)];
  const [before, after] = [prefix.slice(0, -1), suffix.slice(1)];
  const steps = whole.size - before.length - after.length;
  const colourOfStep = stepColours(problem, meter);
  const colouring = whole.colouring(meter);
  const isCycle = kind === "closed" && prefix.length + suffix.length <= 1;
  const apexes = isCycle ? 0 : options.keepsColours && colouring && steps % 2 === 0 ? 2 : 1;
  // The last step is joined to `apex` and the first to `otherApex`, which is mostly the same.
  const [apex, otherApex] = [whole.limit, whole.limit + apexes - 1];
  const gaps = new Set([...whole.gaps, ...before, ...after]);

  const isKept = new Uint8Array(whole.limit).fill(1);
  for (const vertex of gaps) isKept[vertex] = 0;
  const colours = colouring && new Uint8Array(whole.limit + apexes);
  for (let vertex = 0; colours && vertex < whole.limit; vertex++)
    colours[vertex] = colouring.of(vertex);
  for (let i = 0; colours && i < apexes; i++)
    colours[apex + i] = colourOfStep(before.length + steps + 1 + i);

  const apexPairs: number[] = [];
  const [ofFirst, ofLast] = [colourOfStep(1), colourOfStep(whole.size)];
  const isEveryEnd = !colours || !!options.ends;
  const candidates = isCycle ? [] : (options.ends ?? whole.vertexList());
  const mayEnd = freeEnds(problem);
  for (let i = 0; i < candidates.length; i++) {
    const vertex = candidates[i];
    if (!mayEnd[vertex]) continue;
    if (suffix.length === 0 && (isEveryEnd || colours[vertex] === ofLast))
      apexPairs.push(vertex, apex);
    else if (prefix.length === 0 && (isEveryEnd || colours[vertex] === ofFirst))
      apexPairs.push(vertex, otherApex);
  }
  if (!isCycle && prefix.length > 0) apexPairs.push(prefix[before.length], otherApex);
  if (!isCycle && suffix.length > 0) apexPairs.push(suffix[0], apex);
  if (apexes === 2) apexPairs.push(apex, otherApex);
  const graph = new EdgeGraph(
    whole.limit + apexes,
    pairsOf(whole, isKept, apexPairs, meter),
    gaps,
    meter,
  );

  const pins = new Map<number, number>();
  for (const [step, vertex] of problem.pins) {
    if (isKept[vertex]) pins.set(step - before.length, vertex);
  }
  for (let i = 0; i < apexes; i++) pins.set(steps + 1 + i, apex + i);
  const forced = [...pins].flatMap(([step, vertex]) => {
    const next = pins.get((step % graph.size) + 1);
    return next === undefined ? [] : graph.edgeBetween(vertex, next);
  });

  const tourOf = (cycle: Uint32Array): Uint32Array | undefined => {
    const [[step, vertex] = [1, graph.firstVertex]] = pins;
    const at = cycle.indexOf(vertex) + cycle.length;
    for (const way of [1, -1]) {
      const vertexAt = (other: number): number => cycle[(at + way * (other - step)) % cycle.length];
      if (![...pins].every((pin) => vertexAt(pin[0]) === pin[1])) continue;
      const tour = new Uint32Array(whole.size);
      tour.set(before);
      // Two copies are far quicker than a remainder for each step.
      const inOrder = way === 1 ? cycle : cycle.toReversed();
      const start = inOrder.indexOf(vertexAt(1));
      const head = inOrder.subarray(start, start + steps);
      tour.set(head, before.length);
      tour.set(inOrder.subarray(0, steps - head.length), before.length + head.length);
      tour.set(after, before.length + steps);
      if (kind !== "open" || !whole.hasEdge(tour[0], tour[whole.size - 1])) return tour;
    }
    return undefined;
  };
  return {
    graph,
    apex: isCycle ? undefined : apex,
    forced,
    pins,
    isOneRun: pins.size - forced.length <= 1,
    toursPerCycle: problem.pins.size === 0 || forced.length === 0 ? 2 : 1,
    colours: options.keepsColours ? colours : undefined,
    tourOf,
  };
}

/** The colour of each step. Step 1 has the one that a pin implies, or the commoner, or else 0. */
function stepColours({ graph, pins }: PathProblem, meter?: Meter): (step: number) => number {
  const colouring = graph.colouring(meter);
  const [pin] = pins;
  if (!colouring) return () => 0;
  const ofStart = pin ? colouring.of(pin[1]) ^ (~pin[0] & 1) : Number(colouring.surplus < 0);
  return (step) => ofStart ^ (~step & 1);
}

/** By vertex: 1 unless it is pinned, or as an end it would make a tour of the wrong kind. */
function freeEnds({ graph, kind, pins }: PathProblem): Uint8Array {
  const given = kind === "any" ? undefined : (pins.get(1) ?? pins.get(graph.size));
  const mayEnd = new Uint8Array(graph.limit).fill(Number(given === undefined || kind === "open"));
  if (given !== undefined) for (const vertex of graph.neighbours(given)) mayEnd[vertex] ^= 1;
  for (const vertex of pins.values()) mayEnd[vertex] = 0;
  return mayEnd;
}

/** The ends of the edges between the vertices that are kept, followed by those of the apex's. */
function pairsOf(graph: Graph, isKept: Uint8Array, apexPairs: number[], meter?: Meter): Int32Array {
  const { first, targets } = graph.layOut(meter);
  const pairs = new Int32Array(first[graph.limit] + apexPairs.length);
  let length = 0;
  for (let from = 0; from < isKept.length; from++) {
    if ((from + 1) % VERTICES_A_TICK === 0) meter?.tick();
    if (!isKept[from]) continue;
    for (let arc = first[from], end = first[from + 1]; arc < end; arc++) {
      const to = targets[arc];
      if (to < from || !isKept[to]) continue;
      pairs[length++] = from;
      pairs[length++] = to;
    }
  }
  pairs.set(apexPairs, length);
  return pairs.subarray(0, length + apexPairs.length);
}

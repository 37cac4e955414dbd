/**
 * Lays a half out as steps: for each vertex in turn, the choices of edges to later ones; and then
 * for each group of edges within the separator, the choices among those.
 *
 * Example: the wazir on 2×3, swept a2 a1 b2 b1 c2 c1. At the third step b2 has later edges to b1
 * and c2, and of its earlier ones only that from a2, so it has no edge or one.
 *
 *     edges taken   b2 must have   gaining   linked
 *     b1            one            b1        b2 b1     the end moves from b2 to b1
 *     c2            one            c2        b2 c2
 *     b1 and c2     none           b1 c2     b1 c2     b2 is passed through
 *
 * Taking no edge would need b2 to have two already, so that choice is left out.
 */
import type { Meter } from "../budget.js";
import type { CycleProblem } from "../reduction.js";
import { type Half, type Partition, sharedVertices, verticesOf } from "./partition.js";
import { MAX_FRONTIER, ODD, removeBits } from "./pattern.js";
import type { Barred, Choice, SweepStep } from "./step.js";

interface StepEdge {
  /** Its two vertices. */
  readonly bits: number;
  /** How often the ways that leave it out are counted: 0 if it is forced, 2 if it is shared. */
  readonly skips: number;
  readonly isMarked: boolean;
}

export interface Schedule {
  /** Steps that are alike are one object. */
  readonly steps: readonly SweepStep[];
  /** The frontier after the last step, from the highest bit down. */
  readonly frontier: readonly number[];
}

/**
 * The vertices after the first `needed` may be left out of a cycle, as they are on the shorter
 * boards of a series. With `count`, the schedule stops after so many steps.
 */
export function scheduleOf(
  problem: CycleProblem,
  { separator, shared }: Partition,
  half: Half,
  meter: Meter,
  { needed = half.vertices.length, count = half.vertices.length + half.edges.length } = {},
): Schedule {
  const { graph, apex } = problem;
  const { first, targets } = graph;
  const [forced, marked] = [new Set(problem.forced), new Set(problem.marked)];
  const place = new Int32Array(graph.limit);
  for (const [i, vertex] of [...half.vertices, ...separator].entries()) place[vertex] = i;
  const decided = new Int32Array(graph.limit);
  const left = decided.map((_, vertex) => first[vertex + 1] - first[vertex]);
  for (const vertex of sharedVertices(problem, shared)) left[vertex]++;
  let frontier: number[] = [];
  const bitOf = (vertex: number): number => 1 << (frontier.length - frontier.indexOf(vertex));

  /** A vertex has no more edges than are decided, and lacks no more than are left. */
  const barred = (): Barred => {
    let [zero, one, two] = [0, 0, 0];
    for (const [i, vertex] of frontier.entries()) {
      const bit = 1 << (frontier.length - i);
      const isNeeded = place[vertex] < needed || place[vertex] >= half.vertices.length;
      if (left[vertex] < 2 && isNeeded) zero |= bit;
      if (left[vertex] < 1 || decided[vertex] < 1) one |= bit;
      if (decided[vertex] < 2) two |= bit;
    }
    return [zero, one, two];
  };

  const laterEdges = (vertex: number): number[] =>
    Array.from(graph.edges.subarray(first[vertex], first[vertex + 1])).filter(
      (_, i) => place[targets[first[vertex] + i]] > place[vertex],
    );
  const known = new Map<string, SweepStep>();
  const steps = Array.from({ length: count }, (_, i) => {
    if (i % 256 === 0) meter.tick();
    const own = Array.from(half.vertices.subarray(i, i + 1));
    const edges = own.length > 0 ? laterEdges(own[0]) : half.edges[i - half.vertices.length];
    const touched = edges.flatMap((edge) => verticesOf(problem, edge));
    const isLast = i === half.vertices.length + half.edges.length - 1;
    const also = isLast ? separator : apex === undefined ? [] : [apex];
    const entered = [...new Set([...own, ...touched, ...also])].filter(
      (v) => !frontier.includes(v),
    );
    frontier = [...frontier, ...entered].sort((x, y) => place[x] - place[y]);
    if (frontier.length > MAX_FRONTIER) throw new Error("the order has too long a frontier");

    const maskOf = (vertices: number[]): number => vertices.reduce((sum, v) => sum | bitOf(v), 0);
    const stepEdges = edges.map((edge) => ({
      bits: maskOf(verticesOf(problem, edge)),
      skips: forced.has(edge) ? 0 : shared.has(edge) ? 2 : 1,
      isMarked: marked.has(edge),
    }));
    const [entering, swept, before] = [maskOf(entered), maskOf(own), barred()];
    frontier = frontier.slice(own.length);
    for (const vertex of touched) {
      decided[vertex]++;
      left[vertex]--;
    }
    const outline = { entering, swept, before, after: barred(), isFirst: i === 0 };
    const key = JSON.stringify([outline, stepEdges]);
    if (!known.has(key)) known.set(key, stepOf(outline, stepEdges));
    return known.get(key) as SweepStep;
  });
  return { steps, frontier };
}

interface Outline extends Omit<SweepStep, "choices"> {
  readonly before: Barred;
  readonly after: Barred;
  readonly isFirst: boolean;
}

function stepOf(outline: Outline, edges: StepEdge[]): SweepStep {
  const { entering, swept } = outline;
  // Edges that all meet at one vertex are taken two at most, and then to different vertices.
  const isStar = edges.reduce((common, { bits }) => common & bits, -1) !== 0;
  let sets: StepEdge[][] = [[]];
  for (const edge of edges) {
    const open = sets.filter((set) => !isStar || (set.length < 2 && set[0]?.bits !== edge.bits));
    sets = [...Array(edge.skips).fill(sets).flat(), ...open.map((set) => [...set, edge])];
  }
  return { choices: sets.flatMap((taken) => choiceOf(outline, taken) ?? []), entering, swept };
}

function choiceOf(outline: Outline, taken: StepEdge[]): Choice | undefined {
  const { entering, swept, before, after, isFirst } = outline;
  const linked = taken.reduce((mask, { bits }) => mask ^ bits, 0);
  const passed = taken.length === 2 ? taken[0].bits & taken[1].bits : 0;
  /** The vertices that gain no edge, one and two. */
  const gains = [~(linked | passed), linked, passed];
  // Each vertex must suit the other layer with so many edges more, or fewer. The swept one ends full.
  const barredAfter = [after[0] | swept, after[1] | swept, after[2], -1, -1];
  const from = (edges: number): number =>
    gains.reduce((mask, gain, more) => mask | (gain & barredAfter[edges + more]), 0);
  const to = (edges: number): number =>
    gains.reduce((mask, gain, more) => mask | (gain & (before[edges - more] ?? -1)), 0) & ~swept;
  const [zero, one, two] = [0, 1, 2].map((edges) => from(edges) | before[edges]);
  if (zero & (entering | (one & two))) return undefined;
  const parity = taken.filter(({ isMarked }) => isMarked).length % 2 === 1 ? ODD : 0;
  return {
    links: passed ? [linked] : taken.map(({ bits }) => bits),
    linked,
    gaining: linked & ~swept,
    flips: parity | (passed & ~swept) | (gains[0] & swept),
    needsEnds: taken.length > 0 && !isFirst,
    before: [removeBits(zero, entering), removeBits(one, entering), removeBits(two, entering)],
    after: [to(0), to(1), to(2)],
  };
}

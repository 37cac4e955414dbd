/**
 * Lays a network out as steps: for each vertex in turn, the choices of edges to later ones.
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
import { APEX, type Network } from "./network.js";
import { APEX_BIT, bitAhead, CURRENT, ODD, slide, slideBack, WINDOW } from "./pattern.js";
import type { Barred, Choice, SweepStep } from "./step.js";

interface LaterEdge {
  readonly to: number;
  readonly bit: number;
  readonly forced?: boolean;
  readonly marked?: boolean;
}

/** The `twos` of the pattern in which a cycle is whole. Its `ones` are 0. */
export function finalTwosOf({ hasApex, oddOnly }: Network): number {
  return (hasApex ? APEX_BIT : 0) | (oddOnly ? ODD : 0);
}

/**
 * Steps that are alike are one object. The vertices after the first `needed` may be left out of a
 * cycle, as they are on the shorter boards of a series.
 */
export function stepsOf(
  network: Network,
  vertices: Int32Array,
  needed: number,
  meter: Meter,
): SweepStep[] {
  const { length } = vertices;
  const position = new Int32Array(network.vertexLimit);
  for (const [step, vertex] of vertices.entries()) position[vertex] = step;
  // A vertex is known here by the step that sweeps it, and the apex comes last.
  const later = Array.from({ length }, (): LaterEdge[] => []);
  const decided = new Int32Array(length + 1);
  const degree = new Int32Array(length + 1);
  for (const { forced, marked, ...edge } of network.edges) {
    const [x, y] = [position[edge.from], edge.to === APEX ? length : position[edge.to]];
    const [from, to] = [Math.min(x, y), Math.max(x, y)];
    later[from].push({
      to,
      bit: to === length ? APEX_BIT : bitAhead(to - from),
      forced,
      marked,
    });
    degree[from]++;
    degree[to]++;
  }

  /** A square has no more edges than are decided, and lacks no more than are left. */
  const barredAt = (step: number): Barred => {
    let [zero, one, two] = [0, 0, 0];
    const include = (vertex: number, bit: number): void => {
      const left = degree[vertex] - decided[vertex];
      if (left < 2 && (vertex < needed || bit === APEX_BIT)) zero |= bit;
      if (left < 1 || decided[vertex] < 1) one |= bit;
      if (decided[vertex] < 2) two |= bit;
    };
    for (let i = 0; i < WINDOW && step + i < length; i++) include(step + i, bitAhead(i));
    if (network.hasApex) include(length, APEX_BIT);
    return [zero, one, two];
  };

  const known = new Map<string, SweepStep>();
  return later.map((edges, step) => {
    if (step % 256 === 0) meter.tick();
    const before = barredAt(step);
    for (const { to } of edges) decided[to]++;
    const after = barredAt(step + 1);
    const key = `${step === 0} ${before} ${after} ${edges.map((edge) => [edge.bit, edge.forced, edge.marked])}`;
    const choices =
      known.get(key) ??
      edgeSets(edges)
        .filter((taken) => !(before[2 - taken.length] & CURRENT))
        .map((taken) => choiceOf(taken, before, after, step === 0));
    known.set(key, choices);
    return choices;
  });
}

/** The ways to take no, one or two edges, to different squares, that leave out no forced one. */
function edgeSets(edges: LaterEdge[]): LaterEdge[][] {
  const sets: LaterEdge[][] = [[]];
  for (const [i, edge] of edges.entries()) {
    sets.push([edge]);
    for (const other of edges.slice(0, i)) if (other.to !== edge.to) sets.push([other, edge]);
  }
  return sets.filter((taken) => edges.every((edge) => !edge.forced || taken.includes(edge)));
}

function choiceOf(taken: LaterEdge[], before: Barred, after: Barred, isFirst: boolean): Choice {
  const gaining = taken.reduce((mask, { bit }) => mask | bit, 0);
  const parity = taken.filter((edge) => edge.marked).length % 2 === 1 ? ODD : 0;
  const pick = (onGaining: number, elsewhere: number): number =>
    (onGaining & gaining) | (elsewhere & ~gaining);
  // A square that gains must suit the other layer with one edge more, or fewer; any other square as it is.
  const from = (edges: number): number =>
    pick(edges < 2 ? slideBack(after[edges + 1]) : gaining, slideBack(after[edges])) |
    (edges + taken.length === 2 ? 0 : CURRENT);
  const to = (edges: number): number =>
    slide(pick(edges > 0 ? before[edges - 1] : gaining, before[edges]));
  return {
    gaining,
    linked: gaining | (taken.length === 1 ? CURRENT : 0),
    flips: parity | (taken.length === 0 ? CURRENT : 0),
    needsEnds: taken.length > 0 && !isFirst,
    before: [from(0), from(1), from(2)],
    after: [to(0), to(1), to(2)],
  };
}

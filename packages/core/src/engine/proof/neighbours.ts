/** A tour reaches every vertex, and has a way into and a way out of all but its two ends. */

import type { Meter } from "../budget.js";
import { VERTICES_A_TICK } from "../graph.js";
import { LIMITS } from "../limits.js";
import { type PathProblem, prefixOf } from "../path-problem.js";
import { namesOf, type Proof } from "./proof.js";

/** Where under one vertex in this many is used up, only their neighbours are looked at. */
const FEW_SPENT = 8;

/** Floods the graph from the end of the prefix. */
export function unreachable(
  problem: PathProblem,
  meter: Meter | undefined,
  isRoomy: boolean,
): Proof | undefined {
  const { graph } = problem;
  const prefix = prefixOf(problem);
  const isBare = graph.gaps.size === 0 && prefix.length < 2;
  if (isRoomy && (isBare || graph.limit > LIMITS.searchSquares)) return undefined;
  const source = prefix.at(-1) ?? graph.firstVertex;
  const seen = new Uint8Array(graph.limit);
  for (const vertex of [...graph.gaps, ...prefix, source]) seen[vertex] = 1;
  for (let stack = [source], looked = 1; stack.length > 0; looked++) {
    if (looked % VERTICES_A_TICK === 0) meter?.tick();
    for (const next of graph.neighbours(stack.pop() as number)) {
      if (seen[next] === 0) stack.push(next);
      seen[next] = 1;
    }
  }
  const missed = seen.indexOf(0);
  if (missed < 0) return undefined;
  const route = `from ${graph.nameOf(source)} to ${graph.nameOf(missed)}`;
  const proviso = prefix.length > 1 ? ` without landing on a visited ${graph.nouns[0]}` : "";
  return {
    code: "UNREACHABLE",
    message: `no moves lead ${route}${proviso}`,
    vertices: [source, missed],
  };
}

/** Counts each vertex's neighbours that the pins have not used up. */
export function tooFewNeighbours(
  { graph, kind, pins }: PathProblem,
  meter: Meter | undefined,
  isRoomy: boolean,
): Proof | undefined {
  const { size } = graph;
  if (size < 3) return undefined;
  const closed = kind === "closed";
  /** For each pinned vertex, how many of its moves are still to be chosen. */
  const wants = new Map<number, number>();
  const isOpen = (step: number): boolean =>
    closed
      ? !pins.has(((step + size - 1) % size) + 1)
      : step >= 1 && step <= size && !pins.has(step);
  for (const [step, vertex] of pins) wants.set(vertex, +isOpen(step - 1) + +isOpen(step + 1));

  const spent = [...graph.gaps, ...pins.values()].filter((vertex) => !wants.get(vertex));
  const suspects =
    isRoomy && FEW_SPENT * spent.length < size
      ? new Set(spent.flatMap((vertex) => graph.neighbours(vertex)))
      : graph.vertices();
  const freeEnds = closed ? 0 : +!pins.has(1) + +!pins.has(size);
  const ends: number[] = [];
  const because = (message: string, vertices: number[], freeNeighbours: number): Proof => ({
    code: "TOO_FEW_NEIGHBOURS",
    message,
    vertices,
    numbers: { freeNeighbours },
  });
  let looked = 0;
  for (const vertex of suspects) {
    if (++looked % VERTICES_A_TICK === 0) meter?.tick();
    const ways = graph.neighbours(vertex).filter((next) => wants.get(next) !== 0).length;
    if (ways >= (wants.get(vertex) ?? 2)) continue;
    if (ways === 0 || wants.has(vertex)) {
      const left = ways === 0 ? "no free neighbour" : "one free neighbour";
      const need = ways === 0 ? "a move to or from it" : "a move to it and a move from it";
      return because(
        `${graph.nameOf(vertex)} has ${left}, and the tour still needs ${need}`,
        [vertex],
        ways,
      );
    }
    if (ends.push(vertex) <= freeEnds) continue;
    const [have, each] = ends.length > 1 ? ["each have", "each"] : ["has", "it"];
    const room = closed
      ? "a closed tour has no ends"
      : ["both ends are taken", "one end is taken", "a tour has two"][freeEnds];
    return because(
      `${namesOf(graph, ends)} ${have} only one free neighbour, so ${each} must be an end, but ${room}`,
      ends,
      1,
    );
  }
  return undefined;
}

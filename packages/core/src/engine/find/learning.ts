/**
 * An exact search for graphs that have few tours, and that defeat local changes.
 *
 * Idea: a satisfiability solver chooses two edges at each vertex. If they make several loops, each
 * loop adds a clause, that some edge must leave it, and the solver goes on (Dantzig, Fulkerson and
 * Johnson, 1954). It often starts afresh and keeps what it has learnt. Each start decides the edges
 * outwards from a random vertex, so that a mistake shows near where it was made.
 *
 * Example: the Petersen graph has six ways to choose the edges, each of them two loops of five. Each
 * adds a clause that rules it out, and then no choice is left.
 */
import type { EdgeGraph } from "../edge-graph.js";
import type { Random } from "../random.js";
import type { Reduction } from "../reduction.js";
import type { Clause } from "./assignment.js";
import { Degrees } from "./degrees.js";
import { loopsOf } from "./loops-of.js";
import type { MethodRun } from "./method-result.js";
import { Solver } from "./solver.js";

/** About what the solver keeps for each edge. */
export const LEARNING_BYTES_AN_EDGE = 300;
/** Conflicts before the first fresh start. */
const FIRST_PATIENCE = 100;

/** For a reduction whose pins are one run, and whose vertices all have two edges or more. */
export function* learnCycle(reduction: Reduction, random: Random): MethodRun {
  const { graph, forced, apex } = reduction;
  const { first, edges, tails } = graph;
  const vertices = [...graph.vertices()];
  const solver = new Solver(tails.length, new Degrees(graph));
  const { assignment } = solver;
  const edgesAt = (vertex: number) => [...edges.subarray(first[vertex], first[vertex + 1])];
  const isUsed = (edge: number): boolean => assignment.values[2 * edge] > 0;
  const given = vertices.filter((vertex) => first[vertex + 1] - first[vertex] === 2);
  for (const edge of [...forced, ...given.flatMap(edgesAt)]) solver.add([2 * edge]);

  for (let start = 1; ; start++) {
    const order = outwardsFrom(graph, vertices[random.below(vertices.length)]);
    solver.restart(order, random.below(2) === 0);
    assignment.work += order.length >> 1;
    for (let left = FIRST_PATIENCE * luby(start); left > 0; left--) {
      const outcome = solver.advance();
      yield assignment.work;
      assignment.work = 0;
      if (outcome === "refuted") return "none";
      if (outcome === "conflict") continue;
      const loops = loopsOf(graph, isUsed);
      assignment.work += tails.length;
      if (loops.length > 1) {
        for (const loop of loops) solver.add(exitsOf(graph, loop));
        continue;
      }
      const tour = reduction.tourOf(Uint32Array.from(loops[0]));
      if (tour) return tour;
      // The tour is closed, where it should be open.
      for (const clause of openClauses(graph, apex as number)) solver.add(clause);
    }
  }
}

/** No two neighbours are both joined to an apex. */
function* openClauses(graph: EdgeGraph, apex: number): Generator<Clause> {
  const { tails, ends } = graph;
  const toApex = (vertex: number): number =>
    Math.max(graph.edgeBetween(vertex, apex), graph.edgeBetween(vertex, graph.limit - 1));
  const apexEdges = Array.from({ length: apex }, (_, vertex) => toApex(vertex));
  for (const [edge, tail] of tails.entries()) {
    const [one = -1, other = -1] = [apexEdges[tail], apexEdges[tail ^ ends[edge]]];
    if (one >= 0 && other >= 0) yield [2 * one + 1, 2 * other + 1];
  }
}

/** The edges in breadth-first order from a vertex. Each comes with the later of its ends. */
function outwardsFrom(graph: EdgeGraph, root: number): number[] {
  const { first, targets, edges } = graph;
  const order: number[] = [];
  const isPassed = new Uint8Array(graph.limit);
  const queue = new Set([root]);
  const others = graph.vertices();
  let passed = 0;
  for (const vertex of queue) {
    isPassed[vertex] = 1;
    for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
      if (isPassed[targets[arc]]) order.push(edges[arc]);
      else queue.add(targets[arc]);
    }
    // A graph in several pieces has edges in each.
    for (passed++; passed === queue.size && passed < graph.size; ) queue.add(others.next().value);
  }
  return order;
}

/** The clause that some edge leaves a loop. */
function exitsOf({ first, targets, edges }: EdgeGraph, loop: number[]): Clause {
  const inside = new Set(loop);
  const clause: Clause = [];
  for (const vertex of loop) {
    for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
      if (!inside.has(targets[arc])) clause.push(2 * edges[arc]);
    }
  }
  return clause;
}

/** 1, 1, 2, 1, 1, 2, 4, …: within a logarithm of the best patience (Luby, Sinclair and Zuckerman). */
function luby(index: number): number {
  const half = 1 << (31 - Math.clz32(index));
  return index === 2 * half - 1 ? half : luby(index - half + 1);
}

/**
 * An exact search for graphs that have few tours, and that defeat local changes.
 *
 * Idea: a satisfiability solver chooses two edges at each vertex. If they make several loops, each
 * loop adds a clause, that some edge must leave it, and the solver goes on (Dantzig, Fulkerson and
 * Johnson, 1954). Two things matter on graphs that are built to be hard:
 *
 * - It often starts afresh and keeps what it has learnt. Each start decides the edges outwards from
 *   a random vertex, so that on a long, narrow graph a mistake shows near where it was made.
 * - It may also colour the vertices so that each used edge joins two colours. A tour allows that,
 *   but for one vertex if their number is odd, and a loop of odd length does not. A solver sees a
 *   clash of colours from nearby, where a loop shows only when it is whole.
 *
 * Example: the Petersen graph has six ways to choose the edges, each of them two loops of five. With
 * colours it is refuted before any loop is made.
 */
import type { EdgeGraph } from "../edge-graph.js";
import { distancesFrom } from "../graph.js";
import type { Random } from "../random.js";
import type { Reduction } from "../reduction.js";
import type { Clause } from "./assignment.js";
import { Degrees } from "./degrees.js";
import type { MethodResult, Spend } from "./method-result.js";
import { Solver } from "./solver.js";

/** About what the solver keeps for each edge, with the clauses that colour its ends. */
export const LEARNING_BYTES_AN_EDGE = 700;
/** Conflicts before the first fresh start. */
const FIRST_PATIENCE = 100;

/** For a reduction whose pins are one run, and whose vertices all have two edges or more. */
export function learnCycle(
  reduction: Reduction,
  { random, spend }: { random: Random; spend: Spend },
  allowance: number,
  withColours: boolean,
): MethodResult {
  const { graph, forced, apex } = reduction;
  const { first, edges, tails } = graph;
  const vertices = [...graph.vertices()];
  // The variables are the edges, and then the colours of the vertices.
  const solver = new Solver(tails.length + (withColours ? graph.limit : 0), new Degrees(graph));
  const { assignment } = solver;
  const edgesAt = (vertex: number) => [...edges.subarray(first[vertex], first[vertex + 1])];
  const isUsed = (edge: number): boolean => assignment.values[2 * edge] > 0;
  const given = vertices.filter((vertex) => first[vertex + 1] - first[vertex] === 2);
  for (const edge of [...forced, ...given.flatMap(edgesAt)]) solver.add([2 * edge]);
  if (withColours) for (const clause of colourClauses(graph)) solver.add(clause);

  let spent = 0;
  for (let start = 1; spent < allowance; start++) {
    const order = outwardsFrom(graph, vertices[random.below(vertices.length)], withColours);
    solver.restart(order, random.below(2) === 0);
    assignment.work += order.length >> 1;
    for (let left = FIRST_PATIENCE * luby(start); left > 0 && spent < allowance; left--) {
      const outcome = solver.advance();
      spend(assignment.work - spent);
      spent = assignment.work;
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
      // The tour is closed where it should be open, as is every other with the same two ends.
      const apexEdges = vertices.filter((vertex) => vertex >= (apex as number)).flatMap(edgesAt);
      solver.add([...new Set(apexEdges)].filter(isUsed).map((edge) => 2 * edge + 1));
    }
  }
  return undefined;
}

/** A used edge joins two colours, unless it is at the one vertex that an odd cycle has to spare. */
function* colourClauses(graph: EdgeGraph): Generator<Clause> {
  const { tails, ends } = graph;
  const spare = graph.size % 2 === 1 ? graph.firstVertex : -1;
  for (const gap of graph.gaps) yield [2 * (tails.length + gap)];
  for (const [edge, tail] of tails.entries()) {
    const pair = [tail, tail ^ ends[edge]];
    if (pair.includes(spare)) continue;
    const [one, other] = pair.map((vertex) => 2 * (tails.length + vertex));
    yield [2 * edge + 1, one, other];
    yield [2 * edge + 1, one + 1, other + 1];
  }
}

/** The variables in breadth-first order from a vertex. Any that it cannot reach come last. */
function outwardsFrom(graph: EdgeGraph, root: number, withColours: boolean): number[] {
  const { first, targets, edges, tails } = graph;
  const distances = distancesFrom(graph, root);
  const order: number[] = [];
  const comesFirst = (x: number, y: number): number => distances[x] - distances[y] || x - y;
  for (const vertex of [...graph.vertices()].sort(comesFirst)) {
    if (withColours) order.push(tails.length + vertex);
    for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
      if (comesFirst(targets[arc], vertex) < 0) order.push(edges[arc]);
    }
  }
  return order;
}

/** The vertices of each loop, in order, where every vertex has two used edges. */
function loopsOf(graph: EdgeGraph, isUsed: (edge: number) => boolean): number[][] {
  const { first, targets, edges } = graph;
  const isSeen = new Uint8Array(graph.limit);
  const loops: number[][] = [];
  for (const root of graph.vertices()) {
    const loop: number[] = [];
    for (let vertex = root, arrival = -1; !isSeen[vertex]; ) {
      isSeen[vertex] = 1;
      loop.push(vertex);
      let arc = first[vertex];
      while (edges[arc] === arrival || !isUsed(edges[arc])) arc++;
      [vertex, arrival] = [targets[arc], edges[arc]];
    }
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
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

/**
 * A problem recast as "find one cycle through every node of a graph".
 *
 * A closed tour is such a cycle already. Any other becomes one by going on from its last square to
 * its first through made-up **bridge** nodes: one, or two where an even board has colours that are
 * still to alternate. A bridge is a neighbour of every square that may be an end, and is pinned to
 * a step past the last. Pins on consecutive steps then become edges that the cycle must use, be
 * they a start, an end or a prefix.
 *
 * Example: on 3×4 from a1, steps 13 and 14 are bridges, and the edges 13–14 and 14–a1 are given.
 */
import type { Colouring } from "../../engine/graph.js";
import { graphOf } from "../graph.js";
import type { CheckedPuzzle } from "../puzzle.js";

export class CycleGraph {
  /** The cells, then two places for bridges. Holes and unused bridges have no edges. */
  readonly nodes: number;
  /** The nodes that the cycle visits. */
  readonly members: number[];
  /** By node, 0 or 1, where the board has two colours. Every edge joins the two. */
  readonly colours: Uint8Array | undefined;
  /** The edges at a node are `edges[first[node]]` up to `edges[first[node + 1]]`. */
  readonly first: Int32Array;
  readonly edges: Int32Array;
  /** By edge: one of its nodes, and the two xor-ed, so that `ends[edge] ^ node` is the other. */
  readonly tails: Int32Array;
  readonly ends: Int32Array;
  /** The edges between pins on consecutive steps. */
  readonly given: number[] = [];
  /** Whether the pins are one unbroken run round the cycle, so that given edges say all of them. */
  readonly isOneRun: boolean;
  readonly problem: CheckedPuzzle;
  /** The problem's pins and the bridges'. */
  readonly pins: ReadonlyMap<number, number>;

  /** For three squares or more, and a problem that `refute` has passed. */
  constructor(problem: CheckedPuzzle) {
    const { board, kind } = problem;
    const { area, size, colouring } = board;
    const { first, targets } = graphOf(board);
    const cells = [...board.cells()];
    const bridges =
      kind === "closed" ? [] : colouring && size % 2 === 0 ? [area, area + 1] : [area];
    const pins = new Map(problem.pins);
    this.problem = problem;
    this.nodes = area + 2;
    this.members = cells.concat(bridges);
    const colours = colouring && coloursOf(problem, colouring, bridges);
    this.colours = colours;
    this.pins = pins;

    const tails = new Int32Array(first[area] / 2 + size + 1);
    const ends = new Int32Array(tails.length);
    const offsets = new Int32Array(this.nodes + 2);
    let count = 0;
    const connect = (from: number, to: number): void => {
      tails[count] = from;
      ends[count++] = from ^ to;
      offsets[from + 2]++;
      offsets[to + 2]++;
    };
    for (const cell of cells) {
      for (let i = first[cell]; i < first[cell + 1]; i++) {
        if (targets[i] > cell) connect(cell, targets[i]);
      }
    }
    if (bridges.length > 0) {
      const barred = notEnds(problem);
      for (const cell of cells) {
        if (barred.has(cell)) continue;
        for (const bridge of bridges) {
          if (!colours || colours[cell] !== colours[bridge]) connect(cell, bridge);
        }
      }
      if (bridges.length === 2) connect(area, area + 1);
      for (const [i, bridge] of bridges.entries()) pins.set(size + 1 + i, bridge);
    }

    this.tails = tails.subarray(0, count);
    this.ends = ends;
    this.edges = new Int32Array(2 * count);
    for (let node = 1; node < offsets.length; node++) offsets[node] += offsets[node - 1];
    for (let edge = 0; edge < count; edge++) {
      this.edges[offsets[tails[edge] + 1]++] = edge;
      this.edges[offsets[(ends[edge] ^ tails[edge]) + 1]++] = edge;
    }
    this.first = offsets;

    for (const [step, node] of pins) {
      const next = pins.get((step % this.members.length) + 1);
      if (next !== undefined) this.given.push(this.edgeBetween(node, next));
    }
    this.isOneRun = pins.size - this.given.length <= 1;
  }

  /** The edge that joins two nodes, or -1. */
  edgeBetween(one: number, other: number): number {
    // Bridges come last and have many edges, so look from the other side.
    const node = Math.min(one, other);
    for (let i = this.first[node]; i < this.first[node + 1]; i++) {
      if (this.ends[this.edges[i]] === (one ^ other)) return this.edges[i];
    }
    return -1;
  }

  /** The tour that a cycle through every member stands for, if it meets the pins and the kind. */
  tourOf(cycle: Uint32Array): Uint32Array | undefined {
    const { board, kind } = this.problem;
    const { length } = cycle;
    const pins = [...this.pins];
    const [step, node] = pins[0] ?? [1, this.members[0]];
    const at = cycle.indexOf(node);
    for (const way of [1, -1]) {
      const nodeAt = (i: number): number => cycle[(at + way * (i + 1 - step) + length) % length];
      if (!pins.every((pin) => nodeAt(pin[0] - 1) === pin[1])) continue;
      if (kind === "open" && board.isMove(nodeAt(0), nodeAt(board.size - 1))) continue;
      return new Uint32Array(board.size).map((_, i) => nodeAt(i));
    }
    return undefined;
  }
}

function coloursOf(
  { board, pins }: CheckedPuzzle,
  colouring: Colouring,
  bridges: number[],
): Uint8Array {
  const colours = new Uint8Array(board.area + 2);
  for (let cell = 0; cell < board.area; cell++) colours[cell] = colouring.of(cell);
  // Step 1 has the colour that a pin implies, or the commoner colour, or else either.
  const [pin] = pins;
  const ofStart = pin ? colours[pin[1]] ^ (~pin[0] & 1) : Number(colouring.surplus < 0);
  for (const [i, bridge] of bridges.entries()) colours[bridge] = ofStart ^ ((board.size + i) & 1);
  return colours;
}

/** The cells pinned to other steps, and those that would close a tour that has to be open. */
function notEnds({ board, kind, pins }: CheckedPuzzle): Set<number> {
  const barred = new Set<number>();
  for (const [step, cell] of pins) {
    if (step > 1 && step < board.size) barred.add(cell);
    else if (kind === "open") for (const next of board.neighbours(cell)) barred.add(next);
  }
  return barred;
}

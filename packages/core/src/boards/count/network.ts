/**
 * Turns a problem into cycles for the sweep to count.
 *
 * A path is a cycle through one extra vertex, the apex, which has an edge to each square that may be
 * an end. Steps pinned at either end of the tour are simply cut off the board: after the prefix
 * a1 b3 c5, what remains is a path from c5 on the board without a1 and b3.
 */

import { APEX, type Edge, type Network } from "../../engine/sweep/index.js";
import type { Board } from "../board.js";
import { type CheckedPuzzle, prefixOf } from "../puzzle.js";
import { hasRules } from "../rules.js";
import { orbitsOf } from "../symmetric/index.js";
import { freeEnds } from "./ends.js";
import { reduceFolded } from "./folded.js";

/** A network that lies on a board. */
export interface BoardNetwork extends Network {
  readonly board: Board;
  /** For each cell, its vertex, named by one of the cells that share it; or −1 for none. */
  readonly vertexOf: Int32Array;
}

export interface Reduction {
  readonly network: BoardNetwork;
  /** The tours that each cycle stands for: two where the pins give it no direction. */
  readonly toursPerCycle: bigint;
}

/**
 * For a problem that `refute` has let through and that is not both open and free of pins. Undefined
 * where it has a rule or a clue in mid-tour, or hardly a square is free. With `everyEnd`, neither colours nor
 * symmetries thin out the apex's edges, so the network suits the board's shorter lengths too.
 */
export function reduce(problem: CheckedPuzzle, everyEnd = false): Reduction | undefined {
  const { board, kind, pins } = problem;
  if (hasRules(problem) || board.size - pins.size < 3) return undefined;
  const orbits = orbitsOf(problem);
  if (orbits) return reduceFolded(problem, orbits);
  if (kind === "closed" && pins.size <= 1)
    return { network: networkOf(board, []), toursPerCycle: 2n };
  if (pins.size === 0) {
    const { cells, toursPerCycle } = everyEnd
      ? { cells: [...board.cells()], toursPerCycle: 2n }
      : freeEnds(board);
    return { network: networkOf(board, [], cells), toursPerCycle };
  }

  const prefix = prefixOf(problem);
  const suffix: number[] = [];
  for (let cell = pins.get(board.size); cell !== undefined; ) {
    cell = pins.get(board.size - suffix.push(cell));
  }
  if (prefix.length + suffix.length < pins.size) return undefined;
  // Backwards, a suffix is a prefix.
  const [lead, trail] = prefix.length > 0 ? [prefix, suffix] : [suffix, prefix];
  const pinned = new Set(pins.values());
  const colouring = everyEnd ? undefined : board.colouring;
  const mayEnd = (cell: number): boolean =>
    !pinned.has(cell) &&
    (!colouring || (colouring.of(cell) ^ colouring.of(lead[0])) === (board.size - 1) % 2) &&
    (kind === "any" || board.isMove(lead[0], cell) === (kind === "closed"));
  const ends = trail.length > 0 ? [] : [...board.cells()].filter(mayEnd);
  const cutOff = [...lead.slice(0, -1), ...trail.slice(0, -1)];
  const network = networkOf(board, cutOff, ends, [...lead.slice(-1), ...trail.slice(-1)]);
  return { network, toursPerCycle: 1n };
}

function networkOf(
  board: Board,
  cutOff: number[],
  mayEnd: number[] = [],
  mustEnd: number[] = [],
): BoardNetwork {
  const vertexOf = new Int32Array(board.area).fill(-1);
  for (const cell of board.cells()) vertexOf[cell] = cell;
  for (const cell of cutOff) vertexOf[cell] = -1;
  const edges: Edge[] = [
    ...mayEnd.map((from) => ({ from, to: APEX })),
    ...mustEnd.map((from) => ({ from, to: APEX, forced: true })),
  ];
  const hasApex = edges.length > 0;
  for (const from of vertexOf) {
    if (from < 0) continue;
    for (const to of board.neighbours(from)) if (vertexOf[to] > from) edges.push({ from, to });
  }
  return { board, vertexOf, vertexLimit: board.area, edges, hasApex };
}

/**
 * Counts the tours that a turn or mirror maps onto themselves, whatever their direction.
 *
 * Idea: fold the board, so that squares which the symmetry exchanges become one vertex. A symmetric
 * tour folds to a tour of the folded board, which the sweep counts, and unfolds in just one way.
 *
 * - A symmetric path is reversed by the symmetry. Its middle is a **hinge**: a square that stays in
 *   place, or a move between a square and its own image. It folds to a path from that hinge.
 * - A cycle that is reversed has two hinges, and folds to a path between them.
 * - A cycle that is carried along itself folds to a cycle, which must come back to another image of
 *   its start, or it would unfold to several. Edges that lead to an odd image are marked.
 *
 * Example: the eight squares round b2 of 3×3 fold under a half turn to a ring of four, and one of
 * its four edges is marked. So the knight's one cycle there has that symmetry.
 */

import { APEX, type Edge } from "../../engine/sweep/index.js";
import type { Board } from "../board.js";
import type { BoardNetwork } from "./network.js";

/** Each gives the network whose cycles are such tours, or undefined if there can be none. */
export class Folding {
  /** How often the symmetry is applied before every square is back: 1, 2 or 4. */
  readonly order: number;
  readonly #board: Board;
  readonly #vertexOf: Int32Array;
  readonly #edges: Edge[] = [];
  /** Vertices of one square, vertices of several, and those of the latter that hold a hinge. */
  readonly #fixed: number[] = [];
  readonly #moved: number[] = [];
  readonly #hinges: number[] = [];

  /** `neighbours` may leave out moves, together with their images. */
  constructor(
    board: Board,
    map: (cell: number) => number,
    neighbours = (cell: number): number[] => board.neighbours(cell),
  ) {
    const vertexOf = new Int32Array(board.area).fill(-1);
    const images = new Uint8Array(board.area);
    let order = 1;
    for (const cell of board.cells()) {
      if (vertexOf[cell] >= 0) continue;
      for (let image = cell, turns = 0; vertexOf[image] < 0; image = map(image)) {
        vertexOf[image] = cell;
        images[image] = turns++;
        order = Math.max(order, turns);
      }
      (map(cell) === cell ? this.#fixed : this.#moved).push(cell);
    }
    for (const from of this.#moved) {
      for (const cell of neighbours(from)) {
        const to = vertexOf[cell];
        if (to === from) this.#hinges.push(from);
        else if (to > from || map(to) === to)
          this.#edges.push({ from, to, marked: images[cell] % 2 === 1 });
      }
    }
    this.order = order;
    this.#board = board;
    this.#vertexOf = vertexOf;
  }

  paths(): BoardNetwork | undefined {
    if (this.order !== 2 || this.#fixed.length > 1) return undefined;
    return this.#pathsFrom(this.#moved);
  }

  /** The paths that are not closed, from a square or its image if one is given. */
  openPaths(start?: number): BoardNetwork | undefined {
    const hinges = new Set(this.#hinges);
    if (start === undefined) return this.#pathsFrom(this.#moved.filter((it) => !hinges.has(it)));
    const ends = this.#fixed.length === 1 ? [] : this.#hinges.map((from) => ({ from, to: APEX }));
    const first = { from: this.#vertexOf[start], to: APEX, forced: true };
    return this.#foldedPaths([first, ...ends], false);
  }

  #pathsFrom(starts: number[]): BoardNetwork | undefined {
    const anywhere = starts.map((from) => ({ from, to: APEX }));
    if (this.#fixed.length === 1) return this.#foldedPaths(anywhere, false);
    // Of the two edges to the apex, exactly one is to be a hinge.
    const hinges = this.#hinges.map((from) => ({ from, to: APEX, marked: true }));
    return hinges.length > 0 ? this.#foldedPaths([...anywhere, ...hinges], true) : undefined;
  }

  /** Reversed cycles whose hinges are both moves. Cut at either, each is a symmetric closed path. */
  hingedCycles(): BoardNetwork | undefined {
    return this.#fixed.length === 0 ? this.reversedCycles() : undefined;
  }

  carriedCycles(): BoardNetwork | undefined {
    const movesAllAlike = this.#moved.length * this.order === this.#board.size;
    return movesAllAlike ? this.#network(this.#edges, false, true) : undefined;
  }

  reversedCycles(): BoardNetwork | undefined {
    const fixed = this.#fixed.length;
    if (this.order !== 2 || fixed > 2 || fixed + this.#hinges.length < 2) return undefined;
    return this.#foldedPaths(
      this.#hinges.map((from) => ({ from, to: APEX })),
      false,
    );
  }

  /** Paths of the folded board that end on each fixed square, and otherwise by these edges. */
  #foldedPaths(ends: Edge[], oddOnly: boolean): BoardNetwork {
    const edges = [
      ...this.#edges.map(({ from, to }) => ({ from, to })),
      ...this.#fixed.map((from) => ({ from, to: APEX, forced: true })),
      ...ends,
    ];
    return this.#network(edges, true, oddOnly);
  }

  #network(edges: Edge[], hasApex: boolean, oddOnly: boolean): BoardNetwork {
    const board = this.#board;
    return { board, vertexOf: this.#vertexOf, vertexLimit: board.area, edges, hasApex, oddOnly };
  }
}

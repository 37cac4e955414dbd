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
import type { Cycles } from "../../engine/count/index.js";
import { EdgeGraph } from "../../engine/edge-graph.js";
import type { Board } from "../board.js";
import type { Orbits } from "../symmetric/index.js";
import { lineOrders } from "./line-order.js";

/** An edge of the folded board. Without `to`, it leads to the apex. */
interface Edge {
  readonly from: number;
  readonly to?: number;
  readonly isForced?: boolean;
  readonly isMarked?: boolean;
}

/** Each method gives cycles that stand for such undirected tours, or undefined if there can be none. */
export class FoldedBoard {
  readonly #board: Board;
  readonly #orbits: Orbits;
  /** For each cell, the first of its orbit; or −1 for a hole. */
  readonly #vertexOf: Int32Array;
  readonly #edges: Edge[] = [];
  /** The vertices that stand for several squares, and those of them that hold a hinge. */
  readonly #moved: number[] = [];
  readonly #hinges: number[];

  /** `isPossible` may leave out moves, together with their images. */
  constructor(board: Board, orbits: Orbits, isPossible = (_from: number, _to: number) => true) {
    const { map, hinges } = orbits;
    const vertexOf = new Int32Array(board.area).fill(-1);
    const turns = new Uint8Array(board.area);
    for (const cell of board.cells()) {
      if (vertexOf[cell] < 0 && map(cell) !== cell) this.#moved.push(cell);
      for (let image = cell, turn = 0; vertexOf[image] < 0; image = map(image)) {
        vertexOf[image] = cell;
        turns[image] = turn++;
      }
    }
    for (const from of this.#moved) {
      for (const cell of board.neighbours(from)) {
        const to = vertexOf[cell];
        if ((to > from || map(to) === to) && isPossible(from, cell))
          this.#edges.push({ from, to, isMarked: turns[cell] % 2 === 1 });
      }
    }
    this.#board = board;
    this.#orbits = orbits;
    this.#vertexOf = vertexOf;
    this.#hinges = hinges.filter((cell) => isPossible(cell, map(cell)));
  }

  paths(): Cycles | undefined {
    const { order, fixed } = this.#orbits;
    return order === 2 && fixed.length <= 1 ? this.#pathsFrom(this.#moved) : undefined;
  }

  /** The paths that are not closed, from a square or its image if one is given. */
  openPaths(start?: number): Cycles | undefined {
    const hinges = new Set(this.#hinges);
    if (start === undefined) return this.#pathsFrom(this.#moved.filter((it) => !hinges.has(it)));
    const ends = this.#orbits.fixed.length === 1 ? [] : this.#hinges.map((from) => ({ from }));
    return this.#foldedPaths([{ from: this.#vertexOf[start], isForced: true }, ...ends]);
  }

  #pathsFrom(starts: number[]): Cycles | undefined {
    const anywhere = starts.map((from) => ({ from }));
    if (this.#orbits.fixed.length === 1) return this.#foldedPaths(anywhere);
    // Of the two edges to the apex, exactly one is to be a hinge.
    const hinges = this.#hinges.map((from) => ({ from, isMarked: true }));
    return hinges.length > 0 ? this.#foldedPaths([...anywhere, ...hinges], true) : undefined;
  }

  carriedCycles(): Cycles | undefined {
    const movesAllAlike = this.#moved.length * this.#orbits.order === this.#board.size;
    return movesAllAlike ? this.#cycles(this.#edges, undefined, true) : undefined;
  }

  reversedCycles(): Cycles | undefined {
    const { order, fixed } = this.#orbits;
    if (order !== 2 || fixed.length > 2 || fixed.length + this.#hinges.length < 2) return undefined;
    return this.#foldedPaths(this.#hinges.map((from) => ({ from })));
  }

  /** Paths of the folded board that end on each fixed square, and otherwise by these edges. */
  #foldedPaths(ends: Edge[], isOdd = false): Cycles {
    const edges = [
      ...this.#edges.map(({ from, to }) => ({ from, to })),
      ...this.#orbits.fixed.map((from) => ({ from, isForced: true })),
      ...ends,
    ];
    return this.#cycles(edges, this.#board.area, isOdd);
  }

  /** With `isOdd`, only the cycles that have an odd number of marked edges. */
  #cycles(edges: Edge[], apex: number | undefined, isOdd: boolean): Cycles {
    const board = this.#board;
    const vertexOf = this.#vertexOf;
    const gaps = new Set([...vertexOf.keys()].filter((cell) => vertexOf[cell] !== cell));
    const pairs = edges.flatMap(({ from, to = board.area }) => [from, to]);
    const numbersOf = (flag: keyof Edge): number[] =>
      [...edges.keys()].filter((i) => edges[i][flag]);
    return {
      graph: new EdgeGraph(board.area + Number(apex !== undefined), pairs, gaps),
      apex,
      forced: numbersOf("isForced"),
      marked: isOdd ? numbersOf("isMarked") : undefined,
      orders: lineOrders(board, (cell) => vertexOf[cell]),
      toursPerCycle: 1n,
      nameOf: (cell) => board.nameOf(cell),
    };
  }
}

/**
 * Estimates how likely each square is at each step of a tour.
 *
 * Walks that meet the clues but may repeat squares are easy to count, a step at a time from either
 * end, and the two counts multiplied give the probabilities. Two things make such walks more like tours.
 * They may not go straight back; and squares that they visit more than once on average lose weight
 * while the others gain it (Sinkhorn's scaling).
 *
 * Invariant: a probability of 0 is exact. No walk passes there, so no tour does.
 *
 * Example: with a1 at step 1 and d4 at step 3, step 2 is b3 or c2. If other stretches of the tour
 * need b3, its weight falls and c2 becomes the likelier.
 */

import type { Graph } from "../../engine/graph.js";
import type { Board } from "../board.js";
import { graphOf } from "../graph.js";

/** By step, from 0: the cells that it may have. */
export type Choices = number[][];

/** Added to what is known to be positive, so that rounding never makes it 0. */
const TINY = 1e-100;
const MAX_WEIGHT = 1e9;

/** The walks from one end: by step and cell, and by step and the move that arrives there. */
interface Walks {
  toCell: Float64Array;
  byMove: Float64Array;
}

export class StepProbabilities {
  /** By cell. They improve with each call of `weigh`. */
  readonly weights: Float64Array;
  /** At `step * area + cell`, for the choices that `weigh` has kept. */
  readonly table: Float64Array;
  readonly #board: Board;
  readonly #graph: Graph;
  /** For each move of the graph, the same move the other way. */
  readonly #back: Int32Array;
  readonly #walks: Walks[];
  /** By step and cell: by how many moves walks arrive. */
  readonly #ways: Uint8Array;

  constructor(board: Board) {
    const { area, size } = board;
    const { first, targets } = graphOf(board);
    this.#board = board;
    this.#graph = graphOf(board);
    this.#back = new Int32Array(first[area]);
    for (const cell of board.cells()) {
      for (let i = first[cell]; i < first[cell + 1]; i++) {
        this.#back[i] = targets.indexOf(cell, first[targets[i]]);
      }
    }
    this.weights = new Float64Array(area);
    this.table = new Float64Array(size * area);
    this.#ways = new Uint8Array(size * area);
    this.#walks = [0, 1].map(() => ({
      toCell: new Float64Array(size * area),
      byMove: new Float64Array(size * first[area]),
    }));
  }

  /** The choices that some walk makes, or undefined if they leave a square out. */
  weigh(choices: Choices): Choices | undefined {
    const { table, weights } = this;
    const { area, size, holes } = this.#board;
    const { first } = this.#graph;
    const [ahead, behind] = this.#walks;
    this.#count(choices, ahead, 0, 1);
    this.#count(choices, behind, size - 1, -1);
    const visits = new Float64Array(area);
    const kept = choices.map((own, step) => {
      const [cells, moves] = [step * area, step * first[area]];
      const live = own.filter((cell) => ahead.toCell[cells + cell] && behind.toCell[cells + cell]);
      let total = 0;
      for (const cell of live) {
        let walks = ahead.toCell[cells + cell] * behind.toCell[cells + cell];
        for (let i = moves + first[cell]; i < moves + first[cell + 1]; i++) {
          walks -= ahead.byMove[i] * behind.byMove[i];
        }
        table[cells + cell] = Math.max(walks, 0) * weights[cell] + TINY;
        total += table[cells + cell];
      }
      for (const cell of live) {
        table[cells + cell] /= total;
        visits[cell] += table[cells + cell];
      }
      return live;
    });
    for (let cell = 0; cell < area; cell++) {
      if (visits[cell] === 0 && !holes.has(cell)) return undefined;
      // The whole correction at once would overshoot.
      const weight = weights[cell] / Math.sqrt(visits[cell] + TINY);
      weights[cell] = Math.min(MAX_WEIGHT, Math.max(1 / MAX_WEIGHT, weight));
    }
    return kept;
  }

  #count(choices: Choices, { toCell, byMove }: Walks, from: number, way: number): void {
    const { area, size } = this.#board;
    const { first, targets } = this.#graph;
    const [back, ways, weights] = [this.#back, this.#ways, this.weights];
    toCell.fill(0);
    for (const cell of choices[from]) toCell[from * area + cell] = 1;
    for (let step = from + way, scale = 1; step >= 0 && step < size; step += way) {
      const [cells, moves] = [step * area, step * back.length];
      let total = 0;
      for (const cell of choices[step]) {
        ways[cells + cell] = 0;
        for (let i = first[cell]; i < first[cell + 1]; i++) {
          const before = cells - way * area + targets[i];
          const returning = byMove[moves - way * back.length + back[i]];
          const isShut = toCell[before] === 0 || (returning > 0 && ways[before] === 1);
          const walks = isShut
            ? 0
            : (toCell[before] - returning) * weights[targets[i]] * scale + TINY;
          byMove[moves + i] = walks;
          toCell[cells + cell] += walks;
          if (!isShut) ways[cells + cell]++;
        }
        total += toCell[cells + cell];
      }
      scale = 1 / total;
    }
  }
}

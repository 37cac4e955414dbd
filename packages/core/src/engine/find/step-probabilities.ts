/**
 * Estimates how likely each vertex is at each step of a tour.
 *
 * Walks that meet the clues but may repeat vertices are easy to count, a step at a time from either
 * end, and the two counts multiplied give the probabilities. Two things make such walks more like tours.
 * They may not go straight back; and vertices that they visit more than once on average lose weight
 * while the others gain it (Sinkhorn's scaling).
 *
 * Invariant: a probability of 0 is exact. No walk passes there, so no tour does.
 *
 * Example: steps 1 and 3 are pinned, and step 2 is b or c. If other stretches of the tour need b,
 * its weight falls and c becomes the likelier.
 */

import type { Graph } from "../graph.js";

/** By step, from 0: the vertices that it may have. */
export type Choices = number[][];

/** Added to what is known to be positive, so that rounding never makes it 0. */
const TINY = 1e-100;
const MAX_WEIGHT = 1e9;

/** The walks from one end: by step and vertex, and by step and the move that arrives there. */
interface Walks {
  toVertex: Float64Array;
  byMove: Float64Array;
}

export class StepProbabilities {
  /** By vertex. They improve with each call of `weigh`. */
  readonly weights: Float64Array;
  /** At `step * limit + vertex`, for the choices that `weigh` has kept. */
  readonly table: Float64Array;
  readonly #graph: Graph;
  /** For each move of the graph, the same move the other way. */
  readonly #back: Int32Array;
  readonly #walks: Walks[];
  /** By step and vertex: by how many moves walks arrive. */
  readonly #ways: Uint32Array;

  constructor(graph: Graph) {
    const { limit, size } = graph;
    const { first, targets } = graph;
    this.#graph = graph;
    this.#back = new Int32Array(first[limit]);
    for (const vertex of graph.vertices()) {
      for (let i = first[vertex]; i < first[vertex + 1]; i++) {
        this.#back[i] = targets.indexOf(vertex, first[targets[i]]);
      }
    }
    this.weights = new Float64Array(limit);
    this.table = new Float64Array(size * limit);
    this.#ways = new Uint32Array(size * limit);
    this.#walks = [0, 1].map(() => ({
      toVertex: new Float64Array(size * limit),
      byMove: new Float64Array(size * first[limit]),
    }));
  }

  /** The choices that some walk makes, or undefined if they leave a vertex out. */
  weigh(choices: Choices): Choices | undefined {
    const { table, weights } = this;
    const { limit, size, gaps } = this.#graph;
    const { first } = this.#graph;
    const [ahead, behind] = this.#walks;
    this.#count(choices, ahead, 0, 1);
    this.#count(choices, behind, size - 1, -1);
    const visits = new Float64Array(limit);
    const kept = choices.map((own, step) => {
      const [vertices, moves] = [step * limit, step * first[limit]];
      const live = own.filter(
        (vertex) => ahead.toVertex[vertices + vertex] && behind.toVertex[vertices + vertex],
      );
      let total = 0;
      for (const vertex of live) {
        let walks = ahead.toVertex[vertices + vertex] * behind.toVertex[vertices + vertex];
        for (let i = moves + first[vertex]; i < moves + first[vertex + 1]; i++) {
          walks -= ahead.byMove[i] * behind.byMove[i];
        }
        table[vertices + vertex] = Math.max(walks, 0) * weights[vertex] + TINY;
        total += table[vertices + vertex];
      }
      for (const vertex of live) {
        table[vertices + vertex] /= total;
        visits[vertex] += table[vertices + vertex];
      }
      return live;
    });
    for (let vertex = 0; vertex < limit; vertex++) {
      if (visits[vertex] === 0 && !gaps.has(vertex)) return undefined;
      // The whole correction at once would overshoot.
      const weight = weights[vertex] / Math.sqrt(visits[vertex] + TINY);
      weights[vertex] = Math.min(MAX_WEIGHT, Math.max(1 / MAX_WEIGHT, weight));
    }
    return kept;
  }

  #count(choices: Choices, { toVertex, byMove }: Walks, from: number, way: number): void {
    const { limit, size } = this.#graph;
    const { first, targets } = this.#graph;
    const [back, ways, weights] = [this.#back, this.#ways, this.weights];
    toVertex.fill(0);
    for (const vertex of choices[from]) toVertex[from * limit + vertex] = 1;
    for (let step = from + way, scale = 1; step >= 0 && step < size; step += way) {
      const [vertices, moves] = [step * limit, step * back.length];
      let total = 0;
      for (const vertex of choices[step]) {
        ways[vertices + vertex] = 0;
        for (let i = first[vertex]; i < first[vertex + 1]; i++) {
          const before = vertices - way * limit + targets[i];
          const returning = byMove[moves - way * back.length + back[i]];
          const isShut = toVertex[before] === 0 || (returning > 0 && ways[before] === 1);
          const walks = isShut
            ? 0
            : (toVertex[before] - returning) * weights[targets[i]] * scale + TINY;
          byMove[moves + i] = walks;
          toVertex[vertices + vertex] += walks;
          if (!isShut) ways[vertices + vertex]++;
        }
        total += toVertex[vertices + vertex];
      }
      scale = 1 / total;
    }
  }
}

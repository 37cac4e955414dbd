/**
 * Guesses at once what a sweep will hold, from its order alone.
 *
 * The states of a layer have two bounds. Each frontier vertex multiplies the **possible** ones by the
 * degrees that it can have, where a loose end counts for more, as it has a choice of partners. And
 * there are no more than the **ways** to choose the edges so far. Those are about the product of each
 * vertex's own choices, and for each edge of the chance that its two ends agree on it, as in Pauling's
 * count of ice. A layer is somewhat under the lesser bound, by a curve that is fitted to knight boards:
 *
 *     1 / ⁴√states = 1 / ⁴√possible + 1 / ⁴√ways
 *
 * That ranks orders well. On rectangles that take more than a moment it is within a factor of five.
 */
import type { CycleProblem } from "../reduction.js";
import { type Half, isJoined, MAX_FRONTIER, type Partition, verticesOf } from "../sweep/index.js";

/** States, or patterns. Infinite where the frontier is too long. */
export interface Guess {
  /** In the largest layer that is stored, in the last layer, and in all of them. */
  readonly peak: number;
  readonly last: number;
  readonly total: number;
}

/** What a loose end counts for, and the share of the possible that colours and dead ends leave. */
const STATES = { end: 2, share: 1 / 40 };
export const PATTERNS = { end: 1, share: 1 / 12 };

/** The more vertices may have been an end, the more states there are, up to a point. */
const APEX_EDGES_TO_DOUBLE = 32;
const MAX_APEX_EDGES = 48;
/** Joining a state costs as much as sweeping this many. */
const JOIN_COST = 3;
const SWEPT = -1;
const ENDLESS: Guess = { peak: Infinity, last: Infinity, total: Infinity };

/** Shards depend on guesses, so those keep to operations that round alike everywhere. */
const root = (value: number): number => Math.sqrt(Math.sqrt(value));

export class Guesser {
  readonly #problem: CycleProblem;
  readonly #share: number;
  /**
   * What deciding one more edge of a vertex multiplies the roots of the two bounds by. The factors for
   * its first, second… edge are at the places of its arcs, but belong to no edge in particular.
   */
  readonly #possible: Float64Array;
  readonly #ways: Float64Array;
  /** By edge, the root of the chance that its ends agree. */
  readonly #agreement: Float64Array;
  /** By vertex, the place of its next factor, or `SWEPT`. */
  readonly #next: Int32Array;

  constructor(problem: CycleProblem, { end, share } = STATES) {
    const { first, tails, ends, limit, targets } = problem.graph;
    const degreeOf = (vertex: number): number => first[vertex + 1] - first[vertex];
    this.#problem = problem;
    this.#share = root(share);
    this.#next = new Int32Array(limit);
    this.#possible = new Float64Array(targets.length);
    this.#ways = new Float64Array(targets.length);
    for (let vertex = 0; vertex < limit; vertex++) {
      const degree = degreeOf(vertex);
      /** The sum over the degrees that it can have, with so many of its edges decided. */
      const sum = (decided: number, one: number, two: number): number =>
        Number(degree - decided > 1) +
          (decided > 0 && degree > decided ? one : 0) +
          (decided > 1 ? two : 0) || 1;
      const freeEnds = (decided: number): number =>
        vertex === problem.apex ? 1 + Math.min(decided, MAX_APEX_EDGES) / APEX_EDGES_TO_DOUBLE : 1;
      const possible = (decided: number): number => sum(decided, end, 1) * freeEnds(decided);
      const ways = (decided: number): number =>
        sum(decided, decided, (decided * (decided - 1)) / 2);
      for (let i = 0; i < degree; i++) {
        this.#possible[first[vertex] + i] = root(possible(i + 1) / possible(i));
        this.#ways[first[vertex] + i] = root(ways(i + 1) / ways(i));
      }
    }
    this.#agreement = Float64Array.from(tails, (tail, edge) => {
      const [p, q] = [tail, tail ^ ends[edge]].map((vertex) => Math.min(1, 2 / degreeOf(vertex)));
      return root(p * q + (1 - p) * (1 - q));
    });
  }

  /** All the halves. The join is in the total, as the states that it costs as much as. */
  partition(partition: Partition): Guess {
    const { halves, symmetries, shared } = partition;
    const guesses = halves.map((half) => this.half(half));
    const sum = (part: keyof Guess): number => guesses.reduce((all, own) => all + own[part], 0);
    // With more symmetries than the mirror, half of the middle is dead, and less of what is before.
    const [live, liveAtEnd] = symmetries.length > 1 ? [0.8, 0.5] : [1, 1];
    const last = sum("last") * liveAtEnd * (1 + shared.size / 8);
    const join = isJoined(partition) ? JOIN_COST * last : 0;
    return { peak: sum("peak") * live, last, total: sum("total") * live + join };
  }

  half({ vertices, edges }: Half): Guess {
    const { graph, apex } = this.#problem;
    const { first, targets } = graph.layOut();
    const [next, possibleBy, waysBy] = [this.#next, this.#possible, this.#ways];
    next.set(first.subarray(0, graph.limit));
    let [possible, ways, frontier] = [this.#share, 1, Number(apex !== undefined)];
    let [peak, last, total] = [0, 0, 0];
    // The apex is on the frontier from the start.
    const enters = (vertex: number): number =>
      Number(next[vertex] === first[vertex] && vertex !== apex);
    const decide = (edge: number, one: number, other: number): void => {
      frontier += enters(one) + enters(other);
      possible *= possibleBy[next[one]] * possibleBy[next[other]];
      ways *= waysBy[next[one]++] * waysBy[next[other]++] * this.#agreement[edge];
    };
    for (let step = 0; step < vertices.length + edges.length; step++) {
      if (step < vertices.length) {
        const vertex = vertices[step];
        for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
          const other = targets[arc];
          if (next[other] !== SWEPT) decide(graph.edges[arc], vertex, other);
        }
        next[vertex] = SWEPT;
        if (frontier-- > MAX_FRONTIER) return ENDLESS;
      } else {
        for (const edge of edges[step - vertices.length]) {
          const [one, other] = verticesOf(this.#problem, edge);
          decide(edge, one, other);
        }
      }
      const rootOfStates = 1 / (1 / possible + 1 / ways);
      peak = Math.max(peak, last);
      last = rootOfStates * rootOfStates * (rootOfStates * rootOfStates) + 1;
      total += last;
    }
    return { peak, last, total };
  }
}

/**
 * Guesses at once what a sweep will hold, from its order alone.
 *
 * The states of a layer have two bounds. Each frontier vertex multiplies the **possible** ones by the
 * degrees that it can have, where a loose end counts double, for its choice of partner. And each
 * swept vertex multiplies the **ways** to get there by its later edges. A layer is somewhat under
 * the lesser bound, by a curve that is fitted to knight boards:
 *
 *     1 / ⁸√states = 1 / ⁸√possible + 1 / ⁸√ways
 *
 * That ranks orders well. On rectangles that take more than a moment it is within a factor of five.
 */
import type { CycleProblem } from "../reduction.js";
import { type Half, MAX_FRONTIER, type Partition, verticesOf } from "../sweep/index.js";

/** States, or patterns. Infinite where the frontier is too long. */
export interface Guess {
  /** In the largest layer that is stored, in the last layer, and in all of them. */
  readonly peak: number;
  readonly last: number;
  readonly total: number;
}

/** Shards depend on guesses, so those keep to operations that round alike everywhere. */
const root = (value: number): number => Math.sqrt(Math.sqrt(Math.sqrt(value)));

/** What a loose end counts for, and the share of the possible that colours and dead ends leave. */
export const STATES = { end: 2, share: 1 / 16 };
export const PATTERNS = { end: 1, share: 1 / 2 };

/** The more vertices may have been an end, the more states there are, up to a point. */
const APEX_EDGES_TO_DOUBLE = 32;
const MAX_APEX_EDGES = 48;
const ROOTS = Float64Array.from({ length: MAX_FRONTIER + 1 }, (_, edges) => root(edges || 1));
const APEX_ROOTS = Float64Array.from({ length: MAX_APEX_EDGES + 1 }, (_, edges) =>
  root(1 + edges / APEX_EDGES_TO_DOUBLE),
);

/** Joining a state costs as much as sweeping this many. */
const JOIN_COST = 3;

export class Guesser {
  readonly #problem: CycleProblem;
  readonly #share: number;
  /** The root of what a vertex multiplies the possible states by, as `#weightOf` looks it up. */
  readonly #weights: Float64Array;
  readonly #decided: Int32Array;
  readonly #isSwept: Uint8Array;

  constructor(problem: CycleProblem, { end, share } = STATES) {
    this.#problem = problem;
    this.#share = root(share);
    this.#weights = Float64Array.from({ length: 9 }, (_, kind) => {
      const [decided, left] = [Math.floor(kind / 3), kind % 3];
      return root(
        Number(left > 1) + (decided > 0 && left > 0 ? end : 0) + Number(decided > 1) || 1,
      );
    });
    this.#decided = new Int32Array(problem.graph.limit);
    this.#isSwept = new Uint8Array(problem.graph.limit);
  }

  /** All the halves. The join is in the total, as the states that it costs as much as. */
  partition({ halves, symmetries, shared }: Partition): Guess {
    const guesses = halves.map((half) => this.half(half));
    const sum = (part: keyof Guess): number => guesses.reduce((all, own) => all + own[part], 0);
    // With more symmetries than the mirror, half of the middle is dead, and less of what is before.
    const [live, liveAtEnd] = symmetries.length > 1 ? [0.8, 0.5] : [1, 1];
    const last = sum("last") * liveAtEnd * (1 + shared.size / 8);
    const join = halves.length + symmetries.length > 1 ? JOIN_COST * last : 0;
    return { peak: sum("peak") * live, last, total: sum("total") * live + join };
  }

  half({ vertices, edges }: Half): Guess {
    const { graph, apex = -1 } = this.#problem;
    const { first, targets } = graph.layOut();
    const decided = this.#decided.fill(0);
    const isSwept = this.#isSwept.fill(0);
    let [possible, ways, frontier] = [this.#share, 1, apex < 0 ? 0 : 1];
    let [peak, last, total] = [0, 0, 0];
    for (let step = 0; step < vertices.length + edges.length; step++) {
      if (step < vertices.length) {
        const vertex = vertices[step];
        let later = 0;
        for (let arc = first[vertex]; arc < first[vertex + 1]; arc++) {
          const other = targets[arc];
          if (isSwept[other]) continue;
          if (decided[other] === 0 && other !== apex) frontier++;
          possible *= this.#decide(first, other);
          later++;
        }
        if (frontier + Number(decided[vertex] === 0) > MAX_FRONTIER) return ENDLESS;
        if (decided[vertex] > 0) frontier--;
        possible /= this.#weightOf(first, vertex);
        ways *= ROOTS[Math.min(later, MAX_FRONTIER)];
        isSwept[vertex] = 1;
      } else {
        for (const edge of edges[step - vertices.length]) {
          for (const end of verticesOf(this.#problem, edge)) possible *= this.#decide(first, end);
          ways *= ROOTS[2];
        }
      }
      const freeEnds = apex < 0 ? 1 : APEX_ROOTS[Math.min(decided[apex], MAX_APEX_EDGES)];
      const rootOfStates = 1 / (1 / (possible * freeEnds) + 1 / ways);
      const fourth = rootOfStates * rootOfStates * (rootOfStates * rootOfStates);
      peak = Math.max(peak, last);
      last = fourth * fourth + 1;
      total += last;
    }
    return { peak, last, total };
  }

  /** Decides one more edge of a vertex, and returns the change in its weight. */
  #decide(first: Int32Array, vertex: number): number {
    const before = this.#weightOf(first, vertex);
    this.#decided[vertex]++;
    return this.#weightOf(first, vertex) / before;
  }

  /** It depends on the edges that are decided and those that are left, up to two of each. */
  #weightOf(first: Int32Array, vertex: number): number {
    const decided = this.#decided[vertex];
    const left = first[vertex + 1] - first[vertex] - decided;
    return this.#weights[3 * Math.min(decided, 2) + Math.min(left, 2)];
  }
}

const ENDLESS: Guess = { peak: Infinity, last: Infinity, total: Infinity };

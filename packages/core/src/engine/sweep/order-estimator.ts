/**
 * Guesses what it costs to sweep a network's vertices in some order.
 *
 * The guess is crude: each frontier square multiplies the states by the degrees that it can have,
 * and a loose end counts double, for its choice of partner. Yet it ranks orders well, and on
 * rectangles that take more than a moment it is within a factor of five.
 */
import { APEX, type Network } from "./network.js";
import { WINDOW } from "./pattern.js";

/** An order of the vertices, with guesses at the states in its largest layer and in all of them. */
export interface Order {
  readonly vertices: Int32Array;
  readonly peakStates: number;
  /** Infinite if a move reaches past the window of a pattern. */
  readonly totalStates: number;
}

/** Colours and dead patterns leave about one state in this many. */
const THINNING = 50;

/** The more squares may have been an end, the more states there are, up to a point. */
const APEX_EDGES_TO_DOUBLE = 32;
const MAX_APEX_EDGES = 48;

/** What a square multiplies the states by, given up to two decided edges and two edges left. */
const WEIGHTS = Float64Array.from({ length: 9 }, (_, key) => {
  const [decided, left] = [Math.floor(key / 3), key % 3];
  return Number(left > 1) + (decided > 0 && left > 0 ? 2 : 0) + Number(decided > 1) || 1;
});

export class OrderEstimator {
  /** By vertex, with the apex last. */
  readonly #neighbours: number[][];
  readonly #position: Int32Array;
  readonly #decided: Int32Array;
  readonly #weights: Float64Array;

  constructor({ vertexLimit, edges }: Network) {
    this.#neighbours = Array.from({ length: vertexLimit + 1 }, (): number[] => []);
    this.#position = new Int32Array(vertexLimit + 1).fill(vertexLimit);
    this.#decided = new Int32Array(vertexLimit + 1);
    this.#weights = new Float64Array(vertexLimit + 1);
    for (const edge of edges) {
      const to = edge.to === APEX ? vertexLimit : edge.to;
      this.#neighbours[edge.from].push(to);
      this.#neighbours[to].push(edge.from);
    }
  }

  assess(vertices: Int32Array): Order {
    const neighbours = this.#neighbours;
    const position = this.#position;
    const decided = this.#decided.fill(0);
    const weights = this.#weights.fill(1);
    const apex = position.length - 1;
    for (let step = 0; step < vertices.length; step++) position[vertices[step]] = step;
    let product = 1;
    let choices = 1;
    let peakStates = 0;
    let totalStates = 0;
    for (let step = 0; step < vertices.length; step++) {
      let gained = 1;
      let lost = weights[vertices[step]];
      let later = 0;
      const own = neighbours[vertices[step]];
      for (let i = 0; i < own.length; i++) {
        const other = own[i];
        if (position[other] < step) continue;
        if (other !== apex && position[other] - step >= WINDOW) {
          return { vertices, peakStates: Infinity, totalStates: Infinity };
        }
        lost *= weights[other];
        const left = neighbours[other].length - ++decided[other];
        weights[other] = WEIGHTS[3 * Math.min(decided[other], 2) + Math.min(left, 2)];
        gained *= weights[other];
        later++;
      }
      product *= gained / lost;
      // Early on, there are fewer ways to have chosen than the frontier could tell apart.
      choices *= later || 1;
      const freeEnds = 1 + Math.min(decided[apex], MAX_APEX_EDGES) / APEX_EDGES_TO_DOUBLE;
      const states = Math.min(choices, (product * freeEnds) / THINNING) + 1;
      peakStates = Math.max(peakStates, states);
      totalStates += states;
    }
    return { vertices, peakStates, totalStates };
  }
}

import type { Meter } from "../budget.js";
import { distancesFrom } from "../graph.js";
import type { PathProblem } from "../path-problem.js";

export const NONE = -1;
/** Distances to clues only speed the search up, so they stop at this many table entries. */
const DISTANCE_ENTRIES = 4_000_000;

/** A problem's pins as tables, which tell the search whether a vertex may take a step. */
export class Clues {
  /** By step: the pinned vertex, or `NONE`. */
  readonly vertexAt: Int32Array;
  readonly isPinned: Uint8Array;
  /** Whether any step but the first and the last is pinned. */
  readonly areInMidTour: boolean;
  /** By step: the next step that is pinned, and for that one the distances to its vertex. */
  readonly #nextPin: Int32Array;
  readonly #distances: (Int32Array | undefined)[] = [];

  constructor({ graph, pins }: PathProblem, meter?: Meter) {
    const { size, limit } = graph;
    this.vertexAt = new Int32Array(size + 2).fill(NONE);
    this.isPinned = new Uint8Array(limit);
    this.areInMidTour = [...pins.keys()].some((step) => step > 1 && step < size);
    this.#nextPin = new Int32Array(size + 2);
    let previous = 0;
    let tables = DISTANCE_ENTRIES / limit;
    for (const [step, vertex] of pins) {
      this.vertexAt[step] = vertex;
      this.isPinned[vertex] = 1;
      this.#nextPin.fill(step, previous + 1, step + 1);
      if (this.areInMidTour && step > previous + 1 && tables-- >= 1) {
        this.#distances[step] = distancesFrom(graph, vertex, meter);
      }
      previous = step;
    }
  }

  /** Whether no pin forbids the vertex at that step. */
  permit(step: number, vertex: number): boolean {
    const pinned = this.vertexAt[step];
    return pinned === NONE ? !this.isPinned[vertex] : vertex === pinned;
  }

  /** Whether the next pin can still be reached in time. */
  areInReach(step: number, vertex: number): boolean {
    const pin = this.#nextPin[step];
    const distances = this.#distances[pin];
    return !distances || distances[vertex] <= pin - step;
  }
}

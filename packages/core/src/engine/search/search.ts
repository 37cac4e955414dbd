import type { Meter } from "../budget.js";
import { TourError } from "../error.js";
import { VERTICES_A_TICK } from "../graph.js";
import type { PathProblem } from "../path-problem.js";
import { Walk } from "./walk.js";

/** Placements between two looks at the clock. */
const SLICE = 1 << 15;
/** On a large graph they are fewer, as placing a start takes a pass over all its vertices. */
const VERTICES_PER_SLICE = 1 << 23;
const MIN_SLICE = 16;
/** Small tours are cut from a shared buffer: one buffer each would cost more than finding them. */
const SLAB_VERTICES = 2048;

/** Where a stretch of search stopped: on a tour, past the last one, or out of placements. */
export type Stop = "tour" | "done" | "paused";

export interface SearchOptions {
  /** One of the problem's tours. The search goes on from just past it. */
  after?: Uint32Array;
  /** Whether it goes from the last tour towards the first. */
  backwards?: boolean;
  /** False for plain backtracking, which meets the same tours by far more placements. */
  prunes?: boolean;
  /** For the work of setting out, which grows with the graph. */
  meter?: Meter;
}

/**
 * Depth-first search through a problem's tours, in their order and without recursion: the stack
 * is a range of untried choices for each step of the walk.
 */
export class Search {
  placements = 0;
  /** Placements that are no tour and leave no move worth trying. */
  deadEnds = 0;
  readonly #walk: Walk;
  readonly #starts: number[];
  /** By length of path: the untried part of the walk's `choices`. */
  readonly #from: Int32Array;
  readonly #to: Int32Array;
  readonly #backwards: boolean;
  readonly #slice: number;
  #nextStart = 0;
  #slab = new ArrayBuffer(0);
  #slabUsed = 0;

  constructor(problem: PathProblem, options: SearchOptions = {}) {
    const { after, backwards = false, prunes, meter } = options;
    const walk = new Walk(problem, meter, prunes);
    this.#walk = walk;
    this.#starts = backwards ? walk.starts().reverse() : walk.starts();
    this.#from = new Int32Array(walk.size + 1);
    this.#to = new Int32Array(walk.size + 1);
    this.#backwards = backwards;
    const affordable = Math.floor(VERTICES_PER_SLICE / problem.graph.limit);
    this.#slice = Math.max(MIN_SLICE, Math.min(SLICE, affordable));
    if (after && !this.#resume(after, meter)) {
      throw new TourError(
        "BAD_TOUR",
        "the tour given as `after` is not one of this puzzle's tours",
      );
    }
  }

  /** The steps that it stands on now. They are overwritten as the search goes on. */
  get prefix(): Uint32Array {
    return this.#walk.path.subarray(0, this.#walk.length);
  }

  /** A copy of the tour that it has stopped on. */
  tour(): Uint32Array {
    const { path } = this.#walk;
    if (this.#slabUsed + path.byteLength > this.#slab.byteLength) {
      this.#slab = new ArrayBuffer(4 * Math.max(SLAB_VERTICES, path.length));
      this.#slabUsed = 0;
    }
    const tour = new Uint32Array(this.#slab, this.#slabUsed, path.length);
    tour.set(path);
    this.#slabUsed += path.byteLength;
    return tour;
  }

  /** Passes over all that is left of the branch that begins with the first `steps` of `prefix`. */
  cut(steps: number): void {
    if (steps === 0) this.#nextStart = this.#starts.length;
    while (this.#walk.length >= Math.max(steps, 1)) this.#walk.takeBack();
  }

  /** Searches on, for at most `allowance` placements. */
  advance(allowance: number): Stop {
    const walk = this.#walk;
    const { choices } = walk;
    const from = this.#from;
    const to = this.#to;
    const backwards = this.#backwards;
    for (const stop = this.placements + allowance; ; ) {
      while (walk.length > 0 && from[walk.length] === to[walk.length]) walk.takeBack();
      const { length } = walk;
      if (length === 0 && this.isDone) return "done";
      if (this.placements >= stop) return "paused";
      const vertex =
        length === 0
          ? this.#starts[this.#nextStart++]
          : choices[backwards ? --to[length] : from[length]++];
      this.placements++;
      if (this.#place(vertex) > 0) continue;
      if (walk.isTour) return "tour";
      this.deadEnds++;
    }
  }

  /** Whether every tour has been met. */
  get isDone(): boolean {
    return this.#walk.length === 0 && this.#nextStart === this.#starts.length;
  }

  /** Searches on to the next tour under a budget. False when there are no more. */
  next(meter: Meter): boolean {
    if (this.nextWithin(this.placements + meter.budget.placements, meter)) return true;
    if (this.isDone) return false;
    throw meter.spent("placements", { action: "use", name: "findTour" });
  }

  /** Searches on to the next tour. False when there are no more, or `placements` reaches `cap`. */
  nextWithin(cap: number, meter: Meter): boolean {
    for (;;) {
      const before = this.placements;
      const untilTick = this.#slice - (before % this.#slice);
      const outcome = this.advance(Math.min(cap - before, untilTick));
      meter.placements += this.placements - before;
      if (this.placements - before >= untilTick) meter.tick();
      if (outcome !== "paused" || this.placements >= cap) return outcome === "tour";
    }
  }

  /** Places a tour, and counts as tried all that comes before it. False if it is not a tour. */
  #resume(tour: Uint32Array, meter?: Meter): boolean {
    const walk = this.#walk;
    this.#nextStart = this.#starts.indexOf(tour[0]) + 1;
    if (this.#nextStart === 0) return false;
    this.#place(tour[0]);
    for (let i = 1; i < tour.length; i++) {
      if (i % VERTICES_A_TICK === 0) meter?.tick();
      const at = walk.choices.indexOf(tour[i], this.#from[i]);
      if (at < 0 || at >= this.#to[i]) return false;
      if (this.#backwards) this.#to[i] = at;
      else this.#from[i] = at + 1;
      this.#place(tour[i]);
    }
    return walk.isTour;
  }

  #place(vertex: number): number {
    const walk = this.#walk;
    const count = walk.place(vertex);
    const from = walk.first[vertex];
    this.#from[walk.length] = from;
    this.#to[walk.length] = from + count;
    return count;
  }
}

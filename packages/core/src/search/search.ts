import type { Meter } from "../budget.js";
import type { Problem } from "../puzzle.js";
import { Walk } from "./walk.js";

/** Placements between two looks at the clock. */
const SLICE = 1 << 15;

/** Where a stretch of search stopped: on a tour, past the last one, or out of placements. */
export type Outcome = "tour" | "done" | "paused";

/**
 * Depth-first search through a problem's tours, in their order and without recursion: the stack
 * is one mask of untried moves for each step of the walk.
 */
export class Search {
  placements = 0;
  /** Placements that are no tour and leave no move worth trying. */
  deadEnds = 0;
  readonly #walk: Walk;
  readonly #starts: number[];
  readonly #untried: Uint8Array;
  #nextStart = 0;

  /** With `after`, the cells of one of the problem's tours, it goes on from just past that tour. */
  constructor(problem: Problem, after?: Uint32Array) {
    const walk = new Walk(problem);
    this.#walk = walk;
    this.#starts = walk.starts();
    this.#untried = new Uint8Array(walk.size + 1);
    if (!after) return;
    this.#nextStart = this.#starts.indexOf(after[0]) + 1;
    for (const [i, cell] of after.entries()) {
      if (i > 0) this.#untried[i] &= -2 * walk.moveTo(cell);
      this.#untried[i + 1] = walk.place(cell);
    }
  }

  /** The tour that the search has stopped on. It is overwritten as the search goes on. */
  get cells(): Uint32Array {
    return this.#walk.path;
  }

  /** Searches on, for at most `allowance` placements. */
  advance(allowance: number): Outcome {
    const walk = this.#walk;
    const untried = this.#untried;
    for (const stop = this.placements + allowance; ; ) {
      while (walk.length > 0 && untried[walk.length] === 0) walk.takeBack();
      if (this.isDone) return "done";
      if (this.placements >= stop) return "paused";
      const moves = untried[walk.length];
      untried[walk.length] = moves & (moves - 1);
      const cell = moves ? walk.target(moves & -moves) : this.#starts[this.#nextStart++];
      const onward = walk.place(cell);
      untried[walk.length] = onward;
      this.placements++;
      if (onward !== 0) continue;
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
    throw meter.spent("placements", "use find (findTour) to get one tour");
  }

  /** Searches on to the next tour. False when there are no more, or `placements` reaches `cap`. */
  nextWithin(cap: number, meter: Meter): boolean {
    for (;;) {
      const before = this.placements;
      const untilTick = SLICE - (before % SLICE);
      const outcome = this.advance(Math.min(cap - before, untilTick));
      meter.placements += this.placements - before;
      if (this.placements - before >= untilTick) meter.tick();
      if (outcome !== "paused" || this.placements >= cap) return outcome === "tour";
    }
  }
}

import type { Meter } from "../../engine/budget.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { walkOf } from "./symmetric-walk.js";
import type { Walk } from "./walk.js";

/** Placements between two looks at the clock. */
const SLICE = 1 << 15;
/** On a large board they are fewer, as placing a start takes a pass over all its squares. */
const SQUARES_PER_SLICE = 1 << 23;
const MIN_SLICE = 64;

/** Where a stretch of search stopped: on a tour, past the last one, or out of placements. */
export type Outcome = "tour" | "done" | "paused";

/** Where a search begins, and which way it goes. */
export interface SearchStart {
  /** The cells of one of the problem's tours. The search goes on from just past it. */
  after?: Uint32Array;
  /** Whether it goes from the last tour towards the first. */
  backwards?: boolean;
}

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
  readonly #untried: Int32Array;
  readonly #backwards: boolean;
  readonly #slice: number;
  #nextStart = 0;

  constructor(problem: CheckedPuzzle, { after, backwards = false }: SearchStart = {}) {
    const walk = walkOf(problem);
    this.#walk = walk;
    this.#starts = backwards ? walk.starts().reverse() : walk.starts();
    this.#untried = new Int32Array(walk.size + 1);
    this.#backwards = backwards;
    const affordable = Math.floor(SQUARES_PER_SLICE / problem.board.area);
    this.#slice = Math.max(MIN_SLICE, Math.min(SLICE, affordable));
    if (!after) return;
    this.#nextStart = this.#starts.indexOf(after[0]) + 1;
    for (const [i, cell] of after.entries()) {
      if (i > 0) this.#untried[i] &= backwards ? walk.moveTo(cell) - 1 : -2 * walk.moveTo(cell);
      this.#untried[i + 1] = walk.place(cell);
    }
  }

  /** The tour that the search has stopped on. It is overwritten as the search goes on. */
  get cells(): Uint32Array {
    return this.#walk.path;
  }

  /** The steps that it stands on now. They are overwritten too. */
  get prefix(): Uint32Array {
    return this.#walk.path.subarray(0, this.#walk.length);
  }

  /** Passes over all that is left of the branch that begins with the first `steps` of `prefix`. */
  cut(steps: number): void {
    if (steps === 0) this.#nextStart = this.#starts.length;
    while (this.#walk.length >= Math.max(steps, 1)) this.#walk.takeBack();
  }

  /** Searches on, for at most `allowance` placements. */
  advance(allowance: number): Outcome {
    const walk = this.#walk;
    const untried = this.#untried;
    const backwards = this.#backwards;
    for (const stop = this.placements + allowance; ; ) {
      while (walk.length > 0 && untried[walk.length] === 0) walk.takeBack();
      if (this.isDone) return "done";
      if (this.placements >= stop) return "paused";
      const moves = untried[walk.length];
      const move = moves & (backwards ? 1 << (31 - Math.clz32(moves)) : -moves);
      untried[walk.length] = moves ^ move;
      const cell = moves ? walk.cellOf(move) : this.#starts[this.#nextStart++];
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
}

/**
 * A search in the order of tours that asks the finder for help when it has stalled.
 *
 * Idea: a search stalls below a step that leaves no tour, for a cause that pruning cannot see. The
 * finder keeps no order, and mostly settles at once whether a prefix can be finished. Bisecting the
 * current path with it gives the shortest prefix that it proves dead, and that branch is cut.
 *
 * Invariant: only a proof cuts, so the tours and their order are those of the plain search.
 *
 * Example: the plain search spends fifty million placements on the knight's graph of 4×16, and meets
 * no tour. A handful of cuts lead this one to tour 1 in a thousandth of that.
 */
import type { Meter } from "../budget.js";
import { TourError } from "../error.js";
import { type PathProblem, withPrefix } from "../path-problem.js";
import { refute } from "../proof/index.js";
import { Random } from "../random.js";
import { Search, type SearchOptions } from "../search/index.js";
import { Finder } from "./finder.js";
import type { MethodResult } from "./method-result.js";

/** A search has stalled after this many placements for each vertex, up to `MAX_PATIENCE` in all. */
const PATIENCE = 200;
const MAX_PATIENCE = 1 << 21;
/** What the finder may spend on one prefix at first, in placements for each vertex. */
const ALLOWANCE = 200;
/** The finder's placements are slower. Where it is of no help, the search makes this many to one. */
const SEARCH_SHARE = 8;

/**
 * A tour that begins with a prefix, or a proof that there is none. It may pass over the problem's
 * rules. `near` is the last tour that it gave.
 */
type Guide = (prefix: Uint32Array, finder: Finder, near?: Uint32Array) => Uint32Array | object;

function guideFor(problem: PathProblem): Guide {
  return (prefix, finder, near) => {
    const rest = withPrefix({ ...problem, rules: [] }, prefix);
    return refute(rest, finder.meter) ?? (near && finder.findNear(rest, near)) ?? finder.find(rest);
  };
}

export class GuidedSearch extends Search {
  readonly #size: number;
  readonly #guide: Guide;
  readonly #patience: number;
  readonly #random = new Random(0);
  /** The last tour that the finder gave, which shows that its prefixes are alive. */
  #witness: Uint32Array | undefined;
  /** Multiplies `ALLOWANCE`. It doubles each time that the finder cannot tell. */
  #effort = 1;

  constructor(problem: PathProblem, options?: SearchOptions, guide = guideFor(problem)) {
    super(problem, options);
    this.#size = problem.graph.size;
    this.#guide = guide;
    this.#patience = Math.min(PATIENCE * problem.graph.size, MAX_PATIENCE);
  }

  /** Only the search's own placements count towards `cap`. The finder's are held to about as many. */
  override nextWithin(cap: number, meter: Meter): boolean {
    for (let wait = this.#patience; ; ) {
      if (super.nextWithin(Math.min(cap, this.placements + wait), meter)) return true;
      if (this.isDone || this.placements >= cap) return false;
      const before = meter.placements;
      const helped = this.cutDeadBranch(meter, cap - this.placements);
      const spent = meter.placements - before + this.#size;
      wait = helped ? spent : Math.max(this.#patience, SEARCH_SHARE * spent);
    }
  }

  /**
   * Cuts the shortest part of `prefix` that the finder proves dead within `placements`. True if
   * that is where the search went wrong: the steps before it are known to be alive.
   */
  cutDeadBranch(meter: Meter, placements: number): boolean {
    const { prefix } = this;
    const stop = meter.placements + placements;
    let [kept, dead] = [this.#aliveIn(prefix), prefix.length + 1];
    // The wrong step is often the first that leaves the witness, so the strides begin small.
    for (let stride = 0.5; kept + 1 < dead && meter.placements < stop; stride *= 2) {
      const steps = Math.min(kept + Math.ceil(stride), (kept + dead) >> 1);
      const result = this.#finish(prefix.subarray(0, steps), meter, stop - meter.placements);
      if (result === "none") dead = steps;
      else {
        this.#witness = result ?? this.#witness;
        kept = Math.max(steps, this.#aliveIn(prefix));
      }
    }
    const isSettled = this.#aliveIn(prefix) === dead - 1;
    this.#effort = isSettled ? Math.max(1, this.#effort / 2) : 2 * this.#effort;
    if (dead > prefix.length) return false;
    this.cut(dead);
    return isSettled;
  }

  /** How many of the steps the witness shares, or -1 while no tour at all is known. */
  #aliveIn(prefix: Uint32Array): number {
    const witness = this.#witness;
    if (!witness) return -1;
    const fork = prefix.findIndex((vertex, i) => vertex !== witness[i]);
    return fork < 0 ? prefix.length : fork;
  }

  #finish(prefix: Uint32Array, meter: Meter, placements: number): MethodResult {
    const allowance = Math.min(placements, this.#effort * ALLOWANCE * this.#size);
    meter.tick();
    try {
      const finder = new Finder(meter, this.#random, allowance);
      const answer = this.#guide(prefix, finder, this.#witness);
      return answer instanceof Uint32Array ? answer : "none";
    } catch (error) {
      if (error instanceof TourError && error.spent === "placements") return undefined;
      throw error;
    }
  }
}

/**
 * Starts from a tour with every step given, and tests the clues in random order: one is removed if
 * the rest still force it. So the clues have exactly one tour at every moment, and running out of
 * budget only leaves more of them. On a large board one round tests many clues at once, since
 * clues that lie far apart hardly affect each other.
 */

import { graphOf } from "../../boards/graph.js";
import type { CheckedPuzzle } from "../../boards/puzzle.js";
import type { Tour } from "../../boards/tour.js";
import type { Meter } from "../../engine/budget.js";
import { TourError } from "../../engine/error.js";
import type { Graph } from "../../engine/graph.js";
import type { Random } from "../../engine/random.js";
import { Candidates } from "./candidates.js";
import type { Demands } from "./difficulty.js";
import { cellsOnRoutes, MISSING } from "./routes.js";
import { Trial } from "./trial.js";

/** Each round goes over the whole board. All of them together go over about this many squares. */
const ROUND_SQUARES = 1_000_000;
const LEAST_ROUNDS = 4;
/** The trials for all the clues may make about this many placements, and each at most its share. */
const TRIAL_PLACEMENTS = 250_000;

/** Its steps are counted from 0. */
export class ClueRemover {
  readonly tour: Tour;
  /** The cell of each step that is still a clue. */
  readonly known: Int32Array;
  readonly #puzzle: CheckedPuzzle;
  readonly #graph: Graph;
  readonly #squares: number[];
  readonly #demands: Demands;
  readonly #meter: Meter;

  constructor(puzzle: CheckedPuzzle, tour: Tour, demands: Demands, meter: Meter) {
    this.tour = tour;
    this.known = Int32Array.from(tour.cells);
    this.#puzzle = puzzle;
    this.#graph = graphOf(puzzle.board);
    this.#squares = [...puzzle.board.cells()];
    this.#demands = demands;
    this.#meter = meter;
  }

  /** False if it had to stop early. */
  run(random: Random): boolean {
    const { board, pins } = this.#puzzle;
    const meter = this.#meter;
    // With both ends given, the clues alone say whether the tour is closed.
    const steps: number[] = [];
    for (let step = 1; step < board.size - 1; step++) if (!pins.has(step + 1)) steps.push(step);
    for (let i = steps.length - 1; i > 0; i--) {
      const j = random.below(i + 1);
      [steps[i], steps[j]] = [steps[j], steps[i]];
    }
    const rounds = Math.max(LEAST_ROUNDS, ROUND_SQUARES / board.size);
    const batch = Math.ceil(steps.length / rounds);
    try {
      for (let from = 0; from < steps.length; from += batch) {
        meter.tick(from / steps.length);
        if (meter.placements > meter.budget.placements) return false;
        this.#test(steps.slice(from, from + batch));
      }
    } catch (error) {
      if (error instanceof TourError && /BUDGET_SPENT|PAST_LIMIT/.test(error.code)) return false;
      throw error;
    }
    return true;
  }

  /** Removes those of these clues that the others force. */
  #test(steps: number[]): void {
    const rest = this.known.slice();
    const tested = steps.filter((step) => {
      const [from, to] = gapAround(rest, step);
      if (to - from + 1 > this.#demands.longestGap) return false;
      // Two clues of one gap, tested together, would mostly both have to stay.
      for (let i = from; i <= to; i++) if (rest[i] !== this.known[i]) return false;
      rest[step] = MISSING;
      return true;
    });
    if (tested.length === 0) return;
    const layers = cellsOnRoutes(this.#graph, this.#squares, rest, this.#meter);
    const candidates = new Candidates(this.#graph, layers, this.#demands.onlyStep);
    candidates.deduce();
    const allowance = Math.floor(TRIAL_PLACEMENTS / rest.length);
    for (const step of tested) {
      this.#meter.placements++;
      const cell = this.tour.cells[step];
      const right = candidates.of(step).find((c) => candidates.cellOf[c] === cell) as number;
      if (candidates.left[step] > 1 && !this.#isForcedByTrial(candidates, right, allowance)) {
        rest[step] = cell;
      }
      candidates.place(right);
    }
    this.known.set(rest);
  }

  #isForcedByTrial(candidates: Candidates, right: number, allowance: number): boolean {
    if (!this.#demands.trial) return false;
    const { removals, stepOf } = candidates;
    const trial = new Trial(candidates, stepOf[right], this.#meter);
    const isForced = !candidates.exclude(right) || trial.fails(allowance);
    candidates.undo(removals);
    return isForced;
  }
}

/** The first and last of the steps in a row that would be missing without this one. */
function gapAround(known: Int32Array, step: number): [from: number, to: number] {
  let [from, to] = [step, step];
  while (known[from - 1] === MISSING) from--;
  while (known[to + 1] === MISSING) to++;
  return [from, to];
}

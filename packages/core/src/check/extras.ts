import { Meter, type WorkOptions } from "../budget.js";
import { countTours, numberOf } from "../count/index.js";
import { TourError } from "../error.js";
import { type FindResult, findTour } from "../find/index.js";
import type { Problem } from "../puzzle.js";
import type { BoardTour } from "../tour.js";
import { type ParseOptions, puzzleFor } from "./setting.js";

/**
 * The options of `checkTour` and `checkTours`. Three answers take a count or a search. Each is by
 * default given where it is cheap; `false` leaves it out, and `true` spends the budget on it.
 *
 * @example
 * const verdictsOnly: CheckOptions = { number: false, finish: false, missing: false };
 */
export interface CheckOptions extends ParseOptions, WorkOptions {
  /** A right tour's `number` and `gallery`. */
  number?: boolean;
  /** Whether an unfinished tour can be finished. */
  finish?: boolean;
  /** A report's `total` and `missing`. */
  missing?: boolean;
}

const CHEAP_SQUARES = 25;
const FINISHED_TOURS = 20;

/** The answers that cost more than reading, for all the tours of one call. */
export class Extras {
  readonly #options: CheckOptions;
  readonly #meter: Meter;
  #finished = 0;

  constructor(options: CheckOptions) {
    this.#options = options;
    this.#meter = new Meter(options);
  }

  numbers(problem: Problem, tour: BoardTour): { number?: bigint; gallery?: string } {
    const { board, kind, pins } = problem;
    const cheap = board.size <= CHEAP_SQUARES;
    const number = this.#spend(this.#options.number, cheap, (work) =>
      numberOf(puzzleFor(problem), tour, work),
    );
    if (!number || !board.isKnight || board.rows !== 5 || board.cols !== 5 || board.size !== 25) {
      return { number };
    }
    const plain = kind === "any" && pins.size === 0;
    return { number, gallery: `/tours/${plain ? number : numberOf({ rows: 5 }, tour)}/` };
  }

  finish(problem: Problem, cells: Uint32Array): FindResult | undefined {
    const prefix = Array.from(cells, (cell) => problem.board.squareOf(cell));
    return this.#spend(this.#options.finish, this.#finished++ < FINISHED_TOURS, (work) =>
      findTour({ ...puzzleFor(problem), prefix }, work),
    );
  }

  total(problem: Problem): bigint | undefined {
    return this.#spend(this.#options.missing, problem.board.size <= CHEAP_SQUARES, (work) =>
      countTours(puzzleFor(problem), work),
    );
  }

  /** An answer that was not asked for is left out when the budget does not reach to it. */
  #spend<T>(wanted: boolean | undefined, cheap: boolean, job: (work: WorkOptions) => T) {
    if (!(wanted ?? cheap)) return undefined;
    const { budget, seconds } = this.#meter;
    const left = { ...budget, seconds: Math.max(0, budget.seconds - seconds) };
    try {
      return job({ budget: left, onProgress: this.#options.onProgress });
    } catch (error) {
      if (wanted || !(error instanceof TourError)) throw error;
      return undefined;
    }
  }
}

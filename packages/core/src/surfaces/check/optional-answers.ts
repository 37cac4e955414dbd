import type { Board } from "../../boards/board.js";
import { Catalogue, countPuzzle, numberOfCells } from "../../boards/count/index.js";
import { detailsOf } from "../../boards/details.js";
import { type FindResult, findProblem } from "../../boards/find/index.js";
import type { CheckedPuzzle } from "../../boards/puzzle.js";
import { asListed, type BoardTour } from "../../boards/tour.js";
import { Meter } from "../../engine/budget.js";
import { type CountContext, countContext } from "../../engine/count/index.js";
import { TourError } from "../../engine/error.js";
import { GALLERY, galleryPage } from "../gallery.js";
import { PARSE_OPTIONS, type ParseOptions } from "./context.js";

/**
 * The options of `checkTour` and `checkTours`. Three answers take a count or a search. Each is by
 * default given where it is cheap; `false` leaves it out, and `true` spends the budget on it.
 *
 * @example
 * const verdictsOnly: CheckOptions = { number: false, finish: false, missing: false };
 */
export interface CheckOptions extends ParseOptions {
  /** A right tour's `number` and `gallery`. */
  number?: boolean;
  /** Whether an unfinished tour can be finished. */
  finish?: boolean;
  /** A report's `total` and `missing`. */
  missing?: boolean;
}

/** What is cheap goes by size and not by the clock, so that a text always gets the same answers. */
const CHEAP = {
  /** Boards that are counted: by their shorter side, the longest that the other may be. */
  longSides: [0, 100, 100, 30, 16, 8, 6],
  /** So is any board of so many squares; or, with several leapers or joined edges, of so many. */
  squares: 25,
  denseSquares: 12,
  /** Of a text's tours, how many may take a count each, and how many a search. */
  counted: 4,
  searched: 20,
  searchSquares: 10_000,
  searchPlacements: 1_000_000,
};

/** The answers that cost more than reading, for all the tours of one call. */
export class OptionalAnswers {
  readonly #options: CheckOptions;
  readonly #meter: Meter;
  readonly #context: CountContext;
  /** Small problems are listed once, and then each of their tours is only looked up. */
  readonly #catalogues = new Map<CheckedPuzzle, Catalogue | undefined>();
  #counted = 0;
  #searched = 0;

  constructor(options: CheckOptions) {
    this.#options = options;
    this.#meter = new Meter(options, ...PARSE_OPTIONS, "number", "finish", "missing");
    this.#context = countContext(this.#meter);
  }

  /** Call between tours: reports progress, and throws when the time is up. */
  tick(): void {
    this.#meter.tick();
  }

  number(problem: CheckedPuzzle, tour: BoardTour): bigint | undefined {
    const wanted = this.#options.number;
    return spend(wanted, true, () => {
      const catalogues = this.#catalogues;
      if (!catalogues.has(problem) && catalogues.size < CHEAP.counted) {
        catalogues.set(problem, Catalogue.of(problem, this.#meter));
      }
      const { cells } = asListed(problem, tour) ?? tour;
      const cheap = (): boolean => isCheap(problem.board) && this.#counted++ < CHEAP.counted;
      return (
        catalogues.get(problem)?.numberOf(cells) ??
        (wanted || cheap() ? numberOfCells(problem, cells, this.#context) : undefined)
      );
    });
  }

  gallery(tour: BoardTour): string | undefined {
    const number = tour.board.equals(GALLERY.board) && this.number(GALLERY, tour);
    return number ? galleryPage(number) : undefined;
  }

  finish(problem: CheckedPuzzle, cells: Uint32Array): FindResult | undefined {
    const { finish, budget, onProgress } = this.#options;
    const cheap = problem.board.area <= CHEAP.searchSquares && this.#searched++ < CHEAP.searched;
    return spend(finish, cheap, () => {
      const pins = new Map(Array.from(cells, (cell, i) => [i + 1, cell]));
      const visited = new Set(cells);
      for (const [step, cell] of problem.pins) {
        if (step <= cells.length) continue;
        pins.set(step, cell);
        if (!visited.has(cell)) continue;
        const message = `${problem.board.nameOf(cell)} is visited, and the puzzle needs it for step ${step}`;
        const details = detailsOf(problem.board, [cell], [step]);
        return { status: "impossible", reason: { code: "UNREACHABLE", message, details } };
      }
      const placements = budget?.placements ?? (finish ? undefined : CHEAP.searchPlacements);
      const seconds = Math.max(0, this.#meter.budget.seconds - this.#meter.seconds);
      const meter = new Meter({ budget: { ...budget, placements, seconds }, onProgress });
      return findProblem({ ...problem, pins }, meter);
    });
  }

  total(problem: CheckedPuzzle): bigint | undefined {
    const count = (): bigint => countPuzzle(problem, this.#context);
    return spend(this.#options.missing, isCheap(problem.board), count);
  }
}

function isCheap({ rows, cols, isKnight, plainLeaper, size }: Board): boolean {
  const longest = CHEAP.longSides[Math.min(rows, cols)] ?? 0;
  return (
    size <= (plainLeaper ? CHEAP.squares : CHEAP.denseSquares) ||
    (isKnight && Math.max(rows, cols) <= longest)
  );
}

/** An answer that was not asked for is left out when the budget does not reach to it. */
function spend<T>(wanted: boolean | undefined, cheap: boolean, job: () => T): T | undefined {
  try {
    return (wanted ?? cheap) ? job() : undefined;
  } catch (error) {
    if (wanted || !(error instanceof TourError)) throw error;
    return undefined;
  }
}

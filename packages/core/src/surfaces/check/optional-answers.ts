import type { Board } from "../../boards/board.js";
import { Catalogue, countPuzzle, numberOfCells } from "../../boards/count/index.js";
import { type FindResult, findChecked } from "../../boards/find/index.js";
import { Listing, type NumberedTour } from "../../boards/list/index.js";
import { type CheckedPuzzle, withPrefix } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";
import { asListed, type BoardTour } from "../../boards/tour.js";
import { Meter } from "../../engine/budget.js";
import { type CountContext, countContext } from "../../engine/count/index.js";
import { TourError } from "../../engine/error.js";
import { withJson } from "../../engine/json.js";
import { GALLERY, galleryPage } from "../gallery.js";
import type { ParseOptions } from "./context.js";

/**
 * The options of `checkTour` and `checkTours`. Three answers take a count or a search. Each is by
 * default given where it is cheap; `false` leaves it out, and `true` spends the budget on it.
 */
export interface CheckOptions extends ParseOptions {
  /** A right tour's `number` and `gallery`. */
  number?: boolean;
  /** Whether an unfinished tour can be finished. */
  finish?: boolean;
  /** What a report says of the tours that are missing. */
  missing?: boolean;
}

/** The tours of a puzzle that a text lacks. */
export interface Missing {
  /** How many tours the puzzle has. With no puzzle: the board that all the right tours share. */
  total?: bigint;
  /** How many of those are not in the text. */
  missing?: bigint;
  /** The first of them in the puzzle's order. */
  firstMissing?: NumberedTour;
  /** The steps that they all begin with, which may be none. */
  missingPrefix?: Square[];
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
  /** Small puzzles are listed once, and then each of their tours is only looked up. */
  readonly #catalogues = new Map<CheckedPuzzle, Catalogue | undefined>();
  #counted = 0;
  #searched = 0;

  constructor(options: CheckOptions, meter: Meter) {
    this.#options = options;
    this.#meter = meter;
    this.#context = countContext(meter);
  }

  number(puzzle: CheckedPuzzle, tour: BoardTour): bigint | undefined {
    const wanted = this.#options.number;
    return spend(wanted, true, () => {
      const catalogues = this.#catalogues;
      if (!catalogues.has(puzzle) && catalogues.size < CHEAP.counted) {
        catalogues.set(puzzle, Catalogue.of(puzzle, this.#meter));
      }
      const { cells } = asListed(puzzle, tour) ?? tour;
      const cheap = (): boolean => isCheap(puzzle.board) && this.#counted++ < CHEAP.counted;
      return (
        catalogues.get(puzzle)?.numberOf(cells) ??
        (wanted || cheap() ? numberOfCells(puzzle, cells, this.#context) : undefined)
      );
    });
  }

  gallery(tour: BoardTour): string | undefined {
    const number = tour.board.equals(GALLERY.board) && this.number(GALLERY, tour);
    return number ? galleryPage(number) : undefined;
  }

  finish(puzzle: CheckedPuzzle, cells: Uint32Array): FindResult | undefined {
    const { finish, budget, onProgress } = this.#options;
    const cheap = puzzle.board.area <= CHEAP.searchSquares && this.#searched++ < CHEAP.searched;
    return spend(finish, cheap, () => {
      const placements = budget?.placements ?? (finish ? undefined : CHEAP.searchPlacements);
      const seconds = Math.max(0, this.#meter.budget.seconds - this.#meter.seconds);
      const meter = new Meter({ budget: { ...budget, placements, seconds }, onProgress });
      return findChecked(withPrefix(puzzle, cells), meter);
    });
  }

  /** What is missing from a set of `count` different tours of a puzzle. */
  missing(puzzle: CheckedPuzzle, count: number, has: (tour: BoardTour) => boolean): Missing {
    const { missing: wanted } = this.#options;
    const total = spend(wanted, isCheap(puzzle.board), () => countPuzzle(puzzle, this.#context));
    if (total === undefined) return {};
    const missing = total - BigInt(count);
    const firstAbsent = (backwards: boolean) => {
      let passed = 0n;
      for (const tour of new Listing(puzzle, { backwards }, this.#meter).tours()) {
        if (!has(tour)) return { tour, passed };
        passed++;
      }
      return undefined;
    };
    const first = spend(undefined, missing > 0n, () => firstAbsent(false));
    const last = spend(undefined, !!first, () => firstAbsent(true));
    if (!first || !last) return { total, missing };
    // Tours with the same first steps stand together, so all share what the first and last do.
    const { tour, passed } = first;
    const parting = tour.cells.findIndex((cell, i) => cell !== last.tour.cells[i]);
    const missingPrefix = tour.path.slice(0, parting < 0 ? undefined : parting);
    return { total, missing, firstMissing: withJson({ number: passed + 1n, tour }), missingPrefix };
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
function spend<T>(wanted: boolean | undefined, cheap: boolean, answer: () => T): T | undefined {
  try {
    return (wanted ?? cheap) ? answer() : undefined;
  } catch (error) {
    if (wanted || !(error instanceof TourError)) throw error;
    return undefined;
  }
}

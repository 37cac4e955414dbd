import { Meter, type WorkOptions } from "../budget.js";
import { TourError } from "../error.js";
import { refute } from "../proof/index.js";
import { anchored, type Problem, type Puzzle, toProblem } from "../puzzle.js";
import { asListed, BoardTour, type Tour, type TourLike, toTour } from "../tour.js";
import { Search } from "./search.js";

/**
 * The options of `tours`.
 *
 * @example
 * const [first] = tours({ rows: 5 });
 * const options: ListOptions = { after: first };
 */
export interface ListOptions extends WorkOptions {
  /** Start just past this tour of the puzzle, without repeating the work that led to it. */
  after?: TourLike;
}

/** Small tours are cut from a shared buffer: one buffer each would cost more than finding them. */
const SLAB_CELLS = 2048;

/**
 * A puzzle's tours, lazily and in their permanent order. A list that ends is complete: a spent
 * budget throws `BUDGET_SPENT`.
 *
 * @example
 * const [first, second] = tours({ rows: 8, start: "f7" });
 * [...tours({ rows: 5, start: "a5" })].length; // 304
 */
export function tours(puzzle: Puzzle, options: ListOptions = {}): Generator<Tour, void> {
  const problem = toProblem(puzzle);
  const after = options.after == null ? undefined : asListed(problem, toTour(options.after));
  if (options.after != null && !after) {
    throw new TourError("BAD_TOUR", "the tour given as `after` is not one of this puzzle's tours");
  }
  return listTours(problem, new Meter(options, "after"), after);
}

/** `tours` for a checked puzzle. `onStart` is handed the search, for its statistics. */
export function* listTours(
  problem: Problem,
  meter: Meter,
  after?: Tour,
  onStart?: (search: Search) => void,
): Generator<BoardTour, void> {
  if (refute(problem)) return;
  const { board } = problem;
  const search = new Search(anchored(problem), after?.cells);
  onStart?.(search);
  let slab = new ArrayBuffer(0);
  for (let used = 0; search.next(meter); used += 4 * board.size) {
    if (used + 4 * board.size > slab.byteLength) {
      slab = new ArrayBuffer(4 * Math.max(SLAB_CELLS, board.size));
      used = 0;
    }
    const cells = new Uint32Array(slab, used, board.size);
    cells.set(search.cells);
    yield new BoardTour(board, cells);
  }
}

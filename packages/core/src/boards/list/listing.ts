import type { Meter } from "../../engine/budget.js";
import { type CountContext, countContext } from "../../engine/count/index.js";
import { oneOf } from "../../engine/error.js";
import { Search } from "../../engine/search/index.js";
import {
  countPuzzle,
  EQUIVALENCES,
  type Equivalence,
  numberedTour,
  numberOfCells,
} from "../count/index.js";
import { guidedSearch } from "../find/index.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { requireMergeable } from "../rules.js";
import { listTours, searchProblem } from "../search/index.js";
import { requireShapes } from "../symmetry.js";
import type { BoardTour } from "../tour.js";
import { type ClassTest, classTest } from "./classes.js";

/** Which of a puzzle's tours to list. At most one of `after` and `from` is given. */
export interface Selection {
  /** One of the puzzle's tours, and its number where that is known. */
  after?: { tour: BoardTour; number?: bigint };
  from?: bigint;
  backwards?: boolean;
  upTo?: Equivalence;
  /** Whether to search by plain backtracking, which meets the same tours far more slowly. */
  isPlain?: boolean;
}

/** Runs work that counts. The command does it with threads. */
type Counting = <T>(task: (context: CountContext) => T) => T;

/** One pass through a puzzle's tours. It counts only to reach `from`, or when asked for a number. */
export class Listing {
  /** For its statistics, once it has begun. */
  search: Search | undefined;
  readonly #puzzle: CheckedPuzzle;
  readonly #selection: Selection;
  readonly #meter: Meter;
  readonly #counting: Counting;
  /** A tour's number, where one is known, and how many tours the search has met since that one. */
  #origin: bigint | undefined;
  #met = 0;
  #isFromEnd = false;

  constructor(
    puzzle: CheckedPuzzle,
    selection: Selection,
    meter: Meter,
    counting: Counting = (task) => task(countContext(meter)),
  ) {
    const upTo = oneOf("upTo", selection.upTo ?? "none", EQUIVALENCES);
    if (upTo === "symmetry") requireShapes(puzzle.board);
    requireMergeable(puzzle, upTo);
    this.#puzzle = puzzle;
    this.#selection = selection;
    this.#meter = meter;
    this.#counting = counting;
  }

  *tours(): Generator<BoardTour, void> {
    const [puzzle, meter] = [this.#puzzle, this.#meter];
    const { from, backwards = false, upTo = "none", isPlain } = this.#selection;
    let { after } = this.#selection;
    let test: ClassTest | undefined;
    const ruledOutBy: ClassTest = (cells) => {
      if (upTo === "none") return undefined;
      test ??= classTest(puzzle, upTo);
      return test(cells);
    };

    if (from !== undefined && (from > 1n || backwards)) {
      const tour = this.#counting((context) => numberedTour(puzzle, from, context));
      if (!tour) return;
      after = { tour, number: from };
      this.#origin = from;
      if (!ruledOutBy(tour.cells)) yield tour;
    }
    this.#origin = after ? after.number : backwards ? undefined : 0n;
    this.#isFromEnd = backwards && !after;

    const begin = (listed: CheckedPuzzle): Search => {
      const options = { after: after?.tour.cells, backwards, meter };
      this.search = isPlain
        ? new Search(searchProblem(listed, meter), { ...options, prunes: false })
        : guidedSearch(listed, options);
      return this.search;
    };
    let passed = 0;
    for (const tour of listTours(puzzle, meter, begin, !isPlain)) {
      this.#met++;
      const steps = ruledOutBy(tour.cells);
      if (steps === undefined) {
        passed = 0;
        yield tour;
      } else if (steps < puzzle.board.size) {
        this.search?.cut(steps);
        [this.#origin, this.#isFromEnd] = [undefined, false];
      } else if (++passed > meter.budget.placements) throw meter.spent("placements");
    }
  }

  /** The number of the tour that `tours` has just yielded. */
  numberOf(tour: BoardTour): bigint {
    const puzzle = this.#puzzle;
    const distance = BigInt(this.#selection.backwards ? -this.#met : this.#met);
    this.#origin ??= this.#counting((context) =>
      this.#isFromEnd
        ? countPuzzle(puzzle, context) + 1n
        : numberOfCells(puzzle, tour.cells, context) - distance,
    );
    return this.#origin + distance;
  }
}

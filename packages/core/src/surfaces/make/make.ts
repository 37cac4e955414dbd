import { findProblem } from "../../boards/find/index.js";
import { type Clue, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import type { Tour } from "../../boards/tour.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { oneOf, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { Random } from "../../engine/random.js";
import { ClueRemover } from "./clue-remover.js";
import { DEMANDS, DIFFICULTIES, type Difficulty } from "./difficulty.js";
import { MISSING } from "./routes.js";

/**
 * The options of `makePuzzle`.
 *
 * @example
 * const options: MakeOptions = { seed: 7, difficulty: "easy" };
 */
export interface MakeOptions extends WorkOptions {
  /** A whole number. The same seed gives the same puzzle within a release. By default, random. */
  seed?: number;
  /** By default, `"medium"`. */
  difficulty?: Difficulty;
}

/**
 * A puzzle and its only tour.
 *
 * @example
 * const { puzzle, tour }: MadePuzzle = makePuzzle({ rows: 5 })!;
 */
export interface MadePuzzle {
  puzzle: Puzzle & { clues: Clue[] };
  tour: Tour;
}

/** How many tours a small board gets to yield a hard puzzle that does need a trial. */
const TOURS_TRIED = 5;
const SMALL_BOARD = 100;

/**
 * The puzzle with clues added that leave exactly one tour, or undefined if it has no tour. The first
 * and last steps are always given. If the budget runs out once a tour is found, it keeps more clues.
 *
 * @example
 * const { puzzle } = makePuzzle({ rows: 6 }, { seed: 7, difficulty: "easy" })!;
 * countTours(puzzle); // 1n
 */
export function makePuzzle(puzzle: Puzzle, options: MakeOptions = {}): MadePuzzle | undefined {
  const problem = checkPuzzle(puzzle);
  const { board, pins } = problem;
  const meter = new Meter(options, "seed", "difficulty");
  const demands = DEMANDS[oneOf("difficulty", options.difficulty ?? "medium", DIFFICULTIES)];
  const random = new Random(options.seed);
  board.requireArea(LIMITS.puzzleSquares, "making a puzzle");

  let remover: ClueRemover | undefined;
  for (let tried = 0; tried < (board.size <= SMALL_BOARD ? TOURS_TRIED : 1); tried++) {
    const found = findProblem(problem, meter, random.next());
    if (found.status !== "found") {
      if (found.status === "impossible") return undefined;
      if (remover) break;
      const { message, summary = message, spent, remedies } = found.reason;
      throw new TourError("BUDGET_SPENT", summary, spent, remedies);
    }
    remover = new ClueRemover(problem, found.tour, demands, meter);
    const isFinished = remover.run(random);
    if (!isFinished || !demands.trial || remover.neededTrial) break;
  }
  const { tour, known } = remover as ClueRemover;
  const clues = [...(puzzle.clues ?? [])];
  for (const [i, cell] of known.entries()) {
    if (cell !== MISSING && !pins.has(i + 1))
      clues.push({ step: i + 1, square: board.squareOf(cell) });
  }
  return { puzzle: { ...puzzle, clues: clues.sort((x, y) => x.step - y.step) }, tour };
}

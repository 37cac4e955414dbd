import { findChecked } from "../../boards/find/index.js";
import { type Clue, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import type { Tour } from "../../boards/tour.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { oneOf, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { Random } from "../../engine/random.js";
import { ClueRemover } from "./clue-remover.js";
import { Reasoner } from "./deduction.js";
import { DEMANDS, DIFFICULTIES, type Difficulty } from "./difficulty.js";
import { difficultyOf } from "./rate.js";
import { MISSING } from "./routes.js";

/** The options of `makePuzzle`. */
export interface MakeOptions extends WorkOptions {
  /** A whole number. The same seed gives the same puzzle within a release. By default, random. */
  seed?: number;
  /** By default, `"medium"`. */
  difficulty?: Difficulty;
}

/** A puzzle and its only tour. */
export interface MadePuzzle {
  puzzle: Puzzle & { clues: Clue[] };
  tour: Tour;
}

/** On a small board, a tour's clues can come out easier than asked. Then another tour is tried. */
const TOURS_TRIED = 30;
const SMALL_BOARD = 200;

/**
 * The puzzle with clues added that leave exactly one tour, or undefined if it has no tour. The first
 * and last steps are always given. If the budget runs out once a tour is found, it keeps more clues.
 *
 * @example
 * const { puzzle } = makePuzzle({ rows: 6 }, { seed: 7, difficulty: "easy" })!;
 * countTours(puzzle); // 1n
 */
export function makePuzzle(puzzle: Puzzle, options: MakeOptions = {}): MadePuzzle | undefined {
  const checked = checkPuzzle(puzzle);
  const { board, pins } = checked;
  const meter = new Meter(options, "seed", "difficulty");
  const difficulty = oneOf("difficulty", options.difficulty ?? "medium", DIFFICULTIES);
  // With one tour for all, a seed's easy puzzle would give away the answer to its hard one.
  const random = new Random(new Random(options.seed).next() + DIFFICULTIES.indexOf(difficulty));
  board.requireArea(LIMITS.puzzleSquares, "making a puzzle");

  let remover: ClueRemover | undefined;
  for (let tried = 0; tried < TOURS_TRIED; tried++) {
    const found = findChecked(checked, meter, random.next());
    if (found.status !== "found") {
      if (found.status === "impossible") return undefined;
      if (remover) break;
      const { message, summary = message, spent, remedies } = found.reason;
      throw new TourError("BUDGET_SPENT", summary, spent, remedies);
    }
    remover = new ClueRemover(checked, found.tour, DEMANDS[difficulty], meter);
    const isFinished = remover.run(random);
    if (!isFinished || board.size > SMALL_BOARD) break;
    if (difficultyOf(new Reasoner(board, new Meter()), remover.known) === difficulty) break;
  }
  const { tour, known } = remover as ClueRemover;
  const clues = [...(puzzle.clues ?? [])];
  for (const [i, cell] of known.entries()) {
    if (cell !== MISSING && !pins.has(i + 1))
      clues.push({ step: i + 1, square: board.squareOf(cell) });
  }
  return { puzzle: { ...puzzle, clues: clues.sort((x, y) => x.step - y.step) }, tour };
}

/** Judges a pasted text: against the puzzle on the board where it fits that, or else on its own board. */
import {
  boardOf,
  type CheckOptions,
  type CheckReport,
  type Puzzle,
  TourError,
  type Verdict,
} from "@knights-tour/core";
import type { AbortOptions, Connection } from "@knights-tour/core/worker";
import { cellOf } from "../squares";
import { type Game, newGame } from "./game";
import { MAX_SQUARES } from "./limits";
import { cellsWith, puzzleOf, type Setup, setupOf } from "./setup";

export interface Checked {
  report: CheckReport;
  /** What the text was held to. */
  puzzle: Puzzle;
  /** Whether that is the puzzle on the board. */
  fits: boolean;
  /** Where the text fits but is wrong: its first tour, if all are right on a board of their own. */
  elsewhere?: Verdict;
}

export async function checkText(
  solver: Pick<Connection, "checkTours">,
  setup: Setup,
  text: string,
  options: CheckOptions & AbortOptions = {},
): Promise<Checked> {
  const check = (puzzle: Partial<Puzzle>) =>
    solver.checkTours(text, { ...options, puzzle, finish: false });
  const puzzle = puzzleOf(setup);
  const held = await orUnreadable(() => check(puzzle));
  if (!(held instanceof TourError) && held.valid) return { report: held, puzzle, fits: true };

  const own = await orUnreadable(() => check({ leapers: setup.leapers, wrap: setup.wrap }));
  if (own instanceof TourError) {
    // A grid of another size, with squares that have no step, has holes or is unfinished.
    const isInDoubt = own.remedies.some(({ name }) => name === "inferHoles");
    if (held instanceof TourError) throw isInDoubt ? own : held;
    if (isInDoubt && held.verdicts[0].problem?.code === "WRONG_BOARD") throw own;
    return { report: held, puzzle, fits: true };
  }
  const [first] = own.verdicts;
  const ownPuzzle = boardOf(first.valid ? first.tour : first.attempt);
  const { rows, cols, holes } = ownPuzzle;
  const isOtherSize = rows !== setup.rows || cols !== setup.cols;
  const misfits = ({ problem }: Verdict): boolean =>
    problem?.code === "WRONG_BOARD" || (problem?.code === "OFF_BOARD" && own.valid);
  if (held instanceof TourError || (isOtherSize && held.verdicts.every(misfits))) {
    return { report: await check(ownPuzzle), puzzle: ownPuzzle, fits: false };
  }
  const hasOtherHoles = holes.length !== cellsWith(setup, "hole").length;
  const elsewhere = own.valid && (isOtherSize || hasOtherHoles) ? first : undefined;
  return { report: held, puzzle, fits: true, elsewhere };
}

async function orUnreadable<T>(check: () => Promise<T>): Promise<T | TourError> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof TourError && /TEXT|PUZZLE/.test(error.code)) return error;
    throw error;
  }
}

/** A verdict's right steps: on `held`, or else on their own board, if that can be drawn. */
export function gameFor(verdict: Verdict, held?: Setup): Game | undefined {
  const read = verdict.valid ? verdict.tour : verdict.attempt;
  const { rows, cols, path } = read;
  if (rows * cols > MAX_SQUARES) return undefined;
  const setup = held ?? setupOf(boardOf(read));
  const { code, step = path.length + 1, square } = verdict.problem ?? {};
  const cells = path.slice(0, step - 1).map((right) => cellOf(setup, right));
  const isMarked = square && code !== "UNFINISHED";
  return { ...newGame(setup, cells), fault: isMarked ? cellOf(setup, square) : undefined };
}

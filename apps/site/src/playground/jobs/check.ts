/** The core's verdicts, as plain data that can leave the worker. */
import { checkTour, checkTours, type Verdict, type WorkOptions } from "@knights-tour/core";
import { cellOf } from "../../squares";
import { type Game, newGame } from "../game";
import { MAX_SQUARES } from "../limits";
import { pinsOf, puzzleOf, type Setup, setupOf, tourOf } from "../setup";

/** A text can hold thousands of tours. This many are shown, the wrong ones first. */
const SHOWN = 12;

export interface Finding {
  valid: boolean;
  closed?: boolean;
  number?: bigint;
  /** Its page on this site. */
  gallery?: string;
  /** What is wrong. */
  message?: string;
  line?: number;
  notes: string[];
}

function findingOf(verdict: Verdict): Finding {
  const { valid, notes, line } = verdict;
  if (verdict.valid) {
    const { tour, number, gallery } = verdict;
    return { valid, notes, line, closed: tour.closed, number, gallery };
  }
  return { valid, notes, line: verdict.problem.line ?? line, message: verdict.problem.message };
}

/** The verdict on a line that has visited every square. */
export function* judge({ setup, line }: Game): Generator<Finding> {
  yield findingOf(checkTour(tourOf(setup, line), { puzzle: puzzleOf(setup) }));
}

/** The verdicts on a text. Unless it is `held` to the setup, it takes only the leaper from it. */
export function* check(
  input: { text: string; setup: Setup; held: boolean; firstStep?: 0 | 1 },
  work: WorkOptions,
) {
  const { text, setup, held, firstStep } = input;
  const puzzle = held ? puzzleOf(setup) : { leaper: setup.leaper };
  const options = { ...work, puzzle, firstStep, finish: false };
  const { verdicts, repeats, missing } = checkTours(text, options);
  const wrong = verdicts.filter(({ valid }) => !valid);
  const shown = (wrong.length > 0 ? wrong : verdicts).slice(0, SHOWN).map((verdict) => ({
    finding: findingOf(verdict),
    game: gameFor(verdict, held ? setup : undefined),
  }));
  yield { tours: verdicts.length, wrong: wrong.length, repeats: repeats.length, missing, shown };
}

/** The steps that are right, on their board, if it can be drawn. */
function gameFor(verdict: Verdict, held: Setup | undefined): Game | undefined {
  const { rows, cols, holes, leaper, path } = verdict.valid ? verdict.tour : verdict.attempt;
  if (rows * cols > MAX_SQUARES) return undefined;
  const board = setupOf({ rows, cols, holes, leaper });
  const { step = path.length + 1, square } = verdict.problem ?? {};
  const cells = path.slice(0, step - 1).map((right) => cellOf(board, right));
  // A step can take the square of a later clue, and be found out only when that clue is due.
  const fits = (setup: Setup): boolean =>
    pinsOf(setup).every((pin) => [0, pin.step].includes(cells.indexOf(pin.cell) + 1));
  const setup = held && fits(held) ? held : board;
  return { ...newGame(setup, cells), fault: square && cellOf(board, square) };
}

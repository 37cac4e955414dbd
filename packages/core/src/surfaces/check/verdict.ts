import type { FindResult } from "../../boards/find/index.js";
import { symmetriesOf } from "../../boards/symmetry.js";
import { BoardTour, type Tour } from "../../boards/tour.js";
import type { Transform } from "../../boards/transform.js";
import { withJson } from "../../engine/json.js";
import type { TextForm } from "./context.js";
import { drawFault } from "./drawing.js";
import type { Fault } from "./fault.js";
import { firstFault } from "./first-fault.js";
import type { OptionalAnswers } from "./optional-answers.js";
import { type ParsedTour, type Reading, ReadTour } from "./reading.js";

/** Whether something is a tour. `valid` tells which fields it has. */
export type Verdict = {
  /** What the verdict rests on, such as holes taken from the text. Show these first. */
  notes: string[];
  /** The form in which its text was read. A tour given as data or as JSON has none. */
  readAs?: TextForm;
  /** The line of the text on which the tour begins, from 1. */
  line?: number;
} & (
  | {
      valid: true;
      tour: Tour;
      /** The turns and mirrors that leave its drawing as it is. */
      symmetries: Transform[];
      /** The sum that the steps of every row have, if they have one. */
      rowSum?: number;
      /** The same for the columns. */
      colSum?: number;
      /** Its number among the tours of the puzzle, or of the text's board. */
      number?: bigint;
      /** Its page on the site, such as `/tours/304/`. Only knight's tours of 5×5 have one. */
      gallery?: string;
      problem?: undefined;
    }
  | {
      valid: false;
      problem: Fault;
      /** The board and the squares as read. The steps before `problem.step` are right. */
      attempt: ParsedTour;
      /** The board as text: the fault in [brackets], the step before it in (parentheses). */
      drawing: string;
      /** For an unfinished tour: a way to finish it, or why there is none. */
      finish?: FindResult;
      tour?: undefined;
    }
);

export function judge(reading: Reading, answers: OptionalAnswers): Verdict {
  const { puzzle, cells, notes, readAs, line } = reading;
  const { board } = puzzle;
  const fault = firstFault(reading);
  if (!fault) {
    const tour = new BoardTour(board, cells);
    const [rowSum, colSum] = equalSums(tour);
    const [number, gallery] = [answers.number(puzzle, tour), answers.gallery(tour)];
    const symmetries = symmetriesOf(tour);
    return withJson({
      valid: true,
      notes,
      readAs,
      line,
      tour,
      symmetries,
      rowSum,
      colSum,
      number,
      gallery,
    });
  }
  return {
    valid: false,
    notes,
    readAs,
    line,
    problem: fault,
    attempt: new ReadTour(reading),
    drawing: drawFault(reading, fault),
    finish: fault.code === "UNFINISHED" ? answers.finish(puzzle, cells) : undefined,
  };
}

function equalSums({ rows, cols, cells }: Tour): (number | undefined)[] {
  const byRow = new Array<number>(rows).fill(0);
  const byCol = new Array<number>(cols).fill(0);
  for (let i = 0; i < cells.length; i++) {
    byRow[Math.floor(cells[i] / cols)] += i + 1;
    byCol[cells[i] % cols] += i + 1;
  }
  return [byRow, byCol].map((sums) => (sums.every((sum) => sum === sums[0]) ? sums[0] : undefined));
}

import { type Board, listOf } from "../../boards/board.js";
import { type Clue, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { type TourLike, toTour } from "../../boards/tour.js";
import { TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { counted, figure } from "../../engine/wording.js";

/** What a picture shows. A tour is a position with every step played. */
export interface Position {
  readonly board: Board;
  /** The cell of each step, played or given, from step 1 on; `NO_CELL` where it is not known. */
  readonly cells: Uint32Array;
  /** The steps that the puzzle gives, its start and end included. */
  readonly clues: ReadonlySet<number>;
  readonly isPlayed: (step: number) => boolean;
  /** Whether it has every step, and the last is one move from the first. */
  readonly closed: boolean;
  readonly description: string;
}

export const NO_CELL = 2 ** 32 - 1;

export function positionOf(subject: TourLike | Puzzle, filled?: readonly Clue[]): Position {
  const isPuzzle =
    typeof subject === "object" &&
    subject !== null &&
    "rows" in subject &&
    !("path" in subject || "cells" in subject);
  if (isPuzzle) return puzzlePosition(subject, listOf("filled", filled));
  if (filled != null) throw new TourError("BAD_OPTION", "filled goes with a puzzle, not a tour");
  const { board, cells, closed } = toTour(subject as TourLike);
  board.requireArea(LIMITS.svgSquares, "a picture", "use a text format");
  const description = `${closed ? "A closed" : "An open"} tour of the ${board} ${board.wrap ?? "board"}`;
  return { board, cells, clues: new Set(), isPlayed: () => true, closed, description };
}

function puzzlePosition(puzzle: Puzzle, filled: readonly Clue[]): Position {
  const given = listOf("clues", puzzle.clues);
  const { board, pins } = checkPuzzle({ ...puzzle, clues: [...given, ...filled] });
  board.requireArea(LIMITS.svgSquares, "a picture", "use a text format");
  const clues = new Set(given.map(({ step }) => step));
  if (puzzle.start != null) clues.add(1);
  if (puzzle.end != null) clues.add(board.size);
  if (clues.size > LIMITS.numberedSvgSquares) {
    const limit = figure(LIMITS.numberedSvgSquares);
    const message = `the puzzle has ${figure(clues.size)} clues, and the limit for a picture is ${limit}: use a text format`;
    throw new TourError("PAST_LIMIT", message);
  }
  const played = new Set(filled.map(({ step }) => step));
  for (let step = puzzle.prefix?.length ?? 0; step > 0; step--) played.add(step);
  const cells = new Uint32Array(board.size).fill(NO_CELL);
  for (const [step, cell] of pins) cells[step - 1] = cell;
  const isWhole = pins.size === board.size && played.size > 0 && board.size >= 3;
  return {
    board,
    cells,
    clues,
    isPlayed: (step) => played.has(step),
    closed: isWhole && board.isMove(cells[0], cells[board.size - 1]),
    description: `The ${board} ${board.wrap ?? "board"}, with ${counted(clues.size, "clue")} and ${counted(played.size, "step")} played`,
  };
}

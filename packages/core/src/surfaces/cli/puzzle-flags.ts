import type { Command } from "commander";
import type { Puzzle } from "../../boards/puzzle.js";
import { TourError } from "../../engine/error.js";
import {
  parseMask,
  parseSize,
  puzzleFromFlags,
  type PuzzleFlags as TextFlags,
} from "../text/index.js";
import { readNamed } from "./input.js";

export interface PuzzleFlags extends TextFlags {
  mask?: string;
  maskMarks?: string;
}

export const BOARD_HELP = "ROWSxCOLS, or N for a square board";

export function addPuzzleFlags(command: Command): Command {
  const joined = (value: string, earlier?: string): string => `${earlier ?? ""} ${value}`;
  const listed = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  return command
    .optionsGroup("Puzzle:")
    .option("--mask <file>", "a drawn board in place of BOARD: . a square, # a hole, 13 a clue")
    .option("--mask-marks <two>", "other marks for a square and a hole, such as 10")
    .option("--holes <squares>", 'squares left out of the board: "a1 h8"', joined)
    .option(
      "--leaper <piece>",
      "A,B or knight, camel, zebra, giraffe, antelope, wazir, king (repeatable: any of them)",
      listed,
    )
    .option(
      "--wrap <edges>",
      "cylinder joins the left edge to the right, torus the other two as well",
    )
    .option("--closed", "only tours that end one move from their start")
    .option("--open", "only tours that do not")
    .option(
      "--symmetry <transform>",
      "only tours that turn-180, turn-90, mirror-left-right... keeps",
    )
    .option("--start <square>", "the first square: a chess name (a1) or ROW,COL from 0,0")
    .option("--end <square>", "the last square")
    .option("--prefix <squares>", 'the first steps: "a1 b3 c5"')
    .option("--clue <step=square>", "pin a square to a step: 13=c3 (repeatable)", listed);
}

/** The puzzle that a command's board and flags describe. */
export function puzzleOf(board: string | undefined, flags: PuzzleFlags): Puzzle {
  const { mask, maskMarks } = flags;
  if (mask !== undefined) {
    if (board !== undefined) throw new TourError("BAD_PUZZLE", "give a board or --mask, not both");
    return puzzleFromFlags(parseMask(readNamed(mask), maskMarks), flags);
  }
  if (maskMarks !== undefined) throw new TourError("BAD_OPTION", "--mask-marks goes with --mask");
  if (board === undefined) throw new TourError("BAD_PUZZLE", "give a board, such as 5x5");
  return puzzleFromFlags(parseSize(board), flags);
}

import { type Command, Option } from "commander";
import type { Puzzle } from "../../boards/puzzle.js";
import { TourError } from "../../engine/error.js";
import {
  PUZZLE_FLAGS,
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
  command
    .optionsGroup("Puzzle:")
    .option("--mask <file>", "a drawn board in place of BOARD: . a square, # a hole, 13 a clue")
    .option("--mask-marks <two>", "other marks for a square and a hole, such as 10");
  for (const { name, placeholder, description, sample, isRepeatable } of PUZZLE_FLAGS) {
    const words = description[0].toLowerCase() + description.slice(1, -1);
    const help = `${words}${sample ? `: ${sample}` : ""}${isRepeatable ? " (repeatable)" : ""}`;
    const option = new Option(placeholder ? `--${name} <${placeholder}>` : `--${name}`, help);
    if (isRepeatable) option.argParser((text, earlier: string[] = []) => [...earlier, text]);
    command.addOption(option);
  }
  return command;
}

/** The puzzle that a command's board and flags describe. */
export function puzzleOf(board: string | undefined, flags: PuzzleFlags): Puzzle {
  const { mask, maskMarks } = flags;
  if (mask !== undefined) {
    if (board !== undefined) throw new TourError("BAD_PUZZLE", "give a board or --mask, not both");
    return puzzleFromFlags(parseMask(readNamed(mask), { marks: maskMarks }), flags);
  }
  if (maskMarks !== undefined) throw new TourError("BAD_OPTION", "--mask-marks goes with --mask");
  if (board === undefined) throw new TourError("BAD_PUZZLE", "give a board, such as 5x5");
  return puzzleFromFlags(parseSize(board), flags);
}

import { Command, Option } from "commander";
import { findTour } from "../../boards/find/index.js";
import type { Puzzle } from "../../boards/puzzle.js";
import { TourError } from "../../engine/error.js";
import { DIFFICULTIES, type Difficulty, type MadePuzzle, makePuzzle } from "../make/index.js";
import { renderSvg } from "../picture/index.js";
import { formatMask } from "../text/index.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { complain, EXIT } from "./exit.js";
import { wholeNumber } from "./numbers.js";
import { print } from "./output.js";
import { addPictureFlags, type PictureFlags, pictureOf } from "./picture-flags.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";

interface MakeFlags extends PuzzleFlags, BudgetFlags, PictureFlags {
  seed?: number;
  difficulty: Difficulty;
  limit?: number;
  format: "grid" | "json" | "svg";
}

const EXAMPLES = `
Examples:
  knights-tour make 6x6 --difficulty easy --seed 7 > puzzle.txt
  knights-tour find --mask puzzle.txt
  knights-tour make 8x8 --format svg --ink black > puzzle.svg

Exit status: 0 made, 1 the board has no tour, 2 bad input, 3 gave up or past a limit.`;

export function makeCommand(): Command {
  const difficulty = new Option("--difficulty <level>", "only hard needs guessing");
  const format = new Option("-f, --format <format>", "how to print a puzzle");
  const command = new Command("make")
    .description("print a puzzle whose clues leave exactly one tour")
    .argument("[board]", BOARD_HELP)
    .option("--seed <n>", "make it repeatable", wholeNumber(0))
    .addOption(difficulty.choices(DIFFICULTIES).default("medium"))
    .option("--limit <n>", "make this many, each with the next seed (default: 1)", wholeNumber(0))
    .addOption(format.choices(["grid", "json", "svg"]).default("grid"))
    .addHelpText("after", EXAMPLES)
    .action((board: string | undefined, flags: MakeFlags) =>
      print(puzzles(puzzleOf(board, flags), flags)),
    );
  return addBudgetFlags(addPuzzleFlags(addPictureFlags(command)));
}

function* puzzles(given: Puzzle, flags: MakeFlags): Generator<string> {
  const { limit = 1, difficulty, timeout = Number.POSITIVE_INFINITY } = flags;
  const deadline = performance.now() + 1000 * timeout;
  for (let i = 0; i < limit; i++) {
    const seconds = i === 0 ? timeout : (deadline - performance.now()) / 1000;
    if (seconds <= 0) {
      const message = `the time ran out after ${i} of ${limit} puzzles: raise --timeout`;
      throw new TourError("BUDGET_SPENT", message, "seconds");
    }
    const seed = flags.seed === undefined ? undefined : flags.seed + i;
    const budget = { ...budgetOf(flags), seconds };
    const made = makePuzzle(given, { seed, difficulty, budget });
    if (!made) {
      const result = findTour(given, { budget });
      complain(
        result.status === "impossible"
          ? `impossible: ${result.reason.message}`
          : "there is no tour",
      );
      process.exitCode = EXIT.no;
      return;
    }
    if (i > 0 && flags.format === "grid") yield "\n";
    yield `${printout(made, flags)}\n`;
  }
}

function printout(made: MadePuzzle, flags: MakeFlags): string {
  if (flags.format === "grid") return formatMask(made.puzzle);
  return flags.format === "json" ? JSON.stringify(made) : renderSvg(made.puzzle, pictureOf(flags));
}

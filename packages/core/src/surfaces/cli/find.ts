import { Command } from "commander";
import { findTour } from "../../boards/find/index.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { reportNoTour } from "./no-tour.js";
import { wholeNumber } from "./numbers.js";
import { addFormatFlag, type FormatFlags, print, printout } from "./output.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";

interface FindFlags extends PuzzleFlags, BudgetFlags, FormatFlags {
  seed?: number;
}

const EXAMPLES = `
Examples:
  knights-tour find 100x100 --closed --format svg > tour.svg
  knights-tour find 8x8 --prefix "a1 b3 c5" --format algebraic
  knights-tour find 8x8 --start a1 --end h8

Exit status: 0 found, 1 impossible, 2 bad input, 3 gave up or past a limit.`;

export function findCommand(): Command {
  const command = new Command("find")
    .description("print one tour, or the reason why there is none")
    .argument("[board]", BOARD_HELP)
    .option("--seed <n>", "pick another tour (default: 0)", wholeNumber(0))
    .addHelpText("after", EXAMPLES)
    .action(find);
  return addBudgetFlags(addPuzzleFlags(addFormatFlag(command)));
}

async function find(board: string | undefined, flags: FindFlags): Promise<void> {
  const result = findTour(puzzleOf(board, flags), { seed: flags.seed, budget: budgetOf(flags) });
  if (result.status === "found") return print(printout(result.tour, flags));
  return reportNoTour(result, flags.format);
}

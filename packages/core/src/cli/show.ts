import { Command } from "commander";
import { tourAt } from "../count/index.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { EXIT } from "./exit.js";
import { bigNumber } from "./numbers.js";
import { addFormatFlag, type FormatFlags, print, printout } from "./output.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";

export function showCommand(): Command {
  const command = new Command("show")
    .description("print the tour that has a number")
    .argument("<board>", BOARD_HELP)
    .argument("<number>", "from 1", bigNumber(1))
    .action(
      async (board: string, number: bigint, flags: PuzzleFlags & BudgetFlags & FormatFlags) => {
        const tour = tourAt(puzzleOf(board, flags), number, { budget: budgetOf(flags) });
        if (tour) return print(printout(tour, flags.format, number));
        console.error(`knights-tour: there is no tour ${number}`);
        process.exitCode = EXIT.no;
      },
    );
  return addBudgetFlags(addPuzzleFlags(addFormatFlag(command)));
}

import { Command } from "commander";
import { countTours } from "../count/index.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";

export function countCommand(): Command {
  const command = new Command("count")
    .description("count a puzzle's tours, exactly")
    .argument("[board]", BOARD_HELP)
    .action((board: string | undefined, flags: PuzzleFlags & BudgetFlags) => {
      console.log(`${countTours(puzzleOf(board, flags), { budget: budgetOf(flags) })}`);
    });
  return addBudgetFlags(addPuzzleFlags(command));
}

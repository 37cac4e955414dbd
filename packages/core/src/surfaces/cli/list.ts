import { Command, Option } from "commander";
import { EQUIVALENCES, type Equivalence } from "../../boards/count/index.js";
import { Listing } from "../../boards/list/index.js";
import { checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { Meter } from "../../engine/budget.js";
import { counted } from "../../engine/wording.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { counting } from "./counting.js";
import { complain } from "./exit.js";
import { bigNumber } from "./numbers.js";
import { addFormatFlag, type FormatFlags, print, wholePrintout } from "./output.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";

interface ListFlags extends PuzzleFlags, BudgetFlags, FormatFlags {
  limit?: bigint;
  from?: bigint;
  backwards?: boolean;
  upTo?: Equivalence;
  method: "plain" | "pruned";
  stats?: boolean;
}

const EXAMPLES = `
Examples:
  knights-tour list 5x5 --start a5
  knights-tour list 5x5 --start a5 --limit 1 --method plain --stats
  knights-tour list 5x5 --up-to symmetry --format classic
  knights-tour list 8x8 --closed --limit 3 --format algebraic
  knights-tour list 6x6 --from 1000000 --limit 10 --format json`;

export function listCommand(): Command {
  const command = new Command("list")
    .description("print a puzzle's tours, in order")
    .argument("[board]", BOARD_HELP)
    .option("--limit <n>", "stop after this many", bigNumber(0))
    .option("--from <number>", "begin with the tour of this number", bigNumber(1))
    .option("--backwards", "go towards tour 1, from --from or else from the last tour")
    .addOption(
      new Option("--up-to <equivalence>", "only the first tour of each class").choices(
        EQUIVALENCES,
      ),
    )
    .addOption(
      new Option("--method <search>", "plain is the classic backtracking: the same tours, slowly")
        .choices(["plain", "pruned"])
        .default("pruned"),
    )
    .option("--stats", "report placements and dead ends on standard error")
    .addHelpText("after", EXAMPLES)
    .action((board: string | undefined, flags: ListFlags) => list(puzzleOf(board, flags), flags));
  return addBudgetFlags(addPuzzleFlags(addFormatFlag(command)));
}

async function list(puzzle: Puzzle, flags: ListFlags): Promise<void> {
  const { from, backwards, upTo, limit, format, method } = flags;
  const meter = new Meter({ budget: budgetOf(flags) });
  const selection = { from, backwards, upTo, isPlain: method === "plain" };
  const listing = new Listing(checkPuzzle(puzzle), selection, meter, (task) =>
    counting(flags, task),
  );
  // A number can take a count, so only the formats that show it ask for it.
  const isNumbered = format === "classic" || format === "json";
  const most = Number(limit ?? Number.POSITIVE_INFINITY);
  let listed = 0;

  function* text(): Generator<string> {
    if (most === 0) return;
    for (const tour of listing.tours()) {
      const number = isNumbered ? listing.numberOf(tour) : undefined;
      yield (format === "grid" && listed > 0 ? "\n" : "") + wholePrintout(tour, flags, number);
      if (++listed === most) return;
    }
  }

  try {
    await print(text());
    if (listed > 0 || most === 0) return;
    if ((from ?? 1n) === 1n) complain("there is no tour: find says why");
    else if ((upTo ?? "none") === "none") complain(`there is no tour ${from}`);
    else complain(`there is no tour from ${from} on that is the first of its class`);
  } finally {
    if (flags.stats) {
      const totals = [
        counted(listed, "tour"),
        counted(listing.search?.placements ?? 0, "placement"),
        counted(listing.search?.deadEnds ?? 0, "dead end"),
      ];
      console.error(`${totals.join(", ")}, by ${method} search`);
    }
  }
}

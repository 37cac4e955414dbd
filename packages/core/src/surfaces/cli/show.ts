import { Command } from "commander";
import { numberedTour, randomTourOf } from "../../boards/count/index.js";
import { checkPuzzle } from "../../boards/puzzle.js";
import { quote, TourError } from "../../engine/error.js";
import { Random } from "../../engine/random.js";
import { figure } from "../../engine/wording.js";
import { addBudgetFlags } from "./budget-flags.js";
import { addThreadsFlag, type CountingFlags, counting } from "./counting.js";
import { complain, EXIT } from "./exit.js";
import { bigNumber, wholeNumber } from "./numbers.js";
import { addFormatFlag, type FormatFlags, print, printout } from "./output.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";

interface ShowFlags extends PuzzleFlags, CountingFlags, FormatFlags {
  random?: boolean;
  seed?: number;
}

const EXAMPLES = `
Examples:
  knights-tour show 5x5 304
  knights-tour show 6x6 5000000 --format svg > tour.svg
  knights-tour show 6x6 --closed --random --seed 7`;

export function showCommand(): Command {
  const command = new Command("show")
    .description("print the tour that has a number, or one at random")
    .argument("[board]", BOARD_HELP)
    .argument("[number]", "the tour's place in the list, from 1")
    .option("--random", "any tour, each as likely as another")
    .option("--seed <n>", "make --random repeatable", wholeNumber(0))
    .addHelpText("after", EXAMPLES)
    .action((first: string | undefined, second: string | undefined, flags: ShowFlags) =>
      // A drawn board leaves the first place to the number.
      flags.mask !== undefined && second === undefined
        ? show(undefined, first, flags)
        : show(first, second, flags),
    );
  return addBudgetFlags(addPuzzleFlags(addFormatFlag(addThreadsFlag(command))));
}

async function show(
  board: string | undefined,
  place: string | undefined,
  flags: ShowFlags,
): Promise<void> {
  const puzzle = checkPuzzle(puzzleOf(board, flags));
  const number = numberIn(place, flags);
  const { tour, number: found = number } = counting(flags, (context) =>
    number === undefined
      ? { ...randomTourOf(puzzle, new Random(flags.seed), context) }
      : { tour: numberedTour(puzzle, number, context), number },
  );
  if (tour) return print(printout(tour, flags, found));
  complain(
    number === undefined
      ? "there is no tour: find says why"
      : `there is no tour ${figure(number)}: count says how many there are`,
  );
  process.exitCode = EXIT.no;
}

/** The number that is asked for, or undefined for a random one. */
function numberIn(
  place: string | undefined,
  { random = false, seed }: ShowFlags,
): bigint | undefined {
  const refuse = (message: string): never => {
    throw new TourError("BAD_OPTION", message);
  };
  if (random === (place !== undefined)) refuse("give either a tour's number or --random");
  if (place === undefined) return undefined;
  if (seed !== undefined) refuse("--seed goes with --random, not with a number");
  try {
    return bigNumber(1)(place);
  } catch {
    return refuse(`${quote(place)} is not a tour's number: give a whole number, 1 or more`);
  }
}

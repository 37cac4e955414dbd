import { Command, Option } from "commander";
import { TourError } from "../../engine/error.js";
import { Checker, type CheckOptions, TEXT_FORMS, type TextForm } from "../check/index.js";
import { puzzleFromFlags } from "../text/index.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { missingJson, totalLines, verdictJson, verdictText } from "./check-report.js";
import {
  filesLine,
  type SummaryRow,
  summaryLines,
  summaryRow,
  unjudgedRow,
} from "./check-summary.js";
import { Tally } from "./check-tally.js";
import { complain, EXIT } from "./exit.js";
import { inputPieces } from "./input.js";
import { print } from "./output.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";
import { messageOf } from "./remedies.js";

interface CheckFlags extends PuzzleFlags, BudgetFlags {
  board?: string;
  firstStep?: "0" | "1";
  as?: TextForm;
  inferHoles?: boolean;
  all?: boolean;
  format: "text" | "json";
  summary?: "csv" | "json";
}

/** So much JSON waits for the exit status to be known. More would make memory grow with the tours. */
const HELD_CHARACTERS = 2 ** 20;

const EXAMPLES = `
It reads grids of step numbers and lists of squares, one tour or many, as they were printed.

Examples:
  knights-tour check my-tour.txt
  echo "a1 b3 c5" | knights-tour check --board 8x8
  python3 my-solver.py | knights-tour check --board 5x5 --start a5 --all
  knights-tour check class/*.txt --board 8x8 --summary csv > marks.csv`;

export function checkCommand(): Command {
  const choice = (flag: string, help: string, choices: readonly string[]): Option =>
    new Option(flag, help).choices(choices);
  const command = new Command("check")
    .description("tell whether a text holds a tour, or where it goes wrong")
    .argument("[files...]", "left out or -: standard input")
    .option("--board <board>", `${BOARD_HELP} (default: read from the text)`)
    .addOption(choice("--first-step <n>", "what the text counts from", ["0", "1"]))
    .addOption(choice("--as <form>", "read the text in this form alone", TEXT_FORMS))
    .option("--infer-holes", "with no board given, a grid's squares that have no step are holes")
    .option("--all", "require every tour of the puzzle, once")
    .addOption(
      choice("-f, --format <format>", "how to print a verdict", ["text", "json"]).default("text"),
    )
    .addOption(
      choice("--summary <format>", "print only a row for each file", ["csv", "json"]).conflicts(
        "format",
      ),
    )
    .addHelpText("after", EXAMPLES)
    .action(check);
  return addBudgetFlags(addPuzzleFlags(command));
}

/** Goes on past a file that cannot be judged, and exits with the highest status of any. */
async function check(given: string[], flags: CheckFlags): Promise<void> {
  const { board, mask, all, firstStep, as, inferHoles, summary, format } = flags;
  const options: CheckOptions = {
    puzzle: (board ?? mask) === undefined ? puzzleFromFlags({}, flags) : puzzleOf(board, flags),
    firstStep: firstStep && (Number(firstStep) as 0 | 1),
    as,
    inferHoles,
    budget: budgetOf(flags),
    missing: all,
    ...(summary && { number: false, finish: false }),
  };
  if (given.length === 0 && process.stdin.isTTY) console.error("Paste a tour, then press Ctrl-D.");
  const files = given.length > 0 ? given : ["-"];
  const isOne = files.length === 1 && !summary;
  const rows: SummaryRow[] = [];
  const output: string[] = [];
  let closing: string[] = [];
  // A reader such as `head` may leave early. Until all is judged, that must not look like success.
  process.exitCode = EXIT.gaveUp;
  for (const file of files) {
    try {
      const { tally, json } = await checkFile(
        file,
        isOne ? undefined : file,
        options,
        flags,
        output,
      );
      rows.push(summaryRow(file, tally, all));
      const totals = tally.count > 1 || all ? totalLines(tally, isPinned(flags)) : [];
      if (isOne) closing = totals;
      if (format === "json") output.push(json);
      else if (isOne) output.push(verdictText(tally));
      else output.push(`==> ${file} <==\n${verdictText(tally)}${[...totals, ""].join("\n")}\n`);
    } catch (error) {
      if (isOne || !(error instanceof TourError)) throw error;
      rows.push(unjudgedRow(file, error));
      complain(`${file}: ${messageOf(error)}`);
    }
  }
  process.exitCode = rows.reduce((worst, { status }) => Math.max(worst, status), 0);
  await print(summary ? summaryLines(rows, summary) : output);
  if (files.length > 1) closing = [filesLine(rows)];
  for (const line of closing) console.error(line);
}

/** Judges a file as it is read. Much JSON is printed at once, after the `output` that is waiting. */
async function checkFile(
  file: string,
  label: string | undefined,
  options: CheckOptions,
  { format, all, summary }: CheckFlags,
  output: string[],
): Promise<{ tally: Tally; json: string }> {
  const [checker, tally] = [new Checker(options), new Tally()];
  let json = "";
  const take = (text: string, isLast: boolean): void => {
    for (const judged of checker.check(text, isLast)) {
      tally.add(judged);
      if (format === "json") json += verdictJson(judged.verdict, label);
    }
  };
  for await (const piece of inputPieces(file === "-" ? undefined : file)) {
    take(piece, false);
    if (json.length < HELD_CHARACTERS) continue;
    await print([...output.splice(0), json]);
    json = "";
  }
  take("", true);
  if (all || summary || tally.count > 1) tally.missing = checker.missing();
  if (all && tally.wrong === 0 && tally.missing.total === undefined) {
    throw new TourError("BAD_OPTION", "the tours are on different boards: --all needs one --board");
  }
  return { tally, json: all ? json + missingJson(tally.missing, label) : json };
}

function isPinned({ start, prefix, clue, closed }: CheckFlags): boolean {
  return (start ?? prefix ?? clue ?? closed) !== undefined;
}

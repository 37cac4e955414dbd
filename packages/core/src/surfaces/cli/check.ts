import { Command, Option } from "commander";
import { TourError } from "../../engine/error.js";
import { figure } from "../../engine/wording.js";
import {
  type CheckOptions,
  type CheckReport,
  checkTours,
  TEXT_FORMS,
  type TextForm,
} from "../check/index.js";
import { puzzleFromFlags } from "../text/index.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { withCheckFlags } from "./check-hints.js";
import { jsonLines, totals, verdictLines } from "./check-report.js";
import { type SummaryRow, summaryLines, summaryRow } from "./check-summary.js";
import { complain, EXIT, exitStatusOf } from "./exit.js";
import { readInput } from "./input.js";
import { print } from "./output.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";
import { messageOf } from "./remedies.js";

interface CheckFlags extends PuzzleFlags, BudgetFlags {
  board?: string;
  firstStep?: "0" | "1";
  as?: TextForm;
  all?: boolean;
  format: "text" | "json";
  summary?: "csv" | "json";
}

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

/** The exit status is set before anything is printed, because a reader such as `head` may leave early. */
async function check(files: string[], flags: CheckFlags): Promise<void> {
  const { board, mask, all, firstStep, as } = flags;
  const options: CheckOptions = {
    puzzle: (board ?? mask) === undefined ? puzzleFromFlags({}, flags) : puzzleOf(board, flags),
    firstStep: firstStep && (Number(firstStep) as 0 | 1),
    as,
    budget: budgetOf(flags),
    missing: all,
    ...(flags.summary && { number: false, finish: false }),
  };
  if (files.length === 0 && process.stdin.isTTY) console.error("Paste a tour, then press Ctrl-D.");
  if (files.length > 1 || flags.summary)
    return checkEach(files.length > 0 ? files : ["-"], options, flags);

  const report = await checkFile(files[0] ?? "-", options);
  const { verdicts } = report;
  process.exitCode = statusOf(report, flags);
  await print(flags.format === "json" ? jsonLines(verdicts) : verdictLines(verdicts));
  if (verdicts.length > 1 || all) console.error(totals(report, isPinned(flags)).join("\n"));
}

/** Goes on past a file that cannot be judged, and exits with the highest status of any. */
async function checkEach(files: string[], options: CheckOptions, flags: CheckFlags): Promise<void> {
  const rows: SummaryRow[] = [];
  const texts: string[] = [];
  for (const file of files) {
    try {
      const report = await checkFile(file, options);
      rows.push(summaryRow(file, statusOf(report, flags), report));
      if (!flags.summary) texts.push([...fileLines(file, report, flags)].join(""));
    } catch (error) {
      if (!(error instanceof TourError)) throw error;
      rows.push(summaryRow(file, exitStatusOf(error), messageOf(error)));
      complain(`${file}: ${messageOf(error)}`);
    }
  }
  process.exitCode = rows.reduce((worst, { status }) => Math.max(worst, status), 0);
  await print(flags.summary ? summaryLines(rows, flags.summary) : texts);
  if (files.length === 1) return;
  const [right, wrong] = [0, EXIT.no].map((n) => rows.filter(({ status }) => status === n).length);
  const unjudged = figure(files.length - right - wrong);
  console.error(
    `Checked ${figure(files.length)} files: ${figure(right)} right, ${figure(wrong)} wrong, ${unjudged} not judged.`,
  );
}

function* fileLines(file: string, report: CheckReport, flags: CheckFlags): Generator<string> {
  if (flags.format === "json") return yield* jsonLines(report.verdicts, file);
  yield `==> ${file} <==\n`;
  yield* verdictLines(report.verdicts);
  if (report.verdicts.length > 1 || flags.all)
    yield `${totals(report, isPinned(flags)).join("\n")}\n`;
  yield "\n";
}

async function checkFile(file: string, options: CheckOptions): Promise<CheckReport> {
  let report: CheckReport;
  try {
    report = checkTours(await readInput(file === "-" ? undefined : file), options);
  } catch (error) {
    if (error instanceof TourError && error.code === "AMBIGUOUS_TEXT")
      error.message = withCheckFlags(error.message);
    throw error;
  }
  if (options.missing && report.valid && report.missing === undefined) {
    throw new TourError("BAD_OPTION", "the tours are on different boards: --all needs one --board");
  }
  for (const verdict of report.verdicts) verdict.notes = verdict.notes.map(withCheckFlags);
  return report;
}

function statusOf({ valid, repeats, missing }: CheckReport, { all }: CheckFlags): number {
  return valid && !(all && (repeats.length > 0 || missing !== 0n)) ? 0 : EXIT.no;
}

function isPinned({ start, prefix, clue, closed }: CheckFlags): boolean {
  return (start ?? prefix ?? clue ?? closed) !== undefined;
}

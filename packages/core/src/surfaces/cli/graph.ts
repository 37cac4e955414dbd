/** The commands for a graph or a box. They have only the flags that mean something there. */
import { Command, Option } from "commander";
import { Meter } from "../../engine/budget.js";
import { counted } from "../../engine/wording.js";
import { asksForCycles, count, find, judge, list } from "../any-graph/index.js";
import { addBudgetFlags, type BudgetFlags, budgetOf } from "./budget-flags.js";
import { addThreadsFlag, type CountingFlags, counting } from "./counting.js";
import { complain, EXIT } from "./exit.js";
import { addGraphFlags, type GraphFlags, subjectOf } from "./graph-flags.js";
import { graphTourText, jsonOf, toursIn } from "./graph-text.js";
import { readInput } from "./input.js";
import { reportNoTour } from "./no-tour.js";
import { wholeNumber } from "./numbers.js";
import { print } from "./output.js";

interface Flags extends GraphFlags, BudgetFlags, CountingFlags {
  format: "grid" | "names" | "text" | "json";
  upTo?: "none" | "reversal";
  limit?: number;
  backwards?: boolean;
  seed?: number;
  board?: string;
}

export function graphCommands(): Command[] {
  const format = (...choices: string[]): Option =>
    new Option("-f, --format <format>", "how to print the answer")
      .choices(choices)
      .default(choices[0]);
  const upTo = (): Option =>
    new Option("--up-to <same>", "take a tour and its reverse as one").choices([
      "none",
      "reversal",
    ]);
  const onBox = (name: string): Command => new Command(name).argument("[box]", "LAYERSxROWSxCOLS");
  const commands = [
    addThreadsFlag(onBox("count"))
      .description("count the tours of a graph or a box, exactly")
      .addOption(upTo())
      .addOption(format("grid", "json"))
      .action(countTours),
    onBox("list")
      .description("print the tours of a graph or a box, in order")
      .option("--limit <n>", "stop after this many", wholeNumber(0))
      .option("--backwards", "go from the last tour towards the first")
      .addOption(upTo())
      .addOption(format("grid", "names", "json"))
      .action(listTours),
    onBox("find")
      .description("print one tour of a graph or a box, or the reason why there is none")
      .option("--seed <n>", "pick another tour (default: 0)", wholeNumber(0))
      .addOption(format("grid", "names", "json"))
      .action(findTour),
    new Command("check")
      .description("tell whether a text holds tours of a graph or a box, or where they go wrong")
      .argument("[files...]", "left out or -: standard input")
      .option("--board <box>", "LAYERSxROWSxCOLS")
      .addOption(format("text", "json"))
      .action(checkTours),
  ];
  return commands.map((command) => addBudgetFlags(addGraphFlags(command)));
}

const meterOf = (flags: Flags): Meter => new Meter({ budget: budgetOf(flags) });

async function countTours(sides: string | undefined, flags: Flags): Promise<void> {
  const { upTo = "none" } = flags;
  const { puzzle } = await subjectOf(sides, flags, meterOf(flags));
  const total = counting(flags, (context) => count(puzzle, { upTo }, context));
  await print([
    `${flags.format === "json" ? JSON.stringify({ count: `${total}`, upTo }) : total}\n`,
  ]);
  if (!process.stdout.isTTY) return;
  const tours = `${puzzle.kind === "any" ? "" : `${puzzle.kind} `}tours${asksForCycles(puzzle) ? ", whatever their start" : ""}`;
  const [direction, times] = upTo === "none" ? ["directed", "two"] : ["undirected", "one"];
  console.error(`${direction} ${tours}: a tour and its reverse count as ${times}`);
}

async function listTours(sides: string | undefined, flags: Flags): Promise<void> {
  const { upTo, backwards, limit, format } = flags;
  const meter = meterOf(flags);
  const subject = await subjectOf(sides, flags, meter);
  const tours = list(subject.puzzle, { upTo, backwards }, meter);
  const gap = subject.box && format === "grid" ? "\n\n" : "";
  let listed = 0;
  function* text(): Generator<string> {
    for (const tour of limit === 0 ? [] : tours) {
      yield `${listed > 0 ? gap : ""}${graphTourText(subject, tour, format)}\n`;
      if (++listed === limit) return;
    }
  }
  await print(text());
  if (listed === 0 && limit !== 0) complain("there is no tour: find says why");
}

async function findTour(sides: string | undefined, flags: Flags): Promise<void> {
  const meter = meterOf(flags);
  const subject = await subjectOf(sides, flags, meter);
  const result = find(() => subject.puzzle, meter, flags.seed);
  if (result.status === "found")
    return print([`${graphTourText(subject, result.tour, flags.format)}\n`]);
  return reportNoTour(result, flags.format);
}

async function checkTours(files: string[], flags: Flags): Promise<void> {
  const subject = await subjectOf(flags.board, flags, meterOf(flags));
  const lines: string[] = [];
  for (const file of files.length > 0 ? files : ["-"]) {
    const tours = toursIn(await readInput(file === "-" ? undefined : file), subject);
    for (const [i, given] of tours.entries()) {
      const { valid, tour, problem } = judge(subject.puzzle, given);
      if (!valid) process.exitCode = EXIT.no;
      const where = `${files.length > 1 ? `${file}: ` : ""}${tours.length > 1 ? `tour ${i + 1}: ` : ""}`;
      const words = tour
        ? `Valid: ${tour.closed ? "a closed" : "an open"} tour of ${counted(tour.path.length, "step")}.`
        : `Not a tour: ${problem.message}.`;
      const data = {
        ...(files.length > 1 && { file }),
        valid,
        tour: tour && jsonOf(subject, tour),
        problem,
      };
      lines.push(`${flags.format === "json" ? JSON.stringify(data) : where + words}\n`);
    }
  }
  await print(lines);
}

import { Command, Option } from "commander";
import { checkPuzzle } from "../../boards/puzzle.js";
import { mergeRecords, parseRecords } from "../journal/index.js";
import { parsePuzzle } from "../text/index.js";
import { convention } from "./convention.js";
import { complain, EXIT } from "./exit.js";
import { readInput } from "./input.js";
import { print } from "./output.js";

const EXAMPLES = `
Examples:
  knights-tour count 6x6 --shard 1/2 > 1.json
  knights-tour count 6x6 --shard 2/2 > 2.json
  knights-tour merge 1.json 2.json

Exit status: 0 done, 2 a record of another count or two that disagree, 3 shards are missing.`;

export function mergeCommand(): Command {
  const format = new Option("-f, --format <format>", "how to print the count");
  return new Command("merge")
    .description("add up the records of a count's shards, and journals")
    .argument("[files...]", "by default, or for -, standard input")
    .addOption(format.choices(["text", "json"]).default("text"))
    .addHelpText("after", EXAMPLES)
    .action((files: string[], flags: { format: string }) =>
      merge(files.length > 0 ? files : ["-"], flags.format),
    );
}

async function merge(files: string[], format: string): Promise<void> {
  const texts = [];
  for (const file of files) texts.push(await readInput(file === "-" ? undefined : file));
  const records = texts.flatMap((text, i) =>
    parseRecords(text, files[i] === "-" ? "standard input" : files[i]),
  );
  if (records.length === 0) return giveUp("every shard is missing: there is no record");
  const { puzzle, upTo, count, missing, of } = mergeRecords(records);
  if (missing.length === 1) return giveUp(`shard ${missing[0]} of ${of} is missing`);
  if (missing.length > 1) return giveUp(`shards ${ranges(missing)} of ${of} are missing`);
  await print([
    `${format === "json" ? JSON.stringify({ count: `${count}`, upTo, puzzle }) : count}\n`,
  ]);
  if (process.stdout.isTTY) console.error(convention(checkPuzzle(parsePuzzle(puzzle)), { upTo }));
}

function giveUp(message: string): void {
  complain(message);
  process.exitCode = EXIT.gaveUp;
}

/** As a job array takes them: 1,4-9,12. Two neighbours are named apart. */
function ranges(numbers: number[]): string {
  const runs: number[][] = [];
  for (const number of numbers) {
    if (runs.at(-1)?.at(-1) === number - 1) runs.at(-1)?.push(number);
    else runs.push([number]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join())).join();
}

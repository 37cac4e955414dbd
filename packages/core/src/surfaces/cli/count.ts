import { Command, Option } from "commander";
import { EQUIVALENCES, toSeries } from "../../boards/count/index.js";
import { checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import type { Lengths } from "../../boards/series.js";
import { type CountContext, requireShard } from "../../engine/count/index.js";
import { quote, TourError } from "../../engine/error.js";
import type { Shards } from "../journal/index.js";
import { addBudgetFlags } from "./budget-flags.js";
import { convention } from "./convention.js";
import {
  type AnswerFlags,
  Mismatch,
  recordLines,
  seriesLines,
  startLines,
  totalLines,
} from "./count-lines.js";
import { addThreadsFlag, beginCounting, type CountingFlags, remark } from "./counting.js";
import { EXIT } from "./exit.js";
import { print } from "./output.js";
import { clearProgressBar } from "./progress-bar.js";
import { addPuzzleFlags, BOARD_HELP, type PuzzleFlags, puzzleOf } from "./puzzle-flags.js";

interface CountFlags extends PuzzleFlags, CountingFlags, AnswerFlags {
  byStart?: boolean;
  shard?: string;
}

const EXAMPLES = `
Examples:
  knights-tour count 5x5 --start a5
  knights-tour count 6x6 --closed --up-to symmetry
  knights-tour count 5x5 --by-start
  knights-tour count 5x1..100 --closed --up-to reversal
  knights-tour count 8x8 --memory 8GB --journal 8x8.jsonl`;

export function countCommand(): Command {
  const upTo = new Option("--up-to <same>", "count a tour and its reverse, or a whole shape, once");
  const format = new Option("-f, --format <format>", "how to print the counts");
  const journal = new Option("--journal <file>", "go on from this file, and save the work in it");
  const shard = new Option(
    "--shard <i/n>",
    "count shard I of N, or I-J, and print records for merge",
  );
  const command = new Command("count")
    .description("count a puzzle's tours, exactly")
    .argument("[board]", `${BOARD_HELP}; a range such as 5x1..9, 1..9x5 or 1..6 for a series`)
    .addOption(upTo.choices(EQUIVALENCES).conflicts("byStart"))
    .option("--by-start", "a count for each start square")
    .addOption(format.choices(["grid", "algebraic", "json"]).default("grid"))
    .addOption(journal.conflicts("byStart"))
    .addOption(shard.conflicts(["byStart", "verify"]))
    .option("--verify", "count twice, by different sweeps")
    .addHelpText("after", EXAMPLES)
    .action(count);
  return addBudgetFlags(addPuzzleFlags(addThreadsFlag(command)));
}

async function count(board: string | undefined, flags: CountFlags): Promise<void> {
  const { shortest, lengths } = parseRange(board);
  const puzzle = puzzleOf(shortest, flags);
  const lines = lengths ? seriesOf(puzzle, lengths, flags) : linesOf(puzzle, flags);
  const { context, end } = beginCounting(flags);
  try {
    const answer = lines(context);
    // The lines of a series, or of shards, may be minutes apart, so each is written at once.
    for (const piece of Array.isArray(answer) ? [answer.join("\n")] : answer) {
      clearProgressBar();
      await print([`${piece}\n`]);
    }
  } catch (error) {
    if (!(error instanceof Mismatch)) throw error;
    remark(`${error.message}: the machine, a journal or this program is at fault`);
    process.exitCode = EXIT.ourFault;
    return;
  } finally {
    end();
  }
  if (process.stdout.isTTY && !flags.shard) console.error(convention(checkPuzzle(puzzle), flags));
}

type LineMaker = (context: CountContext) => Iterable<string>;

function linesOf(puzzle: Puzzle, flags: CountFlags): LineMaker {
  if (flags.byStart) return (context) => startLines(puzzle, flags, context);
  if (flags.shard === undefined) return (context) => totalLines(puzzle, flags, context);
  const shards = parseShards(flags.shard);
  return (context) => recordLines(puzzle, shards, flags, context);
}

/** Reads a board whose side is a range: `5x1..9`, `1..9x5`, or `1..9` for squares. */
function parseRange(board?: string): { shortest?: string; lengths?: Lengths } {
  const [, head, to, tail] = /^([^.]*\d) *\.\. *(\d+)([^.]*)$/.exec(board?.trim() ?? "") ?? [];
  if (to === undefined) return { shortest: board };
  const grow = tail ? "rows" : /^\d+$/.test(head) ? "both" : "cols";
  return { shortest: head + tail, lengths: { grow, to: Number(to) } };
}

function seriesOf(puzzle: Puzzle, lengths: Lengths, flags: CountFlags): LineMaker {
  if (flags.byStart || flags.journal !== undefined || flags.shard !== undefined) {
    throw new TourError(
      "BAD_OPTION",
      "--by-start, --journal and --shard take one board, not a series",
    );
  }
  const series = toSeries(puzzle, { ...lengths, upTo: flags.upTo });
  return (context) => seriesLines(puzzle, series, flags, context);
}

function parseShards(text: string): Shards {
  const [, first, last = first, of] = /^(\d+)(?: *- *(\d+))? *\/ *(\d+)$/.exec(text.trim()) ?? [];
  if (of === undefined || Number(last) < Number(first)) {
    const message = `${quote(text)} is not a shard: give its number and how many there are, such as 3/8, or 1-4/8 for several`;
    throw new TourError("BAD_OPTION", message);
  }
  requireShard(Number(last), Number(of));
  const length = Number(last) - Number(first) + 1;
  return { shards: Array.from({ length }, (_, i) => Number(first) + i), of: Number(of) };
}

/**
 * Times counts beside other counters, and exits 1 if a target is missed.
 *
 *     pnpm bench:count [--dynaham COMMAND] [--tdzdd COMMAND] [--baseline BIN] [--only PATTERN]
 *
 * A peer's command should print the number of undirected closed tours of the board `{board}`,
 * which is replaced by a size such as 7x8. The baseline is the `bin/knights-tour.js` of another
 * build. Targets that need a missing peer or baseline are left out.
 */
import { parseArgs } from "node:util";
import { commandOf, measure, measureCommand, type Run, runOnce } from "./process.js";

const text = { type: "string" } as const;
const { values } = parseArgs({
  options: { dynaham: text, tdzdd: text, baseline: text, only: text },
});

class MissingPeer extends Error {}

const runs = new Map<string, Run>();

function once(name: string, run: () => Run): Run {
  const result = runs.get(name) ?? run();
  if (!runs.has(name)) {
    console.log(`    ${name}: ${result.seconds.toFixed(2)} s, ${result.megabytes.toFixed(0)} MB`);
  }
  runs.set(name, result);
  return result;
}

const ours = (args: string): Run => once(args, () => measureCommand(args));
const closedArgs = (board: string): string => `count ${board} --closed --up-to reversal`;
const closed = (board: string, flags = ""): Run => ours(closedArgs(board) + flags);

/** The baseline may be given other arguments for the same count. */
function baseline(args: string, its = args): Run {
  const bin = values.baseline;
  if (!bin) throw new MissingPeer();
  const run = once(`baseline ${its}`, () => measure(commandOf(its, bin)));
  const answerOf = ({ output }: Run): string => `${output.match(/^[\d ]+$/gm)?.slice(0, -1)}`;
  if (answerOf(run) !== answerOf(ours(args))) throw new Error(`the baseline disagrees on ${args}`);
  return run;
}

const overBaseline = (args: string): number => time(ours(args), baseline(args));

/** The shards of closed 8×8, one process each or all in one, as a multiple of one count. */
function overOneCount(...shards: string[]): number {
  const runs = shards.map((shard) =>
    once(`shard ${shard}`, () => runOnce(commandOf(`${closedArgs("8x8")} --shard ${shard}`))),
  );
  return runs.reduce((sum, { seconds }) => sum + seconds, 0) / closed("8x8").seconds;
}

const ALL_OF_8X8 = "count 8x8 --memory 3GB";

/** The other rows of the manual's table. */
const OTHER_ROWS = [
  ...["7x8", "5x20", "5x200", "6x20", "5x1..100", "6x1..100"].map(closedArgs),
  ...["5x18", "6x6", "7x7", "8x8 --start a1 --end h1", "8x8 --start a1 --end g8"].map(
    (puzzle) => `count ${puzzle}`,
  ),
  "show 6x6 3500000",
];

function allOf8x8(): Run {
  const run = ours(ALL_OF_8X8);
  // OEIS A165134
  if (!run.output.startsWith("19591828170979904\n")) throw new Error(`8x8 came to ${run.output}`);
  return run;
}

/** A run's time and memory, as multiples of what it said to expect. */
function overEstimate({ seconds, megabytes, output }: Run): [time: number, memory: number] {
  const [, time, timeUnit, size, sizeUnit] =
    /about (\d+) (s|min) and ([\d.]+) (MB|GB)/.exec(output) ?? [];
  const expectedSeconds = Number(time) * (timeUnit === "min" ? 60 : 1);
  return [seconds / expectedSeconds, megabytes / (Number(size) * (sizeUnit === "GB" ? 1000 : 1))];
}

function peer(name: "dynaham" | "tdzdd", board: string): Run {
  const command = values[name];
  if (!command) throw new MissingPeer();
  const run = once(`${name} ${board}`, () => measure(command.replaceAll("{board}", board)));
  const [count] = closed(board).output.split("\n");
  if (!run.output.includes(count)) throw new Error(`${name} does not print ${count} for ${board}`);
  return run;
}

const time = (run: Run, against: Run): number => run.seconds / against.seconds;
const dynaham7x8 = (): Run => peer("dynaham", "7x8");
const slowestShow = (): Run =>
  [1, 300_000, 2_500_000, 3_500_000, 6_637_920]
    .map((number) => ours(`show 6x6 ${number}`))
    .reduce((slowest, run) => (run.seconds > slowest.seconds ? run : slowest));

/** A figure, and the most that it may be. */
type Target = [name: string, figure: () => number, limit: number];

// biome-ignore format: a table
const TARGETS: Target[] = [
  ["closed 8x8 / baseline", () => overBaseline(closedArgs("8x8")), 1 / 3],
  ["closed 8x8, GB", () => closed("8x8").megabytes / 1000, 0.7],
  ["closed 8x10 / baseline", () => overBaseline(closedArgs("8x10")), 1 / 3],
  ["closed 8x10, GB", () => closed("8x10").megabytes / 1000, 3],
  ["all of 8x8 / baseline", () => time(allOf8x8(), baseline(ALL_OF_8X8, "count 8x8 --memory 8GB")), 1 / 3],
  ["all of 8x8, GB", () => allOf8x8().megabytes / 1000, 3],
  ["8 shards in one process / closed 8x8", () => overOneCount("1-8/8"), 2],
  ["8 shards apart / closed 8x8", () => overOneCount(...Array.from({ length: 8 }, (_, i) => `${i + 1}/8`)), 2],
  ["all of 8x8 / its estimate", () => Math.max(...overEstimate(allOf8x8())), 1.5],
  ["its estimate / all of 8x8", () => 1 / Math.min(...overEstimate(allOf8x8())), 3],
  ...OTHER_ROWS.flatMap((args): Target[] => [
    [`${args} / baseline, time`, () => overBaseline(args), 1],
    [`${args} / baseline, memory`, () => ours(args).megabytes / baseline(args).megabytes, 1],
  ]),
  ["closed 7x8 / DYNAHAM, time", () => time(closed("7x8"), dynaham7x8()), 1 / 30],
  ["closed 7x8 / DYNAHAM, memory", () => closed("7x8").megabytes / dynaham7x8().megabytes, 1],
  ["closed 8x8 / DYNAHAM 7x8", () => time(closed("8x8"), dynaham7x8()), 1 / 2],
  ["closed 8x8, all threads / one", () => time(closed("8x8"), closed("8x8", " --threads 1")), 1 / 1.7],
  ["series 6x1..100 / DYNAHAM", () => time(closed("6x1..100"), peer("dynaham", "6x100")), 1 / 20],
  ["series 5x1..100 / DYNAHAM", () => time(closed("5x1..100"), peer("dynaham", "5x100")), 1 / 8],
  ["closed 6x20 / DYNAHAM", () => time(closed("6x20"), peer("dynaham", "6x20")), 1 / 5],
  ["closed 5x20 / DYNAHAM", () => time(closed("5x20"), peer("dynaham", "5x20")), 1],
  ["closed 5x20 / TdZdd", () => time(closed("5x20"), peer("tdzdd", "5x20")), 1],
  ["closed 5x200 / 5x20", () => time(closed("5x200"), closed("5x20")), 30],
  ["all of 7x7 / DYNAHAM 7x8", () => time(ours("count 7x7"), dynaham7x8()), 1 / 5],
  ["all of 5x18 / DYNAHAM 7x8", () => time(ours("count 5x18"), dynaham7x8()), 1 / 10],
  ["show 6x6 / count 6x6", () => time(slowestShow(), ours("count 6x6")), 3],
];

for (const [name, figure, limit] of TARGETS.filter(([name]) =>
  new RegExp(values.only ?? "").test(name),
)) {
  try {
    const value = figure();
    if (!(value <= limit)) process.exitCode = 1;
    const verdict = value <= limit ? "met" : "MISSED";
    console.log(`${name}: ${value.toPrecision(3)}, at most ${limit.toPrecision(3)}: ${verdict}`);
  } catch (error) {
    if (!(error instanceof MissingPeer)) throw error;
    console.log(`${name}: no peer given`);
  }
}

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export interface Run {
  seconds: number;
  megabytes: number;
  output: string;
}

const BIN = fileURLToPath(new URL("../bin/knights-tour.js", import.meta.url));
/** A job is run again, up to five times, until it has had this long. */
const REPEAT_FOR_SECONDS = 12;

/** One whole-process run of a shell command. Peak memory comes from GNU time. */
export function runOnce(command: string): Run {
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync("time", ["-f", "\n%M", "sh", "-c", command], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status !== 0) throw new Error(`${command} failed: ${error ?? stderr.slice(-400)}`);
  const kibibytes = Number(stderr.trimEnd().split("\n").at(-1));
  return { seconds, megabytes: (kibibytes * 1024) / 1e6, output: stdout + stderr };
}

/** The fastest of a few runs. */
export function measure(command: string): Run {
  const runs: Run[] = [];
  const spent = (): number => runs.reduce((sum, { seconds }) => sum + seconds, 0);
  while (runs.length < 5 && spent() < REPEAT_FOR_SECONDS) {
    runs.push(runOnce(command));
  }
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

/** The median ratio of one command's time to another's. They take turns, as the machine's speed drifts. */
export function medianRatio(command: string, baseline: string, rounds: number): number {
  const ratio = (): number => runOnce(command).seconds / runOnce(baseline).seconds;
  return Array.from({ length: rounds }, ratio).sort((x, y) => x - y)[rounds >> 1];
}

export function measureCommand(args: string): Run {
  return measure(commandOf(args));
}

export const commandOf = (args: string, bin = BIN): string =>
  `"${process.execPath}" "${bin}" ${args}`;

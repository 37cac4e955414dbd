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

/** The fastest whole-process run of a shell command. Peak memory comes from GNU time. */
export function measure(command: string, leastRuns = 1): Run {
  const runs: Run[] = [];
  for (
    let spent = 0;
    runs.length < leastRuns || (runs.length < 5 && spent < REPEAT_FOR_SECONDS);
  ) {
    const started = performance.now();
    const { status, stdout, stderr, error } = spawnSync(
      "time",
      ["-f", "\n%M", "sh", "-c", command],
      {
        encoding: "utf8",
        maxBuffer: 2 ** 28,
      },
    );
    const seconds = (performance.now() - started) / 1000;
    if (status !== 0) throw new Error(`${command} failed: ${error ?? stderr.slice(-400)}`);
    const kibibytes = Number(stderr.trimEnd().split("\n").at(-1));
    runs.push({ seconds, megabytes: (kibibytes * 1024) / 1e6, output: stdout + stderr });
    spent += seconds;
  }
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

export function measureCommand(args: string, leastRuns?: number): Run {
  return measure(`"${process.execPath}" "${BIN}" ${args}`, leastRuns);
}

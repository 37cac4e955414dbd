// What a job would cost, whether that is within the limits, and how many shards to cut it into.
import { type Estimate, parsePuzzle, TourError } from "@knights-tour/core";
import { estimateCount } from "@knights-tour/core/node";
import { figure } from "../errors.js";
import { LIMITS, MB } from "../limits.js";
import type { Settings } from "../settings.js";
import type { CountName, JobPlan } from "./job.js";

/**
 * The time for an estimate. When it is up the core gives a rough one, and only if it has none yet
 * is the next tried. A client waits for the quick one, and the close one is part of the job.
 */
const ESTIMATE_SECONDS = { quick: [0.3, 2, 8], close: [60, 600] };

/** A count that is past a limit on jobs. */
export class PastJobLimit extends Error {
  readonly maximum: number;

  constructor(
    readonly limit: "JOB_HOURS" | "JOB_MEMORY_MB",
    settings: Settings,
  ) {
    const unit = limit === "JOB_HOURS" ? "hours" : "MB of memory";
    super(`the count needs more than the ${figure(settings[limit])} ${unit} that a job may take`);
    this.maximum = settings[limit];
  }
}

/** A spent budget in the words of the settings, and any other error as it is. */
export function inJobTerms(error: unknown, settings: Settings): unknown {
  if (!(error instanceof TourError) || error.code !== "BUDGET_SPENT") return error;
  return new PastJobLimit(error.spent === "seconds" ? "JOB_HOURS" : "JOB_MEMORY_MB", settings);
}

/** The estimate of all the shards on one thread, or nothing if there was no time to make one. */
async function estimate(
  { puzzle, upTo }: CountName,
  shards: number,
  tries: number[],
  settings: Settings,
  signal: AbortSignal,
): Promise<Estimate | undefined> {
  for (const seconds of tries) {
    const budget = { seconds, bytes: settings.JOB_MEMORY_MB * MB };
    try {
      return await estimateCount(parsePuzzle(puzzle), { upTo, shards, threads: 1, budget, signal });
    } catch (error) {
      const isLate = error instanceof TourError && error.spent === "seconds";
      if (!isLate) throw inJobTerms(error, settings);
    }
  }
  return undefined;
}

/** The seconds of the count in one piece. It throws if no job may do it. */
export async function requireWithinJobLimits(
  name: CountName,
  settings: Settings,
  signal: AbortSignal,
  tries = ESTIMATE_SECONDS.quick,
): Promise<number> {
  const whole = await estimate(name, 1, tries, settings, signal);
  if (whole && whole.seconds <= settings.JOB_HOURS * 3600) return whole.seconds;
  throw new PastJobLimit("JOB_HOURS", settings);
}

/**
 * Shards repeat some of each other's work, and on a long board nearly all of it. So n shards are
 * taken only if n machines would be √n times as fast as one, and otherwise a quarter as many.
 */
export async function planOf(
  name: CountName,
  settings: Settings,
  signal: AbortSignal,
): Promise<JobPlan> {
  const { close } = ESTIMATE_SECONDS;
  const whole = await requireWithinJobLimits(name, settings, signal, close);
  const wanted = Math.min(Math.ceil(whole / settings.SHARD_SECONDS), LIMITS.shards);
  for (let shards = wanted; shards > 1; shards = Math.ceil(shards / 4)) {
    const divided = await estimate(name, shards, close, settings, signal);
    // The core cannot divide a count that it makes by search.
    if (divided?.shards === 1) break;
    if (
      divided &&
      divided.seconds <= Math.min(whole * Math.sqrt(shards), settings.JOB_HOURS * 3600)
    ) {
      return { shards, seconds: divided.seconds / shards };
    }
  }
  return { shards: 1, seconds: whole };
}

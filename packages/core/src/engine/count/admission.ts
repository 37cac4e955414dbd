/** Judges from estimates whether a count is worth starting, and says what would do if it is not. */
import { TourError } from "../error.js";
import type { Remedy } from "../remedy.js";
import { duration, formatBytes } from "../wording.js";
import type { Cost, CountContext } from "./context.js";
import type { SweepCost } from "./cost.js";

/** Thirty years. */
export const HOPELESS_SECONDS = 1e9;
/** Work past this is begun only if the caller has shown that it is meant. */
export const LONG_SECONDS = 3600;
/** An estimate may be this many times too high. A rough one, of a count that fits, far more. */
const MARGIN = 3;
const ROUGH_MARGIN = 20;
/** What is said to suffice is this many times the estimate. */
const SUFFICES = 1.25;

/** The longest estimate with which a count that has to be split is begun. */
export function secondsAllowed({ progress, mayBeLong }: CountContext): number {
  const { budget, seconds } = progress.meter;
  return Math.min(MARGIN * (budget.seconds - seconds), mayBeLong ? HOPELESS_SECONDS : LONG_SECONDS);
}

/** Refuses what even a rough cost rules out. */
export function requireRoughlyWithinBudget(cost: SweepCost, context: CountContext): void {
  const seconds = cost.seconds * context.repeats;
  if (cost.bytes > 2 * context.kernel.arena.bytes && seconds > secondsAllowed(context)) {
    throw tooLarge(cost.enoughBytes, context, seconds);
  }
  if (seconds > ROUGH_MARGIN * context.progress.meter.budget.seconds)
    throw tooSlow(seconds, context);
}

/** Refuses a count by its close cost, or else announces it. */
export function requireWithinBudget(cost: Cost, enoughBytes: number, context: CountContext): void {
  const seconds = cost.seconds * context.repeats;
  if (cost.shards > 1 && seconds > secondsAllowed(context))
    throw tooLarge(enoughBytes, context, seconds);
  if (seconds > MARGIN * context.progress.meter.budget.seconds) throw tooSlow(seconds, context);
  context.onEstimate?.({ ...cost, seconds });
}

function tooSlow(seconds: number, { progress }: CountContext): TourError {
  const { code, summary, spent, remedies } = progress.meter.spent("seconds");
  return new TourError(code, `${summary}, by estimate ${duration(seconds)}`, spent, remedies);
}

/** `seconds` is what it would take in shards, if they fit. */
export function tooLarge(
  enoughBytes: number,
  context: CountContext,
  seconds = Infinity,
): TourError {
  const { bytes } = context.progress.meter.budget;
  const { arena } = context.kernel;
  const enough = SUFFICES * Math.max(enoughBytes, arena.peakBytes, SUFFICES * arena.bytes);
  const value = Math.ceil(enough + context.otherBytes);
  const remedies: Remedy[] = [{ action: "raise", name: "budget.bytes", value }];
  let summary = `the work needs more than ${formatBytes(bytes)} of memory`;
  if (seconds < HOPELESS_SECONDS) {
    summary += `, or else ${duration(seconds)} or more in shards`;
    const names = context.mayBeLong ? ["budget.seconds"] : ["budget.seconds", "journal", "shard"];
    for (const name of names) remedies.push({ action: context.mayBeLong ? "raise" : "set", name });
  }
  return new TourError("BUDGET_SPENT", summary, "bytes", remedies);
}

/** Judges from estimates whether a count is worth starting, and says what would do if it is not. */

import { TourError } from "../../engine/error.js";
import type { Remedy } from "../../engine/remedy.js";
import type { Order } from "../../engine/sweep/index.js";
import { duration, formatBytes } from "../../engine/wording.js";
import type { Board } from "../board.js";
import type { CheckedPuzzle } from "../puzzle.js";
import type { CountContext } from "./context.js";
import type { Cost } from "./cost.js";

const HOPELESS_STEPS = 1e13;
const HOPELESS_STATES = 1e11;
/** Thirty years. */
export const HOPELESS_SECONDS = 1e9;

/** Work past this is begun only if the caller has shown that it is meant. */
const LONG_SECONDS = 3600;
/** An estimate may be this many times too high. A rough one, of a count that fits, far more. */
const MARGIN = 3;
const ROUGH_MARGIN = 20;
/** What is said to suffice is this many times the estimate. */
const SUFFICES = 1.5;

export function canSweep({ totalStates, peakStates }: Order): boolean {
  return totalStates < HOPELESS_STEPS && peakStates < HOPELESS_STATES;
}

export function canSearch(placements: number): boolean {
  return placements < HOPELESS_STEPS;
}

/** The longest estimate with which a count that has to be split is begun. */
export function secondsAllowed({ progress, mayBeLong }: CountContext): number {
  const { budget, seconds } = progress.meter;
  return Math.min(MARGIN * (budget.seconds - seconds), mayBeLong ? HOPELESS_SECONDS : LONG_SECONDS);
}

/** Refuses what even a rough cost rules out. */
export function admitRoughly(cost: Cost, context: CountContext): void {
  const { meter } = context.progress;
  const seconds = cost.seconds * context.repeats;
  if (cost.bytes > 2 * context.kernel.arena.bytes && seconds > secondsAllowed(context)) {
    throw tooLarge(cost.bytes, context, seconds);
  }
  if (seconds > ROUGH_MARGIN * meter.budget.seconds) throw tooSlow(seconds, context);
}

/** Refuses a count by its close cost, or else announces it. `wholeBytes` is what needs no shards. */
export function admit(cost: Cost, wholeBytes: number, context: CountContext): void {
  const seconds = cost.seconds * context.repeats;
  if (cost.shards > 1 && seconds > secondsAllowed(context)) {
    throw tooLarge(wholeBytes, context, seconds);
  }
  if (seconds > MARGIN * context.progress.meter.budget.seconds) throw tooSlow(seconds, context);
  context.onEstimate?.({ ...cost, seconds });
}

export function admitSearch(seconds: number, context: CountContext): void {
  admitRoughly({ seconds, bytes: 0, shards: 1 }, context);
}

/**
 * The context of the first and largest count on the way to a tour's number, with this many squares
 * left. It answers for them all: one or two at each step, of a board that shrinks as they go.
 */
export function forNumbering(
  { rows, cols }: Board,
  squares: number,
  context: CountContext,
): CountContext {
  const side = Math.min(rows, cols);
  const onEstimate = (cost: Cost): void => {
    if (cost.seconds > LONG_SECONDS && !context.mayBeLong) {
      const message = `numbering takes a count at each step, about ${duration(cost.seconds)} in all, while finding with a seed gives varied tours at once`;
      throw new TourError("BUDGET_SPENT", message, "seconds", [
        { action: "set", name: "budget.seconds" },
        { action: "use", name: "findTour" },
      ]);
    }
    context.onEstimate?.(cost);
  };
  return { ...context, repeats: side + Math.max(0, squares - side * side) / 4, onEstimate };
}

function tooSlow(seconds: number, { progress }: CountContext): TourError {
  const { code, summary, spent, remedies } = progress.meter.spent("seconds");
  return new TourError(code, `${summary}, by estimate ${duration(seconds)}`, spent, remedies);
}

/** `seconds` is what it would take in shards, if they fit. */
export function tooLarge(wholeBytes: number, context: CountContext, seconds = Infinity): TourError {
  const given = formatBytes(context.progress.meter.budget.bytes);
  const enough = Math.ceil(SUFFICES * wholeBytes + context.otherBytes);
  const remedies: Remedy[] = [{ action: "raise", name: "budget.bytes", value: enough }];
  let summary = `the work needs more than ${given} of memory`;
  if (seconds < HOPELESS_SECONDS) {
    summary += `, or else ${duration(seconds)} or more in shards`;
    const names = context.mayBeLong ? ["budget.seconds"] : ["budget.seconds", "journal", "shard"];
    for (const name of names) remedies.push({ action: context.mayBeLong ? "raise" : "set", name });
  }
  return new TourError("BUDGET_SPENT", summary, "bytes", remedies);
}

/** `cause` says why neither method can do it. */
export function outOfReach(
  { board }: Pick<CheckedPuzzle, "board">,
  cause: "width" | "clue" | "shapes",
): TourError {
  const [why, instead] = {
    width: [
      "by estimate, a sweep across it would hold too many states for any machine",
      "knight boards with a side of at most 8, the wazir to about 16x16",
    ],
    clue: [
      "a clue in mid-tour or a rule leaves only search, which would take days at the least",
      "those on boards to about 6x7; a start, an end or a prefix on far larger ones",
    ],
    shapes: [
      "its tours may have a second symmetry, so their shapes are told apart one by one, and there are too many",
      "the same count up to reversal",
    ],
  }[cause];
  return new TourError(
    "PAST_LIMIT",
    `counting this ${board} puzzle is out of reach: ${why}. In reach: ${instead}`,
  );
}

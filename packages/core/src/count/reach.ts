/** Judges from estimates whether a count is worth starting. Estimates are rough, so margins are wide. */
import { formatBytes, type Meter } from "../budget.js";
import { TourError } from "../error.js";
import type { Problem } from "../puzzle.js";
import type { Order } from "../sweep/index.js";

/** A fast core gets through about this many states, or placements, in a second. */
const STEPS_PER_SECOND = 5e7;
/** Two layers are held at once. */
const BYTES_PER_PEAK_STATE = 16;
/** How far over the budget an estimate must be before the count is not even tried. */
const TIME_MARGIN = 10;
const MEMORY_MARGIN = 3;

const HOPELESS_STEPS = 1e13;
const HOPELESS_BYTES = 1e12;

export function canSweep(order: Order): boolean {
  return (
    order.totalStates < HOPELESS_STEPS && order.peakStates * BYTES_PER_PEAK_STATE < HOPELESS_BYTES
  );
}

export function requireBudget(meter: Meter, steps: number, peakStates = 0): void {
  const { bytes, seconds } = meter.budget;
  const needed = peakStates * BYTES_PER_PEAK_STATE;
  if (needed > MEMORY_MARGIN * bytes) {
    throw meter.spent("bytes", `ask for less, as the estimate is ${formatBytes(needed)}`);
  }
  if (steps / STEPS_PER_SECOND > TIME_MARGIN * seconds) throw meter.spent("seconds");
}

export function canSearch(placements: number): boolean {
  return placements < HOPELESS_STEPS;
}

/** `cause` says why neither method can do it. */
export function outOfReach({ board }: Pick<Problem, "board">, cause: "width" | "clue"): TourError {
  const [why, instead] = {
    width: [
      "by estimate, a sweep across it would hold too many states for any machine",
      "knight boards with a side of at most 7, closed 8x8, the wazir to about 16x16",
    ],
    clue: [
      "a clue in mid-tour leaves only search, which would take days at the least",
      "such clues on boards to about 6x7; a start, an end or a prefix on far larger ones",
    ],
  }[cause];
  return new TourError(
    "PAST_LIMIT",
    `counting this ${board} puzzle is out of reach: ${why}. In reach: ${instead}`,
  );
}

/** A **plan** is all that a sweep knows before it meets a state: its steps and its live patterns. */
import type { Meter } from "../budget.js";
import { TourError } from "../error.js";
import type { Lease } from "./arena.js";
import { livePatterns, type Schedule } from "./live-patterns.js";
import type { Network } from "./network.js";
import { MAX_ENDS } from "./pairing.js";
import { countBits } from "./pattern.js";
import { finalTwosOf, stepsOf } from "./schedule.js";

export interface Plan extends Schedule {
  /** The vertex that each step sweeps. */
  readonly vertices: Int32Array;
  /** A list for each layer: the one before each step, and the one after the last. */
  readonly patterns: readonly Int32Array[];
  /** No pattern has more loose ends. */
  readonly ends: number;
}

/**
 * The plan for counting a network's cycles, with its vertices in this order. It lasts as long as
 * the lease. For each of the rising `endings` it counts the cycles through just so many vertices.
 */
export function makePlan(
  network: Network,
  vertices: Int32Array,
  lease: Lease,
  meter: Meter,
  endings: readonly number[] = [vertices.length],
): Plan {
  const schedule = {
    steps: stepsOf(network, vertices, endings[0], meter),
    endings: new Set(endings),
    finalTwos: finalTwosOf(network),
  };
  const patterns = livePatterns(schedule, lease, meter);
  const ends = mostEnds(patterns, meter);
  if (ends > MAX_ENDS) {
    throw new TourError(
      "PAST_LIMIT",
      `a line across this board can cut a tour more than ${MAX_ENDS} times, too often to count: use a narrower board`,
    );
  }
  return { ...schedule, vertices, patterns, ends };
}

export function mostEnds(patterns: readonly Int32Array[], meter: Meter): number {
  let ends = 0;
  for (const list of new Set(patterns)) {
    meter.tick();
    for (let at = 0; at < list.length; at += 2) ends = Math.max(ends, countBits(list[at]));
  }
  return ends;
}

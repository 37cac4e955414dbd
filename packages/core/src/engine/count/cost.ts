/**
 * What a sweep costs in time and memory: roughly from its order, at once; or closely from the
 * forecast of its layers. The times are those of one idle core of an AMD EPYC. A close cost is
 * scaled by the **pace** of the machine in hand, which is measured while the plan is made.
 */
import { type CandidateOrder, Guesser, PATTERNS } from "../order/index.js";
import type { CycleProblem } from "../reduction.js";
import {
  isJoined,
  type Kernel,
  type LayerForecast,
  type Partition,
  type Plan,
  pairingsOf,
} from "../sweep/index.js";
import type { Cost } from "./context.js";

const SECONDS_PER_STATE = 17e-9;
const SECONDS_PER_EXTRA_LIMB = 14e-9;
const SECONDS_PER_PATTERN = 300e-9;
/** For each state and each limb of the middle. */
const SECONDS_PER_JOINED_WORD = 100e-9;
/** For growing or pruning a pattern, which one thread does. */
const SECONDS_PER_PLANNED_PATTERN = 80e-9;
const SECONDS_PER_PLACEMENT = 20e-9;
/** By order, for a state with its share of the patterns. */
const SECONDS_PER_GUESSED_STATE = 35e-9;
/** A plan that takes less than this says little of the pace. */
const SETTLING_SECONDS = 0.5;

/** A layer is written over the last. At the worst moment they take this many times its forecast. */
const OVERLAP = 1.6;
/** The largest pattern of the middle has at most this share of its states, and takes this for each. */
const LARGEST_PATTERN_SHARE = 1 / 50;
const JOINED_STATE_BYTES = 50;
/** Two directories. */
const DIRECTORY_BYTES = 32;
/** By order: what a plan keeps for each pattern that is guessed, and what it takes while it is made. */
const PLAN_BYTES = 10;
const PLANNING_BYTES = 40;
/** What the smallest sweep takes, for its tables and its first pages. */
const LEAST_BYTES = 5e5;
/** By order: counts gain a limb in this many steps. */
const STEPS_PER_LIMB = 100;

/** A layer shrinks by about this root of the number of parts that it is cut into. */
const CUT_POWER = 1.6;
const MAX_PARTS = 64;
/** A cut narrows the layers within this many times the separator's length. */
const CUT_REACH = 2.2;

/** A cost in one piece. */
export interface SweepCost extends Cost {
  /** The part of its memory that the layers take. */
  readonly layerBytes: number;
  /** The least memory in which it takes not much longer. */
  readonly enoughBytes: number;
}

export function searchSeconds(placements: number): number {
  return placements * SECONDS_PER_PLACEMENT;
}

/** Within a factor of five on rectangles, and often too high on boards with holes. */
export function roughCost(
  problem: CycleProblem,
  candidate: CandidateOrder,
  kernel: Kernel,
): SweepCost {
  const { partition, guess } = candidate;
  const { length } = partition.halves[0].vertices;
  const extraLimbs = Math.max(0, length / STEPS_PER_LIMB - 0.5);
  const patterns = new Guesser(problem, PATTERNS).partition(partition);
  // On a long board the lists of patterns repeat, and are kept once.
  const kept = Math.min(patterns.total, STEPS_PER_LIMB * patterns.peak);
  const layerBytes = guess.peak * 4 * (2 + extraLimbs) * OVERLAP;
  const bytes = PLAN_BYTES * kept + layerBytes;
  const excess = Math.max(1, bytes / Math.max(kernel.arena.bytes, 1));
  const perState = SECONDS_PER_GUESSED_STATE + (SECONDS_PER_EXTRA_LIMB * extraLimbs) / 2;
  return {
    seconds: (guess.total * perState * Math.sqrt(excess)) / kernel.executor.speedup,
    bytes,
    layerBytes,
    enoughBytes: LEAST_BYTES + PLANNING_BYTES * kept + layerBytes * shardedShare(partition),
    shards: Math.ceil(excess ** CUT_POWER),
  };
}

export function planningSeconds({ work }: Plan): number {
  return work * SECONDS_PER_PLANNED_PATTERN;
}

/** How many times as long as on our machine work takes, if making a plan took so many seconds. */
export function paceOf(plan: Plan, seconds: number): number {
  return (seconds + SETTLING_SECONDS) / (planningSeconds(plan) + SETTLING_SECONDS);
}

/** For each step of each half, on one thread. The last of all has the whole of the join. */
export function stepSeconds(plan: Plan, halves: readonly LayerForecast[][]): number[] {
  const seconds = halves.flat().map(({ patterns, states, words }) => {
    const limbSeconds = (words - 2 * states) * SECONDS_PER_EXTRA_LIMB;
    return patterns * SECONDS_PER_PATTERN + states * SECONDS_PER_STATE + limbSeconds;
  });
  for (const layers of plan.middle ? halves : []) {
    const { states, words } = layers[layers.length - 1];
    seconds[seconds.length - 1] += (words - states) * SECONDS_PER_JOINED_WORD;
  }
  return seconds;
}

/**
 * The cost of sweeping a plan in one piece, with the memory that is held already. `shards` is the
 * number of parts to cut it into first: 1 if it fits, and `Infinity` if no cut can help.
 */
export function sweepCost(
  plan: Plan,
  halves: readonly LayerForecast[][],
  kernel: Kernel,
): SweepCost {
  const { arena, scratch, executor } = kernel;
  const joined = plan.middle ? halves[0][halves[0].length - 1].states : 0;
  const largestPattern = Math.min(pairingsOf(plan.ends), joined * LARGEST_PATTERN_SHARE);
  const held = arena.usedBytes + scratch.bytesFor(plan.ends) + largestPattern * JOINED_STATE_BYTES;
  let [peak, kept] = [0, 0];
  for (const layers of halves) {
    const stored = plan.middle ? layers.slice(0, -1) : layers;
    for (const { words, patterns } of stored) {
      peak = Math.max(peak, kept + 4 * words * OVERLAP + patterns * DIRECTORY_BYTES);
    }
    kept = 4 * (stored.at(-1)?.words ?? 0);
  }
  const seconds = stepSeconds(plan, halves).reduce((sum, own) => sum + own) / executor.speedup;
  const excess = peak / (arena.bytes - held);
  const parts = excess <= 1 ? 1 : Math.min(Math.ceil(excess ** CUT_POWER), MAX_PARTS);
  const enoughBytes = held + peak * shardedShare(plan.partition);
  return {
    seconds,
    bytes: held + peak,
    layerBytes: peak,
    enoughBytes,
    shards: held < arena.bytes ? parts : Infinity,
  };
}

/** Whether a cut narrows all the large layers. Those of a long board are too far from it. */
export function isWithinCutReach(partition: Partition): boolean {
  const { halves, separator } = partition;
  return isJoined(partition) && halves[0].vertices.length < CUT_REACH * separator.length;
}

/** The share of its largest layer in which a sweep is made in a few shards. */
function shardedShare(partition: Partition): number {
  return isWithinCutReach(partition) ? 0.4 : 1;
}

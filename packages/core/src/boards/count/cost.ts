/**
 * What a sweep costs in time and memory: roughly from its order, at once; or closely from the
 * forecast of its layers. The times are some 1.7 times those of one idle core of an AMD EPYC, so
 * that a slower or busier machine does not overrun them by much.
 */
import type { Kernel, LayerForecast, Order, Plan } from "../../engine/sweep/index.js";

export interface Cost {
  readonly seconds: number;
  readonly bytes: number;
  /** How many sweeps it takes, to keep within the memory. */
  readonly shards: number;
}

const SECONDS_PER_STATE = 55e-9;
const SECONDS_PER_EXTRA_LIMB = 25e-9;
const SECONDS_PER_PATTERN = 550e-9;
/** For finding or pruning a pattern, and forecasting its states, which one thread does. */
const SECONDS_PER_PLANNED_PATTERN = 450e-9;
const SECONDS_PER_PLACEMENT = 20e-9;

/** A layer is written over the last. At the worst moment they take this many times its forecast. */
const OVERLAP = 1.6;
/** Two directories. */
const BYTES_PER_PATTERN = 32;

/** By order: counts gain a limb in this many steps, and a state of the peak takes this for a word. */
const STEPS_PER_LIMB = 100;
const BYTES_PER_PEAK_WORD = 16;

/** A layer shrinks by about this root of the number of parts that it is cut into. */
const CUT_POWER = 1.6;
const MAX_PARTS = 8;

export function searchSeconds(placements: number): number {
  return placements * SECONDS_PER_PLACEMENT;
}

/** Within a factor of five on rectangles, and often too high on boards with holes. */
export function roughCost(order: Order, { arena, executor }: Kernel): Cost {
  const extraLimbs = Math.max(0, order.vertices.length / STEPS_PER_LIMB - 0.5);
  const bytes = order.peakStates * BYTES_PER_PEAK_WORD * (2 + extraLimbs);
  const excess = Math.max(1, bytes / Math.max(arena.bytes, 1));
  const perState = SECONDS_PER_STATE + (SECONDS_PER_EXTRA_LIMB * extraLimbs) / 2;
  const seconds = (order.totalStates * perState * Math.sqrt(excess)) / executor.speedup;
  return { seconds, bytes, shards: Math.ceil(excess ** CUT_POWER) };
}

export function layerSeconds({ patterns, states, words }: LayerForecast): number {
  const extraLimbs = words - 2 * states;
  return (
    patterns * SECONDS_PER_PATTERN +
    states * SECONDS_PER_STATE +
    extraLimbs * SECONDS_PER_EXTRA_LIMB
  );
}

export function planningSeconds({ patterns }: Plan): number {
  const words = [...new Set(patterns)].reduce((sum, list) => sum + list.length, 0);
  return (words / 2) * SECONDS_PER_PLANNED_PATTERN;
}

/**
 * The cost of sweeping a plan in one piece, with the memory that is held already. `shards` is the
 * number of parts to cut it into first: 1 if it fits, and `Infinity` if no cut can help.
 */
export function sweepCost(plan: Plan, layers: readonly LayerForecast[], kernel: Kernel): Cost {
  const { arena, scratch, executor } = kernel;
  const held = arena.usedBytes + scratch.bytesFor(plan.ends);
  const peak = layers.reduce(
    (most, { words, patterns }) =>
      Math.max(most, 4 * words * OVERLAP + patterns * BYTES_PER_PATTERN),
    0,
  );
  const seconds = layers.reduce((sum, layer) => sum + layerSeconds(layer), 0) / executor.speedup;
  const excess = peak / (arena.bytes - held);
  const parts = excess <= 1 ? 1 : Math.min(Math.ceil(excess ** CUT_POWER), MAX_PARTS);
  return { seconds, bytes: held + peak, shards: held < arena.bytes ? parts : Infinity };
}

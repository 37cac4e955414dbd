/**
 * Forecasts the states of a plan from its patterns alone, at a few per cent of the sweep's cost.
 *
 * Idea: count the **ways** to reach each pattern, ignoring pairings. A pattern that is reached in
 * few ways has about as many states, and one that is reached in very many has all its pairings.
 * `statesOf` is a curve between the two, fitted to knight boards of 5 to 8 rows, on each of which
 * it gives the total to within a quarter. The ways for each state give the length of its count.
 */
import type { Meter } from "../budget.js";
import { type Arena, doublesOf, withLease } from "./arena.js";
import { LIMB_BITS } from "./layer.js";
import { TICK_MASK } from "./live-patterns.js";
import { MAX_ENDS, pairingsOf } from "./pairing.js";
import { countBits } from "./pattern.js";
import type { HalfPlan } from "./plan.js";
import { Predecessors } from "./predecessors.js";
import type { SweepStep } from "./step.js";

export interface LayerForecast {
  readonly patterns: number;
  readonly states: number;
  /** What its states take when stored. */
  readonly words: number;
}

/** Ways are scaled down by this whenever they pass it. Every pattern is full long before. */
const SCALE = 2 ** 400;
const SCALE_BITS = 400;
/** Of a list with more patterns than this, one in so many stands for the rest. */
const SAMPLED_FROM = 10_000;
const SAMPLE_EVERY = 7;

const ONE_OVER_ROOT_OF_PAIRINGS = Float64Array.from(
  { length: MAX_ENDS + 1 },
  (_, ends) => 1 / Math.sqrt(pairingsOf(ends)),
);

/** 1/√states = 1/√pairings + 1/√(3.2 ways^¾) */
function statesOf(ones: number, ways: number): number {
  const root = Math.sqrt(ways);
  const sum =
    ONE_OVER_ROOT_OF_PAIRINGS[countBits(ones)] + 1 / Math.sqrt(3.2 * root * Math.sqrt(root));
  return 1 / (sum * sum);
}

/** A forecast for the layer after each step. */
export function forecast(
  { steps, patterns }: HalfPlan,
  arena: Arena,
  meter: Meter,
): LayerForecast[] {
  return withLease(arena, (lease) => {
    const longest = patterns.reduce((most, list) => Math.max(most, list.length), 2);
    let [ways, spare] = [doublesOf(lease.take(longest)), doublesOf(lease.take(longest))];
    let scaledBits = 0;
    ways[0] = 1;
    return steps.map((step, i) => {
      meter.tick();
      const most = addWays(patterns[i], ways, step, patterns[i + 1], spare, meter);
      [ways, spare] = [spare, ways];
      if (most >= SCALE * SCALE) {
        for (let pattern = 0; pattern < ways.length; pattern++) ways[pattern] /= SCALE;
        scaledBits += SCALE_BITS;
      }
      return forecastOf(patterns[i + 1], ways, scaledBits);
    });
  });
}

/** `ways` are divided by 2^`scaledBits`. */
function forecastOf(list: Int32Array, ways: Float64Array, scaledBits: number): LayerForecast {
  let [states, words] = [0, 0];
  const every = list.length > 2 * SAMPLED_FROM ? SAMPLE_EVERY : 1;
  for (let at = 0; at < list.length; at += 2 * every) {
    if (ways[at >> 1] === 0) continue;
    const own = statesOf(list[at], ways[at >> 1]);
    const bits = Math.log2(ways[at >> 1] / own) + 1;
    states += own;
    words += own * (1 + Math.ceil(Math.max(1, bits + scaledBits) / LIMB_BITS));
  }
  return { patterns: list.length / 2, states: states * every, words: words * every };
}

/** Fills in the ways to each of the targets, and returns the most. */
function addWays(
  sources: Int32Array,
  sourceWays: Float64Array,
  step: SweepStep,
  targets: Int32Array,
  targetWays: Float64Array,
  meter: Meter,
): number {
  const predecessors = new Predecessors(step, sources);
  let most = 0;
  for (let at = 0; at < targets.length; at += 2) {
    if ((at & TICK_MASK) === TICK_MASK - 1) meter.tick();
    let ways = 0;
    const found = predecessors.find(targets[at], targets[at + 1]);
    for (let i = 0; i < found; i++) ways += sourceWays[predecessors.patterns[i]];
    targetWays[at >> 1] = ways;
    if (ways > most) most = ways;
  }
  return most;
}

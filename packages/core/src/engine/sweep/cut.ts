/**
 * Divides a plan into narrower ones, whose counts add up to its own.
 *
 * Idea: every cycle passes through exactly one pattern of a layer. A **cut** names a layer and some
 * of its frontier vertices, and a pattern's **code** is their edges, read as a number in base 3. Keep
 * the patterns whose code is in a range, prune the layers before them, and what is left counts the
 * cycles of that range. Layers near the cut shrink most, and far ones not at all.
 *
 * A join is cut at its middle, where the largest layers are. A pattern there takes the least code
 * among its images, so that it and its partner fall in the same part.
 *
 * Example: the vertices e4 and e5 with one and two edges have the code 1 × 3 + 2 = 5.
 */
import type { Meter } from "../budget.js";
import type { Lease } from "./arena.js";
import { TICK_MASK } from "./live-patterns.js";
import { imageOnes, imageTwos, weightOf } from "./middle.js";
import { pairingsOf } from "./pairing.js";
import { sharedVertices } from "./partition.js";
import { bitMapOf, countBits, mapBits, patternNumber } from "./pattern.js";
import { narrowPlan, type Plan } from "./plan.js";
import { scheduleOf } from "./schedule.js";

export interface Cut {
  readonly layer: number;
  /** The highest digit first. One that is not on the frontier has no edge. */
  readonly vertices: readonly number[];
}

/** A cut, and one more bound than it has parts: part i has the codes from bound i, up to the next. */
export interface Division {
  readonly cut: Cut;
  readonly bounds: number[];
}

/** A pattern costs as much as this many states. */
const PATTERN_WEIGHT = 8;

/** Divides the middle of a join into parts of about equal cost, alike on every machine. */
export function divide(plan: Plan, parts: number, meter: Meter): Division {
  const { problem, partition, middle } = plan;
  const [{ steps, patterns }] = plan.halves;
  const unsure = sharedVertices(problem, partition.shared);
  const vertices = partition.separator.filter((vertex) => !unsure.includes(vertex));
  const cut = { layer: steps.length, vertices };
  const list = patterns[steps.length];
  const costAt = (at: number): number => {
    if ((at & TICK_MASK) === TICK_MASK - 1) meter.tick();
    if (middle && weightOf(middle, list[at], list[at + 1]) === 0) return 0;
    // Of many possible pairings, a smaller share occurs. Square roots round alike everywhere.
    const root = Math.sqrt(pairingsOf(countBits(list[at])));
    return PATTERN_WEIGHT + root * Math.sqrt(root);
  };
  let total = 0;
  for (let at = 0; at < list.length; at += 2) total += costAt(at);

  // The cut's vertices are the first digits, so the patterns that are joined are in order of code.
  const codeOf = coder(plan, cut, meter);
  const bounds = [0];
  for (let at = 0, below = 0; at < list.length && bounds.length < parts; at += 2) {
    const cost = costAt(at);
    while (cost > 0 && bounds.length < parts && below + cost / 2 > (total * bounds.length) / parts)
      bounds.push(codeOf(list[at], list[at + 1]));
    below += cost;
  }
  while (bounds.length <= parts) bounds.push(3 ** vertices.length);
  return { cut, bounds };
}

/** The plan for the cycles whose code is at least `from`, and less than `to`. */
export function narrow(
  plan: Plan,
  cut: Cut,
  { from, to }: { from: number; to: number },
  lease: Lease,
  meter: Meter,
): Plan {
  const codeOf = coder(plan, cut, meter);
  const isInRange = (ones: number, twos: number): boolean => {
    const code = codeOf(ones, twos);
    return code >= from && code < to;
  };
  return narrowPlan(plan, cut.layer, isInRange, lease, meter);
}

function coder(
  { problem, partition, middle }: Plan,
  { layer, vertices }: Cut,
  meter: Meter,
): (ones: number, twos: number) => number {
  const { frontier } = scheduleOf(problem, partition, partition.halves[0], meter, { count: layer });
  const digits = bitMapOf((bit) => {
    const digit = vertices.indexOf(frontier[frontier.length - Math.log2(bit)]);
    return digit < 0 ? 0 : 1 << (vertices.length - 1 - digit);
  });
  const codeOf = (ones: number, twos: number): number =>
    patternNumber(mapBits(digits, ones), mapBits(digits, twos));
  return (ones, twos) => {
    let least = codeOf(ones, twos);
    for (let i = 0; middle && i < middle.symmetries.length; i++) {
      least = Math.min(least, codeOf(imageOnes(middle, i, ones), imageTwos(middle, i, ones, twos)));
    }
    return least;
  };
}

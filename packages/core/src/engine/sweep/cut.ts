/**
 * Divides a plan into narrower ones, whose counts add up to its own.
 *
 * Idea: every cycle passes through exactly one pattern of a layer. A **cut** names a layer and some
 * of its frontier squares, and a pattern's **code** is their edges, read as a number in base 3. Keep
 * the patterns whose code is in a range, prune the other layers from there, and what is left counts
 * the cycles of that range. Layers near the cut shrink most, and far ones not at all.
 *
 * Example: the squares e4 and e5 with one and two edges have the code 1 × 3 + 2 = 5.
 */
import type { Meter } from "../budget.js";
import { type Arena, doublesOf, type Lease, withLease } from "./arena.js";
import { eachLayer, type LayerForecast, statesOf } from "./forecast.js";
import { filtered, pruneOutwards } from "./live-patterns.js";
import { APEX } from "./network.js";
import { APEX_BIT, bitAhead, WINDOW } from "./pattern.js";
import { PatternLists } from "./pattern-lists.js";
import { mostEnds, type Plan } from "./plan.js";

export interface Cut {
  readonly layer: number;
  /** The highest digit first. The apex may be among them. */
  readonly vertices: readonly number[];
}

/** A cut, and one more bound than it has parts: part i has the codes from bound i, up to the next. */
export interface Division {
  readonly cut: Cut;
  readonly bounds: number[];
}

const MAX_DIGITS = 13;
/** Codes outnumber parts by about this much, so that parts can be made equal. */
const CODES_PER_PART = 200;
/** A pattern costs as much as this many states. */
const PATTERN_WEIGHT = 8;
/** A square divides poorly if this share of the patterns agree on it. */
const NEARLY_ALL = 0.9;

/** The middle of the run of largest layers. */
export function layerToCut(layers: readonly LayerForecast[]): number {
  const largest = layers.reduce((most, { states }) => Math.max(most, states), 0);
  const large = [...layers.keys()].filter((layer) => layers[layer].states >= 0.7 * largest);
  return large[large.length >> 1];
}

/** Divides a layer into parts of about equal cost: by the vertices given, or by the best ones. */
export function divide(
  plan: Plan,
  { layer, vertices }: { layer: number; vertices?: readonly number[] },
  parts: number,
  arena: Arena,
  meter: Meter,
): Division {
  const cut = { layer, vertices: vertices ?? dividingVertices(plan, layer, parts) };
  const codeOf = coder(plan, cut);
  return withLease(arena, (lease) => {
    const costs = doublesOf(lease.take(2 * 3 ** cut.vertices.length)).fill(0);
    eachLayer(plan, layer, arena, meter, (list, ways, _, visited) => {
      for (let at = 0; visited === layer && at < list.length; at += 2) {
        costs[codeOf(list[at], list[at + 1])] += PATTERN_WEIGHT + statesOf(list[at], ways[at >> 1]);
      }
    });
    const total = costs.reduce((sum, cost) => sum + cost);
    const bounds = [0];
    for (let code = 0, below = 0; bounds.length < parts; ) {
      const wanted = (total * bounds.length) / parts;
      if (code < costs.length && below + costs[code] / 2 <= wanted) below += costs[code++];
      else bounds.push(code);
    }
    return { cut, bounds: [...bounds, costs.length] };
  });
}

/** The plan for the cycles whose code is at least `from`, and less than `to`. */
export function narrow(
  plan: Plan,
  cut: Cut,
  { from, to }: { from: number; to: number },
  lease: Lease,
  meter: Meter,
): Plan {
  const codeOf = coder(plan, cut);
  const isInRange = (ones: number, twos: number): boolean => {
    const code = codeOf(ones, twos);
    return code >= from && code < to;
  };
  const lists = new PatternLists(plan.patterns, lease);
  lists.set(cut.layer, [], () => filtered(plan.patterns[cut.layer], lease, meter, isInRange));
  // A cycle of a series that is whole before the cut has no edge there.
  const isKept = (ending: number): boolean => ending >= cut.layer || isInRange(0, plan.finalTwos);
  const schedule = { ...plan, endings: new Set([...plan.endings].filter(isKept)) };
  pruneOutwards(schedule, lists, cut.layer - 1, cut.layer + 1, meter);
  return { ...schedule, patterns: lists.layers, ends: mostEnds(lists.layers, meter) };
}

/** The bit of a vertex in the patterns of a layer, or 0 if it has none. */
export function bitOf({ vertices }: Pick<Plan, "vertices">, layer: number, vertex: number): number {
  if (vertex === APEX) return APEX_BIT;
  const ahead = vertices.subarray(layer, layer + WINDOW).indexOf(vertex);
  return ahead < 0 ? 0 : bitAhead(ahead);
}

function coder(plan: Plan, { layer, vertices }: Cut): (ones: number, twos: number) => number {
  const bits = vertices.map((vertex) => bitOf(plan, layer, vertex));
  return (ones, twos) => {
    let code = 0;
    for (const bit of bits) code = 3 * code + (twos & bit ? 2 : ones & bit ? 1 : 0);
    return code;
  };
}

/**
 * The frontier squares that divide best: those in its middle, which have been on it for a while
 * and will stay on it, so that they narrow the layers on both sides.
 */
function dividingVertices(plan: Plan, layer: number, parts: number): number[] {
  const list = plan.patterns[layer];
  const candidates = [...plan.vertices.subarray(layer, layer + WINDOW), APEX].map((vertex) => {
    const bit = bitOf(plan, layer, vertex);
    let [one, two] = [0, 0];
    for (let at = 0; at < list.length; at += 2) {
      if (list[at] & bit) one += 2;
      if (list[at + 1] & bit) two += 2;
    }
    return { vertex, agreeing: Math.max(one, two, list.length - one - two) / list.length };
  });
  const frontier = candidates.filter(({ agreeing }) => agreeing < 1);
  const rank = ({ agreeing }: { agreeing: number }, place: number): number =>
    Math.abs(place - (frontier.length - 1) / 2) + (agreeing > NEARLY_ALL ? WINDOW : 0);
  let digits = 1;
  for (let codes = 3; codes < CODES_PER_PART * parts && digits < MAX_DIGITS; codes *= 3) digits++;
  return frontier
    .map((candidate, place) => ({ vertex: candidate.vertex, rank: rank(candidate, place) }))
    .sort((x, y) => x.rank - y.rank)
    .slice(0, digits)
    .map(({ vertex }) => vertex);
}

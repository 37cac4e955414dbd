/**
 * A pattern is **live** if it lies on some way from the empty board to a whole cycle, when pairings
 * are ignored. Most patterns are not, and every state of theirs is saved.
 *
 * Patterns multiply with the distance from where they start, so layers grow from both ends of the
 * board, always on the smaller side. When the sides meet, each layer is pruned in turn, from there
 * outwards: a pattern is dropped if it has no neighbour in the layer that was pruned before.
 */
import type { Meter } from "../budget.js";
import { EMPTY, type Lease } from "./arena.js";
import { grow, NO_ENDING } from "./grow.js";
import { Neighbours } from "./neighbours.js";
import { PatternLists } from "./pattern-lists.js";
import type { SweepStep } from "./step.js";

/** What the patterns depend on. */
export interface Schedule {
  readonly steps: readonly SweepStep[];
  /** The layers at which a cycle may be whole, rising: the last one or, in a series, several. */
  readonly endings: ReadonlySet<number>;
  /** The `twos` of the pattern in which it is. Its `ones` are 0. */
  readonly finalTwos: number;
}

/** Words of a list between two looks at the clock, less one. */
const TICK_MASK = (1 << 16) - 1;

export function livePatterns(schedule: Schedule, lease: Lease, meter: Meter): Int32Array[] {
  const { steps } = schedule;
  const lists = new PatternLists(Array(steps.length + 1).fill(EMPTY), lease);
  const { layers } = lists;
  const growTo = (layer: number, from: Int32Array, step: SweepStep, forward: boolean): void => {
    const ending = forward ? NO_ENDING : endingAt(schedule, layer);
    meter.tick();
    lists.set(layer, [from, step, forward, ending], () =>
      grow(from, step, forward, ending, lease, meter),
    );
  };
  let [front, back] = [0, steps.length];
  lists.set(front, [], () => lease.take(2).fill(0));
  growTo(back, EMPTY, [], false);
  while (back - front > 1) {
    if (layers[front].length > layers[back].length)
      growTo(back - 1, layers[back], steps[--back], false);
    else growTo(front + 1, layers[front], steps[front++], true);
  }
  pruneOutwards(schedule, lists, front, back, meter);
  return layers;
}

/** Prunes the layers from `front` back to the first, and then from `back` on to the last. */
export function pruneOutwards(
  schedule: Schedule,
  lists: PatternLists,
  front: number,
  back: number,
  meter: Meter,
): void {
  const { steps } = schedule;
  const { layers, lease } = lists;
  const pruneAt = (layer: number, step: SweepStep, forward: boolean, other: Int32Array): void => {
    const ending = forward ? endingAt(schedule, layer) : NO_ENDING;
    meter.tick();
    lists.set(layer, [layers[layer], step, forward, other, ending], () => {
      const neighbours = new Neighbours(step, forward, other);
      const isLive = (ones: number, twos: number): boolean =>
        neighbours.find(ones, twos, 1) > 0 || (ones === 0 && twos === ending);
      return filtered(layers[layer], lease, meter, isLive);
    });
  };
  for (let i = front; i >= 0; i--) pruneAt(i, steps[i], true, layers[i + 1]);
  for (let i = back; i <= steps.length; i++) pruneAt(i, steps[i - 1], false, layers[i - 1]);
}

/** The patterns of a list that pass a test: the list itself, if all do. */
export function filtered(
  list: Int32Array,
  lease: Lease,
  meter: Meter,
  test: (ones: number, twos: number) => boolean,
): Int32Array {
  const passed = lease.take(list.length);
  let kept = 0;
  for (let at = 0; at < list.length; at += 2) {
    if ((at & TICK_MASK) === TICK_MASK - 1) meter.tick();
    if (!test(list[at], list[at + 1])) continue;
    passed[kept++] = list[at];
    passed[kept++] = list[at + 1];
  }
  const result = kept === list.length ? list : lease.copy(passed.subarray(0, kept));
  lease.give(passed);
  return result;
}

function endingAt({ endings, finalTwos }: Schedule, layer: number): number {
  return endings.has(layer) ? finalTwos : NO_ENDING;
}

/**
 * A pattern is **live** if it lies on some way from the empty graph to a whole cycle, when pairings
 * are ignored. Many patterns are not, and every state of theirs is saved.
 *
 * The layers are grown from the first to the last. Then the last is cut down to the patterns that
 * are wanted, and each one before it to the predecessors of the next.
 */
import type { Meter } from "../budget.js";
import { EMPTY, type Lease } from "./arena.js";
import { grow } from "./grow.js";
import { indexOfPattern } from "./pattern.js";
import { PatternLists } from "./pattern-lists.js";
import { Predecessors } from "./predecessors.js";
import type { SweepStep } from "./step.js";

/** Words of a list between two looks at the clock, less one. */
export const TICK_MASK = (1 << 16) - 1;

/** The patterns that can be reached: a list before each step, and one after the last. */
export function growAll(steps: readonly SweepStep[], lease: Lease, meter: Meter): PatternLists {
  const lists = new PatternLists(Array(steps.length + 1).fill(EMPTY), lease);
  const { layers } = lists;
  lists.set(0, [], () => lease.take(2).fill(0));
  for (const [i, step] of steps.entries()) {
    meter.tick();
    lists.set(i + 1, [layers[i], step], () => grow(layers[i], step, lease, meter));
  }
  return lists;
}

/** In a series: the layers at which a cycle may be whole, and the `twos` of its pattern. */
export interface Endings {
  readonly layers: ReadonlySet<number>;
  readonly twos: number;
}

/** Drops the patterns of the layers before `last` that lead neither to it nor to an ending. */
export function pruneBack(
  steps: readonly SweepStep[],
  lists: PatternLists,
  last: number,
  meter: Meter,
  endings?: Endings,
): void {
  const { layers, lease } = lists;
  for (let i = last - 1; i >= 0; i--) {
    const [list, step, next] = [layers[i], steps[i], layers[i + 1]];
    const ending = endings?.layers.has(i) ? indexOfPattern(list, 0, endings.twos) >> 1 : -1;
    meter.tick();
    lists.set(i, [list, step, next, ending], () =>
      marked(list, lease, (mark) => {
        if (ending >= 0) mark(ending);
        const predecessors = new Predecessors(step, list);
        for (let at = 0; at < next.length; at += 2) {
          if ((at & TICK_MASK) === TICK_MASK - 1) meter.tick();
          const found = predecessors.find(next[at], next[at + 1]);
          for (let j = 0; j < found; j++) mark(predecessors.patterns[j]);
        }
      }),
    );
  }
}

/** The patterns of a list that pass a test. */
export function filtered(
  list: Int32Array,
  lease: Lease,
  meter: Meter,
  test: (ones: number, twos: number) => boolean,
): Int32Array {
  return marked(list, lease, (mark) => {
    for (let at = 0; at < list.length; at += 2) {
      if ((at & TICK_MASK) === TICK_MASK - 1) meter.tick();
      if (test(list[at], list[at + 1])) mark(at >> 1);
    }
  });
}

/** The patterns of a list that `choose` marks, by their places: the list itself, if it marks all. */
function marked(
  list: Int32Array,
  lease: Lease,
  choose: (mark: (pattern: number) => void) => void,
): Int32Array {
  const marks = lease.take(Math.ceil(list.length / 64)).fill(0);
  let count = 0;
  choose((pattern) => {
    count += (~marks[pattern >> 5] >>> pattern) & 1;
    marks[pattern >> 5] |= 1 << pattern;
  });
  const result = 2 * count === list.length ? list : lease.take(2 * count);
  for (let pattern = 0, out = 0; result !== list && out < result.length; pattern++) {
    result[out] = list[2 * pattern];
    result[out + 1] = list[2 * pattern + 1];
    out += ((marks[pattern >> 5] >>> pattern) & 1) << 1;
  }
  lease.give(marks);
  return result;
}

/** A **plan** is all that a sweep knows before it meets a state: its steps and its live patterns. */
import type { Meter } from "../budget.js";
import { TourError } from "../error.js";
import type { CycleProblem } from "../reduction.js";
import type { Lease } from "./arena.js";
import { type Endings, filtered, growAll, pruneBack } from "./live-patterns.js";
import { type Middle, middleOf, partnerOnes, partnerTwos, weightOf } from "./middle.js";
import { MAX_ENDS } from "./pairing.js";
import { isJoined, type Partition } from "./partition.js";
import { countBits, ODD, seek } from "./pattern.js";
import { PatternLists } from "./pattern-lists.js";
import { scheduleOf } from "./schedule.js";
import type { SweepStep } from "./step.js";

export interface HalfPlan {
  readonly steps: readonly SweepStep[];
  /** A list for each layer: the one before each step, and the one after the last. */
  readonly patterns: readonly Int32Array[];
}

export interface Plan {
  readonly problem: CycleProblem;
  readonly partition: Partition;
  readonly halves: readonly HalfPlan[];
  /** Where halves are joined. */
  readonly middle?: Middle;
  /** The layers at which a plain sweep reads off a count. A join has one count, at its last. */
  readonly endings: Endings;
  /** No pattern has more loose ends. */
  readonly ends: number;
  /** How many patterns were grown or pruned to make it. */
  readonly work: number;
}

/** The apex of a plain sweep is never swept, and so has the lowest bit. */
const APEX_BIT = 2;

/**
 * The plan for counting a problem's cycles, which lasts as long as the lease. For each of the rising
 * `endings`, a plain sweep counts the cycles through just so many vertices.
 */
export function makePlan(
  problem: CycleProblem,
  partition: Partition,
  lease: Lease,
  meter: Meter,
  endings?: readonly number[],
): Plan {
  const steps = partition.halves.map(
    (half) => scheduleOf(problem, partition, half, meter, { needed: endings?.[0] }).steps,
  );
  const lists = steps.map((own) => growAll(own, lease, meter));
  const last = steps[0].length;
  const twos = (problem.apex === undefined ? 0 : APEX_BIT) | (problem.marked ? ODD : 0);
  const middle = isJoined(partition) ? middleOf(problem, partition) : undefined;
  const outline = {
    problem,
    partition,
    middle,
    endings: { layers: new Set(endings ?? [last]), twos },
  };
  const isWanted = middle
    ? isJoinedAt(middle, lists[lists.length - 1].last)
    : (ones: number, own: number): boolean => ones === 0 && own === twos;
  return pruned(outline, steps, lists, last, isWanted, meter);
}

/** The plan for those cycles whose pattern, at a layer of the first half, passes a test. */
export function narrowPlan(
  plan: Plan,
  layer: number,
  test: (ones: number, twos: number) => boolean,
  lease: Lease,
  meter: Meter,
): Plan {
  const steps = plan.halves.map((half) => half.steps);
  const lists = plan.halves.map(({ patterns }) => new PatternLists(patterns, lease));
  return pruned(plan, steps, lists, layer, test, meter);
}

/** Whether a pattern is joined, or is the partner of one that is. A half cannot be a whole cycle. */
function isJoinedAt(middle: Middle, partners: Int32Array): (ones: number, twos: number) => boolean {
  const cursor = new Int32Array(1);
  return (ones, twos) => {
    const otherOnes = partnerOnes(middle, ones);
    const otherTwos = partnerTwos(middle, ones, twos);
    const isNeeded = weightOf(middle, ones, twos) > 0 || weightOf(middle, otherOnes, otherTwos) > 0;
    return ones !== 0 && isNeeded && seek(partners, otherOnes, otherTwos, cursor, 0) >= 0;
  };
}

function pruned(
  outline: Omit<Plan, "halves" | "ends" | "work">,
  steps: readonly (readonly SweepStep[])[],
  lists: readonly PatternLists[],
  layer: number,
  isWanted: (ones: number, twos: number) => boolean,
  meter: Meter,
): Plan {
  const { middle, endings } = outline;
  const keep = (half: number, at: number, test: typeof isWanted): void => {
    const { layers, lease } = lists[half];
    lists[half].set(at, [test], () => filtered(layers[at], lease, meter, test));
    pruneBack(steps[half], lists[half], at, meter, endings);
  };
  keep(0, layer, isWanted);
  if (middle && lists.length > 1) keep(1, steps[1].length, isJoinedAt(middle, lists[0].last));

  const halves = lists.map(({ layers }, half) => ({ steps: steps[half], patterns: layers }));
  let ends = 0;
  for (const list of new Set(halves.flatMap(({ patterns }) => patterns))) {
    meter.tick();
    for (let at = 0; at < list.length; at += 2) ends = Math.max(ends, countBits(list[at]));
  }
  if (ends > MAX_ENDS) {
    const message = `a line across this puzzle can cut a tour more than ${MAX_ENDS} times, too often to count`;
    throw new TourError("PAST_LIMIT", message);
  }
  return { ...outline, halves, ends, work: lists.reduce((sum, { work }) => sum + work, 0) };
}

/** From a way to sweep a term to its count: the order, the plan, the judgement of its cost, the sweep. */
import { Guesser, refine } from "../order/index.js";
import { ArenaFull, Lease, makePlan, type Plan } from "../sweep/index.js";
import {
  HOPELESS_SECONDS,
  requireRoughlyWithinBudget,
  requireWithinBudget,
  secondsAllowed,
  tooLarge,
} from "./admission.js";
import { type Cost, type CountContext, partOf } from "./context.js";
import { paceOf, planningSeconds, roughCost } from "./cost.js";
import type { SweepMethod } from "./method.js";
import { partitionBegun, routeOf } from "./route.js";
import { type Journal, Shard } from "./shard.js";
import type { BegunDivision, TermShard } from "./shard-tree.js";
import type { Term } from "./term.js";

/** The share of a sweep's time that usually goes on its plan. */
const PLAN_SHARE = 0.15;
/** A sweep that is roughly within this time, and this share of the memory, is not forecast. */
const QUICK_SECONDS = 6;
const QUICK_SHARE = 1 / 4;

export interface SweepTask extends SweepMethod {
  readonly term: string;
  readonly journal?: Journal;
  /** The division that the journal has some parts of. It fixes the order. */
  readonly begun?: BegunDivision;
  /** For a series: the rising numbers of vertices to count the cycles of. They fix the order too. */
  readonly endings?: readonly number[];
}

/** The task that goes on with a division, if the term can be swept. */
export function taskBegun(
  term: Term,
  journal: Journal,
  begun: BegunDivision,
  context: CountContext,
) {
  const cycles = term.cycles?.(begun.route.moves === undefined, context.progress.meter);
  if (!cycles) return undefined;
  const partition = partitionBegun(cycles, begun);
  const guess = new Guesser(cycles).partition(partition);
  return { cycles, partition, guess, term: term.name, journal, begun } satisfies SweepTask;
}

/** Yields the tours at each ending. */
export function sweepAll(task: SweepTask, context: CountContext): Generator<bigint> {
  const rough = roughCost(task.cycles, task, context.kernel);
  requireRoughlyWithinBudget(rough, context);
  const isQuick =
    rough.seconds * context.repeats <
      Math.min(QUICK_SECONDS, context.progress.meter.budget.seconds) &&
    rough.bytes < QUICK_SHARE * context.kernel.arena.bytes;
  return planned(task, context, function* ({ whole, judge }) {
    if (!isQuick) judge(whole);
    const own = partOf(context, PLAN_SHARE, 1);
    yield* task.endings ? whole.sweep(own) : [whole.count(own)];
  });
}

/** Yields some of the parts of a division, for which it makes the whole plan once. */
export function sweepParts(
  task: SweepTask,
  parts: readonly number[],
  of: number,
  context: CountContext,
): Generator<TermShard> {
  return planned(task, context, function* ({ whole, judge }) {
    const division = whole.divide(of, context, task.begun);
    const contexts = partOf(context, PLAN_SHARE, 1).progress.split(parts.map(() => 1));
    for (const [i, part] of parts.entries()) {
      yield whole.withPart(division, part, (shard) => {
        judge(shard);
        return { ...shard.name, count: shard.count({ ...context, progress: contexts[i] }) };
      });
    }
  });
}

/** The cost of all the shards of a sweep that is cut into this many, if each is like the middle one. */
export function costOfSweep(task: SweepTask, shards: number, context: CountContext): Cost {
  const [cost] = planned(task, context, function* ({ whole, plan, pace }) {
    const project = (shard: Shard): Cost => shard.projectedCost(context, HOPELESS_SECONDS / shards);
    const each =
      shards === 1
        ? project(whole)
        : whole.withPart(whole.divide(shards, context), Math.ceil(shards / 2), project);
    const seconds = shards * pace * (each.seconds + planningSeconds(plan));
    yield {
      seconds,
      bytes: Math.max(each.bytes, context.kernel.arena.peakBytes),
      shards: shards * each.shards,
    };
  });
  return cost;
}

interface Planned {
  readonly whole: Shard;
  readonly plan: Plan;
  /** Of this machine, as the making of the plan has shown it. */
  readonly pace: number;
  /** Refuses a shard that is beyond the budget. */
  judge(shard: Shard): void;
}

/** Makes the task's plan, and keeps it while `use` runs. */
function* planned<T>(
  task: SweepTask,
  context: CountContext,
  use: (planned: Planned) => Iterable<T>,
): Generator<T> {
  const { cycles, term, journal, begun, endings } = task;
  const { kernel, progress, isRecount = false } = context;
  const { meter } = progress;
  const partition =
    begun || endings ? task.partition : refine(cycles, task.partition, meter, Number(isRecount));
  const guess = new Guesser(cycles).partition(partition);
  /** The memory that a refusal will ask for. It gets closer as more is known. */
  let { enoughBytes } = roughCost(cycles, { partition, guess }, kernel);
  const lease = new Lease(kernel.arena);
  try {
    const started = meter.seconds;
    const plan = makePlan(cycles, partition, lease, meter, endings);
    const pace = paceOf(plan, meter.seconds - started);
    const judge = (shard: Shard): void => {
      ({ enoughBytes } = shard.cost(context));
      const cost = shard.projectedCost(context, secondsAllowed(context) / context.repeats / pace);
      requireWithinBudget({ ...cost, seconds: cost.seconds * pace }, enoughBytes, context);
    };
    const name = { term, where: [], ...routeOf(cycles, partition) };
    yield* use({ whole: new Shard({ cycles, plan, journal }, name), plan, pace, judge });
  } catch (error) {
    throw error instanceof ArenaFull ? tooLarge(enoughBytes, context) : error;
  } finally {
    lease.end();
  }
}

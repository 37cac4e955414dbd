/** From a term's network to its count: the order, the plan, the judgement of its cost, the sweep. */
import {
  ArenaFull,
  type Cycles,
  forecast,
  makePlan,
  PlanHolder,
  refineOrder,
} from "../../engine/sweep/index.js";
import { type CountContext, partOf } from "./context.js";
import { type Cost, planningSeconds, roughCost, sweepCost } from "./cost.js";
import { type Journal, orderOf, vertexNames } from "./journal.js";
import type { SweepMethod } from "./method.js";
import { admit, admitRoughly, HOPELESS_SECONDS, secondsAllowed, tooLarge } from "./reach.js";
import type { BegunDivision, TermShard } from "./shard-tree.js";
import {
  conditionOf,
  divisionOf,
  projectedCost,
  type Shard,
  sweepInShards,
  withPart,
} from "./split.js";

/** The share of a sweep's time that usually goes on its plan. */
const PLAN_SHARE = 0.1;
/** A sweep that is roughly within this time, and this share of the memory, is not forecast. */
const QUICK_SECONDS = 4;
const QUICK_SHARE = 1 / 4;

/** Which of how many shards, from 1. */
export interface ShardNumber {
  readonly part: number;
  readonly of: number;
}

export interface SweepTask {
  readonly method: SweepMethod;
  readonly term: string;
  readonly journal?: Journal;
  /** For a series: the rising numbers of vertices to count the cycles of, in the method's order. */
  readonly endings?: readonly number[];
}

/** Yields the tours at each ending. */
export function* sweepAll(task: SweepTask, context: CountContext): Generator<Cycles> {
  const rough = roughCost(task.method.order, context.kernel);
  admitRoughly(rough, context);
  const begun = task.journal?.treeOf(task.term).divisions.find(({ order }) => order !== "");
  const isQuick =
    rough.seconds * context.repeats < QUICK_SECONDS &&
    rough.bytes < QUICK_SHARE * context.kernel.arena.bytes;
  const needed = { bytes: rough.bytes };
  const shard = planned(task, context, begun);
  try {
    const judged = isQuick ? shard : admitted(shard, context, needed);
    yield* sweepInShards(judged, partOf(context, PLAN_SHARE, 1));
  } catch (error) {
    throw error instanceof ArenaFull ? tooLarge(needed.bytes, context) : error;
  } finally {
    shard.holder.end();
  }
}

export function sweepShard(
  task: SweepTask,
  { part, of }: ShardNumber,
  context: CountContext,
): TermShard {
  const { term, journal } = task;
  const begun = journal?.treeOf(term).divisions.find(({ sample }) => sample.of === of);
  const finished = begun?.parts.get(part);
  const count = finished?.tree.total();
  if (begun && finished && count !== undefined) {
    return { term, order: begun.order, where: [finished.condition], count };
  }
  return withPlan(task, context, begun, (whole, needed) => {
    const order = vertexNames(whole.board, whole.holder.plan.vertices);
    const division = divisionOf(whole, of, context, begun);
    const [{ count }] = withPart(whole, division, part, context, (shard) => [
      ...sweepInShards(admitted(shard, context, needed), partOf(context, PLAN_SHARE, 1)),
    ]);
    return { term, order, where: [conditionOf(whole, division, part)], count };
  });
}

/** The cost of all the shards of a sweep that is cut into this many, if each is like the middle one. */
export function costOfSweep(task: SweepTask, shards: number, context: CountContext): Cost {
  return withPlan(task, context, undefined, (whole) => {
    const planning = planningSeconds(whole.holder.plan);
    const limit = HOPELESS_SECONDS / shards;
    const project = (shard: Shard): Cost =>
      projectedCost(forecasted(shard, context), context, limit);
    const each =
      shards === 1
        ? project(whole)
        : withPart(
            whole,
            divisionOf(whole, shards, context),
            Math.ceil(shards / 2),
            context,
            project,
          );
    const seconds = shards * (each.seconds + planning);
    return { seconds, bytes: each.bytes, shards: shards * each.shards };
  });
}

/** The memory that a refusal will ask for. It gets closer as more is known. */
interface Needed {
  bytes: number;
}

function withPlan<T>(
  task: SweepTask,
  context: CountContext,
  begun: BegunDivision | undefined,
  use: (whole: Shard, needed: Needed) => T,
): T {
  const whole = planned(task, context, begun);
  const needed = { bytes: roughCost(task.method.order, context.kernel).bytes };
  try {
    return use(whole, needed);
  } catch (error) {
    throw error instanceof ArenaFull ? tooLarge(needed.bytes, context) : error;
  } finally {
    whole.holder.end();
  }
}

function planned(task: SweepTask, context: CountContext, begun?: BegunDivision): Shard {
  const { method, term, journal, endings } = task;
  const { network, order, toursPerCycle } = method;
  const { meter } = context.progress;
  const seed = Number(context.isRecount ?? false);
  const vertices = begun
    ? orderOf(begun, method)
    : (endings ? order : refineOrder(network, order, meter, seed)).vertices;
  const holder = new PlanHolder(context.kernel.arena, (lease) =>
    makePlan(network, vertices, lease, meter, endings),
  );
  const entry = journal && {
    journal,
    shard: { term, order: vertexNames(network.board, vertices), where: [] },
    tree: journal.treeOf(term),
  };
  return { holder, board: network.board, toursPerCycle, entry };
}

function forecasted(
  shard: Shard,
  { kernel, progress }: CountContext,
): Shard & Required<Pick<Shard, "layers">> {
  return {
    ...shard,
    layers: shard.layers ?? forecast(shard.holder.plan, kernel.arena, progress.meter),
  };
}

function admitted(unjudged: Shard, context: CountContext, needed: Needed): Shard {
  const shard = forecasted(unjudged, context);
  needed.bytes = sweepCost(shard.holder.plan, shard.layers, context.kernel).bytes;
  const cost = projectedCost(shard, context, secondsAllowed(context) / context.repeats);
  admit(cost, needed.bytes, context);
  return shard;
}

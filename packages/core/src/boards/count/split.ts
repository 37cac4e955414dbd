/**
 * Sweeps a plan within the memory given. One that is forecast not to fit, or turns out not to, is
 * cut into parts that are swept in turn, and each of those likewise.
 */

import {
  ArenaFull,
  type Cycles,
  type Division,
  divide,
  forecast,
  type LayerForecast,
  layerToCut,
  type PlanHolder,
  sweep,
} from "../../engine/sweep/index.js";
import type { Board } from "../board.js";
import { type CountContext, partOf } from "./context.js";
import { type Cost, layerSeconds, planningSeconds, sweepCost } from "./cost.js";
import { boundsWith, cutOf, entryOfPart, type ShardEntry, vertexNames } from "./journal.js";
import type { BegunDivision, Condition } from "./shard-tree.js";

/** A plan, and what is known of it. Its counts are multiplied by `toursPerCycle`. */
export interface Shard {
  readonly holder: PlanHolder;
  readonly board: Board;
  readonly toursPerCycle: bigint;
  /** Left out for a sweep so small that it is quicker to try it. */
  readonly layers?: readonly LayerForecast[];
  readonly entry?: ShardEntry;
}

/** Yields the count at each ending, and throws `ArenaFull` if no cut makes the shard fit. */
export function* sweepInShards(shard: Shard, context: CountContext): Generator<Cycles> {
  const { layers, entry } = shard;
  const { plan } = shard.holder;
  const { kernel, progress } = context;
  const begun = entry?.tree.divisions.find(({ order }) => order === entry.shard.order);
  const parts = begun?.sample.of ?? (layers ? sweepCost(plan, layers, kernel).shards : 1);
  const left = new Map([...plan.endings].map((ending) => [ending, 0n]));
  if (parts === 1 && !begun) {
    try {
      const costs = layers?.slice(1).map(layerSeconds);
      const checkpoint = entry?.journal.checkpointOf(entry.shard);
      for (const cycles of sweep(plan, kernel, progress, costs, checkpoint)) {
        const count = cycles.count * shard.toursPerCycle;
        entry?.journal.add({ ...entry.shard, count });
        left.delete(cycles.ending);
        yield { ending: cycles.ending, count };
      }
      return;
    } catch (error) {
      if (!(error instanceof ArenaFull)) throw error;
    }
  }

  const division = divisionOf(shard, begun ? parts : Math.max(parts, 2), context, begun);
  if (!begun && division.cut.vertices.length === 0) throw new ArenaFull();
  const of = division.bounds.length - 1;
  for (let part = 1; part <= of; part++) {
    const known = entry && entryOfPart(entry, conditionOf(shard, division, part)).tree.total();
    const own = partOf(context, (part - 1) / of, part / of);
    const counts =
      known === undefined
        ? withPart(shard, division, part, own, (narrowed) => [...sweepInShards(narrowed, own)])
        : [{ ending: plan.steps.length, count: known }];
    for (const { ending, count } of counts) {
      const sum = left.get(ending);
      if (sum !== undefined) left.set(ending, sum + count);
    }
  }
  for (const [ending, count] of left) yield { ending, count };
}

/**
 * Cuts a shard into parts, in a way that depends on nothing but its plan and their number; or
 * goes on with a division that was begun.
 */
export function divisionOf(
  shard: Shard,
  parts: number,
  context: CountContext,
  begun?: BegunDivision,
): Division {
  const { board } = shard;
  const { plan } = shard.holder;
  const [{ arena }, { meter }] = [context.kernel, context.progress];
  if (parts === Infinity) throw new ArenaFull();
  if (!begun) {
    const layer = layerToCut(shard.layers ?? forecast(plan, arena, meter));
    return divide(plan, { layer }, parts, arena, meter);
  }
  const { cut, bounds } = divide(plan, cutOf(begun, plan, board), parts, arena, meter);
  return { cut, bounds: boundsWith(begun, bounds) };
}

export function conditionOf({ board }: Shard, { cut, bounds }: Division, part: number): Condition {
  const [swept, squares] = [cut.layer, vertexNames(board, cut.vertices)];
  return { part, of: bounds.length - 1, swept, squares, from: bounds[part - 1], to: bounds[part] };
}

/** Runs a task on one part of a division, from 1. */
export function withPart<T>(
  shard: Shard,
  division: Division,
  part: number,
  { kernel: { arena }, progress: { meter } }: CountContext,
  task: (part: Shard & Required<Pick<Shard, "layers">>) => T,
): T {
  const condition = conditionOf(shard, division, part);
  const holder = shard.holder.narrowed(division.cut, condition, meter);
  const entry = shard.entry && entryOfPart(shard.entry, condition);
  try {
    return task({ ...shard, holder, layers: forecast(holder.plan, arena, meter), entry });
  } finally {
    holder.end();
  }
}

/**
 * What `sweepInShards` will cost, if every part is like the middle one. It looks no further once
 * the time is known to be over `limit`.
 */
export function projectedCost(
  shard: Shard & Required<Pick<Shard, "layers">>,
  context: CountContext,
  limit: number,
): Cost {
  const { plan } = shard.holder;
  const whole = sweepCost(plan, shard.layers, context.kernel);
  const { shards: parts } = whole;
  if (parts === 1 || whole.seconds > limit) return whole;
  const division = divisionOf(shard, parts, context);
  if (division.cut.vertices.length === 0) throw new ArenaFull();
  const middle = Math.ceil(parts / 2);
  const { seconds, shards } = withPart(
    { ...shard, entry: undefined },
    division,
    middle,
    context,
    (part) => projectedCost(part, context, limit / parts),
  );
  return {
    seconds: Math.max(whole.seconds, parts * (seconds + planningSeconds(plan))),
    bytes: context.kernel.arena.bytes,
    shards: parts * shards,
  };
}

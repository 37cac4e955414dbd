/**
 * Counts a plan's cycles within the memory given. One that is forecast not to fit, or turns out not
 * to, is cut into parts that are counted in turn, and each of those likewise.
 */
import {
  ArenaFull,
  type Checkpoint,
  type Division,
  divide,
  forecast,
  type LayerForecast,
  narrow,
  type Plan,
  sweep,
  withLease,
} from "../sweep/index.js";
import { type Cost, type CountContext, partOf } from "./context.js";
import { planningSeconds, type SweepCost, stepSeconds, sweepCost } from "./cost.js";
import { conditionOf, divisionBegun } from "./route.js";
import {
  type BegunDivision,
  type Condition,
  keyOf,
  type ShardTree,
  type TermShard,
} from "./shard-tree.js";
import type { Cycles } from "./term.js";

/** Keeps the finished shards of one count. */
export interface Journal {
  treeOf(term: string): ShardTree;
  add(shard: TermShard): void;
  /** Where the sweep of a shard may keep a layer. */
  checkpointOf(shard: Omit<TermShard, "count">): Checkpoint;
}

/** A cut that leaves a part with more than this share of the memory does not help. */
const HELPFUL_SHARE = 0.95;

/** The cycles of a plan: all those of a term, or those that meet some conditions. */
export class Shard {
  readonly plan: Plan;
  readonly name: Omit<TermShard, "count">;
  readonly #cycles: Cycles;
  readonly #journal: Journal | undefined;
  #layers: LayerForecast[][] | undefined;

  constructor(cycles: Cycles, plan: Plan, name: Shard["name"], journal?: Journal) {
    this.#cycles = cycles;
    this.plan = plan;
    this.name = name;
    this.#journal = journal;
  }

  /** Its cost in one piece. This takes a forecast, without which `count` simply tries the sweep. */
  cost({ kernel, progress }: CountContext): SweepCost {
    this.#layers ??= this.plan.halves.map((half) => forecast(half, kernel.arena, progress.meter));
    return sweepCost(this.plan, this.#layers, kernel);
  }

  /** Yields its tours at each ending, from one sweep. */
  *sweep({ kernel, progress }: CountContext): Generator<bigint> {
    const costs = this.#layers && stepSeconds(this.plan, this.#layers);
    const checkpoint = this.#journal?.checkpointOf(this.name);
    for (const cycles of sweep(this.plan, kernel, progress, costs, checkpoint)) {
      yield cycles * this.#cycles.toursPerCycle;
    }
  }

  /** Its tours. Throws `ArenaFull` if no cut makes it fit. */
  count(context: CountContext): bigint {
    const divisions = this.#treeOf(this.name.where)?.divisions ?? [];
    const begun = divisions.find(({ route }) => keyOf(route) === keyOf(this.name));
    const parts = begun?.sample.of ?? (this.#layers ? this.cost(context).shards : 1);
    try {
      if (parts === 1 && !begun) {
        const [count] = this.sweep(context);
        this.#journal?.add({ ...this.name, count });
        return count;
      }
    } catch (error) {
      if (!(error instanceof ArenaFull)) throw error;
    }
    const division = this.divide(begun ? parts : Math.max(parts, 2), context, begun);
    const of = division.bounds.length - 1;
    let count = 0n;
    for (let part = 1; part <= of; part++) {
      const own = partOf(context, (part - 1) / of, part / of);
      const where = [...this.name.where, conditionOf(this.#cycles, this.plan, division, part)];
      count +=
        this.#treeOf(where)?.total() ??
        this.withPart(division, part, own, (shard) => {
          if (!begun) this.#requireSmaller(shard, own);
          shard.cost(own);
          return shard.count(own);
        });
    }
    return count;
  }

  /**
   * What `count` will cost, if every part is like the middle one. It looks no further once the time
   * is known to be over `limit`.
   */
  projectedCost(context: CountContext, limit: number): Cost {
    const whole = this.cost(context);
    const { shards: parts } = whole;
    if (parts === 1 || whole.seconds > limit) return whole;
    const each = this.withPart(
      this.divide(parts, context),
      Math.ceil(parts / 2),
      context,
      (part) => {
        this.#requireSmaller(part, context);
        const cost = part.projectedCost(context, limit / parts);
        return { ...cost, seconds: cost.seconds + planningSeconds(part.plan) };
      },
    );
    const seconds = Math.max(whole.seconds, parts * each.seconds);
    return { seconds, bytes: context.kernel.arena.bytes, shards: parts * each.shards };
  }

  /**
   * Cuts it into parts, in a way that depends on nothing but its plan and their number; or goes on
   * with a division that was begun. A plain sweep is cut only as a record says.
   */
  divide(parts: number, { progress }: CountContext, begun?: BegunDivision): Division {
    const { plan, name } = this;
    if (parts === Infinity) throw new ArenaFull();
    const usual = plan.middle && divide(plan, parts, progress.meter);
    if (begun) return divisionBegun(this.#cycles, plan, begun, usual?.bounds);
    if (usual) return usual;
    const outer = name.where.at(-1);
    if (!outer) throw new ArenaFull();
    const halves = { route: name, parts: new Map(), sample: { ...outer, of: 2 } };
    return divisionBegun(this.#cycles, plan, halves, [0, Math.floor((outer.from + outer.to) / 2)]);
  }

  /** Runs a task on one part of a division, from 1. */
  withPart<T>(
    division: Division,
    part: number,
    context: CountContext,
    task: (part: Shard) => T,
  ): T {
    const condition = conditionOf(this.#cycles, this.plan, division, part);
    const name = { ...this.name, where: [...this.name.where, condition] };
    return withLease(context.kernel.arena, (lease) => {
      const plan = narrow(this.plan, division.cut, condition, lease, context.progress.meter);
      return task(new Shard(this.#cycles, plan, name, this.#journal));
    });
  }

  /** A cut does not narrow the layers that are far from it, so those of a long board stay as they are. */
  #requireSmaller(part: Shard, context: CountContext): void {
    const [own, whole] = [part.cost(context), this.cost(context)];
    const isWhole = own.seconds >= whole.seconds;
    if (isWhole || (own.shards > 1 && own.bytes > HELPFUL_SHARE * whole.bytes))
      throw new ArenaFull();
  }

  #treeOf(where: readonly Condition[]): ShardTree | undefined {
    const root = this.#journal?.treeOf(this.name.term);
    return root && where.reduce((tree, condition) => tree.child(this.name, condition), root);
  }
}

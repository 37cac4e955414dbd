/**
 * Counts a plan's cycles within the memory given. One that is forecast not to fit, or turns out not
 * to, is cut into parts that are counted in turn, and each of those likewise.
 */
import {
  ArenaFull,
  type Checkpoint,
  type Cut,
  type Division,
  divide,
  forecast,
  Lease,
  narrow,
  type Plan,
  sweep,
} from "../sweep/index.js";
import { type Cost, type CountContext, partOf } from "./context.js";
import {
  isWithinCutReach,
  planningSeconds,
  type SweepCost,
  stepSeconds,
  sweepCost,
} from "./cost.js";
import { conditionOf, divisionBegun } from "./route.js";
import { type BegunDivision, keyOf, type ShardTree, type TermShard } from "./shard-tree.js";
import type { Cycles } from "./term.js";

/** Keeps the finished shards of one count. */
export interface Journal {
  treeOf(term: string): ShardTree;
  add(shard: TermShard): void;
  /** Where the sweep of a shard may keep a layer. */
  checkpointOf(shard: Omit<TermShard, "count">): Checkpoint;
}

/** On a long board, a cut that leaves a part with more than this share of the largest layer does not help. */
const HELPFUL_SHARE = 0.9;

/** What all the shards of a term have in common. */
export interface Whole {
  readonly cycles: Cycles;
  readonly plan: Plan;
  readonly journal?: Journal;
}

/** The cycles of a term: all of them, or those that meet some conditions. */
export class Shard {
  readonly name: Omit<TermShard, "count">;
  readonly #whole: Whole;
  /** One for each condition. */
  readonly #cuts: readonly Cut[];
  /** Its own plan, which is let go while its parts have theirs. */
  #plan: Plan | undefined;
  #lease: Lease | undefined;
  #forecast: { cost: SweepCost; stepSeconds: number[] } | undefined;

  constructor(whole: Whole, name: Shard["name"], cuts: readonly Cut[] = []) {
    this.#whole = whole;
    this.name = name;
    this.#cuts = cuts;
  }

  /** Its cost in one piece. This takes a forecast, without which `count` simply tries the sweep. */
  cost(context: CountContext): SweepCost {
    if (this.#forecast) return this.#forecast.cost;
    const { kernel, progress } = context;
    const plan = this.#planIn(context);
    const layers = plan.halves.map((half) => forecast(half, kernel.arena, progress.meter));
    this.#forecast = {
      cost: sweepCost(plan, layers, kernel),
      stepSeconds: stepSeconds(plan, layers),
    };
    return this.#forecast.cost;
  }

  /** Yields its tours at each ending, from one sweep. */
  *sweep(context: CountContext): Generator<bigint> {
    const { cycles, journal } = this.#whole;
    const [plan, costs] = [this.#planIn(context), this.#forecast?.stepSeconds];
    const counts = sweep(
      plan,
      context.kernel,
      context.progress,
      costs,
      journal?.checkpointOf(this.name),
    );
    for (const count of counts) yield count * cycles.toursPerCycle;
  }

  /** Its tours. Throws `ArenaFull` if no cut makes it fit. */
  count(context: CountContext): bigint {
    const divisions = this.#tree()?.divisions ?? [];
    const begun = divisions.find(({ route }) => keyOf(route) === keyOf(this.name));
    const parts = begun?.sample.of ?? this.#forecast?.cost.shards ?? 1;
    try {
      if (parts === 1 && !begun) {
        const [count] = this.sweep(context);
        this.#whole.journal?.add({ ...this.name, count });
        return count;
      }
    } catch (error) {
      if (!(error instanceof ArenaFull)) throw error;
    }
    // A sweep that was begun with no forecast has not been judged: can a cut help it?
    if (!begun && !this.#forecast) this.projectedCost(context, Infinity);
    const seconds = begun ? Infinity : this.cost(context).seconds;
    const division = this.divide(begun ? parts : Math.max(parts, 2), context, begun);
    const of = division.bounds.length - 1;
    let count = 0n;
    for (let part = 1; part <= of; part++) {
      const own = partOf(context, (part - 1) / of, part / of);
      count += this.withPart(division, part, (shard) => {
        const known = shard.#tree()?.total();
        if (known !== undefined) return known;
        // A part may be nearly as large as the whole, and is then cut again. It must be smaller.
        if (shard.cost(own).seconds >= seconds) throw new ArenaFull();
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
    const isLong = !isWithinCutReach(this.#whole.plan.partition);
    const each = this.withPart(this.divide(parts, context), Math.ceil(parts / 2), (part) => {
      const { shards, layerBytes, seconds } = part.cost(context);
      const isNoSmaller = shards > 1 && layerBytes > HELPFUL_SHARE * whole.layerBytes;
      if (seconds >= whole.seconds || (isLong && isNoSmaller)) throw new ArenaFull();
      const planning = planningSeconds(part.#planIn(context));
      const cost = part.projectedCost(context, limit / parts);
      return { ...cost, seconds: cost.seconds + planning };
    });
    const seconds = Math.max(whole.seconds, parts * each.seconds);
    return { seconds, bytes: context.kernel.arena.bytes, shards: parts * each.shards };
  }

  /**
   * Cuts it into parts, in a way that depends on nothing but its plan and their number; or goes on
   * with a division that was begun. A plain sweep is cut only where a record has cut it.
   */
  divide(parts: number, context: CountContext, begun?: BegunDivision): Division {
    const { cycles, plan } = this.#whole;
    if (parts === Infinity) throw new ArenaFull();
    const usual = plan.middle && divide(this.#planIn(context), parts, context.progress.meter);
    if (begun) return divisionBegun(cycles, plan, begun, usual?.bounds);
    if (usual) return usual;
    const [cut, outer] = [this.#cuts.at(-1), this.name.where.at(-1)];
    if (!cut || !outer) throw new ArenaFull();
    return { cut, bounds: [0, Math.floor((outer.from + outer.to) / 2), 3 ** cut.vertices.length] };
  }

  /** Runs a task on one part of a division, from 1. */
  withPart<T>(division: Division, part: number, task: (part: Shard) => T): T {
    const { cycles, plan } = this.#whole;
    const where = [...this.name.where, conditionOf(cycles, plan, division, part)];
    const shard = new Shard(this.#whole, { ...this.name, where }, [...this.#cuts, division.cut]);
    this.#letGo();
    try {
      return task(shard);
    } finally {
      shard.#letGo();
    }
  }

  #planIn({ kernel, progress }: CountContext): Plan {
    if (this.#plan) return this.#plan;
    this.#letGo();
    const lease = new Lease(kernel.arena);
    this.#lease = lease;
    this.#plan = this.name.where.reduce(
      (plan, condition, i) => narrow(plan, this.#cuts[i], condition, lease, progress.meter),
      this.#whole.plan,
    );
    return this.#plan;
  }

  #letGo(): void {
    this.#lease?.end();
    this.#plan = undefined;
  }

  #tree(): ShardTree | undefined {
    const root = this.#whole.journal?.treeOf(this.name.term);
    return (
      root && this.name.where.reduce((tree, condition) => tree.child(this.name, condition), root)
    );
  }
}

import type { Meter } from "../budget.js";
import { type Executor, Kernel, ProgressSpan, THIS_THREAD } from "../sweep/index.js";

/** What a count, or a part of one, is expected to take. */
export interface Cost {
  readonly seconds: number;
  readonly bytes: number;
  /** How many sweeps it takes, to keep within the memory. */
  readonly shards: number;
}

/** What a count is given to work with. All the counts of one call share a kernel. */
export interface CountContext {
  readonly kernel: Kernel;
  readonly progress: ProgressSpan;
  /** The part of the memory budget that the runtime and its threads take, outside the kernel. */
  readonly otherBytes: number;
  /** The call's whole cost, as a multiple of this count's. */
  readonly repeats: number;
  /** Whether the caller has shown, by a time budget, a journal or a shard, that hours are meant. */
  readonly mayBeLong: boolean;
  /** Whether to count in another way than usual, as a check. */
  readonly isRecount?: boolean;
  /** Hears what the call is expected to cost, before each part of it that may be long. */
  readonly onEstimate?: (cost: Cost) => void;
}

export function countContext(
  meter: Meter,
  executor: Executor = THIS_THREAD,
  { kernelBytes, otherBytes } = { kernelBytes: meter.budget.bytes, otherBytes: 0 },
): CountContext {
  return {
    kernel: new Kernel(kernelBytes, executor),
    progress: new ProgressSpan(meter),
    otherBytes,
    repeats: 1,
    mayBeLong: meter.hasTimeBudget,
  };
}

/** The context of a task that takes the present one from one fraction to another. */
export function partOf(context: CountContext, from: number, to: number): CountContext {
  return { ...context, progress: context.progress.part(from, to) };
}

/**
 * The contexts of tasks that follow each other, and whose costs are in these proportions. The first
 * answers for the cost of them all.
 */
export function partsOf(context: CountContext, costs: readonly number[]): CountContext[] {
  const total = costs.reduce((sum, cost) => sum + cost, 0);
  return context.progress.split(costs).map((progress, i) => ({
    ...context,
    progress,
    repeats: i === 0 ? (context.repeats * total) / costs[0] : 1,
  }));
}

/**
 * Counts the cycles of a network without listing them.
 *
 * Idea: take the squares one at a time, and give each its two edges. The edges chosen so far form
 * pieces of path whose loose ends all lie on the **frontier**, the later squares within a move of
 * the swept ones. Two ways to choose them have the same future if they agree on the **pattern**
 * (how many edges each frontier square has) and the **pairing** (which ends share a piece). So only
 * their number is kept: a **state** is a pattern, a pairing and a count, and a **layer** is all the
 * states after some number of steps.
 *
 * A plan (plan.ts) has the steps and the patterns, and the kernel (kernel.ts) takes a layer
 * (layer.ts) through one step. This file is the loop over them.
 *
 * Invariant: no piece is a cycle, until the last edge of all.
 *
 * Example: the wazir on 2×2, swept a2, a1, b2, b1. Square a2 takes both its edges, leaving one piece
 * with ends a1 and b2. Then a1 takes the edge to b1, which moves an end, and b2 closes the cycle.
 *
 * Source: the frontier method of Knuth's program DYNAHAM, which credits Yang and Du. Pruning the
 * patterns first (live-patterns.ts) and gathering pattern by pattern (gather.ts) are what differ.
 */
import { Lease } from "./arena.js";
import type { Kernel } from "./kernel.js";
import { countOf, ENTRY, type Layer } from "./layer.js";
import { FIRST_RANK } from "./pairing.js";
import { indexOfPattern } from "./pattern.js";
import type { Plan } from "./plan.js";
import type { ProgressSpan } from "./progress-span.js";

/** The cycles through the first `ending` vertices of a plan. */
export interface Cycles {
  readonly ending: number;
  readonly count: bigint;
}

/** Keeps a layer of one plan's sweep somewhere that outlasts the process. */
export interface Checkpoint {
  /** Hears of each layer, and may keep it. */
  offer(steps: number, layer: Layer): void;
  /** The layer that was kept, in arrays of the lease, and the steps that led to it. */
  restore(plan: Plan, lease: Lease): { steps: number; layer: Layer } | undefined;
}

/** Yields the count at each of a plan's endings, as it is reached. `costs` has one for each step. */
export function* sweep(
  plan: Plan,
  kernel: Kernel,
  progress: ProgressSpan,
  costs: readonly number[] = plan.patterns.slice(1).map((list) => list.length),
  checkpoint?: Checkpoint,
): Generator<Cycles> {
  const { steps, patterns, endings, finalTwos } = plan;
  const spans = progress.split(costs);
  const lease = new Lease(kernel.arena);
  try {
    kernel.scratch.prepare(plan.ends);
    const longest = patterns.reduce((most, list) => Math.max(most, list.length / 2), 1);
    const directories = [lease.take(ENTRY * longest), lease.take(ENTRY * longest)];
    const start = checkpoint?.restore(plan, lease) ?? { steps: 0, layer: firstLayer(plan, lease) };
    let { layer } = start;
    for (let done = start.steps + 1; done <= steps.length; done++) {
      const next = { patterns: patterns[done], directory: directories[done % 2] };
      layer = kernel.advance(layer, steps[done - 1], next, lease, spans[done - 1]);
      if (done < steps.length) checkpoint?.offer(done, layer);
      if (!endings.has(done)) continue;
      const at = indexOfPattern(layer.patterns, 0, finalTwos);
      yield { ending: done, count: at < 0 ? 0n : countOf(layer, at / 2) };
      // The caller may have run another sweep meanwhile.
      kernel.scratch.prepare(plan.ends);
    }
  } finally {
    kernel.scratch.release();
    lease.end();
  }
}

/** Before the first step there is one state: no ends, in one way. */
function firstLayer({ patterns }: Plan, lease: Lease): Layer {
  const directory = lease.copy(Int32Array.of(0, 0, 1, 1));
  return { patterns: patterns[0], directory, pages: [lease.copy(Int32Array.of(FIRST_RANK, 1))] };
}

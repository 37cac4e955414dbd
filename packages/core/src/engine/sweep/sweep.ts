/**
 * Counts the cycles of a graph without listing them.
 *
 * Idea: take the vertices one at a time, and give each its two edges. The edges chosen so far form
 * pieces of path whose loose ends all lie on the **frontier**, the later neighbours of the swept
 * vertices. Two ways to choose them have the same future if they agree on the **pattern** (how many
 * edges each frontier vertex has) and the **pairing** (which ends share a piece). So only their
 * number is kept: a **state** is a pattern, a pairing and a count, and a **layer** is all the states
 * after some number of steps.
 *
 * Layers fill up as the sweep goes on, so it is mostly cheaper to sweep two halves from their far
 * sides and to **join** them in the middle (join.ts). A mirror makes one sweep serve for both.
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
 * patterns first (live-patterns.ts), gathering pattern by pattern (gather.ts) and the join differ.
 */
import { Lease } from "./arena.js";
import type { LayerAndStep } from "./gather.js";
import type { Kernel } from "./kernel.js";
import { countOf, ENTRY, type Layer } from "./layer.js";
import type { Middle } from "./middle.js";
import { FIRST_RANK } from "./pairing.js";
import { indexOfPattern } from "./pattern.js";
import type { HalfPlan, Plan } from "./plan.js";
import type { ProgressSpan } from "./progress-span.js";

/** Keeps a layer of a plan's first half somewhere that outlasts the process. */
export interface Checkpoint {
  /** Hears of each layer, and may keep it. */
  offer(steps: number, layer: Layer): void;
  /** The layer that was kept, in arrays of the lease, and the steps that led to it. */
  restore(half: HalfPlan, lease: Lease): { steps: number; layer: Layer } | undefined;
}

/** What a sweep works with. It has a span of the progress for each step of each half. */
interface Sweeping {
  readonly kernel: Kernel;
  readonly lease: Lease;
  readonly spans: ProgressSpan[];
  readonly checkpoint?: Checkpoint;
}

/** Yields the count at each of a plan's endings, as it is reached. `costs` has one for each step. */
export function* sweep(
  plan: Plan,
  kernel: Kernel,
  progress: ProgressSpan,
  costs = plan.halves.flatMap(({ patterns }) => patterns.slice(1).map((list) => list.length)),
  checkpoint?: Checkpoint,
): Generator<bigint> {
  const { halves, middle, endings, ends } = plan;
  const sweeping = {
    kernel,
    lease: new Lease(kernel.arena),
    spans: progress.split(costs),
    checkpoint,
  };
  try {
    kernel.scratch.prepare(ends);
    if (middle) {
      yield join(halves, middle, sweeping) / 4n ** BigInt(plan.partition.shared.size);
      return;
    }
    for (const [done, layer] of layersOf(halves[0], halves[0].steps.length, sweeping)) {
      if (!endings.layers.has(done)) continue;
      const at = indexOfPattern(layer.patterns, 0, endings.twos);
      yield at < 0 ? 0n : countOf(layer, at / 2);
      // The caller may have run another sweep meanwhile.
      kernel.scratch.prepare(ends);
    }
  } finally {
    kernel.scratch.release();
    sweeping.lease.end();
  }
}

function join(halves: readonly HalfPlan[], middle: Middle, sweeping: Sweeping): bigint {
  const { kernel, lease, spans } = sweeping;
  const [first, second = first] = halves.map((half, i): LayerAndStep => {
    const last = half.steps.length - 1;
    const own = i === 0 ? sweeping : { kernel, lease, spans: spans.slice(halves[0].steps.length) };
    let layer: Layer | undefined;
    for ([, layer] of layersOf(half, last, own));
    return { layer: layer as Layer, step: half.steps[last] };
  });
  const patterns = halves[0].patterns[halves[0].steps.length];
  const next = { patterns, directory: lease.take((ENTRY * patterns.length) / 2) };
  const joined = kernel.advance(first, next, lease, spans[spans.length - 1], {
    middle,
    source: second,
  });
  let count = 0n;
  for (let pattern = 0; 2 * pattern < patterns.length; pattern++) count += countOf(joined, pattern);
  return count;
}

/** Yields the layers of a half up to `last`, each after its number of steps. The next one uses it up. */
function* layersOf(
  half: HalfPlan,
  last: number,
  { kernel, lease, spans, checkpoint }: Sweeping,
): Generator<[number, Layer]> {
  const { steps, patterns } = half;
  let { steps: done, layer } = checkpoint?.restore(half, lease) ?? firstLayer(half, lease);
  for (; done < last; done++) {
    yield [done, layer];
    const { directory } = layer;
    const next = patterns[done + 1];
    const target = { patterns: next, directory: lease.take((ENTRY * next.length) / 2) };
    layer = kernel.advance({ layer, step: steps[done] }, target, lease, spans[done]);
    lease.give(directory);
    if (done + 1 < steps.length) checkpoint?.offer(done + 1, layer);
  }
  yield [done, layer];
}

/** Before the first step there is one state: no ends, in one way. */
function firstLayer({ patterns }: HalfPlan, lease: Lease): { steps: number; layer: Layer } {
  const directory = lease.copy(Int32Array.of(0, 0, 1, 1));
  const pages = [lease.copy(Int32Array.of(FIRST_RANK, 1))];
  return { steps: 0, layer: { patterns: patterns[0], directory, pages } };
}

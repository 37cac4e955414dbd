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
 * Invariant: no piece is a cycle, until the last edge of all.
 *
 * Example: the wazir on 2×2, swept a2, a1, b2, b1. Square a2 takes both its edges, leaving one piece
 * with ends a1 and b2. Then a1 takes the edge to b1, which moves an end, and b2 closes the cycle.
 *
 * Source: the frontier method of Knuth's program DYNAHAM, which credits Yang and Du. Weeding the
 * patterns first (live-patterns.ts) and gathering pattern by pattern (gather.ts) are what differ.
 */
import { TourError } from "../error.js";
import type { Order } from "./estimate.js";
import { BATCH, type GatherJob } from "./gather.js";
import { livePatterns } from "./live-patterns.js";
import type { Network } from "./network.js";
import { refineOrder } from "./order.js";
import { FIRST_RANK, MAX_ENDS } from "./pairing.js";
import { countBits } from "./pattern.js";
import { scheduleOf } from "./schedule.js";
import type { Step } from "./step.js";
import { ENTRY, firstCount, LIMBS, STATES, type Store } from "./store.js";
import type { Workshop } from "./workshop.js";

/** The share of a sweep's time that usually goes on patterns. */
const PATTERN_SHARE = 0.1;

export function sweep(network: Network, order: Order, shop: Workshop): bigint {
  const schedule = scheduleOf(network, refineOrder(network, order, shop).vertices);
  shop.releasePatterns();
  const layers = livePatterns(schedule, shop);
  if (!layers) return 0n;

  const costs = layers.map((patterns, layer) => costOf(patterns, layer));
  const total = costs.reduce((sum, cost) => sum + cost) / (1 - PATTERN_SHARE);
  let done = PATTERN_SHARE;
  let store = firstStore(shop);
  for (const [i, step] of schedule.steps.entries()) {
    const from = done;
    done += costs[i + 1] / total;
    const job = jobOf(
      step,
      layers[i],
      store,
      layers[i + 1],
      storeOf(i + 1, layers[i + 1], shop),
      shop,
    );
    shop.part(from, done, () => run(job, shop));
    store = job.targetStore;
  }
  return firstCount(store);
}

/**
 * A layer's rough cost, for the progress report. A pattern's states grow with its ends; they take
 * some thirty steps to fill in, and their counts lengthen all the way.
 */
function costOf(patterns: Int32Array, layer: number): number {
  const byEnds = new Float64Array(32);
  for (let at = 0; at < patterns.length; at += 2) byEnds[countBits(patterns[at])]++;
  if (byEnds.findLastIndex(Boolean) > MAX_ENDS) {
    throw new TourError(
      "PAST_LIMIT",
      `a line across this board can cut a tour more than ${MAX_ENDS} times, too often to count: use a narrower board`,
    );
  }
  const perState = Math.min(1, layer / 34) ** 4 * (1 + layer / 100);
  return byEnds.reduce((cost, count, ends) => cost + count * (100 + 2.4 ** ends * perState), 0);
}

/** Layers take turns with two sets of pages. */
function storeOf(layer: number, patterns: Int32Array, shop: Workshop): Store {
  const pages = shop.pages[layer % 2];
  if (pages.length === 0) shop.addPage(pages);
  const directory = shop.array(`directory ${layer % 2}`, (ENTRY * patterns.length) / 2);
  return { directory, pages, cursor: shop.array("cursor", 1).fill(0) };
}

/** Before the first step there is one state: no ends, in one way. */
function firstStore(shop: Workshop): Store {
  const store = storeOf(0, Int32Array.of(0, 0), shop);
  store.pages[0].set([FIRST_RANK, 1]);
  store.directory.fill(0);
  store.directory[STATES] = store.directory[LIMBS] = 1;
  return store;
}

function jobOf(
  step: Step,
  sources: Int32Array,
  sourceStore: Store,
  targets: Int32Array,
  targetStore: Store,
  shop: Workshop,
): GatherJob {
  const shared = (name: string, list: Int32Array): Int32Array => {
    const copy = shop.array(name, list.length);
    copy.set(list);
    return copy;
  };
  return {
    step,
    sources: shared("spare", sources),
    sourceStore,
    targets: shared("runs", targets),
    targetStore,
    stored: shop.array("stored", Math.ceil(targets.length / 2 / BATCH)).fill(0),
  };
}

function run(job: GatherJob, shop: Workshop): void {
  for (;;) {
    shop.crew.run(job, (batch) => shop.tick(batch / job.stored.length));
    if (!job.stored.includes(0)) return;
    shop.addPage(job.targetStore.pages);
  }
}

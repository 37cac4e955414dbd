/** What a count will cost, without making it. */
import { TourError } from "../../engine/error.js";
import type { CheckedPuzzle } from "../puzzle.js";
import type { CountContext } from "./context.js";
import { type Cost, roughCost } from "./cost.js";
import { requireShards } from "./count.js";
import { type Equivalence, formulaOf, type Term } from "./formula.js";
import { methodOf, sweepOf } from "./method.js";
import { canSweep } from "./reach.js";
import { costOfSweep } from "./sweeping.js";

/**
 * What a count is expected to take.
 *
 * @example
 * const { seconds, bytes }: Estimate = estimateCount({ rows: 6 });
 */
export interface Estimate {
  /** For all its shards, one after another. */
  seconds: number;
  /** The most memory at one time, with what the runtime itself takes. */
  bytes: number;
  /** How many sweeps it is cut into. A count by search cannot be divided, and has 1. */
  shards: number;
  /** Whether the budget ran out first, so that the figures may be out by a factor of five. */
  rough: boolean;
}

/** What Node takes with nothing to do, and the time to start it and to compile the kernel. */
const RUNTIME_BYTES = 70e6;
const RUNTIME_SECONDS = 0.4;

/** A cost as a person would measure it, from outside the process. */
export function asMeasured(cost: Cost, { otherBytes }: CountContext): Cost {
  const bytes = Math.ceil(cost.bytes + Math.max(otherBytes, RUNTIME_BYTES));
  return { seconds: cost.seconds + RUNTIME_SECONDS, bytes, shards: cost.shards };
}

export function estimateOf(
  problem: CheckedPuzzle,
  upTo: Equivalence,
  shards: number,
  context: CountContext,
): Estimate {
  requireShards(shards);
  const { terms } = formulaOf(problem, upTo, context.progress.meter);
  // The rough costs come first, while there is time.
  const guesses = terms.map((term) => guess(term, shards, context));
  let rough = false;
  const costs = terms.map((term, i) => {
    try {
      const method = methodOf(term, context, shards > 1);
      if (!("order" in method)) return { seconds: method.seconds, bytes: 0, shards: 1 };
      return costOfSweep({ method, term: term.name }, shards, context);
    } catch (error) {
      if (!guesses[i] || !(error instanceof TourError && error.spent === "seconds")) throw error;
      rough = true;
      return guesses[i];
    }
  });
  const total = costs.reduce((sum, cost) => ({
    seconds: sum.seconds + cost.seconds,
    bytes: Math.max(sum.bytes, cost.bytes),
    shards: Math.max(sum.shards, cost.shards),
  }));
  return { ...asMeasured(total, context), rough };
}

/** The states of all the shards grow by about this power of their number. */
const SHARD_OVERHEAD = 0.3;

function guess(term: Term, shards: number, context: CountContext): Cost | undefined {
  if ("isRefuted" in term) return { seconds: 0, bytes: 0, shards };
  const order = sweepOf(term, context)?.order;
  if (!order || !canSweep(order)) return undefined;
  const cost = roughCost(order, context.kernel);
  return {
    seconds: cost.seconds * Math.max(1, shards / cost.shards) ** SHARD_OVERHEAD,
    bytes: Math.min(cost.bytes, context.kernel.arena.bytes),
    shards: Math.max(shards, cost.shards),
  };
}

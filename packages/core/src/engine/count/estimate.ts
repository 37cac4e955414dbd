/** What a count will cost, without making it. */
import { TourError } from "../error.js";
import { isJoined } from "../sweep/index.js";
import type { Cost, CountContext } from "./context.js";
import { roughCost } from "./cost.js";
import { requireShards } from "./count.js";
import { methodOf, sweepOf } from "./method.js";
import { costOfSweep } from "./sweeping.js";
import type { Formula, Term } from "./term.js";

/** What a count is expected to take. */
export interface Estimate {
  /** For all its shards, one after another. */
  seconds: number;
  /** The most memory at one time, with what the runtime itself takes. */
  bytes: number;
  /** How many sweeps it is cut into. Fewer than were asked for, if it cannot be divided. */
  shards: number;
  /** Whether the budget ran out first, so that the figures may be out by a factor of five. */
  rough: boolean;
}

/** What Node takes with nothing to do, and the time to start it and to compile the kernel. */
const RUNTIME_BYTES = 70e6;
const RUNTIME_SECONDS = 0.4;
/** The states of all the shards grow by about this power of their number. */
const SHARD_OVERHEAD = 0.4;

/** A cost as a person would measure it, from outside the process. */
export function asMeasured(cost: Cost, { otherBytes }: CountContext): Cost {
  const bytes = Math.ceil(cost.bytes + Math.max(otherBytes, RUNTIME_BYTES));
  return { seconds: cost.seconds + RUNTIME_SECONDS, bytes, shards: cost.shards };
}

export function estimateFormula(
  { terms }: Formula,
  shards: number,
  context: CountContext,
): Estimate {
  requireShards(shards);
  // The rough costs come first, while there is time.
  const guesses = terms.map((term) => guess(term, shards, context));
  let rough = false;
  const costs = terms.map((term, i) => {
    try {
      const method = methodOf(term, context, shards > 1);
      if (!("cycles" in method)) return { seconds: method.seconds, bytes: 0, shards: 1 };
      const parts = isJoined(method.partition) ? shards : 1;
      return costOfSweep({ ...method, term: term.name }, parts, context);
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

function guess(term: Term, shards: number, context: CountContext): Cost | undefined {
  const method = sweepOf(term, context, shards > 1);
  if (!method) return undefined;
  const cost = roughCost(method.cycles, method, context.kernel);
  const parts = isJoined(method.partition) ? Math.max(shards, cost.shards) : 1;
  return {
    seconds: cost.seconds * Math.max(1, parts / cost.shards) ** SHARD_OVERHEAD,
    bytes: Math.min(cost.bytes, context.kernel.arena.bytes),
    shards: parts,
  };
}

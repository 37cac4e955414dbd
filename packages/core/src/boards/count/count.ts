/** The number of tours of a problem, or of one shard of them: each term by the method that suits it. */
import { quote, TourError } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { type CountContext, partsOf } from "./context.js";
import { type Equivalence, evaluate, type Formula, formulaOf, type Term } from "./formula.js";
import type { Journal } from "./journal.js";
import { type DirectMethod, methodOf, sweepOf } from "./method.js";
import { admitSearch } from "./reach.js";
import type { TermShard } from "./shard-tree.js";
import { type ShardNumber, sweepAll, sweepShard } from "./sweeping.js";

export function countProblem(problem: CheckedPuzzle, context: CountContext): bigint {
  return countUpTo(problem, "none", context);
}

export function countUpTo(
  problem: CheckedPuzzle,
  upTo: Equivalence,
  context: CountContext,
  journal?: Journal,
): bigint {
  context.progress.tick();
  const formula = formulaOf(problem, upTo, context.progress.meter);
  const parts = contextsOf(formula, journal ? { ...context, mayBeLong: true } : context);
  return evaluate(formula, (term, i) => countTerm(term, parts[i], journal));
}

export function countTerm(term: Term, context: CountContext, journal?: Journal): bigint {
  const known = journal?.treeOf(term.name).total();
  if (known !== undefined) return known;
  const method = methodOf(term, context, context.isRecount ?? false);
  if ("order" in method) {
    const [{ count }] = sweepAll({ method, term: term.name, journal }, context);
    return count;
  }
  const count = countDirectly(method, context);
  journal?.add({ term: term.name, order: "", where: [], count });
  return count;
}

/** A shard has its part of every term. A term that is not swept lies wholly in the first. */
export function countShardOf(
  problem: CheckedPuzzle,
  upTo: Equivalence,
  { part, of }: ShardNumber,
  context: CountContext,
  journal?: Journal,
): TermShard[] {
  const formula = formulaOf(problem, upTo, context.progress.meter);
  const parts = contextsOf(formula, { ...context, mayBeLong: true });
  return formula.terms.map((term, i) => {
    const method = methodOf(term, parts[i], true);
    if ("order" in method)
      return sweepShard({ method, term: term.name, journal }, { part, of }, parts[i]);
    const where = [{ part, of, swept: 0, squares: "", from: Number(part > 1), to: 1 }];
    const known = journal?.treeOf(term.name).child("", where[0]).total();
    const count = known ?? (part === 1 ? countDirectly(method, parts[i]) : 0n);
    const shard = { term: term.name, order: "", where, count };
    if (known === undefined) journal?.add(shard);
    return shard;
  });
}

export function requireShard({ part, of }: ShardNumber): void {
  requireShards(of);
  if (Number.isInteger(part) && part >= 1 && part <= of) return;
  throw new TourError(
    "BAD_OPTION",
    `there is no shard ${quote(part)}: they are numbered 1 to ${of}`,
  );
}

export function requireShards(shards: number): void {
  if (Number.isInteger(shards) && shards >= 1 && shards <= LIMITS.shards) return;
  throw new TourError(
    "BAD_OPTION",
    `a count has 1 to ${LIMITS.shards} shards, not ${quote(shards)}`,
  );
}

function countDirectly(method: DirectMethod, context: CountContext): bigint {
  admitSearch(method.seconds, context);
  return method.count();
}

function contextsOf({ terms }: Formula, context: CountContext): CountContext[] {
  if (terms.length === 1) return [context];
  const states = terms.map((term) => sweepOf(term, context)?.order.totalStates ?? 1);
  // A folded board's estimate is mostly too high, and it is seldom the larger part.
  return partsOf(
    context,
    states.map((own, i) => (i === 0 ? own : Math.min(own, states[0]) / 2)),
  );
}

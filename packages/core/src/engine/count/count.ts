/** The value of a formula, or some shards of it: each term by the method that suits it. */
import { quote, TourError } from "../error.js";
import { LIMITS } from "../limits.js";
import { isJoined } from "../sweep/index.js";
import { requireRoughlyWithinBudget } from "./admission.js";
import { type CountContext, partsOf } from "./context.js";
import { type DirectMethod, methodOf, sweepOf } from "./method.js";
import type { Journal } from "./shard.js";
import { NO_ROUTE, type TermShard } from "./shard-tree.js";
import { sweepAll, sweepParts, taskBegun } from "./sweeping.js";
import { evaluate, type Formula, type Term } from "./term.js";

export function countFormula(formula: Formula, context: CountContext, journal?: Journal): bigint {
  const parts = contextsOf(formula, journal ? { ...context, mayBeLong: true } : context);
  return evaluate(formula, (term, i) => countTerm(term, parts[i], journal));
}

export function countTerm(term: Term, context: CountContext, journal?: Journal): bigint {
  const tree = journal?.treeOf(term.name);
  const known = tree?.total();
  if (known !== undefined) return known;
  const begun = tree?.divisions.find(({ route }) => route.order !== "");
  const method =
    (journal && begun && taskBegun(term, journal, begun, context)) || methodOf(term, context);
  if ("cycles" in method) {
    const [count] = sweepAll({ ...method, term: term.name, journal }, context);
    return count;
  }
  const count = countDirectly(method, context);
  journal?.add({ term: term.name, ...NO_ROUTE, where: [], count });
  return count;
}

/** Yields each of some shards, numbered from 1, as its part of every term. */
export function* countShards(
  formula: Formula,
  shards: readonly number[],
  of: number,
  context: CountContext,
  journal?: Journal,
): Generator<TermShard[]> {
  const contexts = contextsOf(formula, { ...context, mayBeLong: true });
  const terms = formula.terms.map((term, i) => partsOfTerm(term, shards, of, contexts[i], journal));
  try {
    for (const _ of shards) yield terms.map((term) => term.next().value);
  } finally {
    for (const term of terms) term.return(undefined);
  }
}

/** Only a join is divided. Any other term lies wholly in the first part. */
function* partsOfTerm(
  term: Term,
  parts: readonly number[],
  of: number,
  context: CountContext,
  journal?: Journal,
): Generator<TermShard> {
  const begun = journal?.treeOf(term.name).divisions.find(({ sample }) => sample.of === of);
  const finished = (part: number): TermShard | undefined => {
    const { condition, tree } = begun?.parts.get(part) ?? {};
    const count = tree?.total();
    if (!begun || !condition || count === undefined) return undefined;
    return { term: term.name, ...begun.route, where: [condition], count };
  };
  const known = parts.map(finished);
  const left = parts.filter((_, i) => !known[i]);
  const counted = (function* (): Generator<TermShard> {
    const resumed = journal && begun?.route.order && taskBegun(term, journal, begun, context);
    const method = resumed || methodOf(term, context, true);
    if ("cycles" in method && (resumed || (!begun && isJoined(method.partition)))) {
      return yield* sweepParts({ ...method, term: term.name, journal }, left, of, context);
    }
    for (const part of left) {
      const where = [{ part, of, swept: 0, squares: "", from: Number(part > 1), to: 1 }];
      const [count] =
        part > 1
          ? [0n]
          : "cycles" in method
            ? sweepAll({ ...method, term: term.name }, context)
            : [countDirectly(method, context)];
      const shard = { term: term.name, ...NO_ROUTE, where, count };
      journal?.add(shard);
      yield shard;
    }
  })();
  try {
    for (const shard of known) yield shard ?? counted.next().value;
  } finally {
    counted.return(undefined);
  }
}

export function requireShard(part: number, of: number): void {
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

function countDirectly({ seconds, count }: DirectMethod, context: CountContext): bigint {
  requireRoughlyWithinBudget(
    { seconds, bytes: 0, layerBytes: 0, enoughBytes: 0, shards: 1 },
    context,
  );
  return count();
}

function contextsOf({ terms }: Formula, context: CountContext): CountContext[] {
  if (terms.length === 1) return [context];
  const states = terms.map((term) => sweepOf(term, context)?.guess.total ?? 1);
  // The guess for a later term, such as a folded board, is mostly too high.
  return partsOf(
    context,
    states.map((own, i) => (i === 0 ? own : Math.min(own, states[0]) / 2)),
  );
}

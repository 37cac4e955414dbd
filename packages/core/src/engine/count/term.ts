/**
 * Every count is a sum of **terms**, each of which is one sweep or one search, over a divisor.
 *
 *     open tours       any − vertices × closed
 *     up to reversal   tours ÷ 2
 *
 * Records of shards name their terms, so a name and its meaning must never change.
 */
import type { Meter } from "../budget.js";
import { TourError } from "../error.js";
import type { Hints } from "../order/index.js";
import { type PathProblem, type TourKind, withPrefix } from "../path-problem.js";
import { refute } from "../proof/index.js";
import { type CycleProblem, type ReductionOptions, reduce } from "../reduction.js";

/** Tours as cycles for the sweep to count. */
export interface Cycles extends CycleProblem, Hints {
  readonly toursPerCycle: bigint;
  /** What a record calls a vertex. */
  nameOf(vertex: number): string;
}

/** The ways to count some tours. */
export interface Tours {
  /** Their number, where that takes neither a sweep nor a search. */
  count?(meter: Meter): bigint;
  /** `isPlain` says that no halves will be joined, which may allow fewer cycles. */
  cycles?(isPlain: boolean, meter: Meter): Cycles | undefined;
  /** A problem with just these tours. */
  problem?(meter: Meter): PathProblem;
  /** What the error says is in reach, if these are not. */
  readonly inReach?: Record<Obstacle, string>;
}

export interface Term extends Tours {
  readonly name: string;
  readonly weight: bigint;
  /** Whether there are none of its tours if the terms before it come to 0. */
  readonly isSubset?: boolean;
}

export interface Formula {
  readonly terms: readonly Term[];
  readonly divisor: bigint;
}

export const NO_TOURS: Tours = { count: () => 0n };

/** The count, from those of its terms. One that is not needed is not asked for. */
export function evaluate(formula: Formula, countOf: (term: Term, i: number) => bigint): bigint {
  let sum = 0n;
  for (const [i, term] of formula.terms.entries()) {
    if (!term.isSubset || sum !== 0n) sum += term.weight * countOf(term, i);
  }
  return sum / formula.divisor;
}

/** The terms of a problem's directed tours, given the ways to count those of each kind. */
export function termsOf(problem: PathProblem, toursOfKind: (kind: TourKind) => Tours): Term[] {
  const term = (kind: TourKind, weight: number): Term => ({
    ...toursOfKind(kind),
    name: kind,
    weight: BigInt(weight),
  });
  const { graph, kind, pins, rules = [] } = problem;
  // The sweep cannot tell whether two free ends are neighbours.
  if (kind !== "open" || pins.size > 0 || rules.length > 0) return [term(kind, 1)];
  return [term("any", 1), term("closed", -graph.size)];
}

/** The directed tours of any problem. A cycle with no pins counts once in each direction. */
export function pathTerms(problem: PathProblem, meter: Meter): Term[] {
  return termsOf(problem, (kind) => {
    const own = { ...problem, kind };
    if (refute(own, meter)) return NO_TOURS;
    const isCycles = kind === "closed" && own.pins.size === 0;
    return {
      cycles: () => cyclesOf(own, { meter }),
      problem: () => (isCycles ? withPrefix(own, [own.graph.firstVertex]) : own),
    };
  });
}

/** Undefined where the problem has a rule or a clue in mid-tour, or hardly a vertex is free. */
export function cyclesOf(problem: PathProblem, options: ReductionOptions): Cycles | undefined {
  const { graph, pins, rules = [] } = problem;
  if (rules.length > 0 || graph.size - pins.size < 3) return undefined;
  const reduction = reduce(problem, options);
  if (!reduction?.isOneRun) return undefined;
  const nameOf = (vertex: number): string => graph.nameOf(vertex);
  return { ...reduction, toursPerCycle: BigInt(reduction.toursPerCycle), nameOf };
}

const OBSTACLES = {
  width: "by estimate, a sweep across it would hold too many states for any machine",
  search: "a clue in mid-tour, or a rule, leaves only search, which would take days at the least",
};

/** Why neither method can count some tours. */
export type Obstacle = keyof typeof OBSTACLES;

export function outOfReach({ inReach }: Tours, obstacle: Obstacle): TourError {
  const instead = inReach ? `. In reach: ${inReach[obstacle]}` : "";
  return new TourError(
    "PAST_LIMIT",
    `this count is out of reach: ${OBSTACLES[obstacle]}${instead}`,
  );
}

/**
 * Every count is a sum of **terms**, each of which is one sweep or one search, over a divisor.
 *
 *     open tours       any − squares × closed
 *     up to reversal   tours ÷ 2
 *     shapes           by Burnside's lemma, the average number of undirected tours that a
 *                      symmetry leaves alone: (tours + 2 × symmetric ones) ÷ (2 × symmetries)
 *
 * Records of shards name their terms, so a name and its meaning must never change.
 */
import type { Meter } from "../../engine/budget.js";
import { oneOf } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { refute } from "../proof/index.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { hasRules, requireMergeable } from "../rules.js";
import { orbitsOf } from "../symmetric/index.js";
import { requireShapes } from "../symmetry.js";
import { boardSymmetries } from "../transform.js";
import { foldedShapes, foldedTerms } from "./folded.js";
import { Folding } from "./folding.js";
import type { BoardNetwork } from "./network.js";

/**
 * Which tours a count takes to be the same: `none`, a tour and its `reversal`, or all those of one
 * shape, under the `symmetry` of the board and reversal.
 *
 * @example
 * const upTo: Equivalence = "symmetry";
 */
export type Equivalence = "none" | "reversal" | "symmetry";

export const EQUIVALENCES: readonly Equivalence[] = ["none", "reversal", "symmetry"];

/** What a term counts: a problem's tours, its shapes one by one, or a folded board's cycles. */
export type Term = { readonly name: string; readonly weight: bigint } & (
  | { readonly tours: CheckedPuzzle }
  | { readonly shapes: CheckedPuzzle }
  | { readonly cycles: BoardNetwork }
  | { readonly isRefuted: true }
);

export interface Formula {
  readonly terms: readonly Term[];
  readonly divisor: bigint;
}

/** A board of so few squares may fold to fewer vertices than a cycle needs, so it is listed. */
const LISTED_SQUARES = 12;

export function requireEquivalence(puzzle: CheckedPuzzle, upTo: Equivalence): void {
  if (upTo === "symmetry") requireShapes(puzzle.board);
  requireMergeable(puzzle, oneOf("upTo", upTo, EQUIVALENCES));
}

export function formulaOf(problem: CheckedPuzzle, upTo: Equivalence, meter?: Meter): Formula {
  const { board, kind, pins } = problem;
  requireEquivalence(problem, upTo);
  const none: Formula = { terms: [{ name: kind, weight: 1n, isRefuted: true }], divisor: 1n };
  if (refute(problem, meter)) return none;
  board.requireArea(LIMITS.countSquares, "a count");
  if (hasRules(problem)) return { terms: [toursOf(problem)], divisor: 1n };
  const orbits = orbitsOf(problem);
  const tours = orbits
    ? foldedTerms(problem, orbits)
    : kind === "open" && pins.size === 0
      ? [toursOf({ ...problem, kind: "any" }), toursOf({ ...problem, kind: "closed" }, -board.size)]
      : [toursOf(problem)];
  if (tours.length === 0) return none;
  // The one tour of a single square is its own reverse.
  if (upTo === "none" || board.size === 1) return { terms: tours, divisor: 1n };
  if (upTo === "reversal") return { terms: tours, divisor: 2n };
  const listed = { terms: [{ name: "shapes", weight: 1n, shapes: problem }], divisor: 1n };
  if (orbits) return foldedShapes(problem, orbits) ?? listed;
  if (board.size <= LISTED_SQUARES) return listed;
  const foldings = boardSymmetries(board).map(({ transform, map }) => ({
    transform,
    folding: new Folding(board, map),
  }));
  // Besides the identity, a mirror leaves every tour alone if all the squares lie on its axis.
  const still = BigInt(foldings.filter(({ folding }) => folding.order === 1).length);
  const terms = [
    ...tours.map((term) => ({ ...term, weight: still * term.weight })),
    ...foldings.flatMap(({ transform, folding }) => symmetricTerms(problem, transform, folding)),
  ];
  return { terms, divisor: 2n * BigInt(foldings.length) };
}

/** The count, from those of its terms. One that is not needed is not asked for. */
export function evaluate(formula: Formula, countOf: (term: Term, i: number) => bigint): bigint {
  let sum = 0n;
  for (const [i, term] of formula.terms.entries()) {
    // Where there is no tour there is no symmetric one, however wide the folded board.
    if ("cycles" in term && sum === 0n) break;
    sum += term.weight * countOf(term, i);
  }
  return sum / formula.divisor;
}

function toursOf(problem: CheckedPuzzle, weight = 1): Term {
  const name = problem.kind;
  if (refute(problem)) return { name, weight: 0n, isRefuted: true };
  return { name, weight: BigInt(weight), tours: problem };
}

function symmetricTerms({ kind }: CheckedPuzzle, transform: string, folding: Folding): Term[] {
  const term = (what: string, weight: bigint, cycles?: BoardNetwork): Term[] =>
    cycles ? [{ name: `${transform} ${what}`, weight, cycles }] : [];
  if (folding.order === 1) return [];
  if (kind === "closed") {
    return [
      ...term("carried cycles", 2n, folding.carriedCycles()),
      ...term("reversed cycles", 2n, folding.reversedCycles()),
    ];
  }
  return [
    ...term("paths", 2n, folding.paths()),
    ...(kind === "open" ? term("reversed cycles", -4n, folding.hingedCycles()) : []),
  ];
}

/**
 * Why a step cannot be on a square, as a person can follow it: put it there, fill in what that
 * forces, and arrive at a step with nowhere to go or a square that is cut off. Most of what is
 * forced has nothing to do with the contradiction, so steps are dropped for as long as it remains.
 */
import { type Details, detailsOf } from "../../boards/details.js";
import type { Clue } from "../../boards/puzzle.js";
import type { Contradiction, Forced, Reasoner } from "./deduction.js";

export interface Refutation {
  code: Contradiction["code"];
  /** Such as "that forces 7 on b3, and then a1 is cut off…". */
  message: string;
  forced: Clue[];
  details: Details;
}

interface Derivation {
  forced: Forced[];
  known: Int32Array;
  contradiction: Contradiction;
}

/** A message names up to this many forced steps, and counts them if there are more. */
const NAMED_STEPS = 3;

/** Undefined if the rules alone find no contradiction in the known steps. */
export function refutationOf(reasoner: Reasoner, known: Int32Array): Refutation | undefined {
  let derivation = follow(reasoner, known, () => true);
  if (!derivation) return undefined;
  for (let count = derivation.forced.length >> 1 || 1; count > 0; count >>= 1) {
    for (let from = 0; from < derivation.forced.length; ) {
      const kept: Set<number> = new Set(
        derivation.forced.toSpliced(from, count).map(({ step }) => step),
      );
      const shorter = follow(reasoner, known, (step) => kept.has(step));
      if (shorter) derivation = shorter;
      else from += count;
    }
  }
  return describe(reasoner, derivation);
}

/** Fills in the forced steps that are allowed, round after round, up to a contradiction. */
function follow(
  reasoner: Reasoner,
  start: Int32Array,
  allows: (step: number) => boolean,
): Derivation | undefined {
  const known = start.slice();
  const forced: Forced[] = [];
  const taken = new Set<number>();
  for (let filled = -1; filled < forced.length; ) {
    filled = forced.length;
    const { contradiction, forced: round } = reasoner.deduce(known);
    if (contradiction) return { forced, known, contradiction };
    for (const next of round) {
      if (!allows(next.step) || taken.has(next.cell)) continue;
      known[next.step] = next.cell;
      taken.add(next.cell);
      forced.push(next);
    }
  }
  return undefined;
}

function describe(reasoner: Reasoner, derivation: Derivation): Refutation {
  const { board } = reasoner;
  const { outcome, details } = outcomeOf(reasoner, derivation);
  const named = derivation.forced.map(({ step, cell }) => `${step + 1} on ${board.nameOf(cell)}`);
  const steps =
    named.length > NAMED_STEPS
      ? `${named.length} more steps`
      : new Intl.ListFormat("en-GB").format(named);
  return {
    code: derivation.contradiction.code,
    message: steps ? `that forces ${steps}, and then ${outcome}` : `then ${outcome}`,
    forced: derivation.forced.map(({ step, cell }) => ({
      step: step + 1,
      square: board.squareOf(cell),
    })),
    details,
  };
}

function outcomeOf(
  reasoner: Reasoner,
  { known, contradiction }: Derivation,
): { outcome: string; details: Details } {
  const { board } = reasoner;
  if (contradiction.code === "NO_STEP") {
    const name = board.nameOf(contradiction.cell);
    return {
      outcome: `${name} is cut off, as no route between the known steps passes through it`,
      details: detailsOf(board, [contradiction.cell]),
    };
  }
  const cells = contradiction.sides.map((side) => known[side]);
  const steps = contradiction.sides.map((side) => side + 1);
  if (contradiction.code === "ILLEGAL_MOVE") {
    const [from, to] = steps.map((step, i) => `${step} (${board.nameOf(cells[i])})`);
    const outcome = `${from} and ${to} are not one move apart`;
    return { outcome, details: detailsOf(board, cells, steps) };
  }
  const stuck = contradiction.step + 1;
  return {
    outcome: `step ${stuck} has nowhere to go, as no empty square is ${reasoner.distances(known, contradiction)}`,
    details: detailsOf(board, cells, steps, { stuck }),
  };
}

import { detailsOf } from "../../boards/details.js";
import type { Tour } from "../../boards/tour.js";
import type { Reasoner } from "./deduction.js";
import type { Hint } from "./hint.js";
import { type Refutation, refutationOf } from "./refutation.js";

type Grounds = Omit<Hint, "step" | "square">;

/** A step that a player has filled in, counted from 0. */
interface Played {
  step: number;
  cell: number;
}

/**
 * The first step that differs from the only tour. It is refuted beside the right steps alone, so
 * that its reason does not rest on another mistake. With no only tour, it is the first step after
 * which the rules find a contradiction.
 */
export function firstMistake(
  reasoner: Reasoner,
  clues: Int32Array,
  played: Played[],
  onlyTour: Tour | undefined,
): Hint | undefined {
  const { board } = reasoner;

  function refute(steps: Played[]): Refutation | undefined {
    const known = clues.slice();
    for (const { step, cell } of steps) known[step] = cell;
    return refutationOf(reasoner, known);
  }

  function blame({ step, cell }: Played, { message, ...refutation }: Grounds): Hint {
    return {
      step: step + 1,
      square: board.squareOf(cell),
      message: `step ${step + 1} cannot be on ${board.nameOf(cell)}: ${message}`,
      ...refutation,
    };
  }

  if (!onlyTour) {
    if (refute([]) || !refute(played)) return undefined;
    const last = played.findIndex((_, i) => refute(played.slice(0, i + 1)));
    return blame(played[last], refute(played.slice(0, last + 1)) as Refutation);
  }
  const isRight = ({ step, cell }: Played): boolean => onlyTour.cells[step] === cell;
  const wrong = played.find((step) => !isRight(step));
  if (!wrong) return undefined;
  const own = refute([...played.filter(isRight), wrong]);
  if (own) return blame(wrong, own);
  const later = refute(played);
  return blame(wrong, {
    code: "NO_TOUR",
    message: later
      ? `every way on from there fails. Take the way that you went: ${later.message}`
      : "the only tour has it elsewhere, though it takes several trials to see why",
    details: later?.details ?? detailsOf(board),
    forced: later?.forced ?? [],
  });
}

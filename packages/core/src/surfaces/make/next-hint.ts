import { listOf } from "../../boards/board.js";
import { detailsOf } from "../../boards/details.js";
import { refute } from "../../boards/proof/index.js";
import { type CheckedPuzzle, type Clue, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { impliedPins, orbitsOf } from "../../boards/symmetric/index.js";
import { asListed, type Tour, type TourLike, toTour } from "../../boards/tour.js";
import { SYMMETRY_NAMES } from "../../boards/transform.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { TourError } from "../../engine/error.js";
import { type Forced, knownOf, Reasoner } from "./deduction.js";
import type { Hint } from "./hint.js";
import { firstMistake } from "./mistake.js";
import { onlyTourOf } from "./rate.js";
import { byTrial } from "./trial-hint.js";

/** The options of `nextHint`. */
export interface HintOptions extends WorkOptions {
  /** A player's steps, in the order in which they were played. They may be wrong. */
  filled?: readonly Clue[];
  /** The puzzle's only tour, from `makePuzzle` or `ratePuzzle`. With it, a hint needs no search. */
  tour?: TourLike;
}

/**
 * The first mistake among the `filled` steps, or else the easiest step to fill in next, with its
 * reason. It is undefined if no step is seen to be forced: all are known, or the clues have several
 * tours. A hint holds for every tour of the clues, and does not promise that there is one:
 * `findTour` tells that. Among several tours, only a mistake that the rules show is found.
 *
 * @example
 * const puzzle = { rows: 5, start: "a1", clues: [{ step: 3, square: "a5" }] };
 * nextHint(puzzle)?.square; // [2, 1]
 * nextHint(puzzle, { filled: [{ step: 2, square: "c2" }] })?.code; // "ILLEGAL_MOVE"
 */
export function nextHint(puzzle: Puzzle, options: HintOptions = {}): Hint | undefined {
  const given = checkPuzzle(puzzle);
  const { board } = given;
  const meter = new Meter(options, "filled", "tour");
  const filled = listOf("filled", options.filled);
  const soFar = checkPuzzle({ ...puzzle, clues: [...(puzzle.clues ?? []), ...filled] });
  let onlyTour = options.tour == null ? undefined : checkedTour(given, options.tour);
  const reasoner = new Reasoner(board, meter);
  if (filled.length > 0) {
    onlyTour ??= onlyTourOf(puzzle, reasoner);
    const cells = knownOf(soFar);
    const played = filled.map(({ step }) => ({ step: step - 1, cell: cells[step - 1] }));
    const mistake = firstMistake(reasoner, knownOf(given), played, onlyTour);
    if (mistake) return mistake;
  }
  if (refute(soFar, meter)) return undefined;
  const image = bySymmetry(soFar);
  if (image) return image;
  const known = knownOf(soFar);
  const { layers, forced, contradiction } = reasoner.deduce(known);
  if (contradiction) return undefined;
  if (forced.length > 0) return byRule(reasoner, known, forced[0]);
  return byTrial(reasoner, known, layers, onlyTour);
}

function checkedTour(puzzle: CheckedPuzzle, tour: TourLike): Tour {
  const checked = asListed(puzzle, toTour(tour));
  if (checked) return checked;
  throw new TourError("BAD_OPTION", "the option tour is not a tour of this puzzle");
}

function bySymmetry(puzzle: CheckedPuzzle): Hint | undefined {
  const { board, pins, symmetry } = puzzle;
  const orbits = orbitsOf(puzzle);
  if (!symmetry || !orbits) return undefined;
  const stepOf = new Map(Array.from(impliedPins(puzzle), ([step, cell]) => [cell, step]));
  for (const [from, cell] of pins) {
    const image = orbits.map(cell);
    const step = stepOf.get(image);
    if (step === undefined || pins.has(step)) continue;
    return {
      step,
      square: board.squareOf(image),
      code: "SYMMETRY",
      message: `step ${step} is on ${board.nameOf(image)}: ${SYMMETRY_NAMES[symmetry]} keeps the tour, and takes step ${from} (${board.nameOf(cell)}) to step ${step}`,
      details: detailsOf(board, [cell], [from]),
      forced: [],
    };
  }
  return undefined;
}

function byRule(reasoner: Reasoner, known: Int32Array, forced: Forced): Hint {
  const { board } = reasoner;
  const { code, step, cell, sides } = forced;
  const name = board.nameOf(cell);
  const reason =
    code === "ONLY_SQUARE"
      ? `no other empty square is ${reasoner.distances(known, forced) || "left"}`
      : `the tour must visit ${name}, and no route between the known steps can bring any other step there`;
  return {
    step: step + 1,
    square: board.squareOf(cell),
    code,
    message: `step ${step + 1} is on ${name}: ${reason}`,
    details: detailsOf(
      board,
      sides.map((side) => known[side]),
      sides.map((side) => side + 1),
    ),
    forced: [],
  };
}

import type { Board } from "../../boards/board.js";
import { type Details, detailsOf } from "../../boards/details.js";
import { graphOf } from "../../boards/graph.js";
import { refute } from "../../boards/proof/index.js";
import { type CheckedPuzzle, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";
import { namesOf } from "../../boards/square-names.js";
import { impliedPins, orbitsOf } from "../../boards/symmetric/index.js";
import { SYMMETRY_NAMES } from "../../boards/transform.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { LIMITS } from "../../engine/limits.js";
import { Candidates, NO_GROUP } from "./candidates.js";
import { cellsOnRoutes, MISSING } from "./routes.js";
import { Trial } from "./trial.js";

/**
 * The rule behind a hint. The rules are those of `Difficulty`.
 *
 * - `ONLY_SQUARE`: the routes leave the step one square.
 * - `ONLY_STEP`: the routes leave the square one step.
 * - `SYMMETRY`: the puzzle's symmetry takes a known step to this one.
 * - `TRIAL`: each other square for the step leads to a contradiction.
 *
 * @example
 * const code: HintCode = "ONLY_SQUARE";
 */
export type HintCode = "ONLY_SQUARE" | "ONLY_STEP" | "SYMMETRY" | "TRIAL";

/**
 * A step that a puzzle's clues force, and why.
 *
 * @example
 * const hint: Hint | undefined = nextHint({ rows: 5, start: "a1", clues: [{ step: 3, square: "a5" }] });
 */
export interface Hint {
  step: number;
  square: Square;
  code: HintCode;
  message: string;
  /**
   * The known steps on either side, and their squares. For `TRIAL`, the squares that fail;
   * for `SYMMETRY`, the step whose image it is.
   */
  details: Details;
}

/** What a trial may spend at first, in placements. Each later round has eight times as much. */
const FIRST_ALLOWANCE = 8;
const LAST_ALLOWANCE = 300_000;
/** Trials are made for this many steps, those with the fewest squares. */
const STEPS_TRIED = 12;

/**
 * The easiest step to fill in next, with its reason. Give the steps filled so far as clues. It is
 * undefined if no step is seen to be forced: all are known, or the clues have several tours. A hint
 * holds for every tour of the clues, and does not promise that there is one: `findTour` tells that.
 *
 * @example
 * nextHint({ rows: 5, start: "a1", clues: [{ step: 3, square: "a5" }] })?.square; // [2, 1]
 */
export function nextHint(puzzle: Puzzle, options: WorkOptions = {}): Hint | undefined {
  const problem = checkPuzzle(puzzle);
  const { board, pins } = problem;
  const meter = new Meter(options);
  board.requireArea(LIMITS.puzzleSquares, "a hint");
  if (refute(problem, meter)) return undefined;
  const image = bySymmetry(problem);
  if (image) return image;
  const graph = graphOf(board);
  const known = new Int32Array(board.size).fill(MISSING);
  for (const [step, cell] of pins) known[step - 1] = cell;
  const layers = cellsOnRoutes(graph, [...board.cells()], known, meter);
  const candidates = new Candidates(graph, layers, true);
  if (layers.some((layer) => layer.length === 0)) return undefined;
  return byRule(problem, candidates, known) ?? byTrial(board, candidates, meter);
}

function bySymmetry(problem: CheckedPuzzle): Hint | undefined {
  const { board, pins, symmetry } = problem;
  const orbits = orbitsOf(problem);
  if (!symmetry || !orbits) return undefined;
  const stepOf = new Map(Array.from(impliedPins(problem), ([step, cell]) => [cell, step]));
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
    };
  }
  return undefined;
}

function byRule(
  { board }: CheckedPuzzle,
  candidates: Candidates,
  known: Int32Array,
): Hint | undefined {
  const { size, stepOf, cellOf, left } = candidates;
  let easiest: { candidate: number; sides: number[]; effort: number } | undefined;
  let [before, after] = [0, 0];
  for (let candidate = 0; candidate < stepOf.length; candidate++) {
    const step = stepOf[candidate];
    if (known[step] !== MISSING) continue;
    if (after <= step) {
      [before, after] = [step - 1, step + 1];
      while (known[after] === MISSING) after++;
    }
    if (left[step] > 1 && left[size + cellOf[candidate]] > 1) continue;
    // Seeing that a square has one step takes all the routes, so any only square is easier.
    const effort = after - before + (left[step] > 1 ? size + 2 : 0);
    if (easiest && effort >= easiest.effort) continue;
    easiest = { candidate, sides: [before, after].filter((side) => side in known), effort };
  }
  if (!easiest) return undefined;

  const { candidate, sides } = easiest;
  const [step, cell] = [stepOf[candidate] + 1, cellOf[candidate]];
  const distances = sides.map((side) => {
    const moves = Math.abs(side + 1 - step);
    return `${moves === 1 ? "one move" : `${moves} moves`} from ${side + 1} (${board.nameOf(known[side])})`;
  });
  const name = board.nameOf(cell);
  const isOnlySquare = left[step - 1] === 1;
  const route = distances.join(" and ") + (easiest.effort > 2 ? ", by way of empty squares" : "");
  return {
    step,
    square: board.squareOf(cell),
    code: isOnlySquare ? "ONLY_SQUARE" : "ONLY_STEP",
    message: isOnlySquare
      ? `step ${step} is on ${name}: no other empty square is ${route || "left"}`
      : `step ${step} is on ${name}: the tour must visit ${name}, and no route between the known steps can bring any other step there`,
    details: detailsOf(
      board,
      sides.map((side) => known[side]),
      sides.map((side) => side + 1),
    ),
  };
}

/** For candidates that no rule narrows. Short trials are tried first, as a person would. */
function byTrial(board: Board, candidates: Candidates, meter: Meter): Hint | undefined {
  const { size, cellOf, left } = candidates;
  const steps = Array.from({ length: size }, (_, step) => step)
    .filter((step) => left[step] > 1)
    .sort((x, y) => left[x] - left[y])
    .slice(0, STEPS_TRIED);
  const start = candidates.removals;
  for (
    let allowance = 0;
    allowance <= LAST_ALLOWANCE;
    allowance = 8 * allowance || FIRST_ALLOWANCE
  ) {
    for (const step of steps) {
      const trial = new Trial(candidates, step, meter);
      const failed: number[] = [];
      const open: number[] = [];
      let emptied = NO_GROUP;
      for (const candidate of candidates.of(step)) {
        if (open.length > 1) break;
        if (meter.placements > meter.budget.placements) throw meter.spent("placements");
        meter.tick();
        const fails = !candidates.place(candidate) || trial.fails(allowance);
        if (fails) emptied = candidates.emptied;
        (fails ? failed : open).push(cellOf[candidate]);
        candidates.undo(start);
      }
      if (open.length === 0) return undefined;
      if (open.length > 1) continue;
      const outcome =
        allowance > 0
          ? "every way to go on ends in a contradiction"
          : failed.length > 1
            ? "the steps that are then forced end in a contradiction"
            : `the steps that are then forced leave ${emptied < size ? `no square for step ${emptied + 1}` : `no step for ${board.nameOf(emptied - size)}`}`;
      const others = namesOf(board, failed).replace(" and ", " or ");
      return {
        step: step + 1,
        square: board.squareOf(open[0]),
        code: "TRIAL",
        message: `step ${step + 1} is on ${board.nameOf(open[0])}: it could only otherwise be on ${others}, and from there ${outcome}`,
        details: detailsOf(board, failed, [step + 1]),
      };
    }
  }
  return undefined;
}

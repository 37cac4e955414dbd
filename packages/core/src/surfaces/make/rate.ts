import { tours } from "../../boards/list/index.js";
import { type CheckedPuzzle, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { asListed, BoardTour, type Tour } from "../../boards/tour.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { Candidates } from "./candidates.js";
import { knownOf, Reasoner } from "./deduction.js";
import { DEMANDS, type Difficulty } from "./difficulty.js";
import { Trial } from "./trial.js";

/** A puzzle's only tour, and the least difficulty whose rules find it. */
export interface Rating {
  tour: Tour;
  difficulty: Difficulty;
}

/** What one trial may spend, in placements, before the question is left to the listing of tours. */
const ALLOWANCE = 50_000;

/**
 * Solves and rates a puzzle that has exactly one tour. It is undefined if there are more, or none.
 *
 * @example
 * const { puzzle } = makePuzzle({ rows: 6 }, { seed: 7, difficulty: "hard" })!;
 * ratePuzzle(puzzle)?.difficulty; // "hard"
 * ratePuzzle({ rows: 5, start: "a5" }); // undefined
 */
export function ratePuzzle(puzzle: Puzzle, options: WorkOptions = {}): Rating | undefined {
  const checked = checkPuzzle(puzzle);
  const reasoner = new Reasoner(checked.board, new Meter(options));
  const tour = onlyTourOf(puzzle, reasoner);
  return tour && { tour, difficulty: difficultyOf(reasoner, knownOf(checked)) };
}

export function difficultyOf(reasoner: Reasoner, known: Int32Array): Difficulty {
  const { layers } = reasoner.deduce(known);
  const solves = (difficulty: Difficulty): boolean => {
    const candidates = new Candidates(reasoner.graph, layers, DEMANDS[difficulty].onlyStep);
    return candidates.deduce() && layers.every((_, step) => candidates.left[step] === 1);
  };
  return (["easy", "medium"] as const).find(solves) ?? "hard";
}

/** Where clues are many, reasoning from them is far faster than listing the tours. */
export function onlyTourOf(puzzle: Puzzle, reasoner: Reasoner): Tour | undefined {
  const checked = checkPuzzle(puzzle);
  const cells = provedCells(checked, reasoner);
  if (cells) return asListed(checked, new BoardTour(checked.board, cells));
  const { budget, seconds } = reasoner.meter;
  const left = { ...budget, seconds: Math.max(0, budget.seconds - seconds) };
  const [first, second] = tours(puzzle, { budget: left });
  return second ? undefined : first;
}

/** The cell of each step, if trials find one way to meet the clues and prove it the only one. */
function provedCells(puzzle: CheckedPuzzle, reasoner: Reasoner): Uint32Array | undefined {
  // With no clue there is nothing to reason from.
  if (puzzle.pins.size === 0) return undefined;
  const { graph, meter } = reasoner;
  const { layers, contradiction } = reasoner.deduce(knownOf(puzzle));
  const candidates = new Candidates(graph, layers, true);
  if (contradiction || !candidates.deduce()) return undefined;
  const start = candidates.removals;
  for (const step of layers.keys()) {
    if (candidates.left[step] === 1) continue;
    const trial = new Trial(candidates, step, meter);
    if (trial.fails(ALLOWANCE) || candidates.left[step] !== 1) return undefined;
  }
  const solution = layers.map((_, step) => candidates.of(step)[0]);
  candidates.undo(start);

  for (const [step, right] of solution.entries()) {
    if (candidates.left[step] === 1) continue;
    const { removals } = candidates;
    const trial = new Trial(candidates, step, meter);
    if (candidates.exclude(right) && !trial.fails(ALLOWANCE)) return undefined;
    candidates.undo(removals);
    candidates.place(right);
  }
  return Uint32Array.from(solution, (candidate) => candidates.cellOf[candidate]);
}

/**
 * The rule that keeps a search to symmetric tours. Beside the path it keeps a drawing of the closed
 * tours that begin so, and one of the open ones, and offers only the moves that one of them still
 * allows. By half way, or a quarter of the way, the images of the steps so far have settled the rest.
 */
import type { Meter } from "../../engine/budget.js";
import type { Rule } from "../../engine/rule.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { possibleActions, withImpliedPins } from "./actions.js";
import { Drawing } from "./drawing.js";
import type { Orbits } from "./orbits.js";

/** The closed tours, or the open ones. */
interface Family {
  readonly drawing: Drawing;
  readonly isOpen: boolean;
  /** How many of the path's steps it allows. */
  steps: number;
  /** By length of path: how many moves were decided. */
  readonly decided: Int32Array;
}

export class SymmetryRule implements Rule {
  readonly #families: Family[] = [];
  readonly #action: CheckedPuzzle["action"];
  readonly #map: Orbits["map"];
  #head = 0;
  #length = 0;

  constructor(puzzle: CheckedPuzzle, orbits: Orbits, meter?: Meter) {
    this.#action = puzzle.action;
    this.#map = orbits.map;
    for (const isOpen of new Set(possibleActions(puzzle, orbits).map((it) => it === "open"))) {
      const drawing = new Drawing(withImpliedPins(puzzle), orbits, meter);
      const decided = new Int32Array(puzzle.board.size + 1);
      this.#families.push({ drawing, isOpen, steps: 0, decided });
    }
  }

  /** It cuts by `allowsNext` alone, so that plain backtracking stays plain. */
  allows(path: Uint32Array, length: number): boolean {
    const head = path[length - 1];
    this.#head = head;
    this.#length = length;
    for (const family of this.#families) {
      const { drawing } = family;
      if (family.steps < length - 1) continue;
      if (length > 1) drawing.undo(family.decided[length - 1]);
      const goesOn =
        length === 1
          ? drawing.begin(family.isOpen ? head : undefined)
          : drawing.decide(drawing.arcOf(path[length - 2], head), true);
      family.steps = goesOn ? length : length - 1;
      family.decided[length] = drawing.decided;
    }
    return length < path.length || this.#isSymmetric(path);
  }

  allowsNext(cell: number): boolean {
    for (const { drawing, steps } of this.#families) {
      if (steps === this.#length && drawing.isPossible(drawing.arcOf(this.#head, cell)))
        return true;
    }
    return false;
  }

  #isSymmetric(tour: Uint32Array): boolean {
    if (!this.#families.some(({ steps }) => steps === tour.length)) return false;
    if (this.#action !== "carried" && this.#action !== "reversed") return true;
    const next = tour[(tour.indexOf(this.#map(tour[0])) + 1) % tour.length];
    return (next === this.#map(tour[1])) === (this.#action === "carried");
  }
}

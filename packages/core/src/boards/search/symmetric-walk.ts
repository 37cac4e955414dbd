/**
 * A walk that keeps to symmetric tours. Beside the path it keeps a drawing of the closed tours that
 * begin so, and one of the open ones, and offers only the moves that one of them still allows. By
 * half way, or a quarter of the way, the images of the steps so far have settled all the rest.
 */
import type { CheckedPuzzle } from "../puzzle.js";
import {
  actionsOf,
  Drawing,
  type Orbits,
  obstacleTo,
  orbitsOf,
  withImpliedPins,
} from "../symmetric/index.js";
import { Walk } from "./walk.js";

/** The walk that suits a problem, whose board has the symmetry if it asks for one. */
export function walkOf(problem: CheckedPuzzle): Walk {
  const orbits = orbitsOf(problem);
  return orbits ? new SymmetricWalk(problem, orbits) : new Walk(problem);
}

/** The closed tours, or the open ones. */
interface Family {
  readonly drawing: Drawing;
  readonly isOpen: boolean;
  /** How many of the path's steps it allows. */
  steps: number;
  /** By length of path: how many moves were decided. */
  readonly decided: Int32Array;
}

class SymmetricWalk extends Walk {
  readonly #families: Family[] = [];
  readonly #action: CheckedPuzzle["action"];
  readonly #map: Orbits["map"];

  constructor(given: CheckedPuzzle, orbits: Orbits) {
    const problem = withImpliedPins(given);
    super(problem);
    this.#action = problem.action;
    this.#map = orbits.map;
    const actions = actionsOf(given, orbits).filter((it) => !obstacleTo(it, given, orbits));
    for (const isOpen of new Set(actions.map((action) => action === "open"))) {
      const drawing = new Drawing(problem, this.graph, orbits);
      this.#families.push({ drawing, isOpen, steps: 0, decided: new Int32Array(this.size + 1) });
    }
  }

  override get isTour(): boolean {
    if (!super.isTour || !this.#families.some(({ steps }) => steps === this.size)) return false;
    if (this.#action !== "carried" && this.#action !== "reversed") return true;
    const { path, size } = this;
    const isCarried = path[(path.indexOf(this.#map(path[0])) + 1) % size] === this.#map(path[1]);
    return isCarried === (this.#action === "carried");
  }

  override place(head: number): number {
    const moves = super.place(head);
    const { length } = this;
    const { first } = this.graph;
    let allowed = 0;
    for (const family of this.#families) {
      const { drawing } = family;
      if (family.steps < length - 1) continue;
      const goesOn =
        length === 1
          ? drawing.begin(family.isOpen ? head : undefined)
          : drawing.decide(drawing.arcOf(this.path[length - 2], head), true);
      if (!goesOn) continue;
      family.steps = length;
      family.decided[length] = drawing.decided;
      for (let arc = first[head], bit = 1; arc < first[head + 1]; arc++, bit <<= 1) {
        if (drawing.isPossible(arc)) allowed |= bit;
      }
    }
    return moves & allowed;
  }

  override takeBack(): void {
    super.takeBack();
    const { length } = this;
    for (const family of this.#families) {
      if (family.steps < length) continue;
      family.steps = length;
      if (length > 0) family.drawing.undo(family.decided[length]);
    }
  }
}

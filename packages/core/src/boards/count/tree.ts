import { type CountContext, partOf } from "../../engine/count/index.js";
import { LIMITS } from "../../engine/limits.js";
import { Walk } from "../../engine/search/index.js";
import { type CheckedPuzzle, withPrefix } from "../puzzle.js";
import { searchProblem } from "../search/index.js";
import { StartCounter } from "./by-start.js";
import { countPuzzle, forNumbering } from "./count.js";

/** A place in the tree of a puzzle's tours, moving from the root towards a leaf. */
export class Tree {
  /** The next steps that pruning leaves, in order. */
  choices: number[];
  readonly #puzzle: CheckedPuzzle;
  readonly #context: CountContext;
  readonly #walk: Walk;
  readonly #starts: StartCounter;
  #counts = 0;

  constructor(puzzle: CheckedPuzzle, context: CountContext) {
    puzzle.board.requireArea(LIMITS.countSquares, "numbering its tours");
    this.#puzzle = puzzle;
    this.#context = context;
    this.#walk = new Walk(searchProblem(puzzle));
    this.#starts = new StartCounter(puzzle);
    this.choices = this.#walk.starts();
  }

  get path(): Uint32Array {
    return this.#walk.path.subarray(0, this.#walk.length);
  }

  branch(): CheckedPuzzle {
    return withPrefix(this.#puzzle, this.path);
  }

  /** The tours that go on with one of the choices. */
  count(cell: number): bigint {
    // How many counts will follow is not known, but they shrink, and so does each one's share.
    const { board } = this.#puzzle;
    const shrinking = 1 - Math.min(0.1, 3 / board.size);
    const [from, to] = [this.#counts, ++this.#counts].map((made) => 1 - shrinking ** made);
    const own = partOf(this.#context, from, to);
    const part = from === 0 ? forNumbering(board, board.size - this.#walk.length, own) : own;
    if (this.#walk.length === 0) return this.#starts.count(cell, part);
    return countPuzzle(withPrefix(this.#puzzle, [...this.path, cell]), part);
  }

  take(cell: number): void {
    this.choices = this.#walk.take(cell);
  }
}

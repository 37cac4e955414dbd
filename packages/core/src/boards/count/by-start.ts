import { type CountContext, partsOf } from "../../engine/count/index.js";
import { withJson } from "../../engine/json.js";
import { LIMITS } from "../../engine/limits.js";
import { asksForCycles, type CheckedPuzzle, withPrefix } from "../puzzle.js";
import { hasRules } from "../rules.js";
import type { Square } from "../square.js";
import { boardSymmetries, preserves } from "../transform.js";
import { countPuzzle } from "./count.js";

/** How many of a puzzle's tours start on a square. */
export interface StartCount {
  square: Square;
  count: bigint;
}

/** Counts a puzzle's tours from any start, and counts starts that must agree only once. */
export class StartCounter {
  readonly #puzzle: CheckedPuzzle;
  readonly #maps: ((cell: number) => number)[];
  readonly #counts = new Map<number, bigint>();

  constructor(puzzle: CheckedPuzzle) {
    const pinned = [...puzzle.pins.values()];
    this.#puzzle = puzzle;
    this.#maps = boardSymmetries(puzzle.board)
      .filter((symmetry) => preserves(symmetry, puzzle.symmetry))
      .map(({ map }) => map)
      .filter((map) => pinned.every((cell) => map(cell) === cell));
  }

  /** The first start that is bound to have the same count. */
  twinOf(cell: number): number {
    if (hasRules(this.#puzzle)) return cell;
    if (asksForCycles(this.#puzzle)) return this.#puzzle.board.firstCell;
    return Math.min(...this.#maps.map((map) => map(cell)));
  }

  count(start: number, context: CountContext): bigint {
    const { pins } = this.#puzzle;
    if (pins.has(1) ? pins.get(1) !== start : [...pins.values()].includes(start)) return 0n;
    const cell = this.twinOf(start);
    const count = this.#counts.get(cell) ?? countPuzzle(withPrefix(this.#puzzle, [cell]), context);
    this.#counts.set(cell, count);
    return count;
  }
}

export function countByStart(puzzle: CheckedPuzzle, context: CountContext): StartCount[] {
  const { board } = puzzle;
  board.requireArea(LIMITS.countSquares, "a count");
  const counter = new StartCounter(puzzle);
  const cells = [...board.cells()];
  // Only these take time, so the progress is theirs.
  const distinct = cells.filter((cell) => counter.twinOf(cell) === cell);
  const parts = partsOf(
    context,
    distinct.map(() => 1),
  );
  for (const [i, cell] of distinct.entries()) counter.count(cell, parts[i]);
  return cells.map((cell) =>
    withJson({ square: board.squareOf(cell), count: counter.count(cell, context) }),
  );
}

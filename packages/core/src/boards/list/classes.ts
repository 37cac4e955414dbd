/**
 * Tells whether a tour is the first of its class, without building its relatives.
 *
 * Idea: compare the tour with each relative step by step, up to the step where they part. If a
 * turned or mirrored copy takes the earlier move there, so does the copy of every tour with the same
 * steps so far: that whole branch has no first tour.
 *
 * Example: on 5×5, the mirror in a5–e1 takes a5 c4 to a5 b3, which comes earlier. So no tour that
 * begins a5 c4 is the first of its shape.
 */
import type { Equivalence } from "../count/index.js";
import { graphOf } from "../graph.js";
import { asksForCycles, type CheckedPuzzle } from "../puzzle.js";
import { hasSymmetry } from "../tour.js";
import { boardSymmetries, preserves } from "../transform.js";

/**
 * For a tour's cells: undefined if it is the first of its class, and otherwise the number of its
 * steps that rule that out.
 */
export type ClassTest = (cells: Uint32Array) => number | undefined;

/** For a puzzle with no pins. */
export function classTest(puzzle: CheckedPuzzle, upTo: Exclude<Equivalence, "none">): ClassTest {
  const { board } = puzzle;
  const { size } = board;
  const { first, targets } = graphOf(board);
  const isCycle = asksForCycles(puzzle);
  const symmetries = boardSymmetries(board).slice(0, upTo === "reversal" ? 1 : undefined);
  const images = symmetries.map(({ map }) =>
    new Uint32Array(board.area).map((_, cell) => map(cell)),
  );
  // A quarter turn makes one mirror into another, so such a copy may not be in the list at all.
  const mayLeave = images.filter((_, i) => !preserves(symmetries[i], puzzle.symmetry));
  const isListed = (cells: Uint32Array, image: Uint32Array): boolean =>
    hasSymmetry(
      puzzle,
      cells.map((cell) => image[cell]),
      size >= 3 && board.isMove(cells[0], cells[size - 1]),
    );

  /** The step at which an earlier relative parts from the tour. It reads `cells` from `at` by `way`. */
  const overtakenAt = (cells: Uint32Array, image: Uint32Array, at: number, way: number) => {
    for (let i = 0; i < size; i++) {
      const other = image[cells[(at + way * i + size) % size]];
      if (other === cells[i]) continue;
      if (i === 0) return other < cells[0] ? 1 : undefined;
      const moves = first[cells[i - 1]];
      return targets.indexOf(other, moves) < targets.indexOf(cells[i], moves) ? i + 1 : undefined;
    }
    return undefined;
  };

  return (cells) => {
    // A cycle that leaves by its start's last move comes back by an earlier one.
    if (isCycle && cells[1] === targets[first[cells[0] + 1] - 1]) return 2;
    let steps = Number.POSITIVE_INFINITY;
    for (const image of images) {
      const isSure = !mayLeave.includes(image);
      if (!isSure && !isListed(cells, image)) continue;
      const at = isCycle ? cells.indexOf(image.indexOf(cells[0])) : 0;
      const forwards = image === images[0] ? undefined : overtakenAt(cells, image, at, 1);
      if (forwards) steps = Math.min(steps, at === 0 && isSure ? forwards : size);
      if (steps > size && overtakenAt(cells, image, isCycle ? at : size - 1, -1)) steps = size;
    }
    return steps > size ? undefined : steps;
  };
}

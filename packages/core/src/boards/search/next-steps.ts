import { checkPuzzle, type Puzzle, prefixOf } from "../puzzle.js";
import { hasRules, keepsRules } from "../rules.js";
import type { Square } from "../square.js";

/**
 * The squares that may follow a puzzle's prefix, in the order of `tours`: one move away, not yet
 * visited and not against a clue or a rule. With no prefix, the squares that may be first. A legal step
 * need not lead to a tour; `countTours` or `findTour` with the longer prefix tells.
 *
 * @example
 * nextSteps({ rows: 5, prefix: ["a5"] }); // [[2, 1], [1, 2]]
 */
export function nextSteps(puzzle: Puzzle): Square[] {
  const checked = checkPuzzle(puzzle);
  const { board, pins } = checked;
  // A clue on the very next step is a step still to be played, not part of the prefix.
  const played = Math.max(puzzle.prefix?.length ?? 0, puzzle.start == null ? 0 : 1);
  const prefix = prefixOf(checked).slice(0, played);
  if (prefix.some((cell, i) => i > 0 && !board.isMove(prefix[i - 1], cell))) return [];
  const pinned = new Set(pins.values());
  const reachable = prefix.length > 0 ? board.neighbours(prefix[prefix.length - 1]) : board.cells();
  const due = pins.get(played + 1);
  return [...reachable]
    .filter((cell) => (due === undefined ? !pinned.has(cell) : cell === due))
    .filter(
      (cell) => !hasRules(checked) || keepsRules(checked, Uint32Array.from([...prefix, cell])),
    )
    .map((cell) => board.squareOf(cell));
}

/** What the lengths of a piece's leaps prove. */

import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";
import type { Board } from "../board.js";
import { detailsOf } from "../details.js";
import type { Leaper } from "../leaper.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { gapBetween } from "../wrap.js";
import type { Reason } from "./reason.js";

/** Whether the leaper could reach every square of an endless board. */
function isFree(leaper: Readonly<Leaper>): boolean {
  let [a, b] = leaper;
  while (a > 0) [a, b] = [b % a, a];
  return b === 1 && (leaper[0] + leaper[1]) % 2 === 1;
}

/** Whether the bare rectangle is wide enough not to be worth a look. Skipping one is always safe. */
export function isRoomy({ rows, cols, area, leapers, plainLeaper }: Board): boolean {
  if (!plainLeaper && area > LIMITS.searchSquares) return true;
  // More leapers and joined edges only add moves.
  return leapers.some(
    ([a, b]) => isFree([a, b]) && Math.min(rows, cols) >= a + b && Math.max(rows, cols) >= 2 * b,
  );
}

/** A leaper that is not free can never reach the square next door, unless edges are joined. */
export function offLattice({ board }: CheckedPuzzle): Reason | undefined {
  const leaper = board.plainLeaper;
  if (!leaper || board.size === 1 || board.holes.size > 0 || isFree(leaper)) return undefined;
  const [a, b] = leaper;
  const why = (a + b) % 2 === 1 ? "has a common factor in its legs" : "never changes colour";
  const [from, to] = [0, 1].map((cell) => board.nameOf(cell));
  return {
    code: "UNREACHABLE",
    message: `the leaper ${a},${b} ${why}, so no moves lead from ${from} to ${to}`,
    details: detailsOf(board, [0, 1]),
  };
}

/** Each pin must be within reach of the one before. The engine looks at those one step apart. */
export function tooFar({ board, pins }: CheckedPuzzle): Reason | undefined {
  const longestLeg = Math.max(...board.leapers.map(([, b]) => b));
  const longestSum = Math.max(...board.leapers.map(([a, b]) => a + b));
  let [earlier, from] = [0, 0];
  for (const [step, cell] of pins) {
    const moves = step - earlier;
    const [down, across] = earlier > 0 && moves > 1 ? gapBetween(board, from, cell) : [0, 0];
    if (Math.max(down, across) > moves * longestLeg || down + across > moves * longestSum) {
      return {
        code: "TOO_FAR",
        message: `${board.nameOf(from)} (step ${figure(earlier)}) and ${board.nameOf(cell)} (step ${figure(step)}) are more than ${figure(moves)} moves apart`,
        details: detailsOf(board, [from, cell], [earlier, step], { moves }),
      };
    }
    [earlier, from] = [step, cell];
  }
  return undefined;
}

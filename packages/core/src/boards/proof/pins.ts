/** Proofs that look no further than the pinned squares and their neighbours. */

import { figure } from "../../engine/wording.js";
import { detailsOf } from "../details.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { namesOf } from "../square-names.js";
import { gapBetween } from "../wrap.js";
import type { Reason } from "./reason.js";

/** Each pin must be within reach of the one before. */
export function brokenPins({ board, pins }: CheckedPuzzle): Reason | undefined {
  const longestLeg = Math.max(...board.leapers.map(([, b]) => b));
  const longestSum = Math.max(...board.leapers.map(([a, b]) => a + b));
  let [earlier, from] = [0, 0];
  for (const [step, cell] of pins) {
    const moves = step - earlier;
    const because = (code: Reason["code"], distance: string): Reason => ({
      code,
      message: `${board.nameOf(from)} (step ${figure(earlier)}) and ${board.nameOf(cell)} (step ${figure(step)}) are ${distance} apart`,
      details: detailsOf(board, [from, cell], [earlier, step], { moves }),
    });
    if (earlier > 0 && moves === 1 && !board.isMove(from, cell)) {
      return because("ILLEGAL_MOVE", "not one move");
    }
    const [down, across] = gapBetween(board, from, cell);
    const isFar = Math.max(down, across) > moves * longestLeg || down + across > moves * longestSum;
    if (earlier > 0 && isFar) {
      return because("TOO_FAR", `more than ${figure(moves)} moves`);
    }
    [earlier, from] = [step, cell];
  }
  return undefined;
}

/** Two pinned ends settle whether the tour is closed. */
export function wrongKind({ board, kind, pins }: CheckedPuzzle): Reason | undefined {
  if (board.size < 3) {
    if (kind !== "closed") return undefined;
    return {
      code: "WRONG_KIND",
      message: "a closed tour has at least three squares",
      details: detailsOf(board),
    };
  }
  const [start, end] = [pins.get(1), pins.get(board.size)];
  if (kind === "any" || start === undefined || end === undefined) return undefined;
  const closed = board.isMove(start, end);
  if (closed === (kind === "closed")) return undefined;
  return {
    code: "WRONG_KIND",
    message:
      `${board.nameOf(start)} and ${board.nameOf(end)} are ${closed ? "" : "not "}one move apart, ` +
      `so a tour between them is ${closed ? "closed" : "open"}`,
    details: detailsOf(board, [start, end], [1, board.size]),
  };
}

/** Two neighbours that both depend on one end make the tour closed, as on 3×n from c2. */
export function cannotBeOpen({ board, kind, pins }: CheckedPuzzle): Reason | undefined {
  if (kind !== "open") return undefined;
  for (const end of [pins.get(1), pins.get(board.size)]) {
    if (end === undefined) continue;
    const needy = board.neighbours(end).filter((cell) => board.neighbours(cell).length <= 2);
    if (needy.length < 2) continue;
    return {
      code: "WRONG_KIND",
      message:
        `${namesOf(board, needy)} cannot be passed through without ${board.nameOf(end)}, which is ` +
        "an end and joins only one of them: so another is the far end, and the tour is closed",
      details: detailsOf(board, [...needy, end]),
    };
  }
  return undefined;
}

/**
 * On four rows, half the squares lie in the two outer rows, and no knight's move joins two of
 * them. A tour that went outer, inner, outer, inner all the way would meet outer squares of one
 * colour only. So it starts and ends outside, and breaks the rhythm once, half way, to change
 * colour: on 4×3 it runs O I O I O I I O I O I O.
 *
 * It needs the knight, outer rows that are not joined, and the chessboard's colours. A cylinder has
 * those if its columns are even in number.
 */

import { figure } from "../../engine/wording.js";
import { detailsOf } from "../details.js";
import type { CheckedPuzzle } from "../puzzle.js";
import type { Reason } from "./reason.js";

export function fourRows({ board, kind, pins }: CheckedPuzzle): Reason | undefined {
  const { rows, cols, size, leapers, wrap } = board;
  const hasFourLines = wrap
    ? wrap === "cylinder" && rows === 4 && cols % 2 === 0
    : rows === 4 || cols === 4;
  if (!hasFourLines || String(leapers) !== "1,2" || board.holes.size > 0) return undefined;
  const line = rows === 4 ? "row" : "column";
  const because = (fault: string, details = detailsOf(board)): Reason => ({
    code: "FOUR_ROWS",
    message: `half the squares are in the two outer ${line}s and no move joins two of them, so ${fault}`,
    details,
  });
  const alternate = "would go outer, inner all the way, and meet outer squares of one colour only";
  if (kind === "closed") return because(`a closed tour ${alternate}`);
  if (rows === cols && !wrap) {
    return because(
      "steps 1, 3, 5 and 7 lie in outer rows, and likewise in outer columns: " +
        "they would be four corners of one colour, and there are two",
      detailsOf(board, [], [1, 3, 5, 7]),
    );
  }
  for (const [step, cell] of pins) {
    const outer = board.squareOf(cell)[rows === 4 ? 0 : 1] % 3 === 0;
    if (outer === (step % 2 === (step <= size / 2 ? 1 : 0))) continue;
    const name = board.nameOf(cell);
    const details = detailsOf(board, [cell], [step]);
    if (step === 1 || step === size) {
      return because(`a tour with an end on ${name} ${alternate}`, details);
    }
    return because(
      `a tour goes outer, inner from both ends to its middle: ` +
        `step ${figure(step)} is in an ${outer ? "inner" : "outer"} ${line}, and ${name} is not`,
      details,
    );
  }
  return undefined;
}

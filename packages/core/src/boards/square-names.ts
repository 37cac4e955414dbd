import { figure } from "../engine/wording.js";
import type { Board } from "./board.js";

const NAMED_SQUARES = 8;

/** Squares as they appear in a message: "a1, b3 and c5". */
export function namesOf(board: Board, cells: readonly number[]): string {
  const names = cells.slice(0, NAMED_SQUARES).map((cell) => board.nameOf(cell));
  if (cells.length > NAMED_SQUARES) names.push(`${figure(cells.length - NAMED_SQUARES)} more`);
  return names.join(", ").replace(/, (?!.*, )/, " and ");
}

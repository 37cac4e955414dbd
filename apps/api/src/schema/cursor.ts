// A cursor is `VERSION.NUMBER.SQUARES.CHECK`: a tour, from which the search resumes, and its
// number. CHECK is a digest of the rest and of the puzzle. It catches a damaged or foreign cursor
// and is no secret: a forged cursor misleads only its forger. Both versions are permanent.
import { hash } from "node:crypto";
import { badInput } from "../errors.js";
import type { Position } from "../work/index.js";

export function formatCursor(puzzle: string, { version, number, squares }: Position): string {
  const body = `${version}.${number}.${squares}`;
  return `${body}.${hash("sha256", `${body} ${puzzle}`, "base64url").slice(0, 11)}`;
}

/** `argument` names it in the error. */
export function parseCursor(puzzle: string, cursor: string, argument: string): Position {
  // No count of a board within the limits has more digits than the board has squares.
  const [, version, number, squares] = /^([12])\.([1-9]\d{0,99999})\.([\w-]*)\./.exec(cursor) ?? [];
  const position = { version: Number(version) as 1 | 2, number, squares };
  if (version && formatCursor(puzzle, position) === cursor) return position;
  throw badInput(
    `the cursor in \`${argument}\` is damaged, or belongs to another puzzle: pass a cursor unchanged, with the puzzle that gave it`,
  );
}

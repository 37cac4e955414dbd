// A cursor is `VERSION.NUMBER.SQUARES.CHECK`: a tour, from which the search resumes, and its
// number. CHECK is a digest of the rest and of the puzzle. It catches a damaged or foreign cursor
// and is no secret: a forged cursor misleads only its forger. Both versions are permanent.
import { hash } from "node:crypto";
import { badInput } from "../errors.js";
import type { CursorFields } from "../work/index.js";

export function formatCursor(puzzle: string, { version, number, squares }: CursorFields): string {
  const body = `${version}.${number}.${squares}`;
  return `${body}.${hash("sha256", `${body} ${puzzle}`, "base64url").slice(0, 11)}`;
}

/** `argument` names it in the error. */
export function parseCursor(puzzle: string, cursor: string, argument: string): CursorFields {
  // No count of a board within the limits has more digits than the board has squares.
  const [, version, number, squares] = /^([12])\.([1-9]\d{0,99999})\.([\w-]*)\./.exec(cursor) ?? [];
  const fields = { version: Number(version) as 1 | 2, number, squares };
  if (version && formatCursor(puzzle, fields) === cursor) return fields;
  throw badInput(
    `the cursor in \`${argument}\` is damaged, or belongs to another puzzle: pass a cursor unchanged, with the puzzle that gave it`,
  );
}

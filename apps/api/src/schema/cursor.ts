// A cursor is `VERSION.NUMBER.CELLS.CHECK`: the last tour seen, from which the search resumes, and
// its number. CHECK is a digest of the rest and of the puzzle. It catches a damaged or foreign
// cursor and is no secret: a forged cursor misleads only its forger. Version 1 is permanent.
import { hash } from "node:crypto";
import { badInput } from "../errors.js";

export interface Position {
  number: string;
  cells: string;
}

export function formatCursor(puzzle: string, { number, cells }: Position): string {
  const body = `1.${number}.${cells}`;
  return `${body}.${hash("sha256", `${body} ${puzzle}`, "base64url").slice(0, 11)}`;
}

export function parseCursor(puzzle: string, cursor: string): Position {
  const [, number, cells] = /^1\.([1-9]\d{0,29})\.([\w-]+)\./.exec(cursor) ?? [];
  if (cells && formatCursor(puzzle, { number, cells }) === cursor) return { number, cells };
  throw badInput(
    "the cursor in `after` is damaged, or belongs to another puzzle: pass an `endCursor` unchanged, with the puzzle that gave it",
  );
}

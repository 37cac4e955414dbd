/** The fields of a puzzle that take one of a few words. The form and the address have them all. */
import { PUZZLE_FIELDS, type Puzzle } from "@knights-tour/core";

/** They stand in an address in this order. */
export const CHOICE_FIELDS = Object.entries(PUZZLE_FIELDS)
  .filter(([, { type }]) => type === "choice")
  .map(([name]) => name as keyof typeof PUZZLE_FIELDS);

/** A puzzle's value in such a field. It is empty where that is the same as leaving the field out. */
export function choiceOf(puzzle: Puzzle, name: keyof typeof PUZZLE_FIELDS): string {
  const value = String(puzzle[name] ?? "");
  return value === PUZZLE_FIELDS[name].default ? "" : value;
}

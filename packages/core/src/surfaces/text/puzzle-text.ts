import { PUZZLE_FIELDS } from "../../boards/fields.js";
import { formatLeapers } from "../../boards/leaper.js";
import { checkPuzzle, type Puzzle, prefixOf } from "../../boards/puzzle.js";
import { quote, requireText, TourError } from "../../engine/error.js";
import { PUZZLE_FLAGS, puzzleFromFlags } from "./flags.js";

/**
 * A puzzle in the command line's words. Puzzles that mean the same get the same text.
 *
 * @example
 * formatPuzzle({ rows: 6, kind: "closed", start: [0, 0] }); // "6x6 --closed --start a6"
 */
export function formatPuzzle(puzzle: Puzzle): string {
  const checked = checkPuzzle(puzzle);
  const { board, pins } = checked;
  const names = (cells: Iterable<number>): string =>
    `"${Array.from(cells, (cell) => board.nameOf(cell)).join(" ")}"`;
  const prefix = prefixOf(checked);
  const words = [`${board}`];
  if (board.holes.size > 0) words.push(`--holes ${names(board.holes)}`);
  const piece = formatLeapers(board.leapers);
  if (String(piece) !== "knight") words.push(...piece.map((name) => `--leaper ${name}`));
  for (const { name, field, placeholder } of PUZZLE_FLAGS) {
    const choice = PUZZLE_FIELDS[field].type === "choice" && puzzle[field];
    if (choice && placeholder) words.push(`--${name} ${choice}`);
    else if (choice === name) words.push(`--${name}`);
  }
  if (prefix.length === 1) words.push(`--start ${board.nameOf(prefix[0])}`);
  if (prefix.length > 1) words.push(`--prefix ${names(prefix)}`);
  for (const [step, cell] of pins) {
    if (step <= prefix.length) continue;
    words.push(`${step === board.size ? "--end " : `--clue ${step}=`}${board.nameOf(cell)}`);
  }
  return words.join(" ");
}

/**
 * Reads and checks a puzzle written in the command line's words.
 *
 * @example
 * parsePuzzle("3x10 --closed"); // { rows: 3, cols: 10, kind: "closed" }
 */
export function parsePuzzle(text: string): Puzzle {
  const [board, ...parts] = requireText("a puzzle's text", text, "BAD_PUZZLE").split("--");
  const flags: Record<string, string[]> = {};
  for (const part of parts) {
    const name = /^[a-z]*/.exec(part)?.[0] ?? "";
    const value = part
      .slice(name.length)
      .replace(/^=|["']/g, "")
      .trim();
    const flag = PUZZLE_FLAGS.find((known) => known.name === name);
    if (!flag || (value && !flag.placeholder) || (flags[name] && !flag.isRepeatable)) {
      throw new TourError("BAD_PUZZLE", `unknown or repeated flag ${quote(`--${part.trim()}`)}`);
    }
    flags[name] ??= [];
    flags[name].push(value);
  }
  const puzzle = puzzleFromFlags(parseSize(board), flags);
  checkPuzzle(puzzle);
  return puzzle;
}

/** Reads `ROWSxCOLS` or `N`. */
export function parseSize(text: string): { rows: number; cols: number } {
  const size = /^(\d{1,15})(?: *[x×*] *(\d{1,15}))?$/i.exec(text.trim());
  if (size) return { rows: Number(size[1]), cols: Number(size[2] ?? size[1]) };
  throw new TourError(
    "BAD_PUZZLE",
    `${quote(text)} is not a board: give rows and columns such as 3x10, or one side such as 8`,
  );
}

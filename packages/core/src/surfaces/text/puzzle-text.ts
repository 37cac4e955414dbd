import { formatLeapers, parseLeapers } from "../../boards/leaper.js";
import { type Clue, checkPuzzle, type Puzzle, prefixOf } from "../../boards/puzzle.js";
import type { Wrap } from "../../boards/wrap.js";
import { quote, TourError } from "../../engine/error.js";

/** The command line's puzzle flags, as text. */
export interface PuzzleFlags {
  holes?: string;
  leaper?: string[];
  wrap?: string;
  closed?: boolean;
  open?: boolean;
  symmetry?: string;
  start?: string;
  end?: string;
  prefix?: string;
  clue?: string[];
}

/**
 * A puzzle in the command line's words. Puzzles that mean the same get the same text.
 *
 * @example
 * formatPuzzle({ rows: 6, kind: "closed", start: [0, 0] }); // "6x6 --closed --start a6"
 */
export function formatPuzzle(puzzle: Puzzle): string {
  const problem = checkPuzzle(puzzle);
  const { board, kind, pins } = problem;
  const names = (cells: Iterable<number>): string =>
    `"${Array.from(cells, (cell) => board.nameOf(cell)).join(" ")}"`;
  const prefix = prefixOf(problem);
  const words = [`${board}`];
  if (board.holes.size > 0) words.push(`--holes ${names(board.holes)}`);
  const piece = formatLeapers(board.leapers);
  if (String(piece) !== "knight") words.push(...piece.map((name) => `--leaper ${name}`));
  if (board.wrap) words.push(`--wrap ${board.wrap}`);
  if (kind !== "any") words.push(`--${kind}`);
  if (problem.symmetry) words.push(`--symmetry ${problem.symmetry}`);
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
  const [board, ...parts] = text.split("--");
  const flags: PuzzleFlags & { clue: string[]; leaper: string[] } = { clue: [], leaper: [] };
  for (const part of parts) {
    const name = /^[a-z]*/.exec(part)?.[0];
    const value = part
      .slice(name?.length)
      .replace(/^=|["']/g, "")
      .trim();
    if (name === "clue" || name === "leaper") flags[name].push(value);
    else if ((name === "closed" || name === "open") && value === "") flags[name] = true;
    else if (takesValue(name) && flags[name] === undefined) flags[name] = value;
    else throw new TourError("BAD_PUZZLE", `unknown or repeated flag ${quote(`--${part.trim()}`)}`);
  }
  const puzzle = puzzleFromFlags(parseSize(board), flags);
  checkPuzzle(puzzle);
  return puzzle;
}

const VALUE_FLAGS = ["holes", "wrap", "symmetry", "start", "end", "prefix"] as const;

function takesValue(name: string | undefined): name is (typeof VALUE_FLAGS)[number] {
  return VALUE_FLAGS.some((flag) => flag === name);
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

/** The puzzle that flags describe on a board, not yet checked. */
export function puzzleFromFlags<
  Given extends Partial<Pick<Puzzle, "rows" | "cols" | "holes" | "clues">>,
>(
  board: Given,
  { holes, leaper = [], wrap, closed, open, symmetry, start, end, prefix, clue = [] }: PuzzleFlags,
): Given & Omit<Puzzle, "rows"> {
  if (closed && open) {
    throw new TourError(
      "BAD_PUZZLE",
      "a tour cannot be both --closed and --open: drop one or both",
    );
  }
  const leapers = leaper.length > 0 ? parseLeapers(leaper) : [];
  return {
    ...board,
    ...(holes !== undefined && { holes: [...(board.holes ?? []), ...splitSquares(holes)] }),
    ...(leapers.length === 1 && { leaper: leapers[0] }),
    ...(leapers.length > 1 && { leapers }),
    ...(wrap !== undefined && { wrap: wrap as Wrap }),
    ...((closed || open) && { kind: closed ? "closed" : "open" }),
    ...(symmetry !== undefined && { symmetry: symmetry as Puzzle["symmetry"] }),
    ...(start !== undefined && { start }),
    ...(end !== undefined && { end }),
    ...(prefix !== undefined && { prefix: splitSquares(prefix) }),
    ...(clue.length > 0 && { clues: [...(board.clues ?? []), ...clue.map(parseClue)] }),
  };
}

/** A comma parts squares, except between two numbers, where it joins a row to its column. */
function splitSquares(text: string): string[] {
  return text.match(/\d+ ?, ?\d+|[^\s,;()[\]]+/g) ?? [];
}

function parseClue(text: string): Clue {
  const clue = /^(\d{1,15}) *=(.+)$/.exec(text.trim());
  if (clue) return { step: Number(clue[1]), square: clue[2] };
  throw new TourError(
    "BAD_PUZZLE",
    `${quote(text)} is not a clue: give STEP=SQUARE, such as 13=c3`,
  );
}

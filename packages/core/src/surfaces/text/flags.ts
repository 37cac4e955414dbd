/** A puzzle's fields as flags, which the command line and a puzzle's text both read. */
import { PUZZLE_FIELDS, type PuzzleField } from "../../boards/fields.js";
import { parseLeapers } from "../../boards/leaper.js";
import type { Clue, Puzzle } from "../../boards/puzzle.js";
import { quote, TourError } from "../../engine/error.js";

type FlagName = Exclude<keyof Puzzle, "rows" | "cols" | "kind" | "leapers" | "clues">;

/** What each flag was given: true for a switch, or else its text or texts. */
export type PuzzleFlags = {
  [Name in FlagName | "closed" | "open" | "clue"]?: boolean | string | string[];
};

export interface PuzzleFlag {
  readonly name: keyof PuzzleFlags;
  readonly field: keyof Puzzle;
  readonly description: string;
  /** What its value is called in the help. A switch has none. */
  readonly placeholder?: string;
  /** What may be typed for its value. */
  readonly sample?: string;
  /** Whether the values of several add up. */
  readonly isRepeatable: boolean;
  /** The field's value. */
  read(texts: string[]): unknown;
}

const VALUES: {
  [Type in PuzzleField["type"]]?: Pick<PuzzleFlag, "placeholder" | "sample" | "read">;
} = {
  square: { placeholder: "square", sample: "a1, or ROW,COL from 0,0", read: ([text]) => text },
  squares: {
    placeholder: "squares",
    sample: '"a1 b3 c5"',
    read: (all) => all.flatMap(splitSquares),
  },
  leapers: { placeholder: "piece", read: parseLeapers },
  clues: { placeholder: "step=square", sample: "13=c3", read: (all) => all.map(parseClue) },
  choice: { placeholder: "choice", read: ([text]) => text },
};

/** A choice that has no flag of its own has a switch for each value, as `kind` has `--closed`. */
function flagsOf(field: keyof Puzzle): PuzzleFlag[] {
  const { type, flag, description, choices = {}, default: usual } = PUZZLE_FIELDS[field];
  const value = VALUES[type];
  if (flag && value) {
    const isRepeatable = field === "holes" || type === "leapers" || type === "clues";
    const sample = Object.keys(choices).join(", ");
    return [{ name: flag as FlagName, field, description, isRepeatable, sample, ...value }];
  }
  return Object.entries(choices)
    .filter(([name]) => name !== usual)
    .map(([name, description]) => {
      return { name: name as FlagName, field, description, isRepeatable: false, read: () => name };
    });
}

export const PUZZLE_FLAGS = (Object.keys(PUZZLE_FIELDS) as (keyof Puzzle)[]).flatMap(flagsOf);

/** The puzzle that flags describe on a board, not yet checked. They add to its holes and clues. */
export function puzzleFromFlags<Given extends Partial<Puzzle>>(
  board: Given,
  flags: PuzzleFlags,
): Given & Omit<Puzzle, "rows"> {
  const fields: Record<string, unknown> = { ...board };
  for (const { name, field, read } of PUZZLE_FLAGS) {
    if (flags[name] === undefined) continue;
    const [earlier, value] = [fields[field], read([flags[name]].flat().map(String))];
    if (typeof earlier === "string") {
      const message = `a tour cannot be both --${earlier} and --${value}: drop one or both`;
      throw new TourError("BAD_PUZZLE", message);
    }
    fields[field] = Array.isArray(earlier) ? earlier.concat(value) : value;
  }
  const { leapers, ...others } = fields as Partial<Puzzle>;
  return (leapers?.length === 1 ? { ...others, leaper: leapers[0] } : fields) as Given;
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

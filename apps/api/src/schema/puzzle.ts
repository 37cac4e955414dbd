import {
  formatPuzzle,
  PUZZLE_FIELDS,
  type Puzzle,
  type PuzzleField,
  parsePuzzle,
} from "@knights-tour/core";
import type { InputTypeParam } from "@pothos/core";
import type { FieldNode } from "graphql";
import { badInput, checked, figure, TooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Question, RequestBudget } from "../work/index.js";
import { builder } from "./builder.js";
import { CHOICE_TYPES } from "./choices.js";

export const ClueInput = builder.inputType("ClueInput", {
  description: "A square pinned to a step.",
  fields: (t) => ({
    step: t.int({ required: true, description: "The position in the tour, from 1." }),
    square: t.field({ type: "SquareRef", required: true, description: "The square at that step." }),
  }),
});

type InputType = InputTypeParam<typeof builder.$inferSchemaTypes>;

const INPUT_TYPES: Record<Exclude<PuzzleField["type"], "choice">, InputType> = {
  number: "Int",
  square: "SquareRef",
  squares: ["SquareRef"],
  leaper: "Leaper",
  leapers: ["Leaper"],
  clues: [ClueInput],
};

/** A puzzle's fields or its text. GraphQL lets any of them be null. */
type Fields = { [Name in keyof Puzzle]?: unknown } & { text?: string | null };

export const PuzzleInput = builder.inputRef<Fields>("PuzzleInput").implement({
  description: "A board, a piece and what is asked of the tour. Give `rows` at least, or `text`.",
  fields: (t) => {
    const fields = Object.entries(PUZZLE_FIELDS).map(([name, field]) => {
      const type = field.type === "choice" ? CHOICE_TYPES[name] : INPUT_TYPES[field.type];
      return [name, t.field({ type, description: field.description, defaultValue: field.default })];
    });
    const description =
      'In place of the other fields: the puzzle as the command line takes it and `Puzzle.text` gives it, such as `"6x6 --closed"`.';
    return { ...Object.fromEntries(fields), text: t.string({ description }) };
  },
});

export const PUZZLE_ARG = {
  type: PuzzleInput,
  description: "The puzzle. By default, the 5×5 board.",
};

/** A question about a checked puzzle. */
export interface PuzzleQuestion extends Question {
  /** The canonical text, so that puzzles which mean the same share results and cursors. */
  puzzle: string;
  rows: number;
}

type Input = Fields | null | undefined;

/** The library's form of a puzzle, not yet checked. */
export function puzzleOf(input: Input): Puzzle {
  const { text, ...fields } = input ?? { rows: 5 };
  const given = Object.entries(fields).filter(
    ([name, value]) => value != null && value !== PUZZLE_FIELDS[name as keyof Puzzle].default,
  );
  if (text == null) {
    if (fields.rows == null) throw badInput("a puzzle needs `rows`, or else `text`");
    return Object.fromEntries(given) as unknown as Puzzle;
  }
  if (given.length > 0) {
    throw badInput(`\`text\` is the whole puzzle: write \`${given[0][0]}\` into it, or drop it`);
  }
  return checked(() => parsePuzzle(text));
}

/** Checks a puzzle. `words` makes, from its text, the arguments of the local command. */
export function questionOf(
  input: Input,
  budget: RequestBudget,
  words: (puzzle: string) => string,
): PuzzleQuestion {
  const given = puzzleOf(input);
  const { rows, cols, holes, prefix, clues } = given;
  budget.spend("namedSquares", (holes?.length ?? 0) + (prefix?.length ?? 0) + (clues?.length ?? 0));
  const puzzle = checked(() => formatPuzzle(given));
  const command = `knights-tour ${words(puzzle)}`;
  const size = rows * (cols ?? rows);
  if (size <= LIMITS.boardSquares) return { puzzle, rows, size, command };
  const maximum = LIMITS.boardSquares;
  throw new TooExpensive(
    `the board has ${figure(size)} squares, and the limit here is ${figure(maximum)}`,
    { limit: "boardSquares", maximum, command },
  );
}

const asked = new WeakMap<RequestBudget, Map<FieldNode, PuzzleQuestion>>();

/** `questionOf` for an argument of a field that runs for each item of a list: it is paid for once. */
export function questionOnce(
  field: FieldNode,
  ...[input, budget, words]: Parameters<typeof questionOf>
): PuzzleQuestion {
  const byField = asked.get(budget) ?? new Map<FieldNode, PuzzleQuestion>();
  const question = byField.get(field) ?? questionOf(input, budget, words);
  asked.set(budget, byField.set(field, question));
  return question;
}

/** The command line's flag for a seed, which like the flag cannot be negative. */
export function seedFlag(seed: number | null | undefined): string {
  if (seed != null && seed < 0) throw badInput(`\`seed\` is 0 or more, not ${seed}`);
  return seed == null ? "" : ` --seed ${seed}`;
}

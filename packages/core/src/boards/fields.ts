import { oneOf } from "../engine/error.js";
import { PIECE_NAMES } from "./leaper.js";

/** What a surface needs to know of one field of a puzzle to read, check and explain it. */
export interface PuzzleField {
  /** What kind of value it holds. */
  readonly type: "number" | "choice" | "square" | "squares" | "leaper" | "leapers" | "clues";
  /** Its name in a form. */
  readonly label: string;
  readonly description: string;
  /** Its flag on the command line, without the dashes, if it has one of its own. */
  readonly flag?: string;
  /** For a choice: each value, and what it means. */
  readonly choices?: Readonly<Record<string, string>>;
  /** For a choice: the value that is the same as leaving it out, if there is one. */
  readonly default?: string;
}

const FIELDS = {
  rows: { type: "number", label: "Rows", description: "The board's rows." },
  cols: {
    type: "number",
    label: "Columns",
    description: "The board's columns. By default, as many as its rows.",
  },
  holes: {
    type: "squares",
    label: "Holes",
    flag: "holes",
    description: "Squares that are not part of the board.",
  },
  leaper: { type: "leaper", label: "Piece", description: "The piece. By default, the knight." },
  leapers: {
    type: "leapers",
    label: "Leapers",
    flag: "leaper",
    description: `The leaps that the piece may make, each as two legs such as 1,3 or a name: ${PIECE_NAMES.join(", ")}.`,
  },
  wrap: {
    type: "choice",
    label: "Edges",
    flag: "wrap",
    description: "Which edges of the board are joined.",
    choices: {
      cylinder: "The left edge to the right.",
      torus: "The left edge to the right, and the top to the bottom.",
    },
  },
  kind: {
    type: "choice",
    label: "Kind",
    description:
      "Closed, open or either. With no start, end, prefix, clue or magic, closed tours all start on the board's first square, so each cycle comes twice, once in each direction.",
    default: "any",
    choices: {
      any: "Closed and open tours alike.",
      closed: "Only tours that end one move from their start.",
      open: "Only tours that are not closed.",
    },
  },
  symmetry: {
    type: "choice",
    label: "Symmetry",
    flag: "symmetry",
    description: "Only the tours that this turn or mirror of the board keeps.",
    choices: {
      "turn-90": "A quarter turn clockwise.",
      "turn-180": "A half turn.",
      "turn-270": "A quarter turn anticlockwise.",
      "mirror-left-right": "The mirror that swaps left and right.",
      "mirror-top-bottom": "The mirror that swaps top and bottom.",
      "mirror-diagonal": "The mirror that keeps the top-left corner in place.",
      "mirror-antidiagonal": "The mirror that keeps the top-right corner in place.",
    },
  },
  magic: {
    type: "choice",
    label: "Magic",
    flag: "magic",
    description: "Only the tours whose steps have one sum in each of these lines.",
    choices: {
      rows: "Every row has the same sum.",
      columns: "Every column has the same sum.",
      both: "Every row has one sum, and every column one.",
    },
  },
  start: { type: "square", label: "Start", flag: "start", description: "The first square." },
  end: { type: "square", label: "End", flag: "end", description: "The last square." },
  prefix: {
    type: "squares",
    label: "First steps",
    flag: "prefix",
    description: "The first squares, in order.",
  },
  clues: { type: "clues", label: "Clues", flag: "clue", description: "Squares pinned to steps." },
} satisfies Record<string, PuzzleField>;

/**
 * Every field of a `Puzzle`, described once. The library's checks, the command's flags and the
 * GraphQL schema are made from this table, and a form can be too.
 *
 * @example
 * Object.keys(PUZZLE_FIELDS.wrap.choices!); // ["cylinder", "torus"]
 */
export const PUZZLE_FIELDS: Readonly<Record<keyof typeof FIELDS, PuzzleField>> = FIELDS;

/** The value of a field that is a choice, or undefined if it is left out. */
export function checkChoice<Value extends string>(
  field: keyof typeof FIELDS,
  value: Value | undefined,
): Value | undefined {
  if (value == null) return undefined;
  const choices = Object.keys(PUZZLE_FIELDS[field].choices ?? {}) as Value[];
  return oneOf(field, value, choices, "BAD_PUZZLE");
}

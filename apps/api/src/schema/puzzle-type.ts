import {
  formatLeaper,
  PUZZLE_FIELDS,
  type Puzzle,
  parseLeapers,
  parseSquare,
  type SquareRef,
} from "@knights-tour/core";
import { builder } from "./builder.js";
import { CHOICE_TYPES } from "./choices.js";
import type { PuzzleQuestion } from "./puzzle.js";
import { SquareType } from "./square.js";

function placed(square: SquareRef, { rows }: Pick<Puzzle, "rows">) {
  return { square: parseSquare(square, rows), rows };
}

function leapersOf({ leaper = "knight", leapers = [leaper] }: Puzzle): string[] {
  return parseLeapers(leapers).map(formatLeaper);
}

export const ClueType = builder
  .objectRef<{ step: number; square: SquareRef; rows: number }>("Clue")
  .implement({
    description: "A square pinned to a step.",
    fields: (t) => ({
      step: t.exposeInt("step", { description: "The position in the tour, from 1." }),
      square: t.field({
        type: SquareType,
        description: "The square at that step.",
        resolve: (clue) => placed(clue.square, clue),
      }),
    }),
  });

export const PuzzleType = builder
  .objectRef<{ question: PuzzleQuestion; puzzle: Puzzle }>("Puzzle")
  .implement({
    description: "A puzzle, with the fields of `PuzzleInput`.",
    fields: (t) => {
      const square = (field: "start" | "end", description: string) =>
        t.field({
          type: SquareType,
          nullable: true,
          description,
          resolve: ({ puzzle }) => (puzzle[field] ? placed(puzzle[field], puzzle) : null),
        });
      const squares = (field: "holes" | "prefix", description: string) =>
        t.field({
          type: [SquareType],
          description,
          resolve: ({ puzzle }) => (puzzle[field] ?? []).map((it) => placed(it, puzzle)),
        });
      const choices = Object.entries(CHOICE_TYPES).map(([name, type]) => {
        const { description, default: usual } = PUZZLE_FIELDS[name as keyof Puzzle];
        const field = t.field({
          type,
          nullable: usual === undefined,
          description,
          resolve: ({ puzzle }) => (puzzle[name as keyof Puzzle] ?? usual) as string,
        });
        return [name, field];
      });
      return {
        ...Object.fromEntries(choices),
        rows: t.int({ description: "The board's rows.", resolve: ({ puzzle }) => puzzle.rows }),
        cols: t.int({
          description: "The board's columns.",
          resolve: ({ puzzle }) => puzzle.cols ?? puzzle.rows,
        }),
        holes: squares("holes", "Squares that are not part of the board."),
        leaper: t.field({
          type: "Leaper",
          description: "The first of its `leapers`.",
          resolve: ({ puzzle }) => leapersOf(puzzle)[0],
        }),
        leapers: t.field({
          type: ["Leaper"],
          description: "The leaps that the piece may make: one, for most.",
          resolve: ({ puzzle }) => leapersOf(puzzle),
        }),
        start: square("start", "The first square, if it was given as `start`."),
        end: square("end", "The last square, if it was given as `end`."),
        prefix: squares("prefix", "The first squares, in order."),
        clues: t.field({
          type: [ClueType],
          description: "Squares pinned to steps.",
          resolve: ({ puzzle: { clues = [], rows } }) => clues.map((clue) => ({ ...clue, rows })),
        }),
        text: t.string({
          description:
            "The puzzle as the command line and `PuzzleInput.text` take it. Equal puzzles have equal texts.",
          resolve: ({ question }) => question.puzzle,
        }),
      };
    },
  });

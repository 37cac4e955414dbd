import { hash } from "node:crypto";
import { formatLeaper, type Square, type Tour } from "@knights-tour/core";
import { formatCells } from "../work/index.js";
import { builder } from "./builder.js";
import { CHOICE_TYPES } from "./choices.js";
import { PuzzleInput, type PuzzleQuestion, questionOnce } from "./puzzle.js";
import { SquareType } from "./square.js";

/** A tour, and the question that it answers. */
export interface AnsweringTour {
  question: PuzzleQuestion;
  tour: Tour;
  /** Given where it is known without work. */
  number?: string;
  /** Kept once it is made, since aliases could ask for a large tour's many times. */
  id?: string;
}

/** It has the puzzle in it because `number` depends on that. 16 characters hold 96 bits. */
function idOf(answer: AnsweringTour): string {
  const { question, tour } = answer;
  const text = () => `${formatCells(tour.cells, tour.rows * tour.cols)} ${question.puzzle}`;
  answer.id ??= hash("sha256", text(), "base64url").slice(0, 16);
  return answer.id;
}

/** One square, without the `path` of a tour that may have a million. */
function squareOf({ rows, cols }: Tour, cell: number): { square: Square; rows: number } {
  return { square: [Math.floor(cell / cols), cell % cols], rows };
}

const TextFormat = builder.enumType("TextFormat", {
  description: "A way to write a tour, as the command line's `--format` does.",
  values: {
    GRID: { value: "grid", description: "Rows of step numbers, with holes as `.`." },
    CLASSIC: { value: "classic", description: "The classic printout, with its heading." },
    ALGEBRAIC: { value: "algebraic", description: "The squares' names on one line." },
    JSON: { value: "json", description: "One line of JSON." },
  } as const,
});

export const TourType = builder.objectRef<AnsweringTour>("Tour").implement({
  description: "Every square of a board once, in order, by legal moves.",
  fields: (t) => ({
    id: t.id({
      description:
        "One for each tour of each puzzle, however it was asked for, on every server and in every release.",
      resolve: idOf,
    }),
    number: t.field({
      type: "BigInt",
      nullable: true,
      description:
        "Its position among a puzzle's tours, from 1, or null if it is not one of them. Unless `tours` or `tour` gave it for that puzzle, this takes a count.",
      args: {
        puzzle: t.arg({ type: PuzzleInput, description: "By default, the puzzle that was asked." }),
      },
      resolve({ question, tour, number }, { puzzle }, { budget }, { fieldNodes }) {
        const words = (text: string): string => `check FILE --board ${text}`;
        const asked = puzzle ? questionOnce(fieldNodes[0], puzzle, budget, words) : question;
        if (number !== undefined && asked.puzzle === question.puzzle) return number;
        const size = Math.max(asked.size, question.size);
        return budget.ask({ ...asked, size }, "numberOf", tour);
      },
    }),
    rows: t.int({ description: "The board's rows.", resolve: ({ tour }) => tour.rows }),
    cols: t.int({ description: "The board's columns.", resolve: ({ tour }) => tour.cols }),
    holes: t.field({
      type: [SquareType],
      description: "The board's holes, in reading order.",
      resolve: ({ tour: { holes, rows } }) => holes.map((square) => ({ square, rows })),
    }),
    leaper: t.field({
      type: "Leaper",
      description: "The first of its `leapers`.",
      resolve: ({ tour }) => formatLeaper(tour.leaper),
    }),
    leapers: t.field({
      type: ["Leaper"],
      description: "The leaps that the piece may make: one, for most.",
      resolve: ({ tour }) => (tour.leapers ?? [tour.leaper]).map(formatLeaper),
    }),
    wrap: t.field({
      type: CHOICE_TYPES.wrap,
      nullable: true,
      description: "Which edges are joined, if any.",
      resolve: ({ tour }) => tour.wrap,
    }),
    closed: t.boolean({
      description: "Whether it has three squares or more, and its last is one move from its first.",
      resolve: ({ tour }) => tour.closed,
    }),
    start: t.field({
      type: SquareType,
      description: "Its first square.",
      resolve: ({ tour }) => squareOf(tour, tour.cells[0]),
    }),
    end: t.field({
      type: SquareType,
      description: "Its last square.",
      resolve: ({ tour }) => squareOf(tour, tour.cells[tour.cells.length - 1]),
    }),
    path: t.field({
      type: [SquareType],
      description: "Its squares in order.",
      resolve({ question, tour }, _, { budget }) {
        budget.require("replyValues", tour.cells.length, question.command);
        return tour.path.map((square) => ({ square, rows: tour.rows }));
      },
    }),
    grid: t.field({
      type: t.listRef(t.listRef("Int", { nullable: true })),
      description: "The step on each square, from 1, row by row from the top. A hole is null.",
      resolve({ question, tour }, _, { budget }) {
        budget.require("replyValues", tour.rows * tour.cols, question.command);
        return tour.grid;
      },
    }),
    text: t.string({
      description:
        "The tour as text. `CLASSIC` and `JSON` show the number of a tour that came from `tours` or `tour`.",
      args: {
        format: t.arg({ type: TextFormat, defaultValue: "grid", description: "How to write it." }),
      },
      resolve: ({ question, tour, number }, { format }, { budget }) =>
        budget.run(question, "formatTour", tour, format ?? "grid", {
          number: number === undefined ? undefined : BigInt(number),
        }),
    }),
  }),
});

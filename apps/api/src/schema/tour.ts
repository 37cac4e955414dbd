import { formatSquare, type Square } from "@knights-tour/core";
import { cellsOf, type PackedTour } from "../work/index.js";
import { builder } from "./builder.js";
import type { PuzzleQuestion } from "./puzzle.js";

/** A square, and the rows of its board, on which its name depends. */
interface PlacedSquare {
  square: Square;
  rows: number;
}

/** A tour, and the question that it answers. */
export interface Answer {
  question: PuzzleQuestion;
  tour: PackedTour;
  /** Given where it is known without work. */
  number?: string;
}

export const SquareType = builder.objectRef<PlacedSquare>("Square").implement({
  description: "A square of a board.",
  fields: (t) => ({
    row: t.int({ description: "From 0 at the top.", resolve: ({ square }) => square[0] }),
    col: t.int({ description: "From 0 at the left.", resolve: ({ square }) => square[1] }),
    name: t.string({
      description: "The chess name, with `a1` at the bottom left.",
      resolve: ({ square, rows }) => formatSquare(square, rows),
    }),
  }),
});

const TextFormat = builder.enumType("TextFormat", {
  description: "A way to write a tour, as the command line's `--format` does.",
  values: {
    GRID: { value: "grid", description: "Rows of step numbers, with holes as `.`." },
    CLASSIC: { value: "classic", description: "The classic printout, with its heading." },
    ALGEBRAIC: { value: "algebraic", description: "The squares' names on one line." },
    JSON: { value: "json", description: "One line of JSON." },
  } as const,
});

export const TourType = builder.objectRef<Answer>("Tour").implement({
  description: "Every square of a board once, in order, by legal moves.",
  fields: (t) => ({
    number: t.field({
      type: "BigInt",
      nullable: true,
      description:
        "Its position among its puzzle's tours, from 1. For a tour that was found, drawn at random or checked, this takes a count.",
      resolve: ({ question, tour, number }, _, { budget }) =>
        number ?? budget.run(question, "numberOf", { puzzle: question.puzzle, tour }),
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
      description: "The piece.",
      resolve: ({ tour }) => tour.leaper,
    }),
    closed: t.boolean({
      description: "Whether it has three squares or more, and its last is one move from its first.",
      resolve: ({ tour }) => tour.closed,
    }),
    start: t.field({
      type: SquareType,
      description: "Its first square.",
      resolve: ({ tour }) => ({ square: cellsOf(tour).at(0), rows: tour.rows }),
    }),
    end: t.field({
      type: SquareType,
      description: "Its last square.",
      resolve({ tour }) {
        const cells = cellsOf(tour);
        return { square: cells.at(cells.length - 1), rows: tour.rows };
      },
    }),
    path: t.field({
      type: [SquareType],
      description: "Its squares in order.",
      resolve({ question, tour }, _, { budget }) {
        const cells = cellsOf(tour);
        budget.require("replyValues", cells.length, question.command);
        return Array.from(cells, (_, i) => ({ square: cells.at(i), rows: tour.rows }));
      },
    }),
    grid: t.field({
      type: t.listRef(t.listRef("Int", { nullable: true })),
      description: "The step on each square, from 1, row by row from the top. A hole is null.",
      resolve({ question, tour }, _, { budget }) {
        budget.require("replyValues", tour.rows * tour.cols, question.command);
        const grid = Array.from({ length: tour.rows }, () => new Array(tour.cols).fill(null));
        const cells = cellsOf(tour);
        for (let i = 0; i < cells.length; i++) {
          const [row, col] = cells.at(i);
          grid[row][col] = i + 1;
        }
        return grid;
      },
    }),
    text: t.string({
      description:
        "The tour as text. `CLASSIC` and `JSON` show the number of a tour that came from `tours` or `tour`.",
      args: {
        format: t.arg({ type: TextFormat, defaultValue: "grid", description: "How to write it." }),
      },
      resolve: ({ question, tour, number }, { format }, { budget }) =>
        budget.run(question, "text", { tour, number, format: format ?? "grid" }),
    }),
    svg: t.string({
      description: "The tour as an SVG picture that stands alone.",
      resolve: ({ question, tour }, _, { budget }) => budget.run(question, "svg", { tour }),
    }),
  }),
});

import type {
  CheckOptions,
  Verdict as CoreVerdict,
  Fault,
  FindResult as Finding,
} from "@knights-tour/core";
import { builder } from "./builder.js";
import { CHOICE_TYPES } from "./choices.js";
import { DetailsType } from "./details.js";
import { FindResult, found } from "./finding.js";
import type { PuzzleQuestion } from "./puzzle.js";
import { SquareType } from "./square.js";
import { TourType } from "./tour.js";

export const TextForm = builder.enumType("TextForm", {
  description: "How a text writes a tour.",
  values: {
    GRID: { value: "grid", description: "A grid of step numbers." },
    NAMES: { value: "names", description: "Its squares in order, as chess names." },
    PAIRS: { value: "pairs", description: "Its squares in order, each as a row and a column." },
    CELLS: {
      value: "cells",
      description: "Its squares in order, numbered row by row from the top left.",
    },
    SUCCESSORS: {
      value: "successors",
      description: "For each square, the number of the next. Read only on request.",
    },
    MOVES: {
      value: "moves",
      description: "Its moves, from and to, in any order. Read only on request.",
    },
  } as const,
});

const FaultType = builder.objectRef<Fault & { rows: number }>("Fault").implement({
  description: "The first thing that is wrong with a tour.",
  fields: (t) => ({
    code: t.exposeString("code", {
      description: "One of the library's stable fault codes, such as `ILLEGAL_MOVE`.",
    }),
    message: t.exposeString("message", { description: "The fault, for people." }),
    details: t.field({
      type: DetailsType,
      description: "The squares, steps and numbers of the message, as data.",
      resolve: ({ details, rows }) => ({ ...details, rows }),
    }),
    step: t.exposeInt("step", { description: "The first step that is wrong or absent, from 1." }),
    square: t.field({
      type: SquareType,
      nullable: true,
      description: "The square to look at, where there is one on the board.",
      resolve: ({ square, rows }) => square && { square, rows },
    }),
    line: t.exposeInt("line", { nullable: true, description: "The line of the text, from 1." }),
    column: t.exposeInt("column", {
      nullable: true,
      description: "The column of the text, from 1.",
    }),
  }),
});

type FieldsWhen<Valid> = Partial<Omit<Extract<CoreVerdict, { valid: Valid }>, keyof CoreVerdict>>;

/** A verdict of either kind, the question of its tour, and the puzzle that was given, if any. */
type VerdictSource = CoreVerdict &
  FieldsWhen<true> &
  FieldsWhen<false> & { question: PuzzleQuestion; given?: CheckOptions["puzzle"] };

export const Verdict = builder.objectRef<VerdictSource>("Verdict").implement({
  description: "Whether one piece of a text is a tour.",
  fields: (t) => ({
    valid: t.exposeBoolean("valid", { description: "Whether it is a tour of the puzzle." }),
    notes: t.exposeStringList("notes", {
      description:
        "What the verdict rests on, such as holes taken from the text. Show these first.",
    }),
    readAs: t.expose("readAs", {
      type: TextForm,
      nullable: true,
      description: "The form in which it was read. A tour in the library's JSON has none.",
    }),
    line: t.exposeInt("line", {
      nullable: true,
      description: "The line on which it begins, from 1.",
    }),
    tour: t.field({
      type: TourType,
      nullable: true,
      description: "The tour, if it is right.",
      resolve: ({ question, tour }) => tour && { question, tour },
    }),
    symmetries: t.expose("symmetries", {
      type: [CHOICE_TYPES.symmetry],
      nullable: true,
      description: "For a right tour, the turns and mirrors that leave its drawing as it is.",
    }),
    rowSum: t.exposeFloat("rowSum", {
      nullable: true,
      description: "The sum that the steps of every row have, if they have one. It can pass 2^31.",
    }),
    colSum: t.exposeFloat("colSum", { nullable: true, description: "The same for the columns." }),
    problem: t.field({
      type: FaultType,
      nullable: true,
      description: "The first fault, if it is wrong.",
      resolve: ({ problem, question }) => problem && { ...problem, rows: question.rows },
    }),
    drawing: t.exposeString("drawing", {
      nullable: true,
      description: "For a wrong tour, the board as text with the fault marked.",
    }),
    finish: t.field({
      type: FindResult,
      nullable: true,
      description:
        "For an unfinished tour, a way to finish it or why there is none. It takes a search.",
      resolve({ question, problem, attempt, given }, _, { budget }) {
        if (!attempt || problem?.code !== "UNFINISHED") return null;
        const again = budget.run(question, "checkTour", attempt, { puzzle: given, finish: true });
        return found(
          question,
          again.then((verdict) => (verdict as FieldsWhen<false>).finish as Finding),
        );
      },
    }),
  }),
});

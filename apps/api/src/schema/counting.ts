import { randomInt } from "node:crypto";
import type { StartCount } from "@knights-tour/core";
import { builder } from "./builder.js";
import { countOf } from "./count.js";
import { upToArg, upToFlag } from "./equivalence.js";
import { PUZZLE_ARG, questionOf, seedFlag } from "./puzzle.js";
import { SquareType } from "./square.js";
import { TourType } from "./tour.js";

const StartCountType = builder.objectRef<StartCount & { rows: number }>("StartCount").implement({
  description: "How many of a puzzle's tours start on one square.",
  fields: (t) => ({
    square: t.field({ type: SquareType, description: "The start.", resolve: (start) => start }),
    count: t.expose("count", { type: "BigInt", description: "The count with that `start`." }),
  }),
});

builder.queryFields((t) => ({
  tour: t.field({
    type: TourType,
    nullable: true,
    description: "The tour with this number, without listing those before it. Null past the last.",
    args: {
      puzzle: t.arg(PUZZLE_ARG),
      number: t.arg({
        type: "BigInt",
        required: true,
        description: "Its position in `tours`, from 1.",
      }),
    },
    async resolve(_, { puzzle: input, number }, { budget }) {
      const question = questionOf(input, budget, (puzzle) => `show ${puzzle} ${number}`);
      const tour = await budget.ask(question, "tourAt", BigInt(number));
      return tour && { question, tour, number };
    },
  }),

  randomTour: t.field({
    type: TourType,
    nullable: true,
    description:
      "One of a puzzle's tours, each as likely as any other. Null if there is none. It takes a count; on a large board, give `findTour` a seed.",
    args: {
      puzzle: t.arg(PUZZLE_ARG),
      seed: t.arg.int({
        description:
          "0 or more. Makes the draw repeatable within a release. Without it, nothing is cached.",
      }),
    },
    async resolve(_, args, { budget }) {
      const once = args.seed == null;
      const flags = `--random${seedFlag(args.seed)}`;
      const question = {
        ...questionOf(args.puzzle, budget, (text) => `show ${text} ${flags}`),
        once,
      };
      if (once) budget.repeatable = false;
      const seed = args.seed ?? randomInt(2 ** 48 - 1);
      const tour = await budget.ask(question, "randomTour", { seed });
      return tour && { question, tour };
    },
  }),

  count: t.field({
    type: "BigInt",
    nullable: true,
    description:
      "How many tours a puzzle has, exactly. A tour has a direction: its reverse counts too, unless `upTo` merges them.",
    args: {
      puzzle: t.arg(PUZZLE_ARG),
      upTo: upToArg("Which tours to merge. Only `NONE` goes with a start, end, prefix or clue."),
    },
    resolve(_, args, context) {
      const upTo = args.upTo ?? "none";
      const flags = upToFlag(upTo);
      const question = questionOf(
        args.puzzle,
        context.budget,
        (puzzle) => `count ${puzzle}${flags}`,
      );
      return countOf(question, upTo, context);
    },
  }),

  countsByStart: t.field({
    type: [StartCountType],
    nullable: true,
    description: "The count from each square of the board, in reading order.",
    args: { puzzle: t.arg(PUZZLE_ARG) },
    async resolve(_, args, { budget }) {
      const question = questionOf(args.puzzle, budget, (puzzle) => `count ${puzzle} --by-start`);
      const { rows, size, command } = question;
      budget.require("replyValues", size, command);
      const counts = await budget.ask(question, "countsByStart");
      return counts.map((start) => ({ ...start, rows }));
    },
  }),
}));

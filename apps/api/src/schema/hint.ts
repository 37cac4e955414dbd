import type { Hint } from "@knights-tour/core";
import { builder } from "./builder.js";
import { DetailsType } from "./details.js";
import { PUZZLE_ARG, questionOf } from "./puzzle.js";
import { SquareType } from "./square.js";

const HintType = builder.objectRef<Hint & { rows: number }>("Hint").implement({
  description: "A step that a puzzle's clues force, and why.",
  fields: (t) => ({
    step: t.exposeInt("step", { description: "The step, from 1." }),
    square: t.field({ type: SquareType, description: "Its square.", resolve: (hint) => hint }),
    code: t.exposeString("code", {
      description: "One of the library's stable hint codes, such as `ONLY_SQUARE`.",
    }),
    message: t.exposeString("message", { description: "The reason, for people." }),
    details: t.field({
      type: DetailsType,
      description: "The squares and steps that the reason rests on, as data.",
      resolve: ({ details, rows }) => ({ ...details, rows }),
    }),
  }),
});

builder.queryField("nextHint", (t) =>
  t.field({
    type: HintType,
    nullable: true,
    description:
      "The easiest step to fill in next. Give the steps filled so far as `clues`. Null if none is seen to be forced. It does not look for mistakes: `findTour` does.",
    args: { puzzle: t.arg({ ...PUZZLE_ARG, required: true, description: "The puzzle." }) },
    async resolve(_, args, { budget }) {
      const question = questionOf(args.puzzle, budget, (text) => `find ${text}`);
      const hint = await budget.ask(question, "nextHint");
      return hint && { ...hint, rows: question.rows };
    },
  }),
);

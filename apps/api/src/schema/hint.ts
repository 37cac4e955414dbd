import type { Hint } from "@knights-tour/core";
import { builder } from "./builder.js";
import { DetailsType } from "./details.js";
import { ClueInput, PUZZLE_ARG, questionOf } from "./puzzle.js";
import { ClueType } from "./puzzle-type.js";
import { SquareType } from "./square.js";

const HintType = builder.objectRef<Hint & { rows: number }>("Hint").implement({
  description: "A step that is forced, or one that is a mistake, and why.",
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
    forced: t.field({
      type: [ClueType],
      description: "The steps that lead from a wrong square to the contradiction.",
      resolve: ({ forced, rows }) => forced.map((clue) => ({ ...clue, rows })),
    }),
  }),
});

builder.queryField("nextHint", (t) =>
  t.field({
    type: HintType,
    nullable: true,
    description:
      "The first mistake among the `filled` steps, or else the easiest step to fill in next. Null if none is seen to be forced.",
    args: {
      puzzle: t.arg({ ...PUZZLE_ARG, required: true, description: "The puzzle." }),
      filled: t.arg({ type: [ClueInput], description: "A player's steps, in the order played." }),
    },
    async resolve(_, args, { budget }) {
      const question = questionOf(args.puzzle, budget, (text) => `find ${text}`);
      const hint = await budget.ask(question, "nextHint", { filled: args.filled ?? undefined });
      return hint && { ...hint, rows: question.rows };
    },
  }),
);

import { builder } from "./builder.js";
import { EquivalenceType, upToFlag } from "./equivalence.js";
import { PUZZLE_ARG, questionOf } from "./puzzle.js";

const SeriesTerm = builder.objectRef<{ cols: number; count: bigint }>("SeriesTerm").implement({
  description: "A puzzle's count on a board of one length.",
  fields: (t) => ({
    cols: t.exposeInt("cols", { description: "The board's columns." }),
    count: t.expose("count", { type: "BigInt", description: "The count with that many." }),
  }),
});

builder.queryField("countSeries", (t) =>
  t.field({
    type: [SeriesTerm],
    nullable: true,
    description:
      "The count at every length from the puzzle's `cols` up to `to`, for little more than the cost of the last. Holes and pinned squares keep their names.",
    args: {
      puzzle: t.arg({
        ...PUZZLE_ARG,
        required: true,
        description: "The puzzle, on the shortest board.",
      }),
      to: t.arg.int({ required: true, description: "The most columns." }),
      upTo: t.arg({
        type: EquivalenceType,
        defaultValue: "none",
        description: "Which tours to merge, as for `count`.",
      }),
    },
    resolve(_, args, { budget }) {
      const { to } = args;
      const upTo = args.upTo ?? "none";
      const words = (puzzle: string): string =>
        `count ${puzzle.replace(/^\S+/, `$&..${to}`)}${upToFlag(upTo)}`;
      const question = questionOf(args.puzzle, budget, words);
      const { rows, size, command } = question;
      budget.require("replyValues", to - size / rows, command);
      return budget.ask({ ...question, size: rows * to }, "countSeries", { to, upTo });
    },
  }),
);

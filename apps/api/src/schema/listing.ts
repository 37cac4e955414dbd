import { badInput } from "../errors.js";
import { BoardPage } from "./board-page.js";
import { builder } from "./builder.js";
import { connectionOf } from "./connection.js";
import { countOf } from "./count.js";
import { parseCursor } from "./cursor.js";
import { upToArg } from "./equivalence.js";
import { PUZZLE_ARG, questionOf } from "./puzzle.js";
import { orderFlags, PAGE_ARGS, requirePageSize, sliceOf } from "./slice.js";
import { TourType } from "./tour.js";

const TourConnection = connectionOf<BoardPage>(TourType);

builder.objectField(TourConnection, "totalCount", (t) =>
  t.field({
    type: "BigInt",
    nullable: true,
    description:
      "The tours on all pages: the puzzle's `count` with the same `upTo`, computed only if selected.",
    resolve: ({ question, slice }, _, context) => countOf(question, slice.upTo, context),
  }),
);

builder.queryField("tours", (t) =>
  t.field({
    type: TourConnection,
    nullable: true,
    description: "A puzzle's tours in their permanent order, a page at a time.",
    args: {
      puzzle: t.arg(PUZZLE_ARG),
      ...PAGE_ARGS,
      from: t.arg({
        type: "BigInt",
        description:
          "Begins the page at this tour number, which is reached by counting. A cursor overrides it.",
      }),
      upTo: upToArg(
        "Keeps the first tour of each class, under its usual number. Only `NONE` goes with a start, end, prefix or clue.",
      ),
    },
    resolve(_, args, { budget }, info) {
      const question = questionOf(args.puzzle, budget, (puzzle) => `list ${puzzle}`);
      const slice = sliceOf(args, info, parseCursor.bind(null, question.puzzle));
      if (args.from != null && BigInt(args.from) < 1n) throw badInput("`from` is 1 or more");
      const page = new BoardPage(question, slice, budget);
      page.from = slice.past ? undefined : (args.from ?? undefined);
      if (page.from && slice.backwards) {
        throw badInput("`from` begins a page, so it goes with `first`: with `last`, give `before`");
      }
      question.command += flagsOf(page);
      requirePageSize(slice, question.command);
      return page;
    },
  }),
);

/** The flags of `list` that give the same tours. */
function flagsOf({ slice, from }: BoardPage): string {
  const { size, backwards, past } = slice;
  const number = past ? BigInt(past.number) + (backwards ? -1n : 1n) : from;
  if (number === 0n) return " --limit 0";
  return ` --limit ${size}${number ? ` --from ${number}` : ""}${orderFlags(slice)}`;
}

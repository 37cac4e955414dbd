import { formatPuzzle, type Growth, type Puzzle } from "@knights-tour/core";
import { checked } from "../errors.js";
import { builder } from "./builder.js";
import { upToArg, upToFlag } from "./equivalence.js";
import { PUZZLE_ARG, puzzleOf, questionOf } from "./puzzle.js";

const SeriesTerm = builder
  .objectRef<{ rows: number; cols: number; count: bigint }>("SeriesTerm")
  .implement({
    description: "A puzzle's count on one board of a series.",
    fields: (t) => ({
      rows: t.exposeInt("rows", { description: "The board's rows." }),
      cols: t.exposeInt("cols", { description: "The board's columns." }),
      count: t.expose("count", { type: "BigInt", description: "The count on that board." }),
    }),
  });

const GrowthType = builder.enumType("Growth", {
  description: "Which sides of the board grow in a series.",
  values: {
    COLS: { value: "cols", description: "The columns." },
    ROWS: { value: "rows", description: "The rows." },
    BOTH: { value: "both", description: "Both alike, so that a square stays a square." },
  } as const,
});

/** The command's words for a series, or for its last board where they cannot say the same. */
function wordsOf(puzzle: Puzzle & { cols: number }, grow: Growth, to: number): string {
  const { rows, cols, holes, start, end, prefix, clues } = puzzle;
  const withRange = (range: string): string => formatPuzzle(puzzle).replace(/^\S+/, range);
  if (grow === "cols") return withRange(`${rows}x${cols}..${to}`);
  // The text has chess names, which do not stay with a square given by its row as rows are added.
  if (!(holes ?? start ?? end ?? prefix ?? clues)) {
    if (grow === "rows") return withRange(`${rows}..${to}x${cols}`);
    if (rows === cols) return withRange(`${rows}..${to}`);
  }
  const added = Math.max(0, to - rows);
  return formatPuzzle({
    ...puzzle,
    rows: rows + added,
    cols: grow === "rows" ? cols : cols + added,
  });
}

builder.queryField("countSeries", (t) =>
  t.field({
    type: [SeriesTerm],
    nullable: true,
    description:
      "The count on every board from the puzzle's own up to `to`, for little more than the cost of the last. Holes and pinned squares stay as they are written.",
    args: {
      puzzle: t.arg({
        ...PUZZLE_ARG,
        required: true,
        description: "The puzzle, on the shortest board.",
      }),
      to: t.arg.int({ required: true, description: "The most columns, or rows if those grow." }),
      grow: t.arg({ type: GrowthType, defaultValue: "cols", description: "Which sides grow." }),
      upTo: upToArg("Which tours to merge, as for `count`."),
    },
    async resolve(_, args, { budget }) {
      const [{ to }, grow, upTo] = [args, args.grow ?? "cols", args.upTo ?? "none"];
      const given = puzzleOf(args.puzzle);
      const { rows, cols = rows } = given;
      // Not the canonical text, so that its squares stay as they are written.
      const puzzle = { ...given, cols };
      const words = (): string =>
        `count ${checked(() => wordsOf(puzzle, grow, to))}${upToFlag(upTo)}`;
      const question = questionOf(args.puzzle, budget, words);
      budget.require("replyValues", to - (grow === "cols" ? cols : rows), question.command);
      const size = to * { cols: rows, rows: cols, both: to + cols - rows }[grow];
      const options = { to, grow, upTo };
      const terms = await budget.run({ ...question, size }, "countSeries", puzzle, options);
      return terms.map((term) => ({ rows, ...term }));
    },
  }),
);

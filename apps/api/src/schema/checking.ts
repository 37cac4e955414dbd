import {
  boardOf,
  type CheckOptions,
  type CheckReport as CoreReport,
  formatPuzzle,
  type ParsedTour,
  parsePuzzle,
  type Tour,
} from "@knights-tour/core";
import { badInput } from "../errors.js";
import type { Question } from "../work/index.js";
import { builder, type Context } from "./builder.js";
import { PuzzleInput, questionOf } from "./puzzle.js";
import { SquareType } from "./square.js";
import { TourType } from "./tour.js";
import { TextForm, Verdict } from "./verdict.js";

interface ReportSource extends CoreReport {
  question: Question & { puzzle?: string };
  text: string;
  options: CheckOptions;
  /** The same report with the tours that are missing, once a field has asked for it. */
  counted?: Promise<CoreReport>;
}

function withMissing(report: ReportSource, { budget }: Context): Promise<CoreReport> {
  const { question, text, options } = report;
  const all = { command: `${question.command} --all`, size: question.size };
  report.counted ??= budget.run(all, "checkTours", text, { ...options, missing: true });
  return report.counted;
}

/** The question about one of a report's tours: its puzzle is the given one, or the tour's own board. */
function questionOn(board: Tour | ParsedTour, { question: { command, puzzle } }: ReportSource) {
  return {
    command,
    rows: board.rows,
    size: board.rows * board.cols,
    // Few fields need it, and a text can hold many tours on boards with many holes.
    get puzzle() {
      return puzzle ?? formatPuzzle(boardOf(board));
    },
  };
}

const Repeat = builder.objectRef<ReportSource["repeats"][number]>("Repeat").implement({
  description: "A right tour that came before in the same text.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "Its place in `verdicts`, from 0." }),
    sameAs: t.exposeInt("sameAs", { description: "The place in `verdicts` where it first came." }),
  }),
});

const CheckReport = builder.objectRef<ReportSource>("CheckReport").implement({
  description: "The verdicts on all the tours of a text.",
  fields: (t) => {
    const counted = (part: "total" | "missing", description: string) =>
      t.field({
        type: "BigInt",
        nullable: true,
        description,
        resolve: async (report, _, context) => (await withMissing(report, context))[part],
      });
    return {
      valid: t.exposeBoolean("valid", {
        description:
          "Whether every tour is right. Repeated and missing tours do not count against it.",
      }),
      verdicts: t.field({
        type: [Verdict],
        description: "One for each tour, in the order of the text.",
        resolve(report, _, { budget }) {
          const { verdicts, options } = report;
          budget.require("replyValues", verdicts.length, report.question.command);
          return verdicts.map((verdict) => {
            const question = questionOn(verdict.valid ? verdict.tour : verdict.attempt, report);
            return { ...verdict, question, given: options.puzzle };
          });
        },
      }),
      repeats: t.expose("repeats", {
        type: [Repeat],
        description: "The right tours that came before.",
      }),
      total: counted(
        "total",
        "How many tours the puzzle has, which takes a count. With no puzzle: the board that the right tours share, or null if there is no such board.",
      ),
      missing: counted("missing", "How many of the `total` are not in the text."),
      firstMissing: t.field({
        type: TourType,
        nullable: true,
        description: "The first of the missing tours, in the puzzle's order.",
        async resolve(report, _, context) {
          const { tour } = (await withMissing(report, context)).firstMissing ?? {};
          return tour && { question: questionOn(tour, report), tour };
        },
      }),
      missingPrefix: t.field({
        type: [SquareType],
        nullable: true,
        description: "The steps that all the missing tours begin with.",
        async resolve(report, _, context) {
          const { firstMissing, missingPrefix } = await withMissing(report, context);
          return (
            firstMissing &&
            missingPrefix?.map((square) => ({ square, rows: firstMissing.tour.rows }))
          );
        },
      }),
    };
  },
});

builder.queryField("checkTour", (t) =>
  t.field({
    type: CheckReport,
    nullable: true,
    description: "Judges every tour in a text. A wrong tour is a verdict, not an error.",
    args: {
      text: t.arg.string({
        required: true,
        description:
          "Grids of step numbers or lists of squares, as a program or a person wrote them.",
      }),
      puzzle: t.arg({
        type: PuzzleInput,
        description: "The puzzle that the tours are held to. By default, the text gives the board.",
      }),
      firstStep: t.arg.int({
        description: "What the text counts from, 0 or 1, where it could be either.",
      }),
      as: t.arg({
        type: TextForm,
        description: "Reads the text in this form alone. By default, in whichever makes a tour.",
      }),
      inferHoles: t.arg.boolean({
        description: "With no puzzle given, a grid's squares that have no step are holes.",
      }),
    },
    async resolve(_, { text, puzzle, firstStep, as, inferHoles }, { budget }) {
      if (firstStep != null && firstStep !== 0 && firstStep !== 1) {
        throw badInput(`\`firstStep\` is 0 or 1, not ${firstStep}`);
      }
      const from = firstStep == null ? "" : ` --first-step ${firstStep}`;
      const check = `check FILE${from}${as ? ` --as ${as}` : ""}${inferHoles ? " --infer-holes" : ""}`;
      const given = puzzle && questionOf(puzzle, budget, (board) => `${check} --board ${board}`);
      const command = given?.command ?? `knights-tour ${check}`;
      const question = { ...given, command, size: Math.max(text.length, given?.size ?? 0) };
      const options = {
        puzzle: given ? parsePuzzle(given.puzzle) : undefined,
        firstStep: firstStep ?? undefined,
        as: as ?? undefined,
        inferHoles: inferHoles ?? undefined,
        number: false,
        finish: false,
        missing: false,
      } as const;
      return {
        question,
        text,
        options,
        ...(await budget.run(question, "checkTours", text, options)),
      };
    },
  }),
);

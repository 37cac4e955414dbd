import {
  boardOf,
  type CheckOptions,
  type CheckReport as CoreReport,
  formatPuzzle,
  parsePuzzle,
} from "@knights-tour/core";
import { badInput } from "../errors.js";
import type { Question } from "../work/index.js";
import { builder } from "./builder.js";
import { PuzzleInput, questionOf } from "./puzzle.js";
import { TextForm, Verdict } from "./verdict.js";

interface Report extends CoreReport {
  question: Question & { puzzle?: string };
  text: string;
  options: CheckOptions;
}

const Repeat = builder.objectRef<Report["repeats"][number]>("Repeat").implement({
  description: "A right tour that came before in the same text.",
  fields: (t) => ({
    index: t.exposeInt("index", { description: "Its place in `verdicts`, from 0." }),
    sameAs: t.exposeInt("sameAs", { description: "The place in `verdicts` where it first came." }),
  }),
});

const CheckReport = builder.objectRef<Report>("CheckReport").implement({
  description: "The verdicts on all the tours of a text.",
  fields: (t) => {
    const counted = (part: "total" | "missing", description: string) =>
      t.field({
        type: "BigInt",
        nullable: true,
        description,
        async resolve({ question: { command, size }, text, options }, _, { budget }) {
          const all = { command: `${command} --all`, size };
          return (await budget.run(all, "checkTours", text, { ...options, missing: true }))[part];
        },
      });
    return {
      valid: t.exposeBoolean("valid", {
        description:
          "Whether every tour is right. Repeated and missing tours do not count against it.",
      }),
      verdicts: t.field({
        type: [Verdict],
        description: "One for each tour, in the order of the text.",
        resolve({ question: { command, puzzle }, verdicts, options }, _, { budget }) {
          budget.require("replyValues", verdicts.length, command);
          return verdicts.map((verdict) => {
            const board = verdict.valid ? verdict.tour : verdict.attempt;
            const question = {
              command,
              rows: board.rows,
              size: board.rows * board.cols,
              // Few fields need it, and a text can hold many tours on boards with many holes.
              get puzzle() {
                return puzzle ?? formatPuzzle(boardOf(board));
              },
            };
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
    },
    async resolve(_, { text, puzzle, firstStep, as }, { budget }) {
      if (firstStep != null && firstStep !== 0 && firstStep !== 1) {
        throw badInput(`\`firstStep\` is 0 or 1, not ${firstStep}`);
      }
      const from = firstStep == null ? "" : ` --first-step ${firstStep}`;
      const check = `check FILE${from}${as ? ` --as ${as}` : ""}`;
      const given = puzzle && questionOf(puzzle, budget, (board) => `${check} --board ${board}`);
      const command = given?.command ?? `knights-tour ${check}`;
      const question = { ...given, command, size: Math.max(text.length, given?.size ?? 0) };
      const options = {
        puzzle: given ? parsePuzzle(given.puzzle) : undefined,
        firstStep: firstStep ?? undefined,
        as: as ?? undefined,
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

import type { FindResult as Finding, Reason, Tour } from "@knights-tour/core";
import { hasCode } from "../errors.js";
import { MB } from "../limits.js";
import { builder } from "./builder.js";
import { DetailsType } from "./details.js";
import { PUZZLE_ARG, type PuzzleQuestion, questionOf, seedFlag } from "./puzzle.js";
import { TourType } from "./tour.js";

interface Found {
  question: PuzzleQuestion;
  status: Finding["status"];
  tour?: Tour;
  reason?: Reason;
}

export const FindStatus = builder.enumType("FindStatus", {
  description: "How a search for one tour ended.",
  values: {
    FOUND: { value: "found", description: "There is a `tour`." },
    IMPOSSIBLE: { value: "impossible", description: "There is none, and `reason` is the proof." },
    GAVE_UP: { value: "gave-up", description: "The budget ran out first. This proves nothing." },
  } as const,
});

type ReasonOnBoard = Omit<Reason, "code"> & { code: string; rows: number };

export const ReasonType = builder.objectRef<ReasonOnBoard>("Reason").implement({
  description: "Why there is no tour, why none was found, or why a count job failed.",
  fields: (t) => ({
    code: t.exposeString("code", {
      description: "One of the library's stable reason codes, such as `WRONG_COLOUR`.",
    }),
    message: t.exposeString("message", { description: "The reason, for people." }),
    details: t.field({
      type: DetailsType,
      description: "The squares, steps and numbers of the message, as data.",
      resolve: ({ details, rows }) => ({ ...details, rows }),
    }),
  }),
});

export const FindResult = builder.objectRef<Found>("FindResult").implement({
  description: "A tour, a proof that there is none, or an admission that the budget ran out.",
  fields: (t) => ({
    status: t.expose("status", { type: FindStatus, description: "Which of the three it is." }),
    tour: t.field({
      type: TourType,
      nullable: true,
      description: "The tour, if one was found.",
      resolve: ({ question, tour }) => tour && { question, tour },
    }),
    reason: t.field({
      type: ReasonType,
      nullable: true,
      description: "Why not, if none was.",
      resolve: ({ question, reason }) => reason && { ...reason, rows: question.rows },
    }),
  }),
});

const WORK_LIMITS: unknown[] = ["REQUEST_SECONDS", "REQUEST_MEMORY_MB", "placements"];

/** As in the library, a spent budget is one of the three outcomes and not an error. */
export async function found(question: PuzzleQuestion, finding: Promise<Finding>): Promise<Found> {
  try {
    return { question, ...(await finding) };
  } catch (error) {
    return { question, status: "gave-up", reason: spentReason(error) };
  }
}

/** The reason for giving up, if the error is a spent budget. Any other is thrown on. */
export function spentReason(error: unknown): Reason {
  if (!hasCode(error, "TOO_EXPENSIVE") || !WORK_LIMITS.includes(error.extensions.limit))
    throw error;
  const { limit, maximum } = error.extensions;
  const budget = Number(maximum) * (limit === "REQUEST_MEMORY_MB" ? MB : 1);
  const details = { squares: [], steps: [], numbers: { budget } };
  return { code: "BUDGET_SPENT", message: error.message, details };
}

builder.queryField("findTour", (t) =>
  t.field({
    type: FindResult,
    nullable: true,
    description: "One tour of a puzzle, on a large board too, or the reason why there is none.",
    args: {
      puzzle: t.arg(PUZZLE_ARG),
      seed: t.arg.int({
        description:
          "0 or more. Varies the tour. The same puzzle and seed give the same tour within a release.",
      }),
    },
    resolve(_, { puzzle, seed }, { budget }) {
      const question = questionOf(puzzle, budget, (text) => `find ${text}${seedFlag(seed)}`);
      return found(question, budget.ask(question, "findTour", { seed: seed ?? undefined }));
    },
  }),
);

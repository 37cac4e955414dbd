// What a game asks: a puzzle, a picture of a position, and where the piece may go next.
import { randomInt } from "node:crypto";
import {
  formatSquare,
  type Difficulty as Level,
  type Puzzle,
  type Square,
} from "@knights-tour/core";
import { builder } from "./builder.js";
import { FindResult, found } from "./finding.js";
import { PUZZLE_ARG, type PuzzleQuestion, puzzleOf, questionOf, seedFlag } from "./puzzle.js";
import { PuzzleType } from "./puzzle-type.js";
import { SquareType } from "./square.js";
import { type AnsweringTour, TourType } from "./tour.js";

interface NextStep {
  question: PuzzleQuestion;
  step: number;
  square: Square;
}

/** The question that a command asks of the puzzle with this step played. */
function played({ question, step, square }: NextStep, command: string): PuzzleQuestion {
  const puzzle = `${question.puzzle} --clue ${step}=${formatSquare(square, question.rows)}`;
  return { ...question, puzzle, command: `knights-tour ${command} ${puzzle}` };
}

const NextStepType = builder.objectRef<NextStep>("NextStep").implement({
  description: "A legal next step. It need not lead to a tour.",
  fields: (t) => ({
    square: t.field({
      type: SquareType,
      description: "Where it lands.",
      resolve: ({ square, question }) => ({ square, rows: question.rows }),
    }),
    count: t.field({
      type: "BigInt",
      nullable: true,
      description: "How many tours go on this way. It takes a count.",
      resolve: (next, _, { budget }) =>
        budget.ask(played(next, "count"), "countTours", { upTo: "none" }),
    }),
    finish: t.field({
      type: FindResult,
      nullable: true,
      description: "A tour that goes on this way, or why there is none. It takes a search.",
      resolve: (next, _, { budget }) =>
        found(next.question, budget.ask(played(next, "find"), "findTour")),
    }),
  }),
});

const Difficulty = builder.enumType("Difficulty", {
  description:
    "What a person must do to solve a puzzle. A route leads through empty squares from one known step to the next.",
  values: {
    EASY: {
      value: "easy",
      description: "No guessing: some step always has only one square on a route.",
    },
    MEDIUM: {
      value: "medium",
      description: "No guessing, but it takes finding a square that only one step can reach.",
    },
    HARD: { value: "hard", description: "Somewhere one must try a square and see it fail." },
  } as const,
});

const MadePuzzle = builder.objectRef<AnsweringTour & { puzzle: Puzzle }>("MadePuzzle").implement({
  description: "A puzzle and its only tour.",
  fields: (t) => ({
    puzzle: t.field({
      type: PuzzleType,
      description: "The puzzle that was given, with clues added.",
      resolve: (made) => made,
    }),
    tour: t.field({ type: TourType, description: "Its only tour.", resolve: (made) => made }),
  }),
});

const Rating = builder.objectRef<AnsweringTour & { difficulty: Level }>("Rating").implement({
  description: "A puzzle's only tour, and how hard it is to find.",
  fields: (t) => ({
    difficulty: t.expose("difficulty", {
      type: Difficulty,
      description: "The least difficulty whose rules solve it.",
    }),
    tour: t.field({ type: TourType, description: "Its only tour.", resolve: (rating) => rating }),
  }),
});

builder.queryFields((t) => ({
  nextSteps: t.field({
    type: [NextStepType],
    nullable: true,
    description:
      "The squares that may follow a puzzle's prefix, in the order of `tours`: one move away, not yet visited and not against a clue. With no prefix, those that may be first.",
    args: { puzzle: t.arg(PUZZLE_ARG) },
    async resolve(_, args, { budget }) {
      const question = questionOf(args.puzzle, budget, (text) => `find ${text}`);
      const puzzle = puzzleOf(args.puzzle);
      const step = 1 + Math.max(puzzle.prefix?.length ?? 0, puzzle.start ? 1 : 0);
      if (step === 1) budget.require("replyValues", question.size, question.command);
      // The puzzle goes as it was given, since its text would take a clue on the next step as played.
      const squares = await budget.run(question, "nextSteps", puzzle);
      return squares.map((square) => ({ question, step, square }));
    },
  }),

  makePuzzle: t.field({
    type: MadePuzzle,
    nullable: true,
    description: "A puzzle with clues added that leave exactly one tour. Null if it has no tour.",
    args: {
      puzzle: t.arg(PUZZLE_ARG),
      seed: t.arg.int({
        description:
          "0 or more. The same seed gives the same puzzle within a release. Without it, nothing is cached.",
      }),
      difficulty: t.arg({ type: Difficulty, description: "By default, `MEDIUM`." }),
    },
    async resolve(_, args, { budget }) {
      const [once, difficulty] = [args.seed == null, args.difficulty ?? "medium"];
      const flags = `--difficulty ${difficulty}${seedFlag(args.seed)}`;
      const asked = questionOf(args.puzzle, budget, (text) => `make ${text} ${flags}`);
      if (once) budget.repeatable = false;
      const seed = args.seed ?? randomInt(2 ** 48 - 1);
      const question = { ...asked, once };
      const given = puzzleOf(args.puzzle);
      const made = await budget.run(question, "makePuzzle", given, { seed, difficulty });
      if (!made) return null;
      const puzzle = await budget.run(question, "formatPuzzle", made.puzzle);
      return { ...made, question: { ...question, puzzle }, number: "1" };
    },
  }),

  ratePuzzle: t.field({
    type: Rating,
    nullable: true,
    description: "Solves and rates a puzzle. Null unless it has exactly one tour.",
    args: { puzzle: t.arg({ ...PUZZLE_ARG, required: true, description: "The puzzle." }) },
    async resolve(_, args, { budget }) {
      const question = questionOf(args.puzzle, budget, (text) => `list ${text} --limit 2`);
      const rating = await budget.ask(question, "ratePuzzle");
      return rating && { ...rating, question, number: "1" };
    },
  }),

  puzzle: t.field({
    type: PuzzleType,
    nullable: true,
    description:
      "A puzzle, checked: for its picture, its text, or the rows and columns of its squares.",
    args: { puzzle: t.arg(PUZZLE_ARG) },
    resolve: (_, args, { budget }) => ({
      question: questionOf(args.puzzle, budget, (text) => `find ${text}`),
      puzzle: puzzleOf(args.puzzle),
    }),
  }),
}));

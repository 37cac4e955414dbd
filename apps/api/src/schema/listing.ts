import { badInput, hasCode, tooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { Budget } from "../work/index.js";
import { builder } from "./builder.js";
import { formatCursor, type Position, parseCursor } from "./cursor.js";
import { PUZZLE_ARG, type PuzzleQuestion, questionOf } from "./puzzle.js";
import { type Answer, TourType } from "./tour.js";

type Edge = Required<Answer>;

/** A page, whose tours are searched for when a field first needs them. */
class Page {
  #edges: Promise<Edge[]> | undefined;

  constructor(
    readonly question: PuzzleQuestion,
    readonly first: number,
    readonly after: Position | undefined,
    readonly budget: Budget,
  ) {}

  edges(): Promise<Edge[]> {
    this.#edges ??= this.#search(this.first, this.after?.cells).then((tours) => {
      const before = BigInt(this.after?.number ?? 0);
      const { question } = this;
      return tours.map((tour, i) => ({ question, tour, number: `${before + BigInt(i + 1)}` }));
    });
    return this.#edges;
  }

  async hasNext(): Promise<boolean> {
    const edges = await this.edges();
    if (edges.length < this.first) return false;
    try {
      return (await this.#search(1, edges.at(-1)?.tour.cells ?? this.after?.cells)).length > 0;
    } catch (error) {
      if (hasCode(error, "TOO_EXPENSIVE", "BUSY")) return true;
      throw error;
    }
  }

  async #search(first: number, after: string | undefined) {
    if (first === 0) return [];
    const { question, budget } = this;
    budget.require("jobBytes", first * question.size, question.command);
    return budget.run(question, "page", { puzzle: question.puzzle, first, after });
  }
}

function cursorOf({ question, tour, number }: Edge): string {
  return formatCursor(question.puzzle, { number, cells: tour.cells });
}

const TourEdge = builder.objectRef<Edge>("TourEdge").implement({
  description: "A tour and its place in the list.",
  fields: (t) => ({
    node: t.field({ type: TourType, description: "The tour.", resolve: (edge) => edge }),
    cursor: t.string({
      description: "As `after`, it resumes just past this tour.",
      resolve: cursorOf,
    }),
  }),
});

const PageInfo = builder.objectRef<Page>("PageInfo").implement({
  description: "Where a page stands in its list.",
  fields: (t) => {
    const cursorAt = (index: number, description: string) =>
      t.string({
        nullable: true,
        description,
        async resolve(page) {
          const edge = (await page.edges()).at(index);
          return edge && cursorOf(edge);
        },
      });
    return {
      hasNextPage: t.boolean({
        description:
          "False only when no tour follows. Where looking ahead spends the budget it is true, and the next page may be empty.",
        resolve: (page) => page.hasNext(),
      }),
      hasPreviousPage: t.boolean({
        description: "Whether tours come before this page.",
        resolve: ({ after }) => after !== undefined,
      }),
      startCursor: cursorAt(0, "The cursor of the page's first tour. Null on an empty page."),
      endCursor: cursorAt(-1, "The cursor of the page's last tour. Null on an empty page."),
    };
  },
});

const TourConnection = builder.objectRef<Page>("TourConnection").implement({
  description: "A page of tours, as a Relay connection.",
  fields: (t) => ({
    nodes: t.field({
      type: [TourType],
      description: "The tours.",
      resolve: (page) => page.edges(),
    }),
    edges: t.field({
      type: [TourEdge],
      description: "The tours, each with its cursor.",
      resolve: (page) => page.edges(),
    }),
    pageInfo: t.field({ type: PageInfo, description: "How to go on.", resolve: (page) => page }),
    totalCount: t.field({
      type: "BigInt",
      nullable: true,
      description: "The tours on all pages: the puzzle's `count`, computed only if selected.",
      resolve: ({ question: { puzzle, size } }, _, { budget }) =>
        budget.run({ size, command: `knights-tour count ${puzzle}` }, "count", {
          puzzle,
          upTo: "none",
        }),
    }),
  }),
});

const DEFAULT_FIRST = 20;

builder.queryField("tours", (t) =>
  t.field({
    type: TourConnection,
    nullable: true,
    description: "A puzzle's tours in their permanent order, a page at a time.",
    args: {
      puzzle: t.arg(PUZZLE_ARG),
      first: t.arg.int({
        defaultValue: DEFAULT_FIRST,
        description: `How many, from 0 to ${LIMITS.first}.`,
      }),
      after: t.arg.string({
        description: "A cursor of the same puzzle. It works on any server and never expires.",
      }),
    },
    resolve(_, args, { budget }) {
      const first = args.first ?? DEFAULT_FIRST;
      if (first < 0) throw badInput(`\`first\` is from 0 to ${LIMITS.first}, not ${first}`);
      const question = questionOf(
        args.puzzle,
        budget,
        (puzzle) => `list ${puzzle} --limit ${first}`,
      );
      const after = args.after == null ? undefined : parseCursor(question.puzzle, args.after);
      if (after) question.command += ` --from ${BigInt(after.number) + 1n}`;
      if (first <= LIMITS.first) return new Page(question, first, after, budget);
      throw tooExpensive(
        `\`first\` is from 0 to ${LIMITS.first}, not ${first}: get more pages with \`after\``,
        { limit: "first", maximum: LIMITS.first, command: question.command },
      );
    },
  }),
);

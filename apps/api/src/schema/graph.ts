import type { Equivalence } from "@knights-tour/core";
import type { GraphFindResult, GraphTour } from "@knights-tour/core/graph";
import { badInput, tooExpensive } from "../errors.js";
import { LIMITS } from "../limits.js";
import type { RequestBudget } from "../work/index.js";
import { builder } from "./builder.js";
import { PageInfo } from "./connection.js";
import { EquivalenceType, upToFlag } from "./equivalence.js";
import { FindStatus, spentReason } from "./finding.js";
import { GraphInput, graphQuestionOf } from "./graph-input.js";
import {
  formatGraphCursor,
  GraphPage,
  type GraphQuestion,
  parseGraphCursor,
} from "./graph-page.js";
import { seedFlag } from "./puzzle.js";

const GraphTourType = builder.objectRef<GraphTour>("GraphTour").implement({
  description: "A Hamiltonian path of a graph.",
  fields: (t) => ({
    path: t.exposeIDList("path", { description: "Its vertices, in order." }),
    closed: t.exposeBoolean("closed", {
      description: "Whether it has three vertices or more, and an edge joins its ends.",
    }),
  }),
});

type Found = { status: GraphFindResult["status"]; tour?: GraphTour; reason?: Why };
type Why = { code: string; message: string; details: { vertices?: GraphTour["path"] } };

const GraphReason = builder.objectRef<Why>("GraphReason").implement({
  description: "Why a graph has no tour, or why none was found.",
  fields: (t) => ({
    code: t.exposeString("code", { description: "One of the library's stable reason codes." }),
    message: t.exposeString("message", { description: "The reason, for people." }),
    vertices: t.idList({
      description: "The vertices that the message names.",
      resolve: ({ details }) => details.vertices ?? [],
    }),
  }),
});

const GraphFindResultType = builder.objectRef<Found>("GraphFindResult").implement({
  description:
    "A tour of a graph, a proof that there is none, or an admission that the budget ran out.",
  fields: (t) => ({
    status: t.expose("status", { type: FindStatus, description: "Which of the three it is." }),
    tour: t.expose("tour", {
      type: GraphTourType,
      nullable: true,
      description: "The tour, if one was found.",
    }),
    reason: t.expose("reason", {
      type: GraphReason,
      nullable: true,
      description: "Why not, if none was.",
    }),
  }),
});

const GraphTourEdge = builder.objectRef<GraphTour>("GraphTourEdge").implement({
  description: "A tour of a graph and its place in the list.",
  fields: (t) => ({
    node: t.field({ type: GraphTourType, description: "The tour.", resolve: (tour) => tour }),
    cursor: t.string({
      description: "As `after`, it resumes past this tour.",
      resolve: formatGraphCursor,
    }),
  }),
});

const GraphTourConnection = builder.objectRef<GraphPage>("GraphTourConnection").implement({
  description: "A page of a graph's tours, as a Relay connection that goes forwards.",
  fields: (t) => ({
    nodes: t.field({
      type: [GraphTourType],
      description: "The tours.",
      resolve: (page) => page.tours(),
    }),
    edges: t.field({
      type: [GraphTourEdge],
      description: "The tours, each with its cursor.",
      resolve: (page) => page.tours(),
    }),
    pageInfo: t.field({ type: PageInfo, description: "How to go on.", resolve: (page) => page }),
  }),
});

const UP_TO = {
  type: EquivalenceType,
  defaultValue: "none",
  description: "`NONE`, or `REVERSAL` where there is no start, end or prefix.",
} as const;

/** The core refuses the equivalence that graphs do not have. */
const upToOf = (upTo?: Equivalence | null) => (upTo ?? "none") as "none" | "reversal";

function asking(question: GraphQuestion, verb: string, flags: string): GraphQuestion {
  return { ...question, command: `knights-tour ${verb} ${question.command}${flags}` };
}

async function findIn(
  question: GraphQuestion,
  budget: RequestBudget,
  seed?: number,
): Promise<Found> {
  try {
    return await budget.run(
      asking(question, "find", seedFlag(seed)),
      "findInGraph",
      question.graph,
      seed,
    );
  } catch (error) {
    return { status: "gave-up", reason: { ...spentReason(error), details: {} } };
  }
}

const GraphType = builder.objectRef<GraphQuestion>("Graph").implement({
  description: "The questions about a graph or a box.",
  fields: (t) => ({
    count: t.field({
      type: "BigInt",
      nullable: true,
      description:
        "How many tours it has, exactly. A tour's reverse counts too, unless `upTo` merges them.",
      args: { upTo: t.arg(UP_TO) },
      resolve(question, args, { budget }) {
        const upTo = upToOf(args.upTo);
        return budget.run(asking(question, "count", upToFlag(upTo)), "countGraph", question.graph, {
          upTo,
        });
      },
    }),
    findTour: t.field({
      type: GraphFindResultType,
      nullable: true,
      description: "One tour, or the reason why there is none.",
      args: { seed: t.arg.int({ description: "0 or more. Varies the tour." }) },
      resolve: (question, { seed }, { budget }) => findIn(question, budget, seed ?? undefined),
    }),
    tours: t.field({
      type: GraphTourConnection,
      nullable: true,
      description: "Its tours in their permanent order, a page at a time.",
      args: {
        first: t.arg.int({ defaultValue: 20, description: `How many: 0 to ${LIMITS.first}.` }),
        after: t.arg.string({ description: "A cursor of the same graph. It never expires." }),
        upTo: t.arg(UP_TO),
      },
      resolve(given, args, { budget }) {
        const [size, upTo] = [args.first ?? 20, upToOf(args.upTo)];
        const question = asking(given, "list", upToFlag(upTo));
        const range = `\`first\` is from 0 to ${LIMITS.first}, not ${size}`;
        if (size < 0) throw badInput(range);
        if (size > LIMITS.first) {
          throw tooExpensive(range, {
            limit: "first",
            maximum: LIMITS.first,
            command: question.command,
          });
        }
        const after = args.after == null ? undefined : parseGraphCursor(args.after);
        return new GraphPage(question, { size, after, upTo }, budget);
      },
    }),
  }),
});

builder.queryField("graph", (t) =>
  t.field({
    type: GraphType,
    nullable: true,
    description:
      "Hamiltonian paths and cycles of any undirected graph, or of a box in three dimensions.",
    args: { input: t.arg({ type: GraphInput, required: true, description: "The graph." }) },
    resolve: (_, { input }) => graphQuestionOf(input),
  }),
);

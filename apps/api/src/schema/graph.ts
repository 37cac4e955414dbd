import type { GraphFindResult, GraphTour } from "@knights-tour/core/graph";
import { builder } from "./builder.js";
import { connectionOf } from "./connection.js";
import { upToArg, upToFlag } from "./equivalence.js";
import { FindStatus, spentReason } from "./finding.js";
import { GraphInput, type GraphQuestion, graphQuestionOf } from "./graph-input.js";
import { GraphPage, parseGraphCursor } from "./graph-page.js";
import { seedFlag } from "./puzzle.js";
import { orderFlags, PAGE_ARGS, requirePageSize, sliceOf } from "./slice.js";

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

const GraphTourConnection = connectionOf<GraphPage>(GraphTourType);

const UP_TO = "`NONE`, or `REVERSAL` where there is no start, end or prefix.";

function asking(question: GraphQuestion, verb: string, flags: string): GraphQuestion {
  return { ...question, command: `knights-tour ${verb} ${question.command}${flags}` };
}

const GraphType = builder.objectRef<GraphQuestion>("Graph").implement({
  description: "The questions about a graph or a box.",
  fields: (t) => ({
    count: t.field({
      type: "BigInt",
      nullable: true,
      description:
        "How many tours it has, exactly. A tour's reverse counts too, unless `upTo` merges them.",
      args: { upTo: upToArg(UP_TO) },
      resolve(given, args, { budget }) {
        // The core refuses the equivalence that graphs do not have.
        const upTo = (args.upTo ?? "none") as "none" | "reversal";
        const question = asking(given, "count", upToFlag(upTo));
        return budget.run(question, "countGraph", question.graph, { upTo });
      },
    }),
    findTour: t.field({
      type: GraphFindResultType,
      nullable: true,
      description: "One tour, or the reason why there is none.",
      args: { seed: t.arg.int({ description: "0 or more. Varies the tour." }) },
      resolve(given, { seed }, { budget }): Promise<Found> {
        const question = asking(given, "find", seedFlag(seed));
        return budget
          .run(question, "findInGraph", question.graph, { seed: seed ?? undefined })
          .catch((error) => ({
            status: "gave-up",
            reason: { ...spentReason(error), details: {} },
          }));
      },
    }),
    tours: t.field({
      type: GraphTourConnection,
      nullable: true,
      description: "Its tours in their permanent order, a page at a time.",
      args: { ...PAGE_ARGS, upTo: upToArg(UP_TO) },
      resolve(given, args, { budget }, info) {
        const slice = sliceOf(args, info, parseGraphCursor);
        const question = asking(given, "list", orderFlags(slice));
        requirePageSize(slice, question.command);
        return new GraphPage(question, slice, budget);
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

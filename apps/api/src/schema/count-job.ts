import { parsePuzzle } from "@knights-tour/core";
import { type JobView, noSuchJob, requirePermission } from "../count-jobs/index.js";
import { builder } from "./builder.js";
import { EquivalenceType, upToArg, upToFlag } from "./equivalence.js";
import { ReasonType } from "./finding.js";
import { PuzzleInput, questionOf } from "./puzzle.js";
import { PuzzleType } from "./puzzle-type.js";

const JobStatus = builder.enumType("JobStatus", {
  description: "Where a count job stands.",
  values: {
    QUEUED: { value: "queued", description: "It waits its turn, or is being cut into shards." },
    RUNNING: { value: "running", description: "Its shards are being counted." },
    DONE: { value: "done", description: "There is a `count`, and the server keeps it." },
    FAILED: { value: "failed", description: "There is a `reason`. `startCount` tries again." },
    CANCELLED: { value: "cancelled", description: "It was stopped. `startCount` goes on with it." },
  } as const,
});

const NO_DETAILS = { squares: [], steps: [], numbers: {} };

const CountJob = builder.objectRef<JobView>("CountJob").implement({
  description: "A count that the server makes in the background.",
  fields: (t) => ({
    id: t.exposeID("id", {
      description: "The same on every server for the same `upTo` and puzzles that mean the same.",
    }),
    puzzle: t.field({
      type: PuzzleType,
      description: "The puzzle whose tours it counts.",
      resolve: ({ puzzle: text }, _, { budget }) => ({
        question: questionOf({ text }, budget, (words) => `find ${words}`),
        puzzle: parsePuzzle(text),
      }),
    }),
    upTo: t.expose("upTo", { type: EquivalenceType, description: "Which tours it merges." }),
    status: t.expose("status", { type: JobStatus, description: "Where it stands." }),
    progress: t.exposeFloat("progress", {
      description: "The share that is counted, from 0 to 1. It falls if a running shard is lost.",
    }),
    secondsLeft: t.exposeInt("secondsLeft", {
      nullable: true,
      description:
        "A forecast from the pace so far. Null unless it is done, or running with some `progress`.",
    }),
    count: t.expose("count", {
      type: "BigInt",
      nullable: true,
      description: "The exact count, once it is done.",
    }),
    reason: t.field({
      type: ReasonType,
      nullable: true,
      description: "Why it failed, if it did. The code is `COUNT_FAILED`.",
      resolve: ({ reason: message }) =>
        message === undefined
          ? null
          : { code: "COUNT_FAILED", message, details: NO_DETAILS, rows: 0 },
    }),
  }),
});

const ID_ARG = { required: true, description: "The job's `id`." } as const;

builder.queryField("countJob", (t) =>
  t.field({
    type: CountJob,
    nullable: true,
    description: "A count job as it is now. Null if there is none with this id.",
    args: { id: t.arg.id(ID_ARG) },
    resolve(_, { id }, { budget, jobs }) {
      budget.repeatable = false;
      return jobs.view(id);
    },
  }),
);

builder.mutationType({
  description:
    "They need the server's `JOB_TOKEN` as a bearer token. If it has none, they work only from its own machine.",
  fields: (t) => ({
    startCount: t.field({
      type: CountJob,
      nullable: true,
      description:
        "Starts a `count` in the background, or gives the job that has it already. A cancelled or failed job goes on from its finished shards.",
      args: {
        puzzle: t.arg({ type: PuzzleInput, required: true, description: "The puzzle." }),
        upTo: upToArg("Which tours to merge, as for `count`."),
      },
      resolve(_, args, { budget, jobs, settings, req }) {
        requirePermission(req.headers, settings);
        const upTo = args.upTo ?? "none";
        const words = (text: string) => `count ${text}${upToFlag(upTo)} --journal count.jsonl`;
        const { puzzle, command } = questionOf(args.puzzle, budget, words);
        return jobs.start({ puzzle, upTo }, command);
      },
    }),

    cancelCount: t.field({
      type: CountJob,
      nullable: true,
      description:
        "Stops a job for everyone, and keeps its finished shards. One that has ended stays as it is. Null if there is none with this id.",
      args: { id: t.arg.id(ID_ARG) },
      resolve(_, { id }, { jobs, settings, req }) {
        requirePermission(req.headers, settings);
        return jobs.cancel(id);
      },
    }),
  }),
});

builder.subscriptionType({
  description:
    "They are sent as server-sent events, to a request that accepts `text/event-stream`.",
  fields: (t) => ({
    countJob: t.field({
      type: CountJob,
      description:
        "A count job as it is now, and again at each change, up to twice a second. It ends when the job does.",
      args: { id: t.arg.id(ID_ARG) },
      async subscribe(_, { id }, { jobs, res }) {
        const first = await jobs.view(id);
        if (!first) throw noSuchJob();
        return jobs.follow(first, () => !res.destroyed);
      },
      resolve(event) {
        if (event instanceof Error) throw event;
        return event;
      },
    }),
  }),
});

// A count job as it is stored, in a file or under a key of Redis. The manual gives the format,
// and every later release must read it.
import { createHash } from "node:crypto";
import type { Equivalence } from "@knights-tour/core";
import { z } from "zod";

const FORMAT = 1;

const JOB = z
  .object({
    format: z.literal(FORMAT),
    /** As `formatPuzzle` writes it. */
    puzzle: z.string(),
    upTo: z.enum(["none", "reversal", "symmetry"]),
    status: z.enum(["queued", "running", "done", "failed", "cancelled"]),
    /** When it was last started, in milliseconds since 1970. It tells one run from the next. */
    started: z.int(),
    /** How many shards it has, and the estimated seconds of each. */
    plan: z.object({ shards: z.int().positive(), seconds: z.number() }).optional(),
    /** The seconds that each finished shard took, by its number. */
    finished: z.record(z.string(), z.number()),
    count: z.string().regex(/^\d+$/).optional(),
    reason: z.string().optional(),
  })
  .refine(({ status, count }) => (status === "done") === (count !== undefined));

export type Job = z.output<typeof JOB>;
export type JobPlan = NonNullable<Job["plan"]>;

/** What a job counts. */
export interface CountName {
  puzzle: string;
  upTo: Equivalence;
}

/** A stored job that is damaged, or of a later release. It is left as it is. */
export class UnreadableJob extends Error {}

export function idOf({ puzzle, upTo }: CountName): string {
  return createHash("sha256").update(`${upTo} ${puzzle}`).digest("hex").slice(0, 32);
}

export const isId = (text: string): boolean => /^[0-9a-f]{32}$/.test(text);

export const isUnfinished = ({ status }: Pick<Job, "status">): boolean =>
  status === "queued" || status === "running";

/** The numbers of the shards that are not finished. */
export function missingShards({ plan, finished }: Job): number[] {
  const shards = Array.from({ length: plan?.shards ?? 1 }, (_, i) => i + 1);
  return shards.filter((shard) => !(shard in finished));
}

/** The job at the start of a run, with the finished shards of any earlier one. */
export function restarted({ puzzle, upTo }: CountName, earlier?: Job): Job {
  const { plan, finished = {} } = earlier ?? {};
  const started = Math.max(Date.now(), (earlier?.started ?? 0) + 1);
  return { format: FORMAT, puzzle, upTo, status: "queued", started, plan, finished };
}

export function parseJob(text: string, id: string): Job {
  let value: { format?: unknown } | undefined;
  try {
    value = JSON.parse(text);
    const job = JOB.parse(value);
    if (idOf(job) === id) return job;
  } catch {
    // The error below says which of the two causes it is.
  }
  const isLater = Number(value?.format) > FORMAT;
  const cause = isLater ? `in format ${value?.format}: use a later release` : "damaged";
  throw new UnreadableJob(`the stored job ${id} is ${cause}`);
}

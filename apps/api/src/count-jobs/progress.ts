import { idOf, type Job } from "./job.js";

/** How far a running shard has come. */
export interface ShardProgress {
  shard: number;
  fraction: number;
  seconds: number;
}

/** A job as a client sees it. */
export interface JobView extends Pick<Job, "puzzle" | "upTo" | "status" | "count" | "reason"> {
  id: string;
  progress: number;
  secondsLeft?: number;
}

/** The estimate weighs as much as this share of one measured shard. */
const ESTIMATE_WEIGHT = 0.1;
const ALMOST_DONE = 0.999;
const LARGEST_INT = 2 ** 31 - 1;

const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

/** The time left is that of the missing shards at the pace so far, on the machines now at work. */
export function viewOf(job: Job, shards: ShardProgress[] = []): JobView {
  const { puzzle, upTo, status, plan, finished, count, reason } = job;
  const view = { id: idOf(job), puzzle, upTo, status, count, reason };
  if (status === "done") return { ...view, progress: 1, secondsLeft: 0 };
  if (!plan) return { ...view, progress: 0 };

  const running = shards.filter(({ shard }) => !(shard in finished));
  const done = Object.keys(finished).length + sum(running.map(({ fraction }) => fraction));
  const progress = Math.min(Math.floor((1000 * done) / plan.shards) / 1000, ALMOST_DONE);
  if (status !== "running" || progress === 0) return { ...view, progress };

  const spent = sum([...Object.values(finished), ...running.map(({ seconds }) => seconds)]);
  const pace = (spent + ESTIMATE_WEIGHT * plan.seconds) / (done + ESTIMATE_WEIGHT);
  const seconds = (pace * (plan.shards - done)) / Math.max(1, running.length);
  return { ...view, progress, secondsLeft: Math.min(Math.ceil(seconds), LARGEST_INT) };
}

// The queue of steps that all the machines share. BullMQ's own "jobs" are our steps.
import { Queue } from "bullmq";
import type { RedisClient } from "./redis.js";
import { PREFIX } from "./redis-store.js";
import { type JobStep, keyOf } from "./step.js";

export const QUEUE = "counts";

export function openQueue({ redis, warn }: RedisClient): Queue<JobStep> {
  return new Queue<JobStep>(QUEUE, {
    connection: redis,
    prefix: PREFIX,
    // Were Redis to go away during the version check, the queue would be broken for good.
    skipVersionCheck: true,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  }).on("error", warn);
}

/** BullMQ adds nothing whose id is there already. */
export async function addSteps(queue: Queue<JobStep>, steps: JobStep[]): Promise<void> {
  await queue.addBulk(steps.map((data) => ({ name: "step", data, opts: { jobId: keyOf(data) } })));
}

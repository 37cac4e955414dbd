// The queue of steps that all the machines share. BullMQ's own "jobs" are our steps.
import { Queue } from "bullmq";
import type { Connection } from "./redis.js";
import { PREFIX } from "./redis-store.js";
import { keyOf, type Step } from "./step.js";

export const QUEUE = "counts";

export function openQueue({ redis, warn }: Connection): Queue<Step> {
  return new Queue<Step>(QUEUE, {
    connection: redis,
    prefix: PREFIX,
    // Were Redis to go away during the version check, the queue would be broken for good.
    skipVersionCheck: true,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  }).on("error", warn);
}

/** BullMQ adds nothing whose id is there already. */
export async function addSteps(queue: Queue<Step>, steps: Step[]): Promise<void> {
  await queue.addBulk(steps.map((data) => ({ name: "step", data, opts: { jobId: keyOf(data) } })));
}

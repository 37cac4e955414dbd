// `pnpm worker`: a machine that only counts the shards of jobs.
import { QueueWorker } from "./count-jobs/queue-worker.js";
import { requireSuitableRedis } from "./count-jobs/redis.js";
import { runProgram } from "./program.js";
import { StartError } from "./settings.js";

await runProgram("worker", async (settings, log) => {
  if (!settings.REDIS_URL) throw new StartError("set REDIS_URL to the Redis that the API uses");
  if (settings.JOB_THREADS === 0) throw new StartError("JOB_THREADS must be 1 or more on a worker");
  await requireSuitableRedis(settings.REDIS_URL);
  const worker = new QueueWorker(settings.REDIS_URL, settings, log);
  return { stop: () => worker.close() };
});

import type { Queue } from "bullmq";
import { GraphQLError } from "graphql";
import type { Logger } from "pino";
import { busy } from "../errors.js";
import type { RedisAddress } from "../redis-url.js";
import type { Settings } from "../settings.js";
import { idOf, type Job, UnreadableJob } from "./job.js";
import type { ShardProgress } from "./progress.js";
import { addSteps, openQueue } from "./queue.js";
import { QueueWorker } from "./queue-worker.js";
import { connect, FAIL_FAST, type RedisClient, requireSuitableRedis } from "./redis.js";
import { RedisStore } from "./redis-store.js";
import type { Scheduler } from "./scheduler.js";
import { firstStep, type JobStep } from "./step.js";
import type { Store } from "./store.js";

const RETRY_AFTER_SECONDS = 5;

/** Puts steps on the queue that all the machines share, and is one of them unless it has no threads. */
export class QueueScheduler implements Scheduler {
  readonly store: RedisStore;
  readonly #connection: RedisClient;
  readonly #queue: Queue<JobStep>;
  readonly #worker: QueueWorker | undefined;

  static async open(address: RedisAddress, settings: Settings, log: Logger): Promise<Scheduler> {
    await requireSuitableRedis(address);
    return new QueueScheduler(address, settings, log);
  }

  private constructor(address: RedisAddress, settings: Settings, log: Logger) {
    this.#connection = connect(address, FAIL_FAST, log);
    const { redis, warn } = this.#connection;
    this.store = new RedisStore(redis, settings.DATA_DIR, log);
    this.#queue = openQueue(this.#connection);
    if (settings.JOB_THREADS > 0) this.#worker = new QueueWorker(address, settings, log);
    // A server, or Redis, may have died between storing a job and adding its first step.
    redis.on("ready", () => this.#resume().catch(warn));
  }

  add(steps: JobStep[]): Promise<void> {
    return addSteps(this.#queue, steps);
  }

  async runningShards(job: Job): Promise<ShardProgress[]> {
    const id = idOf(job);
    return (await this.#queue.getActive())
      .filter((entry) => entry?.data.id === id && entry.data.started === job.started)
      .flatMap(({ progress }) => (typeof progress === "object" ? [progress as ShardProgress] : []));
  }

  async withStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
    try {
      if (this.#connection.redis.status === "ready") return await use(this.store);
    } catch (error) {
      if (error instanceof GraphQLError || error instanceof UnreadableJob) throw error;
      this.#connection.warn(error as Error);
    }
    throw busy("the queue of count jobs cannot be reached", RETRY_AFTER_SECONDS);
  }

  async close(): Promise<void> {
    await this.#worker?.close();
    this.#connection.redis.disconnect();
  }

  async #resume(): Promise<void> {
    await this.add((await this.store.unfinished()).map(firstStep));
  }
}

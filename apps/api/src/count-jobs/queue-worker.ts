import { setTimeout as sleep } from "node:timers/promises";
import { type Job as Entry, WaitingError, Worker } from "bullmq";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import type { RedisAddress } from "../redis-url.js";
import type { Settings } from "../settings.js";
import { keepJournalsTidy } from "./journals.js";
import { addSteps, openQueue, QUEUE } from "./queue.js";
import { connect, WAIT } from "./redis.js";
import { PREFIX, RedisStore } from "./redis-store.js";
import type { JobStep, StepContext } from "./step.js";
import { StepRunner } from "./step-runner.js";

/** How often a step may lose its worker. One more fails its job: it may be what kills them. */
const STALLS = 5;
const RETRY_MS = 1000;
/** How long a stop waits for Redis to take back the running step. */
const CLOSE_MS = 2000;

/** Takes the queue's steps, one at a time. While Redis is away it counts on, and then waits. */
export class QueueWorker {
  readonly #redis: Redis;
  readonly #context: StepContext;
  readonly #stop = new AbortController();
  readonly #worker: Worker<JobStep>;

  constructor(address: RedisAddress, settings: Settings, log: Logger) {
    const connection = connect(address, WAIT, log);
    const { redis, warn } = connection;
    const queue = openQueue(connection);
    this.#redis = redis;
    this.#context = {
      store: new RedisStore(redis, settings.DATA_DIR, log),
      settings,
      log,
      stopping: this.#stop.signal,
      share: (steps) => addSteps(queue, steps),
    };
    this.#worker = new Worker<JobStep>(QUEUE, (entry, token) => this.#take(entry, token), {
      connection: redis,
      prefix: PREFIX,
      lockDuration: settings.STALL_SECONDS * 1000,
      stalledInterval: settings.STALL_SECONDS * 500,
      maxStalledCount: STALLS,
      runRetryDelay: RETRY_MS,
    });
    this.#worker.on("error", warn);
    // BullMQ has given the step up, as when it has lost too many workers.
    this.#worker.on("failed", (entry, { message }) => {
      if (entry) new StepRunner(entry.data, this.#context).fail(message).catch(warn);
    });
    keepJournalsTidy(this.#context);
  }

  async close(): Promise<void> {
    const closed = this.#worker.close();
    this.#stop.abort();
    await Promise.race([closed, sleep(CLOSE_MS, undefined, { ref: false })]);
    this.#redis.disconnect();
  }

  async #take(entry: Entry<JobStep>, token?: string): Promise<void> {
    try {
      const runner = new StepRunner(entry.data, this.#context);
      await runner.run((progress) => entry.updateProgress(progress));
    } catch (error) {
      if (!this.#stop.signal.aborted) throw error;
      await entry.moveToWait(token);
      throw new WaitingError();
    }
  }
}

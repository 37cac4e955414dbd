// Nobody can tell beforehand whether a count takes a microsecond or an hour, so the pool finds out.
// A job first gets a short slice in the quick lane, where nothing stays long. Only a job that
// spends its slice starts again in the slow lane, with the whole budget and a low priority.
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { MB } from "../limits.js";
import type { Settings } from "../settings.js";
import { Lane, type Miss } from "./lane.js";
import type { Outcome } from "./worker.js";

const SLICE_SECONDS = 0.05;
const SLICE_MB = 64;
/** What a cache entry takes besides its two strings, generously. */
const ENTRY_BYTES = 200;

export type LaneName = "quick" | "slow";

/** The worker threads, and the results that they have given. */
export class Pool {
  /** Whether both lanes have answered a first job. */
  ready = false;
  readonly #lanes: Record<LaneName, Lane>;
  readonly #cache?: LRUCache<string, string>;

  constructor(settings: Settings, log: Logger) {
    const { WORKERS, QUEUE_SIZE, REQUEST_SECONDS, REQUEST_MEMORY_MB, CACHE_MB } = settings;
    const quick = {
      threads: Math.ceil(WORKERS / 4),
      queueSize: 1000,
      budget: { seconds: SLICE_SECONDS, bytes: Math.min(SLICE_MB, REQUEST_MEMORY_MB) * MB },
      endAfterSeconds: 2,
      endAbandoned: false,
      heapMb: REQUEST_MEMORY_MB,
      niceness: 0,
    };
    const slow = {
      threads: WORKERS,
      queueSize: QUEUE_SIZE,
      budget: { seconds: REQUEST_SECONDS, bytes: REQUEST_MEMORY_MB * MB },
      endAfterSeconds: REQUEST_SECONDS,
      endAbandoned: true,
      heapMb: REQUEST_MEMORY_MB,
      niceness: process.platform === "linux" ? 10 : 0,
    };
    this.#lanes = { quick: new Lane(quick, log), slow: new Lane(slow, log) };
    this.#warmUp().catch((err) => log.error({ err }, "the workers did not start"));
    if (CACHE_MB === 0) return;
    const maxSize = Math.ceil(CACHE_MB * MB);
    this.#cache = new LRUCache({
      maxSize,
      maxEntrySize: Math.ceil(maxSize / 8),
      sizeCalculation: (json, job) => 2 * (json.length + job.length) + ENTRY_BYTES,
    });
  }

  /** The JSON of the job's result, if it is in the cache. */
  recall(job: string): string | undefined {
    return this.#cache?.get(job);
  }

  async run(
    lane: LaneName,
    job: string,
    signal: AbortSignal,
    keep: boolean,
  ): Promise<Outcome | Miss> {
    const json = this.recall(job);
    if (json !== undefined) return { json };
    if (lane === "quick" && this.#lanes.slow.has(job)) return { spent: "seconds" };
    const outcome = await this.#lanes[lane].run(job, signal);
    if (keep && "json" in outcome) this.#cache?.set(job, outcome.json);
    return outcome;
  }

  /** Also compiles the counting code, which when cold could spend a slice on a cheap job. */
  async #warmUp(): Promise<void> {
    const job = JSON.stringify(["tourAt", { puzzle: "5x5", number: "1" }]);
    const { signal } = new AbortController();
    await Promise.all(Object.values(this.#lanes).map((lane) => lane.run(job, signal)));
    this.ready = true;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#lanes).map((lane) => lane.close()));
  }
}

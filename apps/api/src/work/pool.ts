// Nobody can tell from a query whether its count takes a microsecond or an hour, so the pool finds
// out. A call first gets a short slice in the quick lane, where nothing stays long. If it spends
// that, it starts again in the next lane, with ten times the slice and a lower priority, and then
// in the last, with the whole budget. So a call only ever waits behind calls of about its own cost.
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { MB } from "../limits.js";
import type { Settings } from "../settings.js";
import { Lane, type LaneOptions, type Miss, type Turn } from "./lane.js";
import type { CallResult } from "./worker.js";

export const LANES = ["quick", "medium", "slow"] as const;
export type LaneName = (typeof LANES)[number];

/** What a cache entry takes besides its two strings, generously. */
const ENTRY_BYTES = 200;

function optionsOf(lane: LaneName, settings: Settings): LaneOptions {
  const { WORKERS, QUEUE_SIZE, REQUEST_SECONDS, REQUEST_MEMORY_MB } = settings;
  const isLast = lane === "slow";
  const { seconds, mb, queueSize, niceness } = {
    quick: { seconds: 0.05, mb: 64, queueSize: 1000, niceness: 0 },
    medium: { seconds: 0.5, mb: 128, queueSize: QUEUE_SIZE, niceness: 5 },
    // The request's own time runs out first, and its leaving ends the call.
    slow: { seconds: REQUEST_SECONDS, mb: REQUEST_MEMORY_MB, queueSize: QUEUE_SIZE, niceness: 10 },
  }[lane];
  const heapMb = Math.min(mb, REQUEST_MEMORY_MB);
  return {
    script: new URL("worker.js", import.meta.url),
    workers: isLast ? WORKERS : Math.ceil(WORKERS / 4),
    queueSize,
    budget: { seconds, bytes: heapMb * MB },
    // On a busy machine a call can be late through no fault of its own, and the whole lane waits
    // while a new worker starts, which takes about half a second.
    endAfterSeconds: [seconds + 0.5, seconds + 2],
    endAbandoned: isLast,
    heapMb,
    niceness,
  };
}

/** The workers, and the results that they have given. */
export class Pool {
  /** Whether every lane has started its workers. */
  ready = false;
  readonly #lanes: Lane[];
  readonly #cache?: LRUCache<string, string>;

  constructor(settings: Settings, log: Logger) {
    this.#lanes = LANES.map((lane) => new Lane(optionsOf(lane, settings), log.child({ lane })));
    Promise.all(this.#lanes.map(({ ready }) => ready)).then(
      () => {
        this.ready = true;
      },
      (err) => log.error({ err }, "the workers did not start"),
    );
    if (settings.CACHE_MB === 0) return;
    const maxSize = Math.ceil(settings.CACHE_MB * MB);
    this.#cache = new LRUCache({
      maxSize,
      maxEntrySize: Math.ceil(maxSize / 8),
      sizeCalculation: (encoded, call) => 2 * (encoded.length + call.length) + ENTRY_BYTES,
    });
  }

  /** The call's encoded answer, if it is in the cache. */
  recall(call: string): string | undefined {
    return this.#cache?.get(call);
  }

  /** Tries the call in one lane. `keep` puts its result in the cache. */
  async run(name: LaneName, turn: Turn, keep: boolean): Promise<CallResult | Miss> {
    const { call } = turn;
    const encoded = this.recall(call);
    if (encoded !== undefined) return { encoded };
    const [lane, ...slower] = this.#lanes.slice(LANES.indexOf(name));
    if (slower.some((other) => other.has(call))) return { spent: "seconds" };
    const outcome = await lane.run(turn);
    if (keep && "encoded" in outcome) this.#cache?.set(call, outcome.encoded);
    return outcome;
  }

  close(): void {
    for (const lane of this.#lanes) lane.close();
  }
}

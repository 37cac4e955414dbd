import { TourError } from "@knights-tour/core";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { busy, fromCore, TooExpensive } from "../errors.js";
import type { Settings } from "../settings.js";
import { type CountName, idOf } from "./job.js";
import { PastJobLimit, requireWithinJobLimits } from "./plan.js";

/** Anybody can ask for a count that is too expensive, so only so many wait to be estimated. */
const WAITING = 4;
const REMEMBERED = 1000;

/** Judges from a quick estimate whether a job may do a count. It takes one thread at most. */
export class Admission {
  readonly #settings: Settings;
  readonly #signal: AbortSignal;
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #estimates = new LRUCache<string, Promise<number>>({ max: REMEMBERED });

  constructor(settings: Settings, signal: AbortSignal) {
    this.#settings = settings;
    this.#signal = signal;
  }

  /** Throws what the client is to be told, unless a job may do it. */
  async require(name: CountName, command: string): Promise<void> {
    try {
      await this.#estimate(name, 1);
    } catch (error) {
      if (this.#signal.aborted) throw busy("the server is stopping", 1);
      if (error instanceof TourError) throw fromCore(error);
      if (!(error instanceof PastJobLimit)) throw error;
      const { message, limit, maximum } = error;
      throw new TooExpensive(`by estimate, ${message}`, { limit, maximum, command });
    }
  }

  /** False too if it cannot be told now. */
  async allows(name: CountName): Promise<boolean> {
    if (this.#queue.size >= WAITING && !this.#estimates.has(idOf(name))) return false;
    return this.#estimate(name, 0).then(
      () => true,
      () => false,
    );
  }

  #estimate(name: CountName, priority: number): Promise<number> {
    const id = idOf(name);
    const known = this.#estimates.get(id);
    if (known) return known;
    const check = () => requireWithinJobLimits(name, this.#settings, this.#signal);
    const estimate = this.#queue.add(check, { priority });
    this.#estimates.set(id, estimate);
    // A refusal may come of a rough estimate on a busy machine, so it is not remembered.
    estimate.catch(() => this.#estimates.delete(id));
    return estimate;
  }
}

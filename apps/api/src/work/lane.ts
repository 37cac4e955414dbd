import type { Budget } from "@knights-tour/core";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { Piscina } from "piscina";
import type { Outcome, Task } from "./worker.js";

export interface LaneOptions {
  threads: number;
  /** How many jobs may wait for a thread. */
  queueSize: number;
  /** What each job may spend. */
  budget: Budget;
  /** When to end the thread of a job that has overrun its budget. */
  endAfterSeconds: number;
  /** Whether a running job that nobody waits for is worth the price of a new thread. */
  endAbandoned: boolean;
  heapMb: number;
  niceness: number;
}

/** Why a caller has no outcome: the queue was full, or it left after waiting that long for a thread. */
export type Miss = { full: true } | { left: true; queuedSeconds: number };

/** A job that is waiting or running, and all who want its outcome. */
interface Flight {
  outcome: Promise<Outcome>;
  stop: AbortController;
  callers: number;
  started?: number;
}

/**
 * Threads with a queue of their own. A job that is asked for again while it is under way runs
 * once, and goes on for as long as anyone waits for it.
 */
export class Lane {
  readonly #options: LaneOptions;
  readonly #log: Logger;
  readonly #threads: Piscina<Task, Outcome>;
  // Piscina does not hold a task that has a signal to its own limit, nor say when a task starts.
  readonly #queue: PQueue;
  readonly #flights = new Map<string, Flight>();

  constructor(options: LaneOptions, log: Logger) {
    this.#options = options;
    this.#log = log;
    this.#queue = new PQueue({ concurrency: options.threads });
    this.#threads = new Piscina({
      filename: new URL("worker.js", import.meta.url).href,
      minThreads: options.threads,
      maxThreads: options.threads,
      resourceLimits: { maxOldGenerationSizeMb: options.heapMb },
      niceIncrement: options.niceness,
      // A thread that waits on an atomic never collects the tables of its last count.
      atomics: "disabled",
      recordTiming: false,
    });
    this.#threads.on("error", (err) => log.error({ err }, "an idle worker failed"));
  }

  has(job: string): boolean {
    return this.#flights.has(job);
  }

  /** Rejects only for a fault of ours. The caller leaves when `signal` aborts. */
  async run(job: string, signal: AbortSignal): Promise<Outcome | Miss> {
    if (signal.aborted) return { left: true, queuedSeconds: 0 };
    const { threads, queueSize } = this.#options;
    if (!this.has(job) && this.#flights.size >= threads + queueSize) return { full: true };
    const flight = this.#flights.get(job) ?? this.#launch(job);
    const joined = performance.now();
    flight.callers++;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        const queuedSeconds = ((flight.started ?? performance.now()) - joined) / 1000;
        resolve({ left: true, queuedSeconds });
        if (--flight.callers > 0) return;
        if (flight.started !== undefined && !this.#options.endAbandoned) return;
        this.#flights.delete(job);
        flight.stop.abort();
      };
      signal.addEventListener("abort", leave);
      flight.outcome
        .finally(() => signal.removeEventListener("abort", leave))
        .then(resolve, reject);
    });
  }

  close(): Promise<void> {
    return this.#threads.destroy();
  }

  #launch(job: string): Flight {
    const { budget, endAfterSeconds } = this.#options;
    const stop = new AbortController();
    const { signal } = stop;
    const flight = { stop, callers: 0 } as Flight;
    let overrun: NodeJS.Timeout | undefined;
    const start = (): Promise<Outcome> => {
      flight.started = performance.now();
      this.#log.debug({ job: job.slice(0, 200) }, "job started");
      overrun = setTimeout(() => stop.abort(), endAfterSeconds * 1000);
      return this.#threads.run({ job, budget }, { signal });
    };
    flight.outcome = this.#queue
      .add(start, { signal })
      .catch((error: NodeJS.ErrnoException): Outcome => {
        if (signal.aborted) return { spent: "seconds" };
        if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
        this.#log.warn({ job: job.slice(0, 200) }, "a worker ran out of memory");
        return { spent: "bytes" };
      })
      .finally(() => {
        clearTimeout(overrun);
        if (this.#flights.get(job) === flight) this.#flights.delete(job);
      });
    this.#flights.set(job, flight);
    return flight;
  }
}

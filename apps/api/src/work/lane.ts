import type { Budget } from "@knights-tour/core";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { headingOf } from "./call.js";
import type { Outcome } from "./worker.js";
import { WorkerDeath, type WorkerOptions, WorkerProcess } from "./worker-process.js";

export interface LaneOptions extends WorkerOptions {
  workers: number;
  /** How many calls may wait for a worker. */
  queueSize: number;
  /** What each call may spend. */
  budget: Budget;
  /** When to end the worker of a call that has overrun its budget: if others wait, and if none does. */
  endAfterSeconds: [waitedFor: number, alone: number];
  /** Whether a running call that nobody waits for is worth the price of a new worker. */
  endAbandoned: boolean;
}

/** How often a running call is held against `endAfterSeconds`. */
const WATCH_MS = 50;

/** Why a caller has no outcome: the queue was full, or it left after waiting that long for a worker. */
export type Miss = { full: true } | { left: true; queuedSeconds: number };

/** A call that is waiting or running, and all who want its outcome. */
interface PendingCall {
  outcome: Promise<Outcome>;
  stop: AbortController;
  callers: number;
  started?: number;
}

/**
 * Workers with a queue of their own. A call that is asked for again while it is under way runs
 * once, and goes on for as long as anyone waits for it.
 */
export class Lane {
  /** Settles when its first workers have started. */
  readonly ready: Promise<unknown>;
  readonly #options: LaneOptions;
  readonly #log: Logger;
  readonly #idle: WorkerProcess[];
  readonly #queue: PQueue;
  readonly #pendingCalls = new Map<string, PendingCall>();
  #isClosed = false;

  constructor(options: LaneOptions, log: Logger) {
    this.#options = options;
    this.#log = log;
    this.#queue = new PQueue({ concurrency: options.workers });
    this.#idle = Array.from({ length: options.workers }, () => new WorkerProcess(options));
    this.ready = Promise.all(this.#idle.map(({ ready }) => ready));
  }

  has(call: string): boolean {
    return this.#pendingCalls.has(call);
  }

  /** Rejects only for a fault of ours. The caller leaves when `signal` aborts. */
  async run(call: string, signal: AbortSignal): Promise<Outcome | Miss> {
    if (signal.aborted) return { left: true, queuedSeconds: 0 };
    const { workers, queueSize } = this.#options;
    if (!this.has(call) && this.#pendingCalls.size >= workers + queueSize) return { full: true };
    const pending = this.#pendingCalls.get(call) ?? this.#launch(call);
    const joined = performance.now();
    pending.callers++;
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        const queuedSeconds = ((pending.started ?? performance.now()) - joined) / 1000;
        resolve({ left: true, queuedSeconds });
        if (--pending.callers > 0) return;
        if (pending.started !== undefined && !this.#options.endAbandoned) return;
        this.#pendingCalls.delete(call);
        pending.stop.abort();
      };
      signal.addEventListener("abort", leave);
      pending.outcome
        .finally(() => signal.removeEventListener("abort", leave))
        .then(resolve, reject);
    });
  }

  close(): void {
    this.#isClosed = true;
    for (const { stop } of this.#pendingCalls.values()) stop.abort();
    for (const worker of this.#idle) worker.end();
  }

  #launch(call: string): PendingCall {
    const stop = new AbortController();
    const pending = { stop, callers: 0 } as PendingCall;
    pending.outcome = this.#queue
      .add(() => this.#runOnWorker(call, pending), { signal: stop.signal })
      .catch((error): Outcome => {
        const reason = error instanceof WorkerDeath ? error.reason : undefined;
        if (stop.signal.aborted || reason === "ended") return { spent: "seconds" };
        if (reason !== "memory") throw error;
        this.#log.warn({ job: headingOf(call) }, "a worker ran out of memory");
        return { spent: "bytes" };
      })
      .finally(() => {
        if (this.#pendingCalls.get(call) === pending) this.#pendingCalls.delete(call);
      });
    this.#pendingCalls.set(call, pending);
    return pending;
  }

  async #runOnWorker(call: string, pending: PendingCall): Promise<Outcome> {
    const { budget, endAfterSeconds } = this.#options;
    const worker = this.#alive(this.#idle.pop());
    // Replaced at once, since on an abort the queue starts its next call without waiting for this one.
    let isHeld = true;
    const release = (): void => {
      if (isHeld && !this.#isClosed) this.#idle.push(this.#alive(worker));
      isHeld = false;
    };
    const end = (): void => {
      worker.end();
      release();
    };
    let overrun: NodeJS.Timeout | undefined;
    pending.started = performance.now();
    pending.stop.signal.addEventListener("abort", end);
    try {
      // The start of a new worker is no part of the call's slice.
      await worker.ready;
      this.#log.debug({ job: headingOf(call) }, "job started");
      const began = performance.now();
      overrun = setInterval(() => {
        const seconds = endAfterSeconds[this.#queue.size > 0 ? 0 : 1];
        if (performance.now() - began < seconds * 1000) return;
        this.#log.warn({ job: headingOf(call) }, "a job overran its slice");
        end();
      }, WATCH_MS);
      return await worker.run({ call, budget });
    } finally {
      clearInterval(overrun);
      pending.stop.signal.removeEventListener("abort", end);
      release();
    }
  }

  #alive(worker: WorkerProcess | undefined): WorkerProcess {
    return worker?.isAlive ? worker : new WorkerProcess(this.#options);
  }
}

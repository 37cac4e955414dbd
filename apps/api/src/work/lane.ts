import type { Budget } from "@knights-tour/core";
import type { Logger } from "pino";
import type { CallResult } from "./worker.js";
import { type WorkerOptions, WorkerProcess } from "./worker-process.js";

export interface LaneOptions extends WorkerOptions {
  workers: number;
  /** How many calls may wait for a worker, and as many small ones besides. */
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

/** One caller's try at a call. */
export interface Turn {
  call: string;
  isSmall: boolean;
  /** When it resolves the caller leaves, whatever the worker does. */
  over: Promise<void>;
  /** Each lane adds how long the caller has waited there for a worker to be free, or to start. */
  waitedSeconds: number;
}

/** Why a caller has no outcome: the queue was full, or the caller left. */
export type Miss = { full: true } | { left: true };

/** A call that is waiting or running, and how many want its outcome. */
interface PendingCall {
  call: string;
  queue: Set<PendingCall>;
  outcome: Promise<CallResult>;
  settle(outcome: Promise<CallResult>): void;
  callers: number;
  worker?: WorkerProcess;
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
  /** The calls that have no worker yet, oldest first. Small ones go before all the others. */
  readonly #queues = { small: new Set<PendingCall>(), other: new Set<PendingCall>() };
  readonly #pendingCalls = new Map<string, PendingCall>();
  #isClosed = false;

  constructor(options: LaneOptions, log: Logger) {
    this.#options = options;
    this.#log = log;
    this.#idle = Array.from({ length: options.workers }, () => new WorkerProcess(options));
    this.ready = Promise.all(this.#idle.map(({ ready }) => ready));
  }

  has(call: string): boolean {
    return this.#pendingCalls.has(call);
  }

  /** Rejects only for a fault of ours. */
  async run(turn: Turn): Promise<CallResult | Miss> {
    const queue = this.#queues[turn.isSmall ? "small" : "other"];
    const isFull = this.#idle.length === 0 && queue.size >= this.#options.queueSize;
    if (isFull && !this.has(turn.call)) return { full: true };
    const pending = this.#pendingCalls.get(turn.call) ?? this.#enqueue(turn.call, queue);
    const joined = performance.now();
    pending.callers++;
    const outcome = await Promise.race([
      pending.outcome,
      turn.over.then(() => this.#leave(pending)),
    ]);
    turn.waitedSeconds += Math.max(0, (pending.started ?? performance.now()) - joined) / 1000;
    return outcome;
  }

  close(): void {
    this.#isClosed = true;
    for (const { worker } of this.#pendingCalls.values()) worker?.end();
    for (const worker of this.#idle.splice(0)) worker.end();
  }

  #enqueue(call: string, queue: Set<PendingCall>): PendingCall {
    const pending = { call, queue, callers: 0 } as PendingCall;
    pending.outcome = new Promise((resolve) => {
      pending.settle = resolve;
    });
    this.#pendingCalls.set(call, pending);
    queue.add(pending);
    this.#startNext();
    return pending;
  }

  #leave(pending: PendingCall): Miss {
    if (--pending.callers === 0 && (!pending.worker || this.#options.endAbandoned)) {
      this.#forget(pending);
      pending.worker?.end();
    }
    return { left: true };
  }

  #forget(pending: PendingCall): void {
    pending.queue.delete(pending);
    if (this.#pendingCalls.get(pending.call) === pending) this.#pendingCalls.delete(pending.call);
  }

  #next(): PendingCall | undefined {
    const { small, other } = this.#queues;
    return (small.size > 0 ? small : other).values().next().value;
  }

  #startNext(): void {
    const pending = this.#next();
    const worker = pending && this.#idle.pop();
    if (!worker) return;
    pending.queue.delete(pending);
    pending.settle(this.#runOn(this.#alive(worker), pending));
  }

  async #runOn(worker: WorkerProcess, pending: PendingCall): Promise<CallResult> {
    const { budget, endAfterSeconds } = this.#options;
    const call = pending.call.slice(0, 200);
    let watch: NodeJS.Timeout | undefined;
    pending.worker = worker;
    try {
      // The start of a new worker is no part of the call's slice.
      await worker.ready;
      this.#log.debug({ call }, "call started");
      const began = performance.now();
      pending.started = began;
      watch = setInterval(() => {
        const seconds = endAfterSeconds[this.#next() ? 0 : 1];
        if (performance.now() - began < seconds * 1000) return;
        this.#log.warn({ call }, "a call overran its slice");
        worker.end();
      }, WATCH_MS);
      const outcome = await worker.run({ call: pending.call, budget });
      const diedOfMemory = !worker.isAlive && "spent" in outcome && outcome.spent === "bytes";
      if (diedOfMemory) this.#log.warn({ call }, "a worker ran out of memory");
      return outcome;
    } finally {
      clearInterval(watch);
      pending.worker = undefined;
      this.#forget(pending);
      if (!this.#isClosed) this.#idle.push(this.#alive(worker));
      this.#startNext();
    }
  }

  #alive(worker: WorkerProcess): WorkerProcess {
    return worker.isAlive ? worker : new WorkerProcess(this.#options);
  }
}

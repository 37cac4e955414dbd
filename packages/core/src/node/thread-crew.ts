import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { Meter, type WorkOptions } from "../budget.js";
import { quote, TourError } from "../error.js";
import { LIMITS } from "../limits.js";
import { type Crew, type GatherJob, Workshop } from "../sweep/index.js";
import { machineBytes } from "./machine.js";
import { awaitEnd, shiftOf, work } from "./shift.js";

/** A thread takes about this long to start and warm up, so shorter work goes without. */
const HIRE_AFTER_MS = 300;
const SHARED_BATCHES = 8;

/** This thread and, once the work has proved long, some more. */
class ThreadCrew implements Crew {
  readonly #threads: number;
  readonly #helpers: Worker[] = [];
  readonly #started = performance.now();

  constructor(threads: number) {
    this.#threads = threads;
  }

  allocate(bytes: number): ArrayBufferLike {
    return new SharedArrayBuffer(bytes);
  }

  run(job: GatherJob, onBatch: (batch: number) => void): void {
    const shift = shiftOf(job);
    if (job.stored.length >= SHARED_BATCHES && performance.now() - this.#started > HIRE_AFTER_MS) {
      while (this.#helpers.length < this.#threads - 1) this.#helpers.push(hire());
      for (const helper of this.#helpers) helper.postMessage(shift);
    }
    try {
      work(shift, onBatch);
    } finally {
      awaitEnd(shift);
    }
  }

  dismiss(): void {
    for (const helper of this.#helpers) void helper.terminate();
  }
}

function hire(): Worker {
  const helper = new Worker(new URL("./helper-thread.js", import.meta.url), { execArgv: [] });
  // A batch that a helper fails on stays unstored, and is done again.
  return helper.on("error", () => {});
}

/** Runs a task on this thread, blocking it, with other threads to share its sweeps. */
export function withThreads<T>(
  { threads, budget, onProgress }: WorkOptions & { threads?: number },
  task: (shop: Workshop) => T,
): T {
  const count = threads ?? Math.min(availableParallelism(), LIMITS.threads);
  if (!Number.isInteger(count) || count < 1 || count > LIMITS.threads) {
    throw new TourError("BAD_OPTION", `use 1 to ${LIMITS.threads} threads, not ${quote(count)}`);
  }
  const meter = new Meter({
    budget: { ...budget, bytes: budget?.bytes ?? machineBytes() },
    onProgress,
  });
  const crew = new ThreadCrew(count);
  try {
    return task(new Workshop(meter, crew));
  } finally {
    crew.dismiss();
  }
}

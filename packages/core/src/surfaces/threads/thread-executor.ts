import { availableParallelism } from "node:os";
import type { Executor, Round } from "../../engine/sweep/index.js";
import { Helper } from "./helper.js";
import { share, work } from "./shared-round.js";

/** A thread takes about this long to start and warm up, so shorter work goes without. */
const SPAWN_AFTER_MS = 300;
const SHARED_BATCHES = 8;
/** Threads wait on the same memory, so the speed grows by about this power of their number. */
const SCALING = 0.75;

/** This thread and, once the work has proved long, some helpers. */
export class ThreadExecutor implements Executor {
  readonly threads: number;
  readonly speedup: number;
  readonly #warn: (message: string) => void;
  readonly #helpers: Helper[] = [];
  readonly #started = performance.now();

  constructor(threads: number, warn: (message: string) => void) {
    this.threads = threads;
    this.speedup = Math.min(threads, availableParallelism()) ** SCALING;
    this.#warn = warn;
  }

  allocate(bytes: number): ArrayBufferLike {
    return new SharedArrayBuffer(bytes);
  }

  threadsFor(batches: number): number {
    const isLong = performance.now() - this.#started > SPAWN_AFTER_MS;
    return isLong && batches >= SHARED_BATCHES ? this.threads : 1;
  }

  run(round: Round, tick: (batch: number) => void): void {
    const shared = share(round);
    const wanted = round.arrays.length - 1;
    while (this.#helpers.length < wanted)
      this.#helpers.push(new Helper(this.#helpers.length + 1, this.#warn));
    const helpers = this.#helpers.slice(0, wanted);
    for (const helper of helpers) helper.post(shared);
    // What either throws ends the whole call, so no memory that a helper may yet write is read again.
    work(shared, 0, tick);
    for (const helper of helpers) helper.await(shared, () => tick(round.firstBatch));
  }

  async close(): Promise<void> {
    await Promise.all(this.#helpers.map((helper) => helper.close()));
  }
}

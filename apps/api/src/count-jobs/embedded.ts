import PQueue from "p-queue";
import type { Logger } from "pino";
import { busy } from "../errors.js";
import type { Settings } from "../settings.js";
import { FileStore } from "./file-store.js";
import type { Job } from "./job.js";
import { keepJournalsTidy } from "./journals.js";
import { lockFolder } from "./lock.js";
import type { ShardProgress } from "./progress.js";
import type { Scheduler } from "./scheduler.js";
import { firstStep, type JobStep, keyOf, type StepContext } from "./step.js";
import { StepRunner } from "./step-runner.js";
import type { Store } from "./store.js";

/** Two servers that have each given way to the other try again at different times within this. */
const LOCK_RETRY_MS = 200;
const RETRY_AFTER_SECONDS = 60;

/** Counts one job at a time, on threads of the server, once it has the lock on `DATA_DIR`. */
export class EmbeddedScheduler implements Scheduler {
  readonly store: FileStore;
  readonly #context: StepContext;
  readonly #stop = new AbortController();
  readonly #queue: PQueue;
  /** The keys of the steps that are waiting or running. */
  readonly #keys = new Set<string>();
  #running: { run: string; progress: ShardProgress } | undefined;
  #unlock: (() => void) | undefined;
  /** Why this server has no jobs, while it has none. */
  #obstacle: string | undefined;

  static async open(settings: Settings, log: Logger): Promise<Scheduler> {
    const scheduler = new EmbeddedScheduler(settings, log);
    // Even without the lock it can give the kept counts, which never change.
    scheduler.store.load();
    await scheduler.#lockAndResume();
    return scheduler;
  }

  private constructor(settings: Settings, log: Logger) {
    const store = new FileStore(settings.DATA_DIR, log);
    this.store = store;
    this.#context = { store, settings, log, stopping: this.#stop.signal };
    this.#queue = new PQueue({ concurrency: 1, autoStart: settings.JOB_THREADS > 0 });
  }

  async add(steps: JobStep[]): Promise<void> {
    for (const step of steps.filter((step) => !this.#keys.has(keyOf(step)))) {
      this.#keys.add(keyOf(step));
      void this.#queue.add(() => this.#take(step));
    }
  }

  async runningShards(job: Job): Promise<ShardProgress[]> {
    return this.#running?.run === keyOf(firstStep(job)) ? [this.#running.progress] : [];
  }

  async withStore<T>(use: (store: Store) => Promise<T>): Promise<T> {
    if (!this.#obstacle) return use(this.store);
    throw busy(`this server has no count jobs, because ${this.#obstacle}`, RETRY_AFTER_SECONDS);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    this.#queue.pause();
    await this.#queue.onPendingZero();
    this.#unlock?.();
  }

  async #take(step: JobStep): Promise<void> {
    const { log, stopping } = this.#context;
    const run = keyOf(step);
    try {
      await new StepRunner(step, this.#context).run((progress) => {
        this.#running = { run, progress };
      });
    } catch (err) {
      if (!stopping.aborted)
        log.error({ err, job: step.id }, "a job could not be marked as failed");
    }
    this.#running = undefined;
    this.#keys.delete(run);
  }

  /** A second server takes over the jobs when the first one ends. */
  async #lockAndResume(): Promise<void> {
    const { settings, log, stopping } = this.#context;
    if (stopping.aborted) return;
    try {
      const lock = await lockFolder(settings.DATA_DIR, log);
      if ("unlock" in lock) {
        this.#unlock = lock.unlock;
        this.store.load();
        this.#obstacle = undefined;
        keepJournalsTidy(this.#context);
        return this.add((await this.store.unfinished()).map(firstStep));
      }
      this.#obstacle = "another server is using its DATA_DIR (stop that one, or set another)";
      void lock.released.then(() =>
        setTimeout(() => this.#lockAndResume(), Math.random() * LOCK_RETRY_MS).unref(),
      );
    } catch (error) {
      const { code = "unreadable" } = error as NodeJS.ErrnoException;
      this.#obstacle = `its DATA_DIR cannot be used (${code})`;
    }
    log.warn({ cause: this.#obstacle }, "this server has no count jobs");
  }
}

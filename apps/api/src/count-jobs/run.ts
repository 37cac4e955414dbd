// A **run** lasts from a start of its job until that is done, fails or is cancelled. It is made of
// **steps** on a queue. The first plans the job, and adds a step for each shard that is missing.
// The step that finds no shard missing adds up the records.
//
// A step only says what to work on: all that is known of a job is in the store. So any step may be
// taken twice, the first step resumes a job from wherever it stands, and nothing need be taken off
// the queue to cancel one.
import { setTimeout as sleep } from "node:timers/promises";
import { parsePuzzle } from "@knights-tour/core";
import { countShard, mergeRecords } from "@knights-tour/core/node";
import type { Logger } from "pino";
import { MB } from "../limits.js";
import type { Settings } from "../settings.js";
import { idOf, isUnfinished, type Job, missingShards, UnreadableJob } from "./job.js";
import { withoutDataDir } from "./journals.js";
import { inJobTerms, PastJobLimit, planOf } from "./plan.js";
import type { ShardProgress } from "./progress.js";
import type { Store } from "./store.js";

/** A step that fails is tried this often in all. */
const ATTEMPTS = 3;
const RETRY_MS = 750;
/** How often a step reports its progress, and checks that its run is not over. */
const WATCH_MS = 250;

/** `started` tells the job's runs apart. The first step has no `shard`. */
export interface Step {
  id: string;
  started: number;
  shard?: number;
}

export const firstStep = (job: Job): Step => ({ id: idOf(job), started: job.started });

export const keyOf = ({ id, started, shard }: Step): string =>
  `${id}-${started}${shard ? `-${shard}` : ""}`;

/** What the steps of one process share. `stopping` aborts when the process is to end. */
export interface StepContext {
  store: Store;
  settings: Settings;
  log: Logger;
  stopping: AbortSignal;
  add(steps: Step[]): Promise<void>;
}

type Report = (progress: ShardProgress) => unknown;

class RunOver extends Error {}

export class StepRunner {
  readonly #step: Step;
  readonly #context: StepContext;
  readonly #log: Logger;

  constructor(step: Step, context: StepContext) {
    this.#step = step;
    this.#context = context;
    this.#log = context.log.child({ job: step.id, shard: step.shard });
  }

  /**
   * Takes the step, or fails its job. It throws if the process is stopping. While the store takes
   * no writes, as when it is full, failures are not counted: the step waits for it.
   */
  async run(report: Report): Promise<void> {
    const { stopping } = this.#context;
    let [failures, lastCause] = [0, ""];
    for (;;) {
      try {
        return await this.#attempt(report);
      } catch (error) {
        stopping.throwIfAborted();
        if (error instanceof RunOver) return;
        if (error instanceof UnreadableJob) return this.#log.warn(error.message);
        const cause = (error as Error).message;
        if (cause !== lastCause) this.#log.warn({ cause }, "a step of a job failed");
        lastCause = cause;
        const isStoreWorking = await this.#change({}).then(Boolean, () => false);
        // Another attempt would only spend the same hours again.
        const isFinal = error instanceof PastJobLimit && error.limit === "JOB_HOURS";
        if (isStoreWorking && (++failures === ATTEMPTS || isFinal)) return this.fail(cause);
      }
      await sleep(RETRY_MS, undefined, { signal: stopping });
    }
  }

  async fail(cause: string): Promise<void> {
    const { shard } = this.#step;
    const text = withoutDataDir(cause, this.#context.settings);
    const reason = shard ? `shard ${shard} failed: ${text}` : text;
    try {
      await this.#change({ status: "failed", reason });
      this.#log.error({ reason }, "job failed");
    } catch (error) {
      if (!(error instanceof RunOver)) throw error;
    }
  }

  async #attempt(report: Report): Promise<void> {
    const { shard } = this.#step;
    // To begin with a write means that no work starts while the store could not keep it.
    let job = await this.#change(shard ? { status: "running" } : {});
    if (!job.plan) job = await this.#plan(job);
    if (shard && !(shard in job.finished)) job = await this.#count(job, shard, report);
    const missing = missingShards(job);
    if (missing.length === 0) return this.#finish();
    if (!shard) await this.#context.add(missing.map((shard) => ({ ...this.#step, shard })));
  }

  async #plan(job: Job): Promise<Job> {
    const plan = await this.#watched((signal) => planOf(job, this.#context.settings, signal));
    return this.#change((now) => ({ plan: now.plan ?? plan }));
  }

  async #count({ puzzle, upTo, plan }: Job, shard: number, report: Report): Promise<Job> {
    const { store, settings } = this.#context;
    const of = plan?.shards ?? 1;
    const began = performance.now();
    const seconds = (): number => Math.round(performance.now() - began) / 1000;
    let fraction = 0;
    const count = (journal: string, signal: AbortSignal) =>
      countShard(parsePuzzle(puzzle), {
        upTo,
        shard,
        of,
        journal,
        signal,
        threads: settings.JOB_THREADS,
        budget: { seconds: settings.JOB_HOURS * 3600, bytes: settings.JOB_MEMORY_MB * MB },
        onProgress(progress) {
          fraction = progress.fraction ?? 0;
        },
      }).catch((error) => Promise.reject(inJobTerms(error, settings)));

    this.#log.info({ of }, "shard started");
    await this.#watched(
      (signal) => store.keepRecord(this.#step.id, shard, (journal) => count(journal, signal)),
      () => report({ shard, fraction, seconds: seconds() }),
    );
    const took = seconds();
    const job = await this.#change((now) => ({ finished: { [shard]: took, ...now.finished } }));
    this.#log.info({ of, seconds: took }, "shard finished");
    return job;
  }

  /** The count comes from the records alone, which say exactly which tours they counted. */
  async #finish(): Promise<void> {
    const records = await this.#context.store.recordsOf(this.#step.id);
    const count = records.length > 0 ? mergeRecords(records).count : undefined;
    if (count === undefined) {
      // The next start then takes up every shard, and passes over those whose records it finds.
      const reason = "the records of some finished shards are lost: start the job again";
      await this.#change({ status: "failed", reason, finished: {} });
      return this.#log.error({ reason }, "job failed");
    }
    await this.#change({ status: "done", count: `${count}` });
    this.#log.info("job done");
  }

  #requireCurrent(job: Job | undefined): Job {
    if (job?.started === this.#step.started && isUnfinished(job)) return job;
    throw new RunOver();
  }

  #change(fields: Partial<Job> | ((job: Job) => Partial<Job>)): Promise<Job> {
    return this.#context.store.update(this.#step.id, (stored) => {
      const job = this.#requireCurrent(stored);
      return { ...job, ...(typeof fields === "function" ? fields(job) : fields) };
    });
  }

  /** Aborts the work when the run is over, whichever server ended it, or the process is stopping. */
  async #watched<T>(work: (signal: AbortSignal) => Promise<T>, report?: () => unknown): Promise<T> {
    const { store, stopping } = this.#context;
    stopping.throwIfAborted();
    const over = new AbortController();
    stopping.addEventListener("abort", () => over.abort(stopping.reason), { signal: over.signal });
    const watch = async (): Promise<void> => {
      while (!over.signal.aborted) {
        try {
          this.#requireCurrent(await store.read(this.#step.id));
          if (!over.signal.aborted) await report?.();
        } catch (error) {
          // If the store cannot be read for now, the work goes on.
          if (error instanceof RunOver) over.abort(error);
        }
        await sleep(WATCH_MS, undefined, { ref: false });
      }
    };
    void watch();
    return work(over.signal).finally(() => over.abort());
  }
}

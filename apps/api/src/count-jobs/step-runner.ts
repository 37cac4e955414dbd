import { setTimeout as sleep } from "node:timers/promises";
import { parsePuzzle } from "@knights-tour/core";
import { countShards, mergeRecords, type ShardRecord } from "@knights-tour/core/node";
import type { Logger } from "pino";
import { MB } from "../limits.js";
import { isUnfinished, type Job, missingShards, UnreadableJob } from "./job.js";
import { withoutDataDir } from "./journals.js";
import { inJobTerms, PastJobLimit, planOf } from "./plan.js";
import type { ShardProgress } from "./progress.js";
import type { JobStep, StepContext } from "./step.js";

/** A step that fails is tried this often in all. */
const ATTEMPTS = 3;
const RETRY_MS = 750;
/** How often a step reports its progress, and checks that its run is not over. */
const WATCH_MS = 250;

type OnProgress = (progress: ShardProgress) => unknown;

class RunOver extends Error {}

export class StepRunner {
  readonly #step: JobStep;
  readonly #context: StepContext;
  readonly #log: Logger;
  /** The shard that is being counted. */
  #shard: number | undefined;

  constructor(step: JobStep, context: StepContext) {
    this.#step = step;
    this.#context = context;
    this.#log = context.log.child({ job: step.id });
    this.#shard = step.shard;
  }

  /**
   * Takes the step, or fails its job. It throws if the process is stopping. While the store takes
   * no writes, as when it is full, failures are not counted: the step waits for it.
   */
  async run(report: OnProgress): Promise<void> {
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
    const text = withoutDataDir(cause, this.#context.settings);
    const reason = this.#shard ? `shard ${this.#shard} failed: ${text}` : text;
    try {
      await this.#change({ status: "failed", reason });
      this.#log.error({ reason }, "job failed");
    } catch (error) {
      if (!(error instanceof RunOver)) throw error;
    }
  }

  async #attempt(report: OnProgress): Promise<void> {
    const { shard } = this.#step;
    const { share, settings } = this.#context;
    // To begin with a write means that no work starts while the store could not keep it.
    let job = await this.#change({});
    if (!job.plan) {
      const plan = await this.#watched((signal) => planOf(job, settings, signal));
      job = await this.#change((now) => ({ plan: now.plan ?? plan }));
    }
    const missing = missingShards(job);
    const own = share ? missing.filter((other) => other === shard) : missing;
    if (own.length > 0) job = await this.#count(own, report);
    if (missingShards(job).length === 0) return this.#finish();
    if (!shard) await share?.(missing.map((shard) => ({ ...this.#step, shard })));
  }

  async #count(shards: number[], report: OnProgress): Promise<Job> {
    const { store, settings } = this.#context;
    const { id } = this.#step;
    let job = await this.#change({ status: "running" });
    const of = job.plan?.shards ?? 1;
    let [done, fraction, began] = [0, 0, performance.now()];
    const seconds = (): number => Math.round(performance.now() - began) / 1000;
    const beginShard = (): void => {
      [this.#shard, fraction, began] = [shards[done], 0, performance.now()];
      if (this.#shard) this.#log.info({ shard: this.#shard, of }, "shard started");
    };

    const count = async (journal: string, signal: AbortSignal): Promise<void> => {
      const records = countShards(parsePuzzle(job.puzzle), {
        upTo: job.upTo,
        shards,
        of,
        journal,
        signal,
        threads: settings.JOB_THREADS,
        budget: {
          seconds: shards.length * settings.JOB_HOURS * 3600,
          bytes: settings.JOB_MEMORY_MB * MB,
        },
        // The core's fraction is of all these shards.
        onProgress(progress) {
          const own = (progress.fraction ?? 0) * shards.length - done;
          fraction = Math.min(1, Math.max(fraction, own));
        },
      });
      for await (const record of records) {
        const [shard, took] = [shards[done], seconds()];
        await store.addRecord(id, record);
        job = await this.#change((now) => ({ finished: { [shard]: took, ...now.finished } }));
        this.#log.info({ shard, of, seconds: took }, "shard finished");
        done++;
        beginShard();
      }
    };
    beginShard();
    await this.#watched(
      (signal) => store.withJournal(id, shards[0], (journal) => count(journal, signal)),
      () => this.#shard && report({ shard: this.#shard, fraction, seconds: seconds() }),
    ).catch((error) => Promise.reject(inJobTerms(error, settings)));
    return job;
  }

  /** The count comes from the records alone, which say exactly which tours they counted. */
  async #finish(): Promise<void> {
    const count = totalOf(await this.#context.store.recordsOf(this.#step.id));
    if (typeof count === "bigint") {
      await this.#change({ status: "done", count: `${count}` });
      return this.#log.info("job done");
    }
    // The next start then takes up every shard, and passes over those whose records it finds.
    await this.#change({ finished: {} });
    await this.fail(`${count.fault}: start the job again`);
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

/** Records may be lost, or come from two releases that divided the count differently. */
function totalOf(records: ShardRecord[]): bigint | { fault: string } {
  try {
    return mergeRecords(records).count ?? { fault: "the records of some finished shards are lost" };
  } catch (error) {
    return { fault: (error as Error).message };
  }
}

import type { ShardRecord } from "@knights-tour/core/node";
import type { Logger } from "pino";
import { isUnfinished, type Job, parseJob, UnreadableJob } from "./job.js";

export type UseJournal = (path: string) => Promise<void>;

/** The jobs, as texts by their ids, and the records of their shards: in files or in Redis. */
export abstract class Store {
  constructor(
    protected readonly dataDir: string,
    protected readonly log: Logger,
  ) {}

  /** Lends a journal that has the job's records so far, for a count that begins with this shard. */
  abstract withJournal(id: string, shard: number, use: UseJournal): Promise<void>;

  /** Keeps a record that the journal has, if the journal is not where records are kept. */
  async addRecord(_id: string, _record: ShardRecord): Promise<void> {}

  abstract recordsOf(id: string): Promise<ShardRecord[]>;

  protected abstract textOf(id: string): Promise<string | undefined>;

  /** Stores `text` unless the job is no longer `old`, and says whether it did. */
  protected abstract swap(
    id: string,
    old: string | undefined,
    text: string,
    isUnfinished: boolean,
  ): Promise<boolean>;

  /** It may name finished jobs too. */
  protected abstract unfinishedIds(): Promise<string[]>;

  async read(id: string): Promise<Job | undefined> {
    const text = await this.textOf(id);
    return text === undefined ? undefined : parseJob(text, id);
  }

  /**
   * Replaces a job with what `change` makes of it, if anything, and gives the job as it then is.
   * If somebody else changes it meanwhile, `change` is called again.
   */
  async update<Result extends Job | undefined>(
    id: string,
    change: (job: Job | undefined) => Result,
  ): Promise<Job | Result> {
    for (;;) {
      const old = await this.textOf(id);
      const job = old === undefined ? undefined : parseJob(old, id);
      const changed = change(job);
      if (!changed || changed === job) return job ?? changed;
      if (await this.swap(id, old, JSON.stringify(changed), isUnfinished(changed))) return changed;
    }
  }

  /** In the order in which they were started. */
  async unfinished(): Promise<Job[]> {
    const jobs: Job[] = [];
    for (const id of await this.unfinishedIds()) {
      try {
        const job = await this.read(id);
        if (job && isUnfinished(job)) jobs.push(job);
      } catch (error) {
        if (!(error instanceof UnreadableJob)) throw error;
        this.log.warn(error.message);
      }
    }
    return jobs.sort((a, b) => a.started - b.started);
  }
}

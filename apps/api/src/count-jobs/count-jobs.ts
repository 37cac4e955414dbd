import { setTimeout as sleep } from "node:timers/promises";
import type { GraphQLError } from "graphql";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import type { Logger } from "pino";
import { badInput, busy } from "../errors.js";
import type { Settings } from "../settings.js";
import { Admission } from "./admission.js";
import { EmbeddedScheduler } from "./embedded.js";
import { type CountName, idOf, isId, isUnfinished, type Job, restarted } from "./job.js";
import { type JobView, viewOf } from "./progress.js";
import type { Scheduler } from "./scheduler.js";
import { firstStep } from "./step.js";
import type { Store } from "./store.js";

const FOLLOW_MS = 500;
const FULL_SECONDS = 60;
const REMEMBERED = 10_000;

/** Whether `startCount` has to begin a run. */
const needsRun = (job?: Job): boolean => !job || !(job.status === "done" || isUnfinished(job));

/** What clients can do with count jobs, whichever way those are run. */
export class CountJobs {
  readonly admission: Admission;
  readonly #settings: Settings;
  readonly #scheduler: Scheduler;
  readonly #stop = new AbortController();
  /** Starts take turns, so that two cannot both have the last place. */
  readonly #starts = new PQueue({ concurrency: 1 });
  readonly #keptCounts = new LRUCache<string, string>({ max: REMEMBERED });
  /** The subscribers of one job share each reading of it. */
  readonly #views = new LRUCache<string, Promise<JobView | undefined>>({
    max: REMEMBERED,
    ttl: FOLLOW_MS / 2,
    memoMethod: (id) => this.view(id),
  });

  static async open(settings: Settings, log: Logger): Promise<CountJobs> {
    const { REDIS_URL } = settings;
    if (!REDIS_URL) return new CountJobs(settings, await EmbeddedScheduler.open(settings, log));
    const { QueueScheduler } = await import("./queue-scheduler.js");
    return new CountJobs(settings, await QueueScheduler.open(REDIS_URL, settings, log));
  }

  private constructor(settings: Settings, scheduler: Scheduler) {
    this.admission = new Admission(settings, this.#stop.signal);
    this.#settings = settings;
    this.#scheduler = scheduler;
  }

  /** `command` does the same count on the client's machine. */
  async start(name: CountName, command: string): Promise<JobView> {
    const [id, scheduler] = [idOf(name), this.#scheduler];
    if (needsRun(await scheduler.withStore((store) => store.read(id)))) {
      await this.admission.require(name, command);
    }
    const begin = async (store: Store): Promise<JobView> => {
      const waiting = (await store.unfinished()).length;
      const job = await store.update(id, (earlier) => {
        if (earlier && !needsRun(earlier)) return earlier;
        if (waiting < this.#settings.JOB_QUEUE_SIZE) return restarted(name, earlier);
        throw busy("as many count jobs are unfinished as this server takes", FULL_SECONDS);
      });
      if (isUnfinished(job)) await scheduler.add([firstStep(job)]);
      return this.#viewOf(job);
    };
    return this.#starts.add(() => scheduler.withStore(begin));
  }

  /** A job that is not unfinished stays as it is. */
  async cancel(id: string): Promise<JobView | undefined> {
    if (!isId(id)) return undefined;
    const job = await this.#scheduler.withStore((store) =>
      store.update(id, (now) =>
        now && isUnfinished(now) ? { ...now, status: "cancelled" as const } : now,
      ),
    );
    return job && viewOf(job);
  }

  async view(id: string): Promise<JobView | undefined> {
    if (!isId(id)) return undefined;
    return this.#scheduler.withStore(async (store) => {
      const job = await store.read(id);
      return job && this.#viewOf(job);
    });
  }

  /** Yields `first` and then each change, until the job ends, or an error that ends the stream. */
  async *follow(first: JobView, isWanted: () => boolean): AsyncGenerator<JobView | Error> {
    let last = first;
    yield first;
    while (isUnfinished(last) && isWanted()) {
      await sleep(FOLLOW_MS);
      if (this.#stop.signal.aborted) return yield busy("the server is stopping", 1);
      const view = (await this.#views.memo(first.id).catch((error: Error) => error)) ?? noSuchJob();
      if (view instanceof Error) return yield view;
      if (JSON.stringify(view) !== JSON.stringify(last)) yield view;
      last = view;
    }
  }

  /** The count, if a job has finished it. A store that cannot be read only means that it is not known. */
  async kept(name: CountName): Promise<string | undefined> {
    const id = idOf(name);
    const remembered = this.#keptCounts.get(id);
    if (remembered !== undefined) return remembered;
    const job = await this.#scheduler.store.read(id).catch(() => {});
    if (job?.count !== undefined) this.#keptCounts.set(id, job.count);
    return job?.count;
  }

  /** Ends the subscriptions and the estimates, which would hold up the server's stop. */
  endSubscriptions(): void {
    this.#stop.abort();
  }

  close(): Promise<void> {
    return this.#scheduler.close();
  }

  async #viewOf(job: Job): Promise<JobView> {
    if (job.status !== "running") return viewOf(job);
    const running = await this.#scheduler.runningShards(job);
    // Read again, or a shard that has just finished would be in neither list.
    return viewOf((await this.#scheduler.store.read(idOf(job))) ?? job, running);
  }
}

export function noSuchJob(): GraphQLError {
  return badInput("there is no count job with this id: startCount gives one");
}

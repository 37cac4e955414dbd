import { appendFile, rm } from "node:fs/promises";
import { dirname } from "node:path";
import type { ShardRecord } from "@knights-tour/core/node";
import type { Redis } from "ioredis";
import type { Logger } from "pino";
import { makeFolderOf } from "./disk.js";
import { journalPath } from "./journals.js";
import { Store, type UseJournal } from "./store.js";

/** Every key begins so, BullMQ's too. */
export const PREFIX = "knights-tour";
const UNFINISHED = `${PREFIX}:unfinished`;
const jobKey = (id: string): string => `${PREFIX}:job:${id}`;
const recordsKey = (id: string): string => `${PREFIX}:records:${id}`;

const SWAP = `
  if (redis.call("GET", KEYS[1]) or "") ~= ARGV[1] then return 0 end
  redis.call("SET", KEYS[1], ARGV[2])
  redis.call(ARGV[3], KEYS[2], ARGV[4])
  return 1`;

/** A job's records are a set. `mergeRecords` counts a shard once however often it is there. */
export class RedisStore extends Store {
  constructor(
    private readonly redis: Redis,
    dataDir: string,
    log: Logger,
  ) {
    super(dataDir, log);
  }

  /**
   * With the records so far, the shard is cut as they were, whichever release made them. Its folder
   * goes only once Redis has the record, so after any failure this machine goes on from there.
   */
  async withJournal(id: string, shard: number, use: UseJournal): Promise<void> {
    const journal = journalPath(this.dataDir, id, shard);
    await makeFolderOf(journal);
    await appendFile(journal, `\n${(await this.redis.smembers(recordsKey(id))).join("\n")}\n`);
    await use(journal);
    // What cannot be removed now is tried again every hour, with a warning.
    await rm(dirname(journal), { recursive: true }).catch(() => {});
  }

  override async addRecord(id: string, record: ShardRecord): Promise<void> {
    await this.redis.sadd(recordsKey(id), JSON.stringify(record));
  }

  async recordsOf(id: string): Promise<ShardRecord[]> {
    return (await this.redis.smembers(recordsKey(id))).map((line) => JSON.parse(line));
  }

  protected async textOf(id: string): Promise<string | undefined> {
    return (await this.redis.get(jobKey(id))) ?? undefined;
  }

  protected async swap(id: string, old: string | undefined, text: string, isUnfinished: boolean) {
    const args = [old ?? "", text, isUnfinished ? "SADD" : "SREM", id];
    return (await this.redis.eval(SWAP, 2, jobKey(id), UNFINISHED, ...args)) === 1;
  }

  protected unfinishedIds(): Promise<string[]> {
    return this.redis.smembers(UNFINISHED);
  }
}

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { readJournal, type ShardRecord } from "@knights-tour/core/node";
import PQueue from "p-queue";
import { StartError } from "../settings.js";
import { makeFolderOf, replaceFile } from "./disk.js";
import { isId } from "./job.js";
import { journalPath } from "./journals.js";
import { Store, type UseJournal } from "./store.js";

/** A file for each job, and a journal for its records. Only the holder of the lock may write. */
export class FileStore extends Store {
  readonly #folder = resolve(this.dataDir, "jobs");
  readonly #texts = new Map<string, string>();
  readonly #writes = new PQueue({ concurrency: 1 });

  /** Reads the files. Every other operation goes by what was read here. */
  load(): void {
    try {
      for (const name of readdirSync(this.#folder)) {
        const id = basename(name, ".json");
        if (isId(id)) this.#texts.set(id, readFileSync(join(this.#folder, name), "utf8"));
      }
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT") throw new StartError(`cannot read DATA_DIR (${message})`);
    }
  }

  async withJournal(id: string, _shard: number, use: UseJournal): Promise<void> {
    const journal = journalPath(this.dataDir, id);
    await makeFolderOf(journal);
    await use(journal);
  }

  async recordsOf(id: string): Promise<ShardRecord[]> {
    return readJournal(journalPath(this.dataDir, id));
  }

  protected async textOf(id: string): Promise<string | undefined> {
    return this.#texts.get(id);
  }

  protected swap(id: string, old: string | undefined, text: string) {
    return this.#writes.add(async () => {
      if (this.#texts.get(id) !== old) return false;
      await replaceFile(join(this.#folder, `${id}.json`), `${text}\n`);
      this.#texts.set(id, text);
      return true;
    });
  }

  protected async unfinishedIds(): Promise<string[]> {
    return [...this.#texts.keys()];
  }
}

/**
 * A journal is a file of records, which is only ever added to. Each is one write, and is on the
 * disk before the count goes on, so several processes may share the file, and a crash tears at
 * most one line.
 */
import { existsSync, fstatSync, fsyncSync, readFileSync, readSync, writeFileSync } from "node:fs";
import type { Journal, ShardTree, TermShard } from "../../engine/count/index.js";
import { quote, TourError } from "../../engine/error.js";
import { syncFolderOf, withFile } from "./disk.js";
import { LayerFile, removeLayer } from "./layer-file.js";
import { CountShards } from "./merge.js";
import { type CountName, headOf, parseRecords, recordOf, type ShardRecord } from "./record.js";

export class JournalFile implements Journal {
  readonly #path: string;
  readonly #layerPath: string;
  readonly #shards: CountShards;
  readonly #warn: (message: string) => void;
  #hasWarnedOfLayer = false;

  /**
   * A file that holds anything but records of this count is refused, and left as it is.
   * `suffix` keeps the saved layer apart from those of other shards.
   */
  constructor(path: string, name: CountName, warn: (message: string) => void, suffix = "") {
    const text = textOf(path);
    this.#path = path;
    this.#layerPath = `${path}${suffix}.layer`;
    this.#shards = new CountShards(name);
    this.#warn = warn;
    for (const record of parseRecords(text, path, headOf(name)))
      this.#shards.add(record, `the journal ${path}`);
    // A journal that cannot be written should say so before the work, not after it.
    this.#append("");
    syncFolderOf(path);
  }

  treeOf(term: string): ShardTree {
    return this.#shards.treeOf(term);
  }

  add(shard: TermShard): void {
    this.treeOf(shard.term).add(shard);
    this.#append(`${JSON.stringify(recordOf(this.#shards.name, [shard]))}\n`);
    try {
      removeLayer(this.#layerPath);
    } catch (error) {
      if (this.#hasWarnedOfLayer) return;
      this.#hasWarnedOfLayer = true;
      this.#warn(`cannot remove a layer that is no longer needed: ${(error as Error).message}`);
    }
  }

  checkpointOf(shard: Omit<TermShard, "count">): LayerFile {
    return new LayerFile(this.#layerPath, JSON.stringify([this.#shards.name, shard]), this.#warn);
  }

  #append(text: string): void {
    explained(`write the journal ${this.#path}`, () =>
      withFile(this.#path, "a+", (file) => {
        // Any process that shares the file may have died in mid-line since the last record.
        writeFileSync(file, text && endsInMidLine(file) ? `\n${text}` : text);
        fsyncSync(file);
      }),
    );
  }
}

function endsInMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) > 0 && last.toString() !== "\n";
}

/**
 * The records of a journal, or of any file that has one on each line; none if there is no such
 * file. A line that was torn as it was written is passed over.
 *
 * @example
 * readJournal("not-begun.jsonl"); // []
 */
export function readJournal(path: string): ShardRecord[] {
  return parseRecords(textOf(path), path);
}

function textOf(path: string): string {
  if (typeof path !== "string" || path === "") {
    throw new TourError("BAD_OPTION", `a journal is the path of a file, not ${quote(path)}`);
  }
  return explained(`read the journal ${path}`, () =>
    existsSync(path) ? readFileSync(path, "utf8") : "",
  );
}

function explained<T>(deed: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const reason = (error as Error).message.replace(/^\w+: |,.*$/g, "");
    throw new TourError("BAD_OPTION", `cannot ${deed}: ${reason}`);
  }
}

/**
 * Every few minutes, a sweep that has a journal keeps its layer in a file beside it. Shards cannot
 * do that job: on a long board each costs nearly as much as the whole. The file only saves time, so
 * one that is damaged, or of another sweep or release, is passed over.
 *
 *     header words   key, steps, checksum of the patterns, number of arrays
 *     then           the length of each array; the directory and the pages; their checksum
 */
import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { crc32 } from "node:zlib";
import {
  ArenaFull,
  type Checkpoint,
  ENTRY,
  type Layer,
  type Lease,
  type Plan,
} from "../../engine/sweep/index.js";

/** Change this whenever ranks or limbs are stored differently. */
const LAYOUT = 1;
const SAVE_EVERY_SECONDS = 120;
/** On a slow disk saves are rarer, so that they take at most one part in this many of the time. */
const WORK_PER_SAVE = 10;

export class LayerFile implements Checkpoint {
  readonly #path: string;
  readonly #key: number;
  readonly #warn: (message: string) => void;
  readonly #everyMs: number;
  #due: number;

  /** `key` tells this sweep from any other. */
  constructor(
    path: string,
    key: string,
    warn: (message: string) => void,
    everySeconds = SAVE_EVERY_SECONDS,
  ) {
    this.#path = path;
    this.#key = crc32(`${LAYOUT} ${key}`);
    this.#warn = warn;
    this.#everyMs = 1000 * everySeconds;
    this.#due = performance.now() + this.#everyMs;
  }

  /** The file, and the one that is written first and then takes its place. */
  static pathsOf(path: string): [string, string] {
    return [path, `${path}.new`];
  }

  offer(steps: number, { patterns, directory, pages }: Layer): void {
    const started = performance.now();
    if (started < this.#due) return;
    const [path, newPath] = LayerFile.pathsOf(this.#path);
    const arrays = [directory.subarray(0, (ENTRY * patterns.length) / 2), ...pages];
    const header = Uint32Array.of(this.#key, steps, checksum([patterns]), arrays.length);
    const lengths = Uint32Array.from(arrays, ({ length }) => length);
    try {
      withFile(newPath, "w", (file) => {
        for (const array of [header, lengths, ...arrays, Uint32Array.of(checksum(arrays))]) {
          writeFileSync(file, array);
        }
        fsyncSync(file);
      });
      renameSync(newPath, path);
    } catch (error) {
      rmSync(newPath, { force: true });
      this.#warn(`cannot save the sweep in hand, which goes on: ${(error as Error).message}`);
    }
    const now = performance.now();
    this.#due = now + Math.max(this.#everyMs, WORK_PER_SAVE * (now - started));
  }

  restore(plan: Plan, lease: Lease): { steps: number; layer: Layer } | undefined {
    const arrays: Int32Array[] = [];
    try {
      return withFile(this.#path, "r", (file) => {
        const read = <T extends Int32Array | Uint32Array>(array: T): T => {
          if (readSync(file, array) < array.byteLength) throw new Error("it is cut short");
          return array;
        };
        const [key, steps, patternSum, count] = read(new Uint32Array(4));
        const patterns = plan.patterns[steps];
        if (key !== this.#key || !patterns || checksum([patterns]) !== patternSum) return undefined;
        const words = fstatSync(file).size / 4;
        for (const length of read(new Uint32Array(Math.min(count, words)))) {
          arrays.push(read(lease.take(Math.min(length, words))));
        }
        if (read(new Uint32Array(1))[0] !== checksum(arrays)) throw new Error("it is damaged");
        return { steps, layer: { patterns, directory: arrays[0], pages: arrays.slice(1) } };
      });
    } catch (error) {
      if (error instanceof ArenaFull) throw error;
      for (const array of arrays) lease.give(array);
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT")
        this.#warn(`the shard in hand begins again, without ${this.#path}: ${message}`);
      return undefined;
    }
  }
}

function checksum(arrays: readonly Int32Array[]): number {
  return arrays.reduce((sum, array) => (array.length > 0 ? crc32(array, sum) : sum), 0);
}

function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const file = openSync(path, flags);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}

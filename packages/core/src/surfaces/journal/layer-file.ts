/**
 * Every few minutes, a sweep that has a journal keeps its layer in a file beside it. Shards cannot
 * do that job: on a long board each costs nearly as much as the whole. The file only saves time, so
 * one that is damaged, or of another sweep or release, is passed over.
 *
 *     header words   key, steps, checksum of the patterns, number of arrays
 *     then           the length of each array; the directory and the pages; their checksum
 */
import {
  fstatSync,
  fsyncSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { crc32 } from "node:zlib";
import {
  ArenaFull,
  type Checkpoint,
  ENTRY,
  type HalfPlan,
  type Layer,
  type Lease,
} from "../../engine/sweep/index.js";
import { syncFolderOf, withFile } from "./disk.js";

/** Change this whenever ranks or limbs are stored differently. */
const LAYOUT = 2;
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

  offer(steps: number, { patterns, directory, pages }: Layer): void {
    const started = performance.now();
    if (started < this.#due) return;
    const arrays = [directory.subarray(0, (ENTRY * patterns.length) / 2), ...pages];
    const header = Uint32Array.of(this.#key, steps, checksum([patterns]), arrays.length);
    const lengths = Uint32Array.from(arrays, ({ length }) => length);
    try {
      replaceFile(this.#path, [header, lengths, ...arrays, Uint32Array.of(checksum(arrays))]);
    } catch (error) {
      this.#warn(`cannot save the sweep in hand, which goes on: ${(error as Error).message}`);
    }
    const now = performance.now();
    this.#due = now + Math.max(this.#everyMs, WORK_PER_SAVE * (now - started));
  }

  restore(half: HalfPlan, lease: Lease): { steps: number; layer: Layer } | undefined {
    const arrays: Int32Array[] = [];
    try {
      return withFile(this.#path, "r", (file) => {
        const read = <T extends Int32Array | Uint32Array>(array: T): T => {
          if (readSync(file, array) < array.byteLength) throw new Error("it is cut short");
          return array;
        };
        const [key, steps, patternSum, count] = read(new Uint32Array(4));
        const patterns = half.patterns[steps];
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

/** A layer is written here first, so that a crash leaves the one before it whole. */
const draftOf = (path: string): string => `${path}.new`;

export function removeLayer(path: string): void {
  for (const file of [draftOf(path), path]) rmSync(file, { force: true });
}

/**
 * Two commands on one journal may save at once. Each removes the draft that it finds and makes its
 * own, so they never write to one file, and the one whose draft was removed gives way.
 */
function replaceFile(path: string, arrays: readonly (Int32Array | Uint32Array)[]): void {
  const draft = draftOf(path);
  rmSync(draft, { force: true });
  try {
    const isOurs = withFile(draft, "wx", (file) => {
      for (const array of arrays) writeFileSync(file, array);
      fsyncSync(file);
      return statSync(draft).ino === fstatSync(file).ino;
    });
    if (isOurs) renameSync(draft, path);
    syncFolderOf(path);
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    const hasGivenWay = code === (syscall === "open" ? "EEXIST" : "ENOENT");
    if (hasGivenWay) return;
    rmSync(draft, { force: true });
    throw error;
  }
}

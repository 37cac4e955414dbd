/** The **kernel** advances a layer by a step. It finds the memory, and the executor the threads. */
import { Arena, GRAIN, type Lease } from "./arena.js";
import type { Executor } from "./executor.js";
import type { LayerAndStep } from "./gather.js";
import type { Join } from "./join.js";
import { lastUses, numberAt } from "./last-use.js";
import type { Layer, Room } from "./layer.js";
import type { ProgressSpan } from "./progress-span.js";
import { BATCH } from "./round.js";
import { PAGE_WANTED, Scratch } from "./scratch.js";

const MIN_PAGE_WORDS = 1 << 8;
const MAX_PAGE_WORDS = 1 << 24;
const PAGES_IN_LAYER = 48;
const SLABS_IN_PAGE = 4;
/** Layers up to this size, and this share of the memory, are given all their pages at once. */
const SMALL_LAYER_WORDS = 1 << 22;
const SMALL_LAYER_SHARE = 1 / 32;

export class Kernel {
  readonly arena: Arena;
  readonly executor: Executor;
  readonly scratch: Scratch;

  constructor(bytes: number, executor: Executor) {
    this.arena = new Arena(bytes, executor.allocate);
    this.executor = executor;
    this.scratch = new Scratch(this.arena, executor.threads);
  }

  /**
   * The layer after `source`, which is used up. `next` has its patterns, and an array for its
   * directory. When the pages of a round are full, the next takes over those of the source that
   * will not be read again. A join reads its sources in no order, but writes little.
   */
  advance(
    source: LayerAndStep,
    next: Omit<Layer, "pages">,
    lease: Lease,
    progress: ProgressSpan,
    join?: Join,
  ): Layer {
    const { executor, scratch } = this;
    const batches = Math.ceil(next.patterns.length / 2 / BATCH);
    const flags = lease.take(2 * GRAIN + batches).fill(0);
    const [cursor, wanted] = [flags.subarray(0, 1), flags.subarray(GRAIN, 2 * GRAIN)];
    const stored = flags.subarray(2 * GRAIN);
    const pages: Int32Array[] = [];
    const target = { ...next, pages };
    const unread = new Set(source.layer.pages);
    const sourceWords = join ? next.patterns.length : wordsIn(source.layer.pages);
    const small = Math.min(SMALL_LAYER_WORDS, (SMALL_LAYER_SHARE * this.arena.bytes) / 4);
    const pageWords = Math.max(sourceWords / PAGES_IN_LAYER, Math.min(sourceWords, small) / 4);
    const tick = (batch: number): void => progress.tick(batch / batches);
    let uses: Float64Array | undefined;
    let room: Room | undefined;

    for (let firstBatch = 0; firstBatch < batches; ) {
      const threads = executor.threadsFor(batches);
      if (!room || wanted[PAGE_WANTED] > 0) {
        let words = Math.min(2 * sourceWords, small);
        if (room && !join && sourceWords > small) {
          uses ??= lastUses(source);
          const reached = numberAt(next.patterns, firstBatch * BATCH);
          const read = source.layer.pages.filter(
            (page, i) => uses && uses[i] < reached && unread.delete(page),
          );
          for (const page of read) lease.give(page);
          words = Math.max(words, wordsIn(read));
        }
        room = { firstPage: pages.length, cursor, slabWords: pageWords / SLABS_IN_PAGE / threads };
        cursor[0] = 0;
        pages.push(...takePages(lease, words, pageWords, wanted[PAGE_WANTED]));
      }
      scratch.grow(wanted);
      wanted.fill(0);
      const [tables, arrays] = [scratch.tables, scratch.arraysOf(threads)];
      executor.run(
        { source, join, target, room, tables, arrays, stored, firstBatch, wanted },
        tick,
      );
      while (stored[firstBatch] === BATCH) firstBatch++;
    }

    // The last round leaves some of its pages untouched.
    let written = (room?.firstPage ?? 0) + 1;
    for (let left = cursor[0] * GRAIN; written < pages.length; written++) {
      left -= pages[written - 1].length;
      if (left <= 0) break;
    }
    for (const array of [flags, ...unread, ...pages.splice(written)]) lease.give(array);
    return target;
  }
}

function wordsIn(pages: readonly Int32Array[]): number {
  return pages.reduce((words, page) => words + page.length, 0);
}

/** Pages of about `pageWords` each and `words` in all, any of which can hold `least`. */
function takePages(lease: Lease, words: number, pageWords: number, least: number): Int32Array[] {
  const usual = Math.min(Math.max(pageWords, MIN_PAGE_WORDS), MAX_PAGE_WORDS);
  const length = Math.ceil(Math.max(usual, 2 * least) / GRAIN) * GRAIN;
  const pages: Int32Array[] = [];
  for (let taken = 0; taken < Math.max(words, 2 * length); ) {
    const page = lease.take(length, Math.max(least, length / 8));
    pages.push(page);
    taken += page.length;
  }
  return pages;
}

/**
 * Nearly all the time of a sweep: the states of a layer from those of the layer before. Each
 * pattern pulls from its few predecessors and writes only its own states, so threads can take
 * patterns in any order.
 */
import type { EditTables } from "./edit.js";
import { ENTRY, type Layer, LayerWriter, LIMBS, OFFSET, PAGE, type Room, STATES } from "./layer.js";
import { hashPlaces, LongTally } from "./long-tally.js";
import { Neighbours } from "./neighbours.js";
import { rankLimit } from "./pairing.js";
import { countBits } from "./pattern.js";
import { CHUNK, Rewirer } from "./rewire.js";
import { type TallyArrays, WANTED } from "./scratch.js";
import { ShortTally } from "./short-tally.js";
import type { SweepStep } from "./step.js";

/** Patterns that a thread takes at a time. */
export const BATCH = 32;
/** A pattern whose sources have this many states takes long enough to look at the clock for. */
const LARGE_PATTERN = 1 << 14;

/** All that threads need to fill a layer. Its arrays may be shared. */
export interface GatherJob {
  readonly step: SweepStep;
  readonly source: Layer;
  readonly target: Layer;
  readonly room: Room;
  readonly tables: EditTables;
  /** One for each thread that may take part. */
  readonly tallies: readonly TallyArrays[];
  /**
   * For each batch of the target's patterns, how many are stored: `BATCH` once all are, as they are
   * before `firstBatch`. One batch can outgrow a round's pages, so it goes on where it stopped.
   */
  readonly stored: Int32Array;
  readonly firstBatch: number;
  /** Where a thread that stops says how many words it needs, at the places of `WANTED`. */
  readonly wanted: Int32Array;
}

/** One thread's work on a job. It takes batches in rising order, and calls `tick` often. */
export class Gatherer {
  readonly #job: GatherJob;
  readonly #tick: (batch: number) => void;
  readonly #writer: LayerWriter;
  readonly #arrays: TallyArrays;
  readonly #short: ShortTally;
  readonly #long: LongTally;
  readonly #rewirer: Rewirer;
  readonly #sources: Neighbours;

  constructor(job: GatherJob, thread: number, tick: (batch: number) => void) {
    this.#tick = tick;
    this.#job = job;
    this.#writer = new LayerWriter(job.target, job.room);
    this.#rewirer = new Rewirer(job.tables);
    this.#arrays = job.tallies[thread];
    this.#short = new ShortTally(this.#arrays);
    this.#long = new LongTally(this.#arrays);
    this.#sources = new Neighbours(job.step, false, job.source.patterns);
  }

  /** Stores the states of a batch. False if memory is wanted first. */
  fill(batch: number): boolean {
    const { stored, target } = this.#job;
    const first = batch * BATCH;
    const end = Math.min(first + BATCH, target.patterns.length >> 1);
    for (let pattern = first + stored[batch]; pattern < end; pattern++) {
      if (this.#gather(pattern)) continue;
      stored[batch] = pattern - first;
      return false;
    }
    stored[batch] = BATCH;
    this.#tick(batch);
    return true;
  }

  #gather(pattern: number): boolean {
    const { source, target } = this.#job;
    const ones = target.patterns[2 * pattern];
    const found = this.#sources.find(ones, target.patterns[2 * pattern + 1]);
    let states = 0;
    let limbs = 1;
    for (let i = 0; i < found; i++) {
      const at = this.#sources.at[i];
      states += source.directory[ENTRY * (at >> 1) + STATES];
      limbs = Math.max(limbs, source.directory[ENTRY * (at >> 1) + LIMBS]);
    }

    if (states > LARGE_PATTERN) this.#tick(Math.floor(pattern / BATCH));
    const { index, met, sums } = this.#arrays;
    const ranks = rankLimit(countBits(ones));
    const rows = Math.min(states, ranks) + 2;
    if (rows > met.length) return this.#want(WANTED.met, rows);
    const isIndexed = ranks <= index.length;
    if (limbs === 1 && isIndexed) {
      this.#addSources(found, true);
      if (this.#short.fits) return this.#storeShort(pattern);
      this.#short.clear();
    }
    const places = isIndexed ? 0 : hashPlaces(rows);
    if (places > index.length) return this.#want(WANTED.index, places);
    if (rows * limbs > sums.length) return this.#want(WANTED.sums, 2 * rows * limbs);
    this.#long.begin(limbs, places);
    this.#addSources(found, false);
    return this.#storeLong(pattern, limbs);
  }

  #addSources(found: number, isShort: boolean): void {
    const { patterns, directory, pages } = this.#job.source;
    const { ranks } = this.#rewirer;
    for (let i = 0; i < found; i++) {
      const ones = patterns[this.#sources.at[i]];
      const entry = ENTRY * (this.#sources.at[i] >> 1);
      const words = pages[directory[entry + PAGE]];
      const limbs = directory[entry + LIMBS];
      const stride = 1 + limbs;
      let at = directory[entry + OFFSET];
      for (let left = directory[entry + STATES]; left > 0; left -= CHUNK, at += CHUNK * stride) {
        const count = Math.min(left, CHUNK);
        this.#rewirer.rewire(words, at, stride, count, ones, this.#sources.linked[i]);
        if (isShort) this.#short.add(ranks, words, at, count);
        else this.#long.add(ranks, words, at, count, limbs);
      }
    }
  }

  #storeShort(pattern: number): boolean {
    const writer = this.#writer;
    const { states } = this.#short;
    if (!writer.reserve(2 * states)) {
      this.#short.clear();
      return this.#want(WANTED.page, 2 * states);
    }
    this.#short.write(writer.words, writer.at);
    writer.commit(pattern, states, 1);
    return true;
  }

  #storeLong(pattern: number, limbs: number): boolean {
    const writer = this.#writer;
    const { states } = this.#long;
    const fits = writer.reserve((2 + limbs) * states);
    if (fits) writer.commit(pattern, states, this.#long.write(writer.words, writer.at));
    this.#long.clear();
    return fits || this.#want(WANTED.page, (2 + limbs) * states);
  }

  #want(what: number, words: number): false {
    const { wanted } = this.#job;
    wanted[what] = Math.max(wanted[what], words);
    return false;
  }
}

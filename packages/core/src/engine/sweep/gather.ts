/**
 * Works out the states of one pattern, from those of its few predecessors in the layer before. No
 * other pattern is written to, so threads can take patterns in any order.
 */
import { type EditTables, NO_TABLE } from "./edit.js";
import { ENTRY, type Layer, LIMBS, OFFSET, PAGE, STATES, type StateWriter } from "./layer.js";
import { hashPlaces, LongTally } from "./long-tally.js";
import { pairingsOf } from "./pairing.js";
import { countBits } from "./pattern.js";
import { Predecessors } from "./predecessors.js";
import { CHUNK, Rewirer } from "./rewire.js";
import { ARRAY, type Workspace } from "./scratch.js";
import { ShortTally } from "./short-tally.js";
import type { SweepStep } from "./step.js";

/** A layer, and the step that follows it. */
export interface LayerAndStep {
  readonly layer: Layer;
  readonly step: SweepStep;
}

/** What one thread works with. It calls `tick` often. */
export interface Tools {
  readonly workspace: Workspace;
  readonly tables: EditTables;
  readonly tick: () => void;
}

/** So many states take long enough to look at the clock for. */
export const MANY_STATES = 1 << 14;

export class Gatherer {
  /** What `gather` has written. */
  states = 0;
  limbs = 1;
  readonly #source: LayerAndStep;
  readonly #tools: Tools;
  readonly #predecessors: Predecessors;
  readonly #rewirer: Rewirer;
  readonly #short: ShortTally;
  readonly #long: LongTally;
  readonly #ranksPerState: number;

  /** A pattern with more than `ranksPerState` for each state that leads to it is taken to be sparse. */
  constructor(source: LayerAndStep, tools: Tools, ranksPerState: number) {
    this.#source = source;
    this.#tools = tools;
    this.#predecessors = new Predecessors(source.step, source.layer.patterns);
    this.#rewirer = new Rewirer(tools.tables);
    this.#short = new ShortTally(tools.workspace, tools.tables.ranks);
    this.#long = new LongTally(tools.workspace);
    this.#ranksPerState = ranksPerState;
  }

  /** Writes the states of a pattern. False if memory is wanted first. */
  gather(ones: number, twos: number, writer: StateWriter): boolean {
    const { directory } = this.#source.layer;
    const { workspace } = this.#tools;
    const found = this.#predecessors.find(ones, twos);
    let states = 0;
    let limbs = 1;
    for (let i = 0; i < found; i++) {
      const entry = ENTRY * this.#predecessors.patterns[i];
      states += directory[entry + STATES];
      limbs = Math.max(limbs, directory[entry + LIMBS]);
    }

    const ranks = pairingsOf(countBits(ones));
    const rows = Math.min(states, ranks) + 2;
    const isDense = ranks <= this.#ranksPerState * states;
    // A hash table for so many states would be no smaller than an index.
    if (ranks < hashPlaces(rows) && !workspace.has(ARRAY.index, ranks + 1)) return false;
    const isIndexed = ranks < workspace.arrays[ARRAY.index].length;
    if (limbs === 1 && isIndexed) {
      if (!(isDense || workspace.has(ARRAY.met, rows)) || !writer.reserve(2 * rows)) return false;
      const short = this.#short;
      short.begin(isDense ? ranks : 0);
      this.#addAll(found, ones, true);
      if (short.fits) {
        this.states = short.write(writer.words, writer.at);
        this.limbs = 1;
        return true;
      }
      short.clear();
    }

    const places = isIndexed ? 0 : hashPlaces(rows);
    const hasRoom =
      workspace.has(ARRAY.met, rows) &&
      workspace.has(ARRAY.index, places) &&
      workspace.has(ARRAY.sums, 2 * rows * limbs) &&
      writer.reserve((2 + limbs) * rows);
    if (!hasRoom) return false;
    const long = this.#long;
    long.begin(limbs, places);
    this.#addAll(found, ones, false);
    this.states = long.states;
    this.limbs = long.write(writer.words, writer.at);
    long.clear();
    return true;
  }

  #addAll(found: number, ones: number, isShort: boolean): void {
    const { layer, step } = this.#source;
    const { directory, pages } = layer;
    const rewirer = this.#rewirer;
    for (let i = 0; i < found; i++) {
      const entry = ENTRY * this.#predecessors.patterns[i];
      const states = directory[entry + STATES];
      const { links, linked } = step.choices[this.#predecessors.choices[i]];
      if (states === 0 || !rewirer.follow(links, ones ^ linked, states)) continue;
      if (states > MANY_STATES) this.#tools.tick();
      const words = pages[directory[entry + PAGE]];
      if (isShort) this.#addShort(words, directory[entry + OFFSET], states);
      else this.#addLong(words, directory[entry + OFFSET], states, directory[entry + LIMBS]);
    }
  }

  /** The tally makes the last edit itself, if that has a table. Mostly it is the only one. */
  #addShort(words: Int32Array, offset: number, states: number): void {
    const rewirer = this.#rewirer;
    const table = rewirer.length > 0 ? rewirer.starts[rewirer.length - 1] : NO_TABLE;
    const edits = table === NO_TABLE ? rewirer.length : rewirer.length - 1;
    if (edits === 0) {
      this.#short.add(words, offset, states, table);
      return;
    }
    const first = rewirer.starts[0];
    const hasTwoTables = rewirer.length === 2 && first !== NO_TABLE && table !== NO_TABLE;
    if (hasTwoTables && this.#short.addTwiceEdited(words, offset, states, first, table)) return;
    const chunk = rewirer.states;
    for (let left = states, at = offset; left > 0; left -= CHUNK, at += 2 * CHUNK) {
      const count = Math.min(left, CHUNK);
      rewirer.rewire(words, at, 2, count, edits);
      for (let i = 1; i < 2 * count; i += 2) chunk[i] = words[(at + i) | 0];
      this.#short.add(chunk, 0, count, table);
    }
  }

  #addLong(words: Int32Array, offset: number, states: number, limbs: number): void {
    const stride = 1 + limbs;
    for (let left = states, at = offset; left > 0; left -= CHUNK, at += CHUNK * stride) {
      const count = Math.min(left, CHUNK);
      this.#rewirer.rewire(words, at, stride, count);
      this.#long.add(this.#rewirer.states, words, at, count, limbs);
    }
  }
}

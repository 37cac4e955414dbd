/**
 * Counts the cycles through one pattern of the middle. The last step of each half is gathered here,
 * for the pattern and for its partner, so the largest layer of all is never stored. Then
 *
 *     cycles = Σ count(π) × count(σ), over the pairings π of one and σ of the other that make one cycle
 *
 * The result is written as one state, so that the join is to the kernel one more step.
 */
import { doublesOf } from "./arena.js";
import { Closings, levelsWords, type States } from "./closings.js";
import { Gatherer, type LayerAndStep, type Tools } from "./gather.js";
import { LIMB_BITS, type StateWriter } from "./layer.js";
import { type Middle, partnerOnes, partnerTwos, weightOf } from "./middle.js";
import { FIRST_RANK } from "./pairing.js";
import { countBits } from "./pattern.js";
import { CHUNK, Rewirer } from "./rewire.js";
import { ARRAY, type Workspace } from "./scratch.js";

/** What a join needs beside the first half's source. */
export interface Join {
  readonly middle: Middle;
  /** The second half's, which is the first's where a mirror gives it. */
  readonly source: LayerAndStep;
}

/** A scan puts ranks in order for less than a sort does, until they are this sparse. */
const RANKS_PER_STATE = 24;
/** The words of the workspace's `lists` for each state: a rank and a count of each side, and a place. */
const LIST_WORDS = 7;
const EXACT = 2 ** 53;
const LIMB = 2 ** LIMB_BITS;

/** One half's states at a pattern, in an array of the workspace. */
class HalfStates extends Gatherer implements StateWriter {
  readonly words: Int32Array;
  readonly at = 0;
  readonly #workspace: Workspace;
  readonly #array: number;

  constructor(source: LayerAndStep, tools: Tools, array: number) {
    super(source, tools, RANKS_PER_STATE);
    this.words = tools.workspace.arrays[array];
    this.#workspace = tools.workspace;
    this.#array = array;
  }

  reserve(words: number): boolean {
    return this.#workspace.has(this.#array, words);
  }
}

export class Joiner {
  /** What `gather` has written. */
  states = 0;
  limbs = 1;
  readonly #middle: Middle;
  readonly #workspace: Workspace;
  readonly #own: HalfStates;
  readonly #partner: HalfStates;
  readonly #rewirer: Rewirer;
  readonly #closings: Closings;
  /** The side with fewer states; and the other's ranks in order, what each closes, and its place. */
  readonly #fewer: States;
  readonly #others: States;
  readonly #places: Int32Array;

  constructor(source: LayerAndStep, join: Join, tools: Tools) {
    const lists = tools.workspace.arrays[ARRAY.lists];
    const length = Math.floor(lists.length / LIST_WORDS);
    const part = (from: number, to: number): Int32Array =>
      lists.subarray(from * length, to * length);
    this.#fewer = { counts: doublesOf(part(0, 2)), ranks: part(4, 5) };
    this.#others = { counts: doublesOf(part(2, 4)), ranks: part(5, 6) };
    this.#places = part(6, 7);
    this.#middle = join.middle;
    this.#workspace = tools.workspace;
    this.#own = new HalfStates(source, tools, ARRAY.own);
    this.#partner = new HalfStates(join.source, tools, ARRAY.partner);
    this.#rewirer = new Rewirer(tools.tables);
    this.#closings = new Closings(tools, this.#others);
  }

  /** Writes the count of a pattern and its images. False if memory is wanted first. */
  gather(ones: number, twos: number, writer: StateWriter): boolean {
    const middle = this.#middle;
    const own = this.#own;
    const partner = this.#partner;
    const weight = weightOf(middle, ones, twos);
    this.states = 0;
    if (weight === 0) return true;
    const otherOnes = partnerOnes(middle, ones);
    const isReady =
      own.gather(ones, twos, own) &&
      partner.gather(otherOnes, partnerTwos(middle, ones, twos), partner) &&
      this.#workspace.has(ARRAY.lists, LIST_WORDS * Math.max(own.states, partner.states)) &&
      this.#workspace.has(ARRAY.levels, levelsWords(countBits(ones))) &&
      writer.reserve(own.limbs + partner.limbs + 4);
    if (!isReady) return false;

    const isOwnFewer = own.states <= partner.states;
    const cycles = isOwnFewer
      ? this.#cycles(own, ones, partner)
      : this.#cycles(partner, otherOnes, own);
    const { words, at } = writer;
    words[at] = FIRST_RANK;
    this.limbs = 0;
    for (let left = cycles * BigInt(weight); left > 0n; left >>= BigInt(LIMB_BITS)) {
      words[at + ++this.limbs] = Number(BigInt.asUintN(LIMB_BITS, left));
    }
    this.states = Math.sign(this.limbs);
    return true;
  }

  /** The sum is linear in the counts of each side, so it is made limb by limb. */
  #cycles(fewer: HalfStates, ones: number, other: HalfStates): bigint {
    this.#putInOrder(other);
    let cycles = 0n;
    for (let limb = 0; limb < fewer.limbs; limb++) {
      for (let from = 0; from < fewer.states; ) {
        const length = this.#load(fewer, ones, limb, from);
        this.#closings.run(this.#fewer, length, countBits(ones), 0, other.states);
        for (let otherLimb = 0; otherLimb < other.limbs; otherLimb++) {
          cycles += this.#product(other, otherLimb) << BigInt(LIMB_BITS * (limb + otherLimb));
        }
        from = this.#loaded;
      }
    }
    return cycles;
  }

  #loaded = 0;

  /** Lists one limb of as many states as add up exactly, with their ends numbered as on the other side. */
  #load({ words, states, limbs }: HalfStates, ones: number, limb: number, from: number): number {
    const { ranks, counts } = this.#fewer;
    const rewirer = this.#rewirer;
    const [mirror] = this.#middle.symmetries;
    if (mirror) rewirer.rearrange(mirror.map, ones, states);
    const stride = 1 + limbs;
    let length = 0;
    let state = from;
    for (let sum = 0; state < states && sum < EXACT - CHUNK * LIMB; state += CHUNK) {
      const count = Math.min(CHUNK, states - state);
      rewirer.rewire(words, state * stride, stride, count);
      for (let i = 0, word = state * stride + 1 + limb; i < count; i++, word += stride) {
        ranks[length] = rewirer.states[2 * i];
        counts[length] = words[word];
        sum += words[word];
        length += Number(words[word] > 0);
      }
    }
    this.#loaded = state;
    return length;
  }

  #putInOrder({ words, states, limbs }: HalfStates): void {
    const { ranks, counts: keys } = this.#others;
    const places = this.#places;
    const stride = 1 + limbs;
    let isRising = true;
    for (let i = 0, last = 0; i < states; last = ranks[i++]) {
      places[i] = i * stride;
      ranks[i] = words[i * stride];
      if (ranks[i] < last) isRising = false;
    }
    if (isRising) return;
    for (let i = 0; i < states; i++) keys[i] = ranks[i] * states + i;
    keys.subarray(0, states).sort();
    for (let i = 0; i < states; i++) {
      ranks[i] = Math.floor(keys[i] / states);
      places[i] = (keys[i] - ranks[i] * states) * stride;
    }
  }

  /** Σ what each state closes × one limb of its count. */
  #product({ words, states }: HalfStates, limb: number): bigint {
    const closed = this.#others.counts;
    const places = this.#places;
    let sum = 0;
    for (let i = 0; i < states; i++) sum += closed[i] * words[places[i] + 1 + limb];
    if (sum < EXACT) return BigInt(sum);

    // The halves of two factors have products under 2^43, of which 2^10 add up exactly.
    let total = 0n;
    for (let from = 0; from < states; from += 1024) {
      let [lowLow, lowHigh, highLow, highHigh] = [0, 0, 0, 0];
      for (let i = from; i < Math.min(states, from + 1024); i++) {
        const high = Math.floor(closed[i] / 2 ** 26);
        const low = closed[i] - high * 2 ** 26;
        const count = words[places[i] + 1 + limb];
        lowLow += low * (count & 0xffff);
        lowHigh += low * (count >> 16);
        highLow += high * (count & 0xffff);
        highHigh += high * (count >> 16);
      }
      total += BigInt(lowLow) + (BigInt(lowHigh) << 16n);
      total += (BigInt(highLow) + (BigInt(highHigh) << 16n)) << 26n;
    }
    return total;
  }
}

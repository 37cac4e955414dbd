import { removeBits, seek } from "./pattern.js";
import type { SweepStep } from "./step.js";

const CHOICE_WORDS = 7;

/** Finds the patterns of a list from which a step leads to a pattern. It is quickest in rising order. */
export class Predecessors {
  /** For each that `find` has found: its place among the list's patterns, and the choice's number. */
  readonly patterns: Int32Array;
  readonly choices: Int32Array;
  readonly #entering: number;
  readonly #list: Int32Array;
  /** For each choice: its three `after`; `linked`, `gaining` and `flips`; and the `ones` that it cannot follow. */
  readonly #words: Int32Array;
  readonly #cursors: Int32Array;

  constructor({ choices, entering }: SweepStep, list: Int32Array) {
    this.#entering = entering;
    this.#list = list;
    this.#words = new Int32Array(CHOICE_WORDS * choices.length);
    for (const [i, { after, linked, gaining, flips, needsEnds }] of choices.entries()) {
      const masks = [linked, gaining, flips].map((mask) => removeBits(mask, entering));
      this.#words.set([...after, ...masks, needsEnds ? 0 : -1], CHOICE_WORDS * i);
    }
    this.#cursors = new Int32Array(choices.length);
    this.patterns = new Int32Array(choices.length);
    this.choices = new Int32Array(choices.length);
  }

  /** How many there are. */
  find(ones: number, twos: number): number {
    const words = this.#words;
    const zeros = ~(ones | twos);
    const ownOnes = removeBits(ones, this.#entering);
    const ownTwos = removeBits(twos, this.#entering);
    let found = 0;
    for (let i = 0, word = 0; word < words.length; i++, word += CHOICE_WORDS) {
      if ((zeros & words[word]) | (ones & words[word + 1]) | (twos & words[word + 2])) continue;
      const oldOnes = ownOnes ^ words[word + 3];
      const oldTwos = (ownTwos & ~words[word + 4]) ^ words[word + 5];
      const onesRuledOut = words[word + 6];
      const at =
        oldOnes === onesRuledOut ? -1 : seek(this.#list, oldOnes, oldTwos, this.#cursors, i);
      if (at < 0) continue;
      this.patterns[found] = at >> 1;
      this.choices[found++] = i;
    }
    return found;
  }
}

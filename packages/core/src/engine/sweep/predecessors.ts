import { removeBits, seek } from "./pattern.js";
import { isBarred, type SweepStep } from "./step.js";

/** Finds the patterns of a list from which a step leads to a pattern. It is quickest in rising order. */
export class Predecessors {
  /** For each that `find` has found: its place among the list's patterns, and the choice's number. */
  readonly patterns: Int32Array;
  readonly choices: Int32Array;
  readonly #step: SweepStep;
  readonly #list: Int32Array;
  /** Three words for each choice. Most choices are barred, so these are all that is read of them. */
  readonly #barred: Int32Array;
  readonly #cursors: Int32Array;

  constructor(step: SweepStep, list: Int32Array) {
    const { length } = step.choices;
    this.#step = step;
    this.#list = list;
    this.#barred = new Int32Array(3 * length);
    for (const [i, { after }] of step.choices.entries()) this.#barred.set(after, 3 * i);
    this.#cursors = new Int32Array(length);
    this.patterns = new Int32Array(length);
    this.choices = new Int32Array(length);
  }

  /** How many there are. */
  find(ones: number, twos: number): number {
    const barred = this.#barred;
    const { choices, entering } = this.#step;
    let found = 0;
    for (let i = 0, word = 0; word < barred.length; i++, word += 3) {
      if (isBarred(barred[word], barred[word + 1], barred[word + 2], ones, twos)) continue;
      const { linked, gaining, flips, needsEnds } = choices[i];
      if (needsEnds && ones === linked) continue;
      const oldOnes = removeBits(ones ^ linked, entering);
      const oldTwos = removeBits((twos & ~gaining) ^ flips, entering);
      const at = seek(this.#list, oldOnes, oldTwos, this.#cursors, i);
      if (at < 0) continue;
      this.patterns[found] = at >> 1;
      this.choices[found++] = i;
    }
    return found;
  }
}

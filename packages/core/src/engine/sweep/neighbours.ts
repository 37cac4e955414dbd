import { seek, slideBack } from "./pattern.js";
import { onesVia, type SweepStep, twosVia } from "./step.js";

/** Finds where in a list the choices of a step lead from each of a rising run of patterns. */
export class Neighbours {
  /** For each that `find` has found: where it is in the list, and what its choice links. */
  readonly at: Int32Array;
  readonly linked: Int32Array;
  readonly #step: SweepStep;
  readonly #forward: boolean;
  readonly #list: Int32Array;
  /** Three words for each choice. Most choices are barred, so these are all that is read of them. */
  readonly #barred: Int32Array;
  readonly #cursors: Int32Array;

  constructor(step: SweepStep, forward: boolean, list: Int32Array) {
    this.#step = step;
    this.#forward = forward;
    this.#list = list;
    this.#barred = new Int32Array(3 * step.length);
    for (const [i, { before, after }] of step.entries()) {
      this.#barred.set(forward ? before : after, 3 * i);
    }
    this.#cursors = new Int32Array(step.length);
    this.at = new Int32Array(step.length);
    this.linked = new Int32Array(step.length);
  }

  /** How many neighbours a pattern has in the list. The search stops at `most`. */
  find(ones: number, twos: number, most = this.at.length): number {
    const barred = this.#barred;
    const forward = this.#forward;
    const zeros = ~(ones | twos);
    let found = 0;
    for (let i = 0, word = 0; word < barred.length; i++, word += 3) {
      if ((zeros & barred[word]) | (ones & barred[word + 1]) | (twos & barred[word + 2])) continue;
      const choice = this.#step[i];
      if (choice.needsEnds && (forward ? ones : slideBack(ones) ^ choice.linked) === 0) continue;
      const nextOnes = onesVia(choice, forward, ones);
      const at = seek(this.#list, nextOnes, twosVia(choice, forward, ones, twos), this.#cursors, i);
      if (at < 0) continue;
      this.at[found] = at;
      this.linked[found] = choice.linked;
      if (++found === most) break;
    }
    return found;
  }
}

/**
 * A **candidate** is a step on a square, where the clues have not ruled that out. A tour takes one
 * candidate from each step and one from each square: these two kinds of **group** are numbered
 * together, steps from 0 and then cells from `size`.
 *
 * Removing a candidate removes others, by the rules that a person uses:
 * 1. A candidate goes when the step before it, or after it, has none left one move away.
 * 2. When a step has one candidate left, the others on that square go.
 * 3. When a square has one candidate left, the others of that step go.
 * An empty group is a contradiction. The rules remove only what no tour has, so if they leave one
 * candidate for each step, no other tour is possible.
 *
 * This is arc consistency with counters of support (Mohr and Henderson's AC-4). Removals are kept
 * in order, so that a trial can be undone.
 */
import type { Graph } from "../../engine/graph.js";
import { type Lists, lengthsOf, linksOf, membersOf } from "./lists.js";

export const NO_GROUP = -1;

export class Candidates {
  readonly size: number;
  readonly stepOf: Int32Array;
  readonly cellOf: Int32Array;
  /** By group, how many candidates it has left. */
  readonly left: Int32Array;
  /** The group that the latest contradiction emptied. */
  emptied = NO_GROUP;

  readonly #onlyStep: boolean;
  readonly #members: Lists;
  /** List 2c has the candidates that can come just before candidate c, and 2c + 1 just after. */
  readonly #links: Lists;
  /** How many of each list of links are left. */
  readonly #support: Int32Array;
  readonly #isRemoved: Uint8Array;
  readonly #removed: Int32Array;
  #removals = 0;
  /** How many removals have had their effect on `left` and `#support`. */
  #followed = 0;

  /** `layers` has the cells of each step. `onlyStep` turns on rule 3. */
  constructor(graph: Graph, layers: readonly number[][], onlyStep: boolean) {
    const size = layers.length;
    const count = layers.reduce((sum, layer) => sum + layer.length, 0);
    this.size = size;
    this.#onlyStep = onlyStep;
    this.stepOf = new Int32Array(count);
    this.cellOf = new Int32Array(count);
    for (let step = 0, candidate = 0; step < size; step++) {
      for (const cell of layers[step]) {
        this.stepOf[candidate] = step;
        this.cellOf[candidate++] = cell;
      }
    }
    this.#members = membersOf(this, graph.first.length - 1);
    this.#links = linksOf(this, this.#members, graph);
    this.left = lengthsOf(this.#members);
    this.#support = lengthsOf(this.#links);
    this.#isRemoved = new Uint8Array(count);
    this.#removed = new Int32Array(count);
  }

  /** Applies the rules to the candidates as first given. False on a contradiction. */
  deduce(): boolean {
    for (let group = 0; group < this.left.length; group++) {
      if (this.left[group] === 1) this.#takeLastOf(group);
    }
    return this.#follow();
  }

  /** The candidates that a group has left. */
  of(group: number): number[] {
    const { first, items } = this.#members;
    const left: number[] = [];
    for (let i = first[group]; i < first[group + 1]; i++) {
      if (!this.#isRemoved[items[i]]) left.push(items[i]);
    }
    return left;
  }

  /** Puts a candidate's step on its square, and applies the rules. False on a contradiction. */
  place(candidate: number): boolean {
    this.#removeAllBut(candidate, this.stepOf[candidate]);
    return this.#follow();
  }

  /** Removes a candidate, and applies the rules. False on a contradiction. */
  exclude(candidate: number): boolean {
    this.#remove(candidate);
    return this.#follow();
  }

  /** A point in the removals, for `undo` to go back to. */
  get removals(): number {
    return this.#removals;
  }

  undo(removals: number): void {
    const { first, items } = this.#links;
    while (this.#removals > removals) {
      const candidate = this.#removed[--this.#removals];
      this.#isRemoved[candidate] = 0;
      if (this.#removals >= this.#followed) continue;
      this.left[this.stepOf[candidate]]++;
      this.left[this.size + this.cellOf[candidate]]++;
      for (let side = 0; side < 2; side++) {
        const list = 2 * candidate + side;
        for (let i = first[list]; i < first[list + 1]; i++)
          this.#support[2 * items[i] + 1 - side]++;
      }
    }
    this.#followed = removals;
  }

  #remove(candidate: number): void {
    if (this.#isRemoved[candidate]) return;
    this.#isRemoved[candidate] = 1;
    this.#removed[this.#removals++] = candidate;
  }

  #removeAllBut(kept: number, group: number): void {
    const { first, items } = this.#members;
    for (let i = first[group]; i < first[group + 1]; i++) {
      if (items[i] !== kept) this.#remove(items[i]);
    }
  }

  /** Rules 2 and 3. */
  #takeLastOf(group: number): void {
    const isStep = group < this.size;
    if (!isStep && !this.#onlyStep) return;
    const { first, items } = this.#members;
    for (let i = first[group]; i < first[group + 1]; i++) {
      const last = items[i];
      if (this.#isRemoved[last]) continue;
      this.#removeAllBut(last, isStep ? this.size + this.cellOf[last] : this.stepOf[last]);
      return;
    }
  }

  #follow(): boolean {
    const { first, items } = this.#links;
    this.emptied = NO_GROUP;
    while (this.#followed < this.#removals && this.emptied === NO_GROUP) {
      const candidate = this.#removed[this.#followed++];
      this.#lessen(this.stepOf[candidate]);
      this.#lessen(this.size + this.cellOf[candidate]);
      for (let side = 0; side < 2; side++) {
        const list = 2 * candidate + side;
        for (let i = first[list]; i < first[list + 1]; i++) {
          if (--this.#support[2 * items[i] + 1 - side] === 0) this.#remove(items[i]);
        }
      }
    }
    return this.emptied === NO_GROUP;
  }

  #lessen(group: number): void {
    const left = --this.left[group];
    if (left === 0) this.emptied = group;
    else if (left === 1) this.#takeLastOf(group);
  }
}

import { EMPTY, type Lease } from "./arena.js";

/**
 * A list of patterns for each layer, while they are being worked out. On a long board the layers
 * repeat, so equal lists are one array, and what is made from the same things is made once.
 */
export class PatternLists {
  readonly layers: Int32Array[];
  readonly lease: Lease;
  /** The patterns of all the lists that were made. */
  work = 0;
  /** How many layers have each list. */
  readonly #uses = new Map<Int32Array, number>();
  readonly #byLength = new Map<number, Set<Int32Array>>();
  readonly #made = new Map<string, Int32Array>();
  readonly #ids = new Map<unknown, number>();

  /** A list that no layer has any more is given back, if it is the lease's. */
  constructor(layers: readonly Int32Array[], lease: Lease) {
    this.layers = Array(layers.length).fill(EMPTY);
    this.lease = lease;
    for (const [layer, list] of layers.entries()) this.#put(layer, list);
  }

  get last(): Int32Array {
    return this.layers[this.layers.length - 1];
  }

  /** Gives a layer the list that `make` returns, which depends on `inputs` alone. */
  set(layer: number, inputs: readonly unknown[], make: () => Int32Array): void {
    const ids = this.#ids;
    for (const input of inputs) if (!ids.has(input)) ids.set(input, ids.size);
    const key = inputs.map((input) => ids.get(input)).join();
    let list = this.#made.get(key);
    if (!list || !this.#uses.has(list)) {
      const made = make();
      this.work += made.length / 2;
      const rivals = [...(this.#byLength.get(made.length) ?? [])];
      list = rivals.find((rival) => rival === made || isEqual(rival, made)) ?? made;
      if (list !== made) this.lease.give(made);
      this.#made.set(key, list);
    }
    this.#put(layer, list);
  }

  #put(layer: number, list: Int32Array): void {
    const old = this.layers[layer];
    this.layers[layer] = list;
    this.#uses.set(list, (this.#uses.get(list) ?? 0) + 1);
    this.#byLength.set(list.length, (this.#byLength.get(list.length) ?? new Set()).add(list));
    if (old === EMPTY) return;
    const uses = (this.#uses.get(old) as number) - 1;
    this.#uses.set(old, uses);
    if (uses > 0) return;
    this.#uses.delete(old);
    this.#byLength.get(old.length)?.delete(old);
    this.lease.give(old);
  }
}

function isEqual(list: Int32Array, other: Int32Array): boolean {
  for (let at = 0; at < list.length; at++) if (list[at] !== other[at]) return false;
  return true;
}

/**
 * Turns a cover's many loops into one.
 *
 * Two loops that run side by side, one by a–b and the other by c–d, become one loop by a–c and
 * b–d. Where edges abound, that alone nearly finishes the job. What is left has to use some **exit**,
 * an edge from one loop to another. `perturb` forces exits into the cover at random, which finds
 * tours fast. `branch` tries every exit of one loop in turn, so its failure is a proof.
 */
import { EDGES_A_TICK } from "../edge-graph.js";
import type { Random } from "../random.js";
import { componentsOf } from "./components.js";
import type { Cover } from "./cover.js";
import { BANNED, LOCKED, UNUSED, USED } from "./edge-states.js";
import type { MethodResult } from "./method-result.js";

/** A perturbation is meant to be local: it looks this many vertices far. */
const PERTURB_REACH = 1000;
/** Well within every engine's stack. */
const MAX_DEPTH = 1000;

export class Loops {
  readonly #cover: Cover;
  readonly #random: Random;
  /** A union-find forest with a tree for each loop. */
  readonly #parents: Int32Array;
  /** The vertices, loop after loop. */
  readonly #order: Uint32Array;
  #roots: number[] = [];

  constructor(cover: Cover, random: Random) {
    this.#cover = cover;
    this.#random = random;
    this.#parents = new Int32Array(cover.graph.limit);
    this.#order = new Uint32Array(cover.members.length);
  }

  /** A tour, if luck gives one within `allowance` placements. */
  perturb(allowance: number): Uint32Array | undefined {
    const cover = this.#cover;
    const { tails, ends } = cover.graph;
    for (const stop = cover.work + allowance; cover.work < stop; ) {
      const exits = this.#join();
      if (this.#roots.length === 1) {
        this.#trace();
        const tour = cover.cycles.tourOf(this.#order);
        if (tour) return tour;
      }
      // One edge from anywhere, so that no corner of the cover stays as it is for ever.
      const stray = this.#random.below(tails.length);
      if (cover.states[stray] === UNUSED) cover.force(stray, PERTURB_REACH);
      const still = new Set(this.#roots);
      for (let left = exits.length; left > 0 && still.size > 0 && cover.work < stop; left--) {
        const pick = this.#random.below(left);
        const edge = exits[pick];
        exits[pick] = exits[left - 1];
        const [one, other] = [this.#rootOf(tails[edge]), this.#rootOf(ends[edge] ^ tails[edge])];
        if (cover.states[edge] !== UNUSED || !(still.has(one) || still.has(other))) continue;
        if (!cover.force(edge, PERTURB_REACH)) continue;
        still.delete(one);
        still.delete(other);
      }
    }
    return undefined;
  }

  /**
   * A tour, or "none" where no cover is one loop. Undefined where `allowance` ran out or the loop
   * that it found breaks a clue; the cover is of no use after that.
   */
  branch(allowance: number): MethodResult {
    const cover = this.#cover;
    const { states } = cover;
    const stop = cover.work + allowance;
    const explore = (depth: number): MethodResult => {
      if (cover.work > stop || depth > MAX_DEPTH) return undefined;
      const remaining = this.#join();
      if (this.#roots.length === 1) {
        this.#trace();
        return cover.cycles.tourOf(this.#order);
      }
      const exits = this.#fewestExits(remaining);
      // Each turn of the loop takes the tours whose last exit in this list is `edge`.
      for (const edge of exits) states[edge] = BANNED;
      for (const edge of exits) {
        states[edge] = UNUSED;
        if (cover.work > stop) return undefined;
        if (!cover.force(edge)) continue;
        states[edge] = LOCKED;
        const outcome = explore(depth + 1);
        if (outcome !== "none") return outcome;
        states[edge] = USED;
      }
      return "none";
    };
    return explore(0);
  }

  /** Finds the loops afresh. */
  #trace(): void {
    const { links, graph } = this.#cover;
    const parents = this.#parents.fill(-1);
    let count = 0;
    this.#roots = [];
    for (const root of this.#cover.members) {
      if (parents[root] >= 0) continue;
      this.#roots.push(root);
      for (let vertex = root, edge = -1; parents[vertex] < 0; vertex ^= graph.ends[edge]) {
        parents[vertex] = root;
        this.#order[count++] = vertex;
        edge = links[2 * vertex + (links[2 * vertex] === edge ? 1 : 0)];
      }
    }
    this.#cover.charge(count);
  }

  /** Joins the loops that run side by side, and returns the exits that remain. */
  #join(): number[] {
    const { states, graph } = this.#cover;
    const { tails, ends } = graph;
    this.#trace();
    const exits: number[] = [];
    for (let edge = 0; edge < tails.length; edge++) {
      if ((edge + 1) % EDGES_A_TICK === 0) this.#cover.spend(0);
      if (states[edge] !== UNUSED) continue;
      const one = this.#rootOf(tails[edge]);
      const other = this.#rootOf(ends[edge] ^ tails[edge]);
      if (one === other) continue;
      if (this.#swap(edge)) this.#parents[Math.max(one, other)] = Math.min(one, other);
      else exits.push(edge);
    }
    this.#roots = this.#roots.filter((root) => this.#parents[root] === root);
    return exits.filter(
      (edge) => this.#rootOf(tails[edge]) !== this.#rootOf(ends[edge] ^ tails[edge]),
    );
  }

  /** Trades a–b and c–d for the exit a–c and b–d, if there are such b and d. */
  #swap(exit: number): boolean {
    const { links, states, graph } = this.#cover;
    const a = graph.tails[exit];
    const c = graph.ends[exit] ^ a;
    for (let sides = 0; sides < 4; sides++) {
      const ab = links[2 * a + (sides & 1)];
      const cd = links[2 * c + (sides >> 1)];
      if (states[ab] !== USED || states[cd] !== USED) continue;
      const bd = graph.edgeBetween(graph.ends[ab] ^ a, graph.ends[cd] ^ c);
      if (bd < 0 || states[bd] !== UNUSED) continue;
      this.#cover.flip([exit, ab, cd, bd]);
      return true;
    }
    return false;
  }

  /** The exits of the loop that has fewest, leaving out those that colours show no cover to have. */
  #fewestExits(exits: number[]): number[] {
    const { tails, ends } = this.#cover.graph;
    const { colours } = this.#cover.cycles;
    const byRoot = new Map(this.#roots.map((root) => [root, [] as number[]]));
    const components = colours && componentsOf(this.#cover, colours);
    for (const edge of exits) {
      if (components?.[tails[edge]] !== components?.[ends[edge] ^ tails[edge]]) continue;
      byRoot.get(this.#rootOf(tails[edge]))?.push(edge);
      byRoot.get(this.#rootOf(ends[edge] ^ tails[edge]))?.push(edge);
    }
    return [...byRoot.values()].reduce((best, own) => (own.length < best.length ? own : best));
  }

  #rootOf(start: number): number {
    const parents = this.#parents;
    let vertex = start;
    while (parents[vertex] !== vertex) {
      parents[vertex] = parents[parents[vertex]];
      vertex = parents[vertex];
    }
    return vertex;
  }
}

/**
 * Finds a cover's alternating paths where the graph has no two colours.
 *
 * Idea: there a path may have to go round a cycle of odd length and pass a vertex twice, which
 * breadth-first search misses. So the cover is read as a matching (Tutte, 1954), and searched by
 * Edmonds's method (1965), which shrinks each odd cycle that it meets, a **blossom**, to a point.
 *
 * The matching is on **ports**. A vertex has two **slots** and an edge two **halves**, one at each of
 * its vertices. A half is a neighbour of its twin and of its vertex's slots. The halves of an unused edge
 * are matched with each other, and those of a used edge with the slots that hold it:
 *
 *     slot                                  slot
 *          >  half at a ---- half at b  <
 *     slot                                  slot
 *
 * Slots are numbered as in the cover's `links`. The halves come after them, two for each edge, and
 * the one at its tail first. Locked and banned edges are left out, with the slots that hold them.
 */

import { VERTICES_A_TICK } from "../graph.js";
import type { Random } from "../random.js";
import { type EdgeStates, NONE, UNUSED, USED } from "./edge-states.js";

/** Looking at this many ports counts as looking at one vertex. */
const PORTS_A_VERTEX = 4;

export class Blossoms {
  readonly #cover: EdgeStates;
  readonly #random: Random;
  readonly #firstHalf: number;
  /** By port: twice the last search that reached it, plus one if by a path of even length. */
  readonly #reached: Int32Array;
  /** By port: where the way back to the root goes, if it leaves by an edge that is not matched. */
  readonly #parents: Int32Array;
  /** A union-find forest with a tree for each blossom, whose root is the blossom's base. */
  readonly #bases: Int32Array;
  /** By port: the last look for a common ancestor that passed it. */
  readonly #passed: Int32Array;
  #queue: number[] = [];
  #odd = 0;
  #looks = 0;
  /** The edge that is being forced. Its halves are not matched, and not neighbours. */
  #opening = NONE;

  constructor(cover: EdgeStates, random: Random) {
    this.#cover = cover;
    this.#random = random;
    this.#firstHalf = cover.links.length;
    const ports = this.#firstHalf + 2 * cover.states.length;
    this.#reached = new Int32Array(ports);
    this.#parents = new Int32Array(ports);
    this.#bases = new Int32Array(ports);
    this.#passed = new Int32Array(ports);
  }

  /**
   * The edges to flip so that `source` gains an edge, or so that a full cover has `opening`, whose
   * tail it is. Undefined if there are none, or none within `limit` vertices.
   */
  path(source: number, opening: number, limit: number): number[] | undefined {
    const root = opening === NONE ? 2 * source + 1 : this.#halfAt(opening, source);
    this.#opening = opening;
    this.#odd += 2;
    this.#queue = [];
    this.#reach(root, NONE);
    this.#makeEven(root);
    let goal = NONE;
    let head = 0;
    for (; goal === NONE && head < this.#queue.length && head < PORTS_A_VERTEX * limit; head++) {
      if ((head + 1) % VERTICES_A_TICK === 0) this.#cover.spend(0);
      goal = this.#explore(this.#queue[head]);
    }
    this.#cover.charge(Math.ceil(this.#queue.length / PORTS_A_VERTEX));
    if (goal === NONE) return undefined;

    // An edge changes where the path goes from one of its halves to the other.
    const path = opening === NONE ? [] : [opening];
    for (let port = goal, isMatched = false; port !== root; isMatched = !isMatched) {
      const next = isMatched ? this.#mateOf(port) : this.#parents[port];
      if (Math.min(port, next) >= this.#firstHalf) path.push((port - this.#firstHalf) >> 1);
      port = next;
    }
    return path;
  }

  /** Follows each edge from an even port. Returns a port with no mate, if it reaches one. */
  #explore(port: number): number {
    const { links, states, graph } = this.#cover;
    if (port < this.#firstHalf) {
      const vertex = port >> 1;
      const [from, degree] = [graph.first[vertex], graph.first[vertex + 1] - graph.first[vertex]];
      for (let i = 0, turn = this.#random.below(degree || 1); i < degree; i++) {
        const edge = graph.edges[from + ((i + turn) % degree)];
        const half = this.#halfAt(edge, vertex);
        if (states[edge] <= USED && this.#follow(port, half)) return half;
      }
      return NONE;
    }
    const edge = (port - this.#firstHalf) >> 1;
    if (edge !== this.#opening && this.#follow(port, port ^ 1)) return port ^ 1;
    for (
      let i = 0, slot = 2 * this.#vertexOf(port) + this.#random.below(2);
      i < 2;
      i++, slot ^= 1
    ) {
      const isFree = links[slot] === NONE || states[links[slot]] === USED;
      if (isFree && this.#follow(port, slot)) return slot;
    }
    return NONE;
  }

  /** Grows the tree by one edge, or shrinks the blossom that it closes. True if `to` has no mate. */
  #follow(from: number, to: number): boolean {
    if (this.#reached[to] < this.#odd) {
      this.#reach(to, from);
      const mate = this.#mateOf(to);
      if (mate === NONE) return true;
      this.#reach(mate, NONE);
      this.#makeEven(mate);
    } else if (this.#reached[to] > this.#odd && this.#baseOf(from) !== this.#baseOf(to)) {
      const base = this.#commonAncestor(from, to);
      this.#shrink(from, to, base);
      this.#shrink(to, from, base);
    }
    return false;
  }

  #commonAncestor(one: number, other: number): number {
    const look = ++this.#looks;
    for (let [port, waiting] = [one, other]; ; [port, waiting] = [waiting, port]) {
      if (port === NONE) continue;
      const base = this.#baseOf(port);
      if (this.#passed[base] === look) return base;
      this.#passed[base] = look;
      const mate = this.#mateOf(base);
      port = mate === NONE ? NONE : this.#parents[mate];
    }
  }

  /** Adds one side of an odd cycle to the blossom at `base`. Its way back may now go by `across`. */
  #shrink(start: number, across: number, base: number): void {
    const bases = this.#bases;
    for (let [port, last] = [start, across]; this.#baseOf(port) !== base; ) {
      this.#parents[port] = last;
      last = this.#mateOf(port);
      if (this.#reached[last] === this.#odd) this.#makeEven(last);
      if (bases[port] === port) bases[port] = base;
      if (bases[last] === last) bases[last] = base;
      port = this.#parents[last];
    }
  }

  #reach(port: number, parent: number): void {
    this.#reached[port] = this.#odd;
    this.#parents[port] = parent;
    this.#bases[port] = port;
  }

  #makeEven(port: number): void {
    this.#reached[port] = this.#odd + 1;
    this.#queue.push(port);
  }

  #baseOf(start: number): number {
    const bases = this.#bases;
    let port = start;
    for (; bases[port] !== port; port = bases[port]) bases[port] = bases[bases[port]];
    return port;
  }

  #mateOf(port: number): number {
    const { links, states } = this.#cover;
    if (port < this.#firstHalf) {
      return links[port] === NONE ? NONE : this.#halfAt(links[port], port >> 1);
    }
    const edge = (port - this.#firstHalf) >> 1;
    if (states[edge] === UNUSED) return edge === this.#opening ? NONE : port ^ 1;
    const slot = 2 * this.#vertexOf(port);
    return links[slot] === edge ? slot : slot + 1;
  }

  #halfAt(edge: number, vertex: number): number {
    return this.#firstHalf + 2 * edge + Number(this.#cover.graph.tails[edge] !== vertex);
  }

  #vertexOf(half: number): number {
    const { tails, ends } = this.#cover.graph;
    const edge = (half - this.#firstHalf) >> 1;
    return half & 1 ? tails[edge] ^ ends[edge] : tails[edge];
  }
}

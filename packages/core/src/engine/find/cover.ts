/**
 * A **cover** (a cycle cover, or 2-factor) gives every vertex exactly two edges. It is a set of loops,
 * and a tour is a cover with one loop. Tours are hard to find, but covers are easy: they are matchings.
 *
 * Every change is made along an alternating path: an unused edge, a used one, an unused one and so
 * on. Swapping used for unused leaves each vertex on the way with as many edges as it had. A path
 * between two vertices that are short of an edge mends both; one that returns to its start turns a
 * cover into another. Breadth-first search finds such a path if there is one, provided that the
 * graph has two colours. Otherwise `Blossoms` does.
 *
 * Example: with a–b and c–d used, the path a, c, d, b, a leaves a–c and d–b in their place.
 */
import type { EdgeGraph } from "../edge-graph.js";
import { VERTICES_A_TICK } from "../graph.js";
import type { Random } from "../random.js";
import type { Reduction } from "../reduction.js";
import { Blossoms } from "./blossoms.js";
import { type EdgeStates, LOCKED, NONE, UNUSED, USED } from "./edge-states.js";
import type { Spend } from "./method-result.js";

export class Cover implements EdgeStates {
  readonly cycles: Reduction;
  readonly graph: EdgeGraph;
  readonly members: Int32Array;
  readonly states: Uint8Array;
  readonly links: Int32Array;
  /** The vertices looked at so far, each of which counts as a placement. */
  work = 0;
  readonly spend: Spend;
  readonly #random: Random;
  readonly #blossoms: Blossoms | undefined;
  #paid = 0;
  /** By vertex: the last search that reached it, and by which edge. */
  readonly #seen: Int32Array;
  readonly #via: Int32Array;
  readonly #queue: Int32Array;
  #search = 0;
  /** How much of the queue a failed search filled, or 0 if it stopped at its limit. */
  #trapped = 0;

  /** It starts with the forced edges alone. */
  constructor(cycles: Reduction, random: Random, spend: Spend) {
    const { graph } = cycles;
    this.cycles = cycles;
    this.graph = graph;
    this.members = graph.vertexList();
    this.#random = random;
    this.spend = spend;
    this.states = new Uint8Array(graph.tails.length);
    this.links = new Int32Array(2 * graph.limit).fill(NONE);
    this.#seen = new Int32Array(graph.limit);
    this.#via = new Int32Array(graph.limit);
    this.#queue = new Int32Array(graph.limit);
    if (!cycles.colours) this.#blossoms = new Blossoms(this, random);
    for (const edge of cycles.forced) {
      this.flip([edge]);
      this.states[edge] = LOCKED;
    }
  }

  /** Takes each move of a tour that still fits, so that `fill` has little to add. */
  follow(tour: Uint32Array): void {
    const isShort = (vertex: number): boolean => this.links[2 * vertex + 1] === NONE;
    for (let i = 1; i < tour.length; i++) {
      if (!isShort(tour[i - 1]) || !isShort(tour[i])) continue;
      const edge = this.graph.edgeBetween(tour[i - 1], tour[i]);
      if (edge >= 0 && this.states[edge] === UNUSED) this.flip([edge]);
    }
    this.charge(tour.length);
  }

  /**
   * Gives every vertex two edges. Where that cannot be done, returns the smallest set it meets of
   * vertices that want more edges than their neighbours can take; without colours, an empty one.
   */
  fill(): number[] | undefined {
    let deficient: number[] | undefined;
    for (const vertex of this.members) {
      while (this.links[2 * vertex + 1] === NONE) {
        if (this.#alternate(vertex, NONE, (deficient?.length ?? Number.POSITIVE_INFINITY) - 1))
          continue;
        if (this.#blossoms) return [];
        if (this.#trapped > 0) deficient = [...this.#queue.subarray(0, this.#trapped)];
        break;
      }
    }
    return deficient;
  }

  /**
   * Changes a full cover into one that has an unused edge, looking at `limit` vertices at most. Returns
   * the edges that changed, which `flip` changes back.
   */
  force(edge: number, limit = Number.POSITIVE_INFINITY): number[] | undefined {
    return this.#alternate(this.graph.tails[edge], edge, limit);
  }

  /** Swaps used for unused on each of the edges. */
  flip(path: number[]): void {
    const { links, states } = this;
    const { tails, ends } = this.graph;
    for (const edge of path) {
      states[edge] ^= USED;
      if (states[edge] === USED) continue;
      for (let side = 0, vertex = tails[edge]; side < 2; side++, vertex ^= ends[edge]) {
        if (links[2 * vertex] === edge) links[2 * vertex] = links[2 * vertex + 1];
        links[2 * vertex + 1] = NONE;
      }
    }
    for (const edge of path) {
      if (states[edge] !== USED) continue;
      for (let side = 0, vertex = tails[edge]; side < 2; side++, vertex ^= ends[edge]) {
        links[2 * vertex + (links[2 * vertex] === NONE ? 0 : 1)] = edge;
      }
    }
  }

  charge(vertices: number): void {
    this.work += vertices;
    if (this.work - this.#paid < 256) return;
    this.spend(this.work - this.#paid);
    this.#paid = this.work;
  }

  /** Flips a path: to a vertex that is short of an edge, or by `opening` back to `source`. */
  #alternate(source: number, opening: number, limit: number): number[] | undefined {
    const path = this.#blossoms
      ? this.#blossoms.path(source, opening, limit)
      : this.#shortestPath(source, opening, limit);
    if (path) this.flip(path);
    return path;
  }

  #shortestPath(source: number, opening: number, limit: number): number[] | undefined {
    const { links, states } = this;
    const { first, edges, ends } = this.graph;
    const [seen, via, queue, search] = [this.#seen, this.#via, this.#queue, ++this.#search];
    let goal = NONE;
    let [head, tail] = [0, 1];
    queue[0] = source;
    if (opening === NONE) seen[source] = search;
    for (; goal === NONE && head < tail && head < limit; head++) {
      if ((head + 1) % VERTICES_A_TICK === 0) this.spend(0);
      const vertex = queue[head];
      const forced = head === 0 && opening !== NONE;
      const degree = forced ? 1 : first[vertex + 1] - first[vertex];
      const turn = this.#random.below(degree);
      for (let i = 0; goal === NONE && i < degree; i++) {
        const edge = forced ? opening : edges[first[vertex] + ((i + turn) % degree)];
        const far = ends[edge] ^ vertex;
        if (states[edge] !== UNUSED || seen[far] === search) continue;
        seen[far] = search;
        via[far] = edge;
        if (links[2 * far + 1] === NONE) goal = far;
        for (let side = 0; goal === NONE && side < 2; side++) {
          const link = links[2 * far + (side ^ (turn & 1))];
          const next = ends[link] ^ far;
          if (states[link] !== USED || seen[next] === search) continue;
          seen[next] = search;
          via[next] = link;
          queue[tail++] = next;
          if (next === source) goal = source;
        }
      }
    }
    this.#trapped = head === tail ? tail : 0;
    this.charge(tail);
    if (goal === NONE) return undefined;
    const path: number[] = [];
    for (let vertex = goal; path.length === 0 || vertex !== source; vertex ^= ends[via[vertex]]) {
      path.push(via[vertex]);
    }
    return path;
  }
}

/**
 * Meets clues in mid-tour, which a cover cannot see: it knows moves, not steps.
 *
 * A **stretch** is the part of a tour from one pin to the next. First each stretch gets a short path,
 * so that one loop of the cover passes all the pins in order, and the other vertices lie in loops of
 * their own. Then edges are forced into the cover at random. A change is undone if it spoils that
 * order, and mostly if it takes the stretches further from their lengths (Metropolis's rule). When
 * every stretch has its length, no vertex is left for another loop.
 *
 * Example: a stretch that needs 20 moves has 12. It takes in a loop of 8 vertices that runs beside
 * it; or one of 10, and later gives 2 to its neighbour.
 */
import type { Random } from "../random.js";
import type { Cover } from "./cover.js";
import { UNUSED } from "./edge-states.js";
import { joinPins } from "./join-pins.js";

/** A change is meant to be local: it looks this many vertices far. */
const REACH = 60;
/** The chance of keeping a change falls by this factor for each two moves that it adds to the error. */
const KEEP = 0.1;
/** A change that crosses two stretches gets this many tries at a second, to cross them back. */
const SECOND_CHANGES = 2;
/** Following a loop is quick: this many of its vertices count as one placement. */
const VERTICES_A_PLACEMENT = 16;
const OUT_OF_ORDER = Number.POSITIVE_INFINITY;
const NO_PIN = -1;

export class Stretches {
  readonly #cover: Cover;
  readonly #random: Random;
  /** The pinned vertices in the order of their steps. */
  readonly #pins: number[];
  /** By vertex, its place among the pins. */
  readonly #pinOf: Int32Array;
  /** By stretch: the moves that it needs, and those that it had when the loop was last followed. */
  readonly #needs: number[];
  readonly #has: number[] = [];
  /** The loop through the pins, as last followed. */
  readonly #loop: Uint32Array;

  /** For a full cover of a graph with two pins or more. */
  constructor(cover: Cover, random: Random) {
    const { members, graph } = cover;
    const { pins } = cover.cycles;
    const steps = [...pins.keys()].sort((x, y) => x - y);
    this.#cover = cover;
    this.#random = random;
    this.#pins = steps.map((step) => pins.get(step) as number);
    this.#needs = steps.map((step, i) => (steps[i + 1] ?? steps[0] + members.length) - step);
    this.#pinOf = new Int32Array(graph.limit).fill(NO_PIN);
    for (const [i, vertex] of this.#pins.entries()) this.#pinOf[vertex] = i;
    this.#loop = new Uint32Array(members.length);
  }

  /** A tour, if luck gives one within `allowance` placements. */
  fit(allowance: number): Uint32Array | undefined {
    const [cover, pins, needs] = [this.#cover, this.#pins, this.#needs];
    const stop = cover.work + allowance;
    const pairs = [...pins.keys()]
      .filter((i) => needs[i] > 1)
      .sort((i, j) => needs[i] - needs[j])
      .map((i): [number, number] => [pins[i], pins[(i + 1) % pins.length]]);
    while (!joinPins(cover, pairs, this.#random)) if (cover.work > stop) return undefined;

    let error = this.#error();
    for (let regions = this.#regionsToChange(); cover.work < stop; ) {
      const change = this.#changeAt(this.#pick(this.#pick(regions)));
      if (!change) continue;
      let after = this.#error();
      let second: number[] | undefined;
      for (let tries = 0; tries < SECOND_CHANGES && after === OUT_OF_ORDER; tries++) {
        if (second) cover.flip(second);
        second = this.#changeAt(this.#vertexNear(this.#pick(change)));
        if (second) after = this.#error();
      }
      const tour = after === 0 && cover.cycles.tourOf(this.#loop);
      if (tour) return tour;
      if (this.#random.next() / 2 ** 32 < KEEP ** ((after - error) / 2)) {
        error = after;
        regions = this.#regionsToChange();
      } else {
        if (second) cover.flip(second);
        cover.flip(change);
      }
    }
    return undefined;
  }

  #pick<T>(items: ArrayLike<T>): T {
    return items[this.#random.below(items.length)];
  }

  /** Forces one of a vertex's edges into the cover, and returns the edges that changed. */
  #changeAt(vertex: number): number[] | undefined {
    const cover = this.#cover;
    const { first, edges } = cover.graph;
    const edge = edges[first[vertex] + this.#random.below(first[vertex + 1] - first[vertex])];
    cover.charge(1);
    return cover.states[edge] === UNUSED ? cover.force(edge, REACH) : undefined;
  }

  /** A vertex up to three moves along the cover from an edge. */
  #vertexNear(edge: number): number {
    const { links, graph } = this.#cover;
    let vertex = graph.tails[edge];
    let link = links[2 * vertex + this.#random.below(2)];
    for (let moves = this.#random.below(4); moves > 0; moves--) {
      vertex ^= graph.ends[link];
      link ^= links[2 * vertex] ^ links[2 * vertex + 1];
    }
    return vertex;
  }

  /** All the vertices; those of each stretch whose length is wrong; and those of the other loops. */
  #regionsToChange(): ArrayLike<number>[] {
    const { members, graph } = this.#cover;
    const regions: ArrayLike<number>[] = [members];
    const isOnLoop = new Uint8Array(graph.limit);
    let at = 0;
    for (const [stretch, has] of this.#has.entries()) {
      if (has !== this.#needs[stretch]) regions.push(this.#loop.slice(at, at + has));
      for (const end = at + has; at < end; at++) isOnLoop[this.#loop[at]] = 1;
    }
    if (at < members.length) regions.push(members.filter((vertex) => !isOnLoop[vertex]));
    return regions;
  }

  /** How many moves the stretches are from their lengths, in all. */
  #error(): number {
    const oneWay = this.#follow(0);
    // Two pins are in order whichever way the loop is followed.
    const mayBeBetter = oneWay === OUT_OF_ORDER || (this.#pins.length === 2 && oneWay > 0);
    if (!mayBeBetter) return oneWay;
    const otherWay = this.#follow(1);
    return otherWay <= oneWay ? otherWay : this.#follow(0);
  }

  /** Follows the loop from the first pin by one of its two links, and returns the error. */
  #follow(side: number): number {
    const { links, graph } = this.#cover;
    const { ends } = graph;
    const [pinOf, loop, needs] = [this.#pinOf, this.#loop, this.#needs];
    let vertex = this.#pins[0];
    let link = links[2 * vertex + side];
    let [moves, error] = [0, 0];
    for (let stretch = 0; stretch < needs.length && error !== OUT_OF_ORDER; stretch++) {
      const from = moves;
      do {
        loop[moves++] = vertex;
        vertex ^= ends[link];
        link ^= links[2 * vertex] ^ links[2 * vertex + 1];
      } while (pinOf[vertex] === NO_PIN);
      this.#has[stretch] = moves - from;
      const isInOrder = pinOf[vertex] === (stretch + 1) % needs.length;
      error += isInOrder ? Math.abs(moves - from - needs[stretch]) : OUT_OF_ORDER;
    }
    this.#cover.charge(Math.ceil(moves / VERTICES_A_PLACEMENT));
    return error;
  }
}

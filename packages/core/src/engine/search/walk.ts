/**
 * A path that grows and shrinks at its head, and knows which next steps can still lead to a tour.
 *
 * Idea: a vertex in mid-tour needs a way in and a way out. So a neighbour of the head that has only
 * one free neighbour of its own is **needy**: either it is next, or it is the tour's last vertex.
 * There is one next vertex and one last. Where there are two colours, the last has a known one.
 *
 * Invariant: `free[vertex]` is the number of unvisited neighbours of every unvisited vertex.
 *
 * Example: the head has the needy neighbours a and b. One is next and the other is last, so no
 * other neighbour is tried. With a third needy neighbour, the branch ends.
 */
import type { Meter } from "../budget.js";
import type { PathProblem } from "../path-problem.js";
import type { Rule } from "../rule.js";
import { Clues, NONE } from "./clues.js";

/** Added to `free` on a visited vertex, so that one load tells both. */
const VISITED = 1 << 28;

export class Walk {
  readonly size: number;
  readonly path: Uint32Array;
  length = 0;
  /** The steps to try after a vertex of the path begin at `choices[first[vertex]]`, in order. */
  readonly choices: Int32Array;
  readonly first: Int32Array;

  readonly #problem: PathProblem;
  readonly #targets: Int32Array;
  readonly #clues: Clues;
  readonly #rules: Rule[];
  readonly #prunes: boolean;
  readonly #closed: boolean;
  /** Whether anything but needy vertices has a say in the choices. */
  readonly #hasConditions: boolean;
  readonly #free: Int32Array;
  /** The head's neighbours that have one free neighbour or none. */
  readonly #tight: Int32Array;
  /** By vertex, where the graph has two colours. */
  readonly #colours: Uint8Array | undefined;
  /** The vertices with fewer than two neighbours, which can only be ends. */
  readonly #stubs: number[] = [];
  /** Which vertices may be last, given the start. */
  readonly #canEnd: Uint8Array;
  /** By length of path: the vertex that must be last, and the two needy ones that might be. */
  readonly #last: Int32Array;
  readonly #needy: Int32Array;
  #keepsRules = true;

  /** Unless it `prunes`, it offers every unvisited neighbour that no pin forbids. */
  constructor(problem: PathProblem, meter?: Meter, prunes = true) {
    const { graph, kind, rules = [] } = problem;
    const { size, limit } = graph;
    const { first, targets } = graph.layOut(meter);
    const colouring = graph.colouring(meter);
    this.size = size;
    this.path = new Uint32Array(size);
    this.choices = new Int32Array(first[limit]);
    this.first = first;
    this.#problem = problem;
    this.#targets = targets;
    this.#clues = new Clues(problem, meter);
    this.#rules = rules.map((make) => make());
    this.#prunes = prunes;
    this.#closed = kind === "closed";
    this.#hasConditions = !prunes || rules.length > 0 || this.#clues.areInMidTour;
    this.#free = new Int32Array(limit);
    this.#tight = new Int32Array(size);
    this.#colours = colouring && new Uint8Array(limit).map((_, vertex) => colouring.of(vertex));
    this.#canEnd = new Uint8Array(limit);
    this.#last = new Int32Array(size + 1);
    this.#needy = new Int32Array(2 * (size + 1));
    for (const vertex of graph.vertices(meter)) {
      this.#free[vertex] = first[vertex + 1] - first[vertex];
      if (this.#free[vertex] < 2) this.#stubs.push(vertex);
    }
  }

  /** The vertices that the pins allow as step 1, in order. */
  starts(): number[] {
    const { vertexAt, isPinned } = this.#clues;
    if (vertexAt[1] !== NONE) return [vertexAt[1]];
    return [...this.#problem.graph.vertices()].filter((vertex) => !isPinned[vertex]);
  }

  freeNeighbours(vertex: number): number {
    return this.#free[vertex] % VISITED;
  }

  /** Whether the path is whole, of the right kind, and allowed by the rules. */
  get isTour(): boolean {
    const { size, path } = this;
    const { graph, kind } = this.#problem;
    if (this.length < size || !this.#keepsRules) return false;
    return kind === "any" || (size >= 3 && graph.hasEdge(path[0], path[size - 1])) === this.#closed;
  }

  /** `place`, which gives the choices as a list. */
  take(head: number): number[] {
    const from = this.first[head];
    return Array.from(this.choices.subarray(from, from + this.place(head)));
  }

  /** Extends the path, and returns how many `choices` from there are not known to fail. */
  place(head: number): number {
    const { choices, first } = this;
    const targets = this.#targets;
    const free = this.#free;
    const tight = this.#tight;
    const needy = this.#needy;
    const possible = this.length > 0 || this.#begin(head);
    const before = this.length;
    const length = ++this.length;
    this.path[before] = head;
    free[head] += VISITED;

    // A needy vertex that was passed over is now the last one.
    let last = this.#last[before];
    if (last === NONE) last = needy[2 * before + (needy[2 * before] === head ? 1 : 0)];
    this.#last[length] = last;
    needy[2 * length] = needy[2 * length + 1] = NONE;

    // Which neighbours are visited is a coin toss, so they are sorted without branching: each is
    // written to both lists, and stays in one only if a sign bit moves the list's end past it.
    const from = first[head];
    const heldBack = this.#prunes ? last : NONE;
    let to = from;
    let tights = 0;
    for (let arc = from, end = first[head + 1]; arc < end; arc++) {
      const vertex = targets[arc];
      const ways = --free[vertex];
      choices[to] = tight[tights] = vertex;
      if (vertex !== heldBack) to += (ways - VISITED) >>> 31;
      tights += (ways - 2) >>> 31;
    }
    if (!this.#prunes) return this.#meetingConditions(from, to - from);
    if (!possible) return 0;

    let next = NONE;
    let nexts = 0;
    let claims = 0;
    for (let i = 0; i < tights; i++) {
      const vertex = tight[i];
      if (free[vertex] === 0) {
        if (length < this.size - 1 || !this.#canEnd[vertex]) return 0;
        choices[from] = vertex;
        return this.#hasConditions ? this.#meetingConditions(from, 1) : 1;
      }
      if (vertex === last) continue;
      if (last === NONE && this.#canEnd[vertex]) needy[2 * length + (claims++ & 1)] = vertex;
      else {
        next = vertex;
        nexts++;
      }
    }
    if (nexts > 1 || nexts + claims > 2) return 0;
    if (this.#closed && free[this.path[0]] === VISITED && length < this.size) return 0;
    if (nexts === 1) {
      choices[from] = next;
      to = from + 1;
    } else if (claims === 2) {
      choices[from] = needy[2 * length];
      choices[from + 1] = needy[2 * length + 1];
      to = from + 2;
    }
    return this.#hasConditions ? this.#meetingConditions(from, to - from) : to - from;
  }

  takeBack(): void {
    const { first } = this;
    const targets = this.#targets;
    const free = this.#free;
    const head = this.path[--this.length];
    free[head] -= VISITED;
    for (let arc = first[head], end = first[head + 1]; arc < end; arc++) free[targets[arc]]++;
  }

  /** Works out what a start says about the last vertex. False if it rules out every tour. */
  #begin(start: number): boolean {
    const { size } = this;
    const { graph, kind, pins } = this.#problem;
    const { vertexAt, isPinned } = this.#clues;
    const colours = this.#colours;
    const canEnd = this.#canEnd;
    const hasColourFor = (step: number, vertex: number): boolean =>
      !colours || colours[vertex] === (colours[start] ^ ((step - 1) & 1));
    let last = vertexAt[size];
    let possible = !colours || graph.colouring()?.surplus === (size % 2) * (1 - 2 * colours[start]);
    for (const [step, vertex] of pins) possible &&= hasColourFor(step, vertex);
    for (const stub of this.#stubs) {
      if (stub === start) continue;
      possible &&= last === NONE || last === stub;
      last = stub;
    }
    this.#last[0] = last;
    this.#needy.fill(NONE, 0, 2);
    if (!possible) return false;

    canEnd.fill(Number(!this.#closed));
    if (kind !== "any" && size >= 3)
      for (const vertex of graph.neighbours(start)) canEnd[vertex] ^= 1;
    for (let vertex = 0; vertex < graph.limit; vertex++) {
      const isAllowed = last === NONE ? !isPinned[vertex] : vertex === last;
      if (!isAllowed || !hasColourFor(size, vertex)) canEnd[vertex] = 0;
    }
    return last === NONE || (!!canEnd[last] && (!isPinned[last] || vertexAt[size] === last));
  }

  /** Drops the choices that break a pin or a rule, and returns how many are left. */
  #meetingConditions(from: number, count: number): number {
    const { choices, length } = this;
    const clues = this.#clues;
    const rules = this.#rules;
    const prunes = this.#prunes;
    if (count === 0 && length < this.size) return 0;
    this.#keepsRules = false;
    for (const rule of rules) if (!rule.allows(this.path, length)) return 0;
    this.#keepsRules = true;
    let to = from;
    for (let i = from; i < from + count; i++) {
      const vertex = choices[i];
      let isKept = clues.permit(length + 1, vertex);
      if (prunes) {
        isKept &&= clues.areInReach(length + 1, vertex);
        for (const rule of rules) isKept &&= rule.allowsNext?.(vertex) ?? true;
      }
      if (isKept) choices[to++] = vertex;
    }
    return to - from;
  }
}

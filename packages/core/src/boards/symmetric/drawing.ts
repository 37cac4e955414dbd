/**
 * The moves of a symmetric tour, some of them drawn and some ruled out.
 *
 * Idea: a symmetric tour has every image of each of its moves. So a move is drawn, or ruled out,
 * together with its images, and then whatever follows from three rules: a square with its two moves
 * has no other; a square with just enough moves left has them all; and no move closes a loop that
 * misses a square. An open tour runs from a square to its image, and counts as closed by a move
 * between the two.
 *
 * Invariant: the drawn moves form paths, and the symmetry maps the whole state onto itself.
 *
 * Example: on 6×6 with a quarter turn, drawing a6–b4 also draws f6–d5, f1–e3 and a1–c2.
 *
 * A move is known by either of its two **arcs**, which are indexes into the graph's `targets`.
 */
import type { Meter } from "../../engine/budget.js";
import { type Adjacency, type Graph, VERTICES_A_TICK } from "../../engine/graph.js";
import { graphOf } from "../graph.js";
import type { CheckedPuzzle } from "../puzzle.js";
import type { Orbits } from "./orbits.js";

const [UNDECIDED, DRAWN, RULED_OUT] = [0, 1, 2];

export class Drawing {
  /** By cell: how many more moves it needs, and how many of its moves are undecided. */
  readonly needs: Int8Array;
  readonly choices: Int16Array;
  /** How many moves are drawn, the one that closes an open tour included. */
  drawn = 0;
  /** How many moves are decided. `undo` goes back to an earlier value. */
  decided = 0;

  readonly #puzzle: CheckedPuzzle;
  readonly #graph: Graph;
  readonly #adjacency: Adjacency;
  readonly #meter: Meter | undefined;
  readonly #map: Orbits["map"];
  /** By arc: its state, the same move the other way, and its image. */
  readonly #states: Uint8Array;
  readonly #twins: Int32Array;
  readonly #images: Int32Array;
  /** For the cell at an end of a drawn path, the cell at its other end. */
  readonly #farEnds: Int32Array;
  /** The decided arcs in order, and for each drawn one the two ends of the path that it made. */
  readonly #trail: Int32Array;
  readonly #joined: Int32Array;
  /** The cells that the rules have still to be applied to. */
  readonly #pending: number[] = [];
  #visits = 0;

  constructor(puzzle: CheckedPuzzle, { map }: Orbits, meter?: Meter) {
    const { board } = puzzle;
    const graph = graphOf(board);
    this.#adjacency = graph.layOut(meter);
    this.#meter = meter;
    const { first, targets } = this.#adjacency;
    const arcs = first[board.area];
    this.#puzzle = puzzle;
    this.#graph = graph;
    this.#map = map;
    this.needs = new Int8Array(board.area);
    this.choices = new Int16Array(board.area);
    this.#farEnds = new Int32Array(board.area);
    this.#states = new Uint8Array(arcs);
    this.#twins = new Int32Array(arcs);
    this.#images = new Int32Array(arcs);
    this.#trail = new Int32Array(arcs / 2);
    this.#joined = new Int32Array(2 * board.size);
    for (const cell of graph.vertices(meter)) {
      for (let arc = first[cell]; arc < first[cell + 1]; arc++) {
        this.#twins[arc] = this.arcOf(targets[arc], cell);
        this.#images[arc] = this.arcOf(map(cell), map(targets[arc]));
      }
    }
  }

  /**
   * Starts afresh, with the moves between pins: for closed tours, or for the open ones from
   * `openStart`. Like `decide`, it is false if no tour is left.
   */
  begin(openStart?: number): boolean {
    const { board, pins } = this.#puzzle;
    const { first } = this.#adjacency;
    this.#states.fill(UNDECIDED);
    this.drawn = this.decided = this.#pending.length = 0;
    for (const cell of this.#graph.vertices(this.#meter)) {
      this.needs[cell] = 2;
      this.choices[cell] = first[cell + 1] - first[cell];
      this.#farEnds[cell] = cell;
      this.#pending.push(cell);
    }
    if (openStart !== undefined) {
      const end = this.#map(openStart);
      if (end === openStart || this.arcOf(openStart, end) >= 0) return false;
      this.#join(openStart, end);
    }
    if (!this.#applyRules()) return false;
    for (const [step, cell] of pins) {
      const next = pins.get(step === board.size && openStart === undefined ? 1 : step + 1);
      const arc = next === undefined ? undefined : this.arcOf(cell, next);
      if (arc !== undefined && (arc < 0 || !this.decide(arc, true))) return false;
    }
    return true;
  }

  /** The arc from one cell to another, or -1. */
  arcOf(from: number, to: number): number {
    const { first, targets } = this.#adjacency;
    for (let arc = first[from]; arc < first[from + 1]; arc++) if (targets[arc] === to) return arc;
    return -1;
  }

  isPossible(arc: number): boolean {
    return this.#states[arc] !== RULED_OUT;
  }

  isUndecided(arc: number): boolean {
    return this.#states[arc] === UNDECIDED;
  }

  /** Draws a move or rules it out. False if no tour is left: `undo` must then follow. */
  decide(arc: number, isDrawn: boolean): boolean {
    const state = isDrawn ? DRAWN : RULED_OUT;
    if (!this.isUndecided(arc)) return this.#states[arc] === state;
    return this.#set(arc, state) && this.#applyRules();
  }

  undo(decided: number): void {
    const { targets } = this.#adjacency;
    this.#pending.length = 0;
    while (this.decided > decided) {
      const arc = this.#trail[--this.decided];
      const twin = this.#twins[arc];
      const from = targets[twin];
      const to = targets[arc];
      if (this.#states[arc] === DRAWN) {
        this.drawn--;
        this.#farEnds[this.#joined[2 * this.drawn]] = from;
        this.#farEnds[this.#joined[2 * this.drawn + 1]] = to;
        this.needs[from]++;
        this.needs[to]++;
      }
      this.#states[arc] = this.#states[twin] = UNDECIDED;
      this.choices[from]++;
      this.choices[to]++;
    }
  }

  /** Sets a move and its images. What follows for one of them follows for all, so one is pending. */
  #set(move: number, state: number): boolean {
    const { targets } = this.#adjacency;
    for (let arc = move; this.isUndecided(arc); arc = this.#images[arc]) {
      const twin = this.#twins[arc];
      const from = targets[twin];
      const to = targets[arc];
      if (state === DRAWN) {
        if (this.needs[from] === 0 || this.needs[to] === 0 || this.#closesEarly(from, to)) {
          return false;
        }
        this.#join(from, to);
      }
      this.#states[arc] = this.#states[twin] = state;
      this.choices[from]--;
      this.choices[to]--;
      this.#trail[this.decided++] = arc;
      if (arc === move) this.#pending.push(from, to);
    }
    return true;
  }

  #join(from: number, to: number): void {
    const one = this.#farEnds[from];
    const other = this.#farEnds[to];
    this.#joined[2 * this.drawn] = one;
    this.#joined[2 * this.drawn++ + 1] = other;
    this.#farEnds[one] = other;
    this.#farEnds[other] = one;
    this.needs[from]--;
    this.needs[to]--;
    this.#pending.push(one);
  }

  #closesEarly(from: number, to: number): boolean {
    return this.#farEnds[from] === to && this.drawn < this.#puzzle.board.size - 1;
  }

  #applyRules(): boolean {
    const { first, targets } = this.#adjacency;
    const { needs, choices } = this;
    for (let cell = this.#pending.pop(); cell !== undefined; cell = this.#pending.pop()) {
      if (++this.#visits === VERTICES_A_TICK) {
        this.#visits = 0;
        this.#meter?.tick();
      }
      if (choices[cell] < needs[cell]) return false;
      for (let arc = first[cell]; choices[cell] > 0 && arc < first[cell + 1]; arc++) {
        if (!this.isUndecided(arc)) continue;
        if (needs[cell] === 0 || this.#closesEarly(cell, targets[arc])) this.#set(arc, RULED_OUT);
        else if (choices[cell] === needs[cell] && !this.#set(arc, DRAWN)) return false;
      }
    }
    return true;
  }
}

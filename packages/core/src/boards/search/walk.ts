/**
 * A path that grows and shrinks at its head, and knows which next moves can still lead to a tour.
 *
 * Idea: a square in mid-tour needs a way in and a way out. So a neighbour of the head that has only
 * one free neighbour of its own is **needy**: either it is next, or it is the tour's last square.
 * There is one next square and one last. Where there are two colours, the last has a known one.
 *
 * Invariant: `free[cell]` is the number of unvisited neighbours of every unvisited cell.
 *
 * Example: on 5×5 after a5, the head b3 has the needy neighbour a1, whose only other neighbour is
 * c2. Any move from b3 but a1 makes a1 the last square; a second such corner ends the branch.
 *
 * Moves are bit masks: bit k is the head's k-th neighbour in the graph, so the lowest bit is the
 * first in the order of tours. Hence a piece has 32 moves at most.
 */

import { distancesFrom, type Graph } from "../../engine/graph.js";
import { LIMITS } from "../../engine/limits.js";
import { graphOf } from "../graph.js";
import type { CheckedPuzzle } from "../puzzle.js";

const NONE = -1;
/** Added to `free` on a visited cell, so that one load tells both. */
const VISITED = 64;
/** Distances to clues only speed the search up, so they stop at this many table entries. */
const DISTANCE_ENTRIES = 4_000_000;

export class Walk {
  readonly graph: Graph;
  readonly size: number;
  readonly path: Uint32Array;
  length = 0;

  readonly #problem: CheckedPuzzle;
  readonly #free: Uint8Array;
  /** By cell, where the board has two colours. */
  readonly #colours: Uint8Array | undefined;
  /** The squares with fewer than two neighbours, which can only be ends. */
  readonly #stubs: number[] = [];
  /** Which cells may be last, given the start. */
  readonly #canEnd: Uint8Array;
  /** By length of path: the cell that must be last, and the needy cells that might be. */
  readonly #last: Int32Array;
  readonly #needy: Int32Array;
  /** By step: the pinned cell, the next step that has one, and the distances to it. */
  readonly #cellAt: Int32Array;
  readonly #nextPin: Int32Array;
  readonly #distances: (Int32Array | undefined)[] = [];
  readonly #isPinned: Uint8Array;
  readonly #hasClues: boolean;
  readonly #closed: boolean;

  constructor(problem: CheckedPuzzle) {
    const { board, pins, kind } = problem;
    board.requireArea(LIMITS.searchSquares, "a search", { action: "use", name: "findTour" });
    const { area, size, colouring } = board;
    this.#problem = problem;
    this.#closed = kind === "closed";
    this.graph = graphOf(board);
    this.size = size;
    this.path = new Uint32Array(size);
    this.#free = new Uint8Array(area);
    this.#colours = colouring && new Uint8Array(area).map((_, cell) => colouring.of(cell));
    this.#canEnd = new Uint8Array(area);
    this.#last = new Int32Array(size + 1);
    this.#needy = new Int32Array(2 * (size + 1));
    for (const cell of board.cells()) {
      this.#free[cell] = this.graph.first[cell + 1] - this.graph.first[cell];
      if (this.#free[cell] < 2) this.#stubs.push(cell);
    }

    this.#cellAt = new Int32Array(size + 2).fill(NONE);
    this.#nextPin = new Int32Array(size + 2);
    this.#isPinned = new Uint8Array(area);
    this.#hasClues = [...pins.keys()].some((step) => step > 1 && step < size);
    let previous = 0;
    let tables = DISTANCE_ENTRIES / area;
    for (const [step, cell] of pins) {
      this.#cellAt[step] = cell;
      this.#isPinned[cell] = 1;
      this.#nextPin.fill(step, previous + 1, step + 1);
      if (this.#hasClues && step > previous + 1 && tables-- >= 1) {
        this.#distances[step] = distancesFrom(this.graph, cell);
      }
      previous = step;
    }
  }

  /** The squares that the pins allow as step 1, in order. */
  starts(): number[] {
    if (this.#cellAt[1] !== NONE) return [this.#cellAt[1]];
    return [...this.#problem.board.cells()].filter((cell) => !this.#isPinned[cell]);
  }

  /** The cell that a move's bit stands for. */
  cellOf(move: number): number {
    const { first, targets } = this.graph;
    return targets[first[this.path[this.length - 1]] + 31 - Math.clz32(move)];
  }

  /** The cells of a mask of moves, in order. */
  cellsOf(moves: number): number[] {
    const cells: number[] = [];
    for (let rest = moves; rest; rest &= rest - 1) cells.push(this.cellOf(rest & -rest));
    return cells;
  }

  /** The bit of the move to a neighbour of the head. */
  moveTo(cell: number): number {
    const from = this.graph.first[this.path[this.length - 1]];
    return 1 << (this.graph.targets.indexOf(cell, from) - from);
  }

  freeNeighbours(cell: number): number {
    return this.#free[cell] % VISITED;
  }

  /** Whether the path is whole and of the right kind. */
  get isTour(): boolean {
    return this.length === this.size && this.#endSuitsKind(this.path[0], this.path[this.size - 1]);
  }

  /** The moves to unvisited squares that no pin forbids: all that plain backtracking knows. */
  legalMoves(): number {
    const { first, targets } = this.graph;
    const head = this.path[this.length - 1];
    const pinned = this.#cellAt[this.length + 1];
    let moves = 0;
    for (let i = first[head], bit = 1; i < first[head + 1]; i++, bit <<= 1) {
      const cell = targets[i];
      const allowed = pinned === NONE ? !this.#isPinned[cell] : cell === pinned;
      if (allowed && this.#free[cell] < VISITED) moves |= bit;
    }
    return moves;
  }

  /** Extends the path, and returns the moves from there that are not known to fail. */
  place(head: number): number {
    const { first, targets } = this.graph;
    const free = this.#free;
    const needy = this.#needy;
    const canEnd = this.#canEnd;
    const possible = this.length > 0 || this.#begin(head);
    const before = this.length;
    const length = ++this.length;
    this.path[before] = head;
    free[head] += VISITED;

    // A needy square that was passed over is now the last one.
    let last = this.#last[before];
    if (last === NONE) last = needy[2 * before + (needy[2 * before] === head ? 1 : 0)];
    this.#last[length] = last;
    needy[2 * length] = needy[2 * length + 1] = NONE;

    // Which neighbours are visited is a coin toss, so the first pass sorts them without branching.
    const from = first[head];
    let moves = 0;
    let tight = 0;
    for (let i = from, end = first[head + 1], bit = 1; i < end; i++, bit <<= 1) {
      const cell = targets[i];
      const ways = --free[cell];
      if (cell !== last) moves |= bit & ((ways - VISITED) >> 31);
      tight |= bit & ((ways - 2) >> 31);
    }
    let mustBeNext = 0;
    let nextOrLast = 0;
    let claims = 0;
    let stranded = 0;
    for (; tight !== 0; tight &= tight - 1) {
      const bit = tight & -tight;
      const cell = targets[from + 31 - Math.clz32(bit)];
      if (free[cell] === 0) stranded |= bit;
      else if (cell === last) continue;
      else if (last !== NONE || !canEnd[cell]) mustBeNext |= bit;
      else {
        nextOrLast |= bit;
        needy[2 * length + (claims++ & 1)] = cell;
      }
    }

    if (!possible) return 0;
    if (stranded) return length === this.size - 1 && canEnd[this.cellOf(stranded)] ? stranded : 0;
    if (this.#closed && free[this.path[0]] === VISITED) return 0;
    if (mustBeNext) moves = claims > 1 || mustBeNext & (mustBeNext - 1) ? 0 : mustBeNext;
    else moves = claims > 2 ? 0 : claims === 2 ? nextOrLast : moves;
    return this.#hasClues ? this.#towardsClues(moves) : moves;
  }

  takeBack(): void {
    const { first, targets } = this.graph;
    const free = this.#free;
    const head = this.path[--this.length];
    free[head] -= VISITED;
    for (let i = first[head], end = first[head + 1]; i < end; i++) free[targets[i]]++;
  }

  /** Works out what a start says about the last square. False if it rules out every tour. */
  #begin(start: number): boolean {
    const { size } = this;
    const colours = this.#colours;
    const { board, pins } = this.#problem;
    const hasColourFor = (step: number, cell: number): boolean =>
      !colours || colours[cell] === (colours[start] ^ ((step - 1) & 1));
    let last = this.#cellAt[size];
    let possible = !colours || board.colouring?.surplus === (size % 2) * (1 - 2 * colours[start]);
    for (const [step, cell] of pins) possible &&= hasColourFor(step, cell);
    for (const stub of this.#stubs) {
      if (stub === start) continue;
      possible &&= last === NONE || last === stub;
      last = stub;
    }
    for (let cell = 0; possible && cell < board.area; cell++) {
      const allowed = last === NONE ? !this.#isPinned[cell] : cell === last;
      const suits = hasColourFor(size, cell) && this.#endSuitsKind(start, cell);
      this.#canEnd[cell] = Number(allowed && suits);
    }
    this.#last[0] = last;
    this.#needy.fill(NONE, 0, 2);
    if (last === NONE) return possible;
    return (
      possible && !!this.#canEnd[last] && (!this.#isPinned[last] || this.#cellAt[size] === last)
    );
  }

  #endSuitsKind(start: number, end: number): boolean {
    const { board, kind } = this.#problem;
    return kind === "any" || (this.size >= 3 && board.isMove(start, end)) === this.#closed;
  }

  /** Drops the moves that break a pin, or leave the next one out of reach. */
  #towardsClues(moves: number): number {
    const step = this.length + 1;
    const pin = this.#nextPin[step];
    const distances = this.#distances[pin];
    let kept = moves & this.legalMoves();
    for (let rest = distances ? kept : 0; distances && rest; rest &= rest - 1) {
      if (distances[this.cellOf(rest & -rest)] > pin - step) kept ^= rest & -rest;
    }
    return kept;
  }
}

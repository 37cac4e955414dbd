/**
 * Finds a symmetric tour by deciding its moves, wherever on the board there is least choice.
 *
 * Idea: take the square with the fewest moves to spare and draw one of them, with its images; if
 * that fails, rule the move out instead. A search that has gone wrong early seldom recovers, so it
 * starts afresh, with a little more allowance each time. One that ends within it is a proof.
 */

import type { Finder, MethodResult } from "../../engine/find/index.js";
import type { Adjacency } from "../../engine/graph.js";
import type { Random } from "../../engine/random.js";
import { graphOf } from "../graph.js";
import { refute } from "../proof/index.js";
import { type CheckedPuzzle, withPrefix } from "../puzzle.js";
import { Drawing, type Orbits, possibleActions } from "../symmetric/index.js";
import { BoardTour } from "../tour.js";

/** The first search may make a decision for each square, and each later one this many times more. */
const GROWTH = 1.1;
/** Looking at this many squares counts as a placement. */
const SQUARES_A_PLACEMENT = 64;

export class SymmetricSearch {
  readonly #puzzle: CheckedPuzzle;
  readonly #graph: Adjacency;
  readonly #drawing: Drawing;
  readonly #random: Random;
  readonly #finder: Finder;
  /** One square of each orbit. */
  readonly #squares: number[];
  /** What is not yet ruled out: the start of an open tour, or undefined for a closed one. */
  readonly #cases: (number | undefined)[] = [];
  #allowance: number;

  constructor(puzzle: CheckedPuzzle, orbits: Orbits, finder: Finder) {
    const { board, pins } = puzzle;
    const { map } = orbits;
    this.#puzzle = puzzle;
    this.#graph = graphOf(board).layOut(finder.meter);
    this.#drawing = new Drawing(puzzle, orbits, finder.meter);
    this.#random = finder.random;
    this.#finder = finder;
    this.#allowance = board.size;
    const cells = [...board.cells()];
    this.#squares = cells.filter(
      (cell) => cell <= Math.min(map(cell), map(map(cell)), map(map(map(cell)))),
    );
    const actions = possibleActions(puzzle, orbits);
    if (actions.some((action) => action !== "open")) this.#cases.push(undefined);
    if (!actions.includes("open")) return;
    const pinned = new Set(pins.values());
    const end = pins.get(board.size);
    const start = pins.get(1) ?? (end === undefined ? undefined : map(end));
    for (const cell of cells) {
      if (start === undefined ? !pinned.has(cell) : cell === start) this.#cases.push(cell);
    }
  }

  /** Searches on for about so many decisions. */
  advance(decisions: number): MethodResult {
    const cases = this.#cases;
    for (let left = decisions; cases.length > 0; ) {
      if (left <= 0) return undefined;
      const pick =
        cases[0] === undefined && this.#random.below(2) ? 0 : this.#random.below(cases.length);
      const result = this.#search(cases[pick]);
      if (result instanceof Uint32Array) return result;
      if (result === "none") cases.splice(pick, 1);
      left -= result ? 1 : this.#allowance;
      if (!result) this.#allowance *= GROWTH;
    }
    return "none";
  }

  #search(openStart: number | undefined): MethodResult {
    const [puzzle, drawing] = [this.#puzzle, this.#drawing];
    const { size } = puzzle.board;
    const own: CheckedPuzzle =
      openStart === undefined
        ? { ...puzzle, kind: "closed" }
        : withPrefix({ ...puzzle, kind: "open" }, [openStart]);
    this.#finder.spend(size);
    if (refute(own, this.#finder.meter) || !drawing.begin(openStart)) return "none";
    const offset = this.#random.below(this.#squares.length);
    const drawn: [arc: number, decided: number][] = [];
    for (let left = this.#allowance, isAlive = true; left > 0; left--) {
      this.#finder.spend(Math.ceil(this.#squares.length / SQUARES_A_PLACEMENT));
      if (isAlive && drawing.drawn < size) {
        const arc = this.#nextMove(offset);
        drawn.push([arc, drawing.decided]);
        isAlive = drawing.decide(arc, true);
        continue;
      }
      const tour = isAlive && meetingPins(own, this.#trace(openStart));
      if (tour) return tour;
      const last = drawn.pop();
      if (!last) return "none";
      drawing.undo(last[1]);
      isAlive = drawing.decide(last[0], false);
    }
    return undefined;
  }

  /** From the square with the fewest choices to its neighbour with the fewest, as by Warnsdorff. */
  #nextMove(offset: number): number {
    const drawing = this.#drawing;
    const { needs, choices } = drawing;
    const { first, targets } = this.#graph;
    const squares = this.#squares;
    let [from, least] = [0, Number.POSITIVE_INFINITY];
    for (let i = 0; i < squares.length && least > 2; i++) {
      const cell = squares[(i + offset) % squares.length];
      if (needs[cell] === 0 || choices[cell] >= least) continue;
      from = cell;
      least = choices[cell];
    }
    let [move, fewest] = [0, Number.POSITIVE_INFINITY];
    for (let arc = first[from]; arc < first[from + 1]; arc++) {
      if (!drawing.isUndecided(arc)) continue;
      const spare = choices[targets[arc]] - needs[targets[arc]] + this.#random.below(24) / 16;
      if (spare < fewest) [move, fewest] = [arc, spare];
    }
    return move;
  }

  /** The cells along a drawing that is whole. */
  #trace(openStart: number | undefined): Uint32Array {
    const { board } = this.#puzzle;
    const { first, targets } = this.#graph;
    const cells = new Uint32Array(board.size);
    cells[0] = openStart ?? board.firstCell;
    for (let i = 1; i < cells.length; i++) {
      let arc = first[cells[i - 1]];
      while (!this.#drawing.isPossible(arc) || targets[arc] === cells[i - 2]) arc++;
      cells[i] = targets[arc];
    }
    return cells;
  }
}

/** A tour as it meets the puzzle's kind and pins, if it does: backwards, or started elsewhere. */
export function meetingPins(puzzle: CheckedPuzzle, cells: Uint32Array): Uint32Array | undefined {
  const { board, kind } = puzzle;
  const pins = [...puzzle.pins];
  for (const way of [cells, cells.toReversed()]) {
    let tour = new BoardTour(board, way);
    if (kind !== "any" && tour.closed !== (kind === "closed")) return undefined;
    if (tour.closed && pins.length > 0) {
      const [step, cell] = pins[0];
      tour = tour.startedAt(way.at(way.indexOf(cell) + 1 - step) as number);
    }
    if (pins.every(([step, cell]) => tour.cells[step - 1] === cell)) return tour.cells;
  }
  return undefined;
}

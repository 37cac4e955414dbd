import { quote, TourError } from "../engine/error.js";
import { figure } from "../engine/wording.js";
import { Board, type BoardDescription, type BoardInput } from "./board.js";
import type { Leaper } from "./leaper.js";
import { asksForCycles, type CheckedPuzzle } from "./puzzle.js";
import { keepsRules } from "./rules.js";
import type { Square, SquareRef } from "./square.js";
import { keepsDrawing, mapOf } from "./transform.js";
import type { Wrap } from "./wrap.js";

/**
 * A tour as plain data: what `toJSON()` returns and `--format json` prints. `holes` and `leaper`
 * are left out where they are the default, and `leapers` and `wrap` where they do not apply.
 */
export interface TourJson extends Partial<BoardDescription> {
  rows: number;
  cols: number;
  closed: boolean;
  path: Square[];
}

/**
 * What every function that takes a tour accepts: a `Tour`, or its plain form or its
 * `structuredClone`, which are checked. Where it has `leapers`, its `leaper` is not read.
 */
export interface TourLike extends Readonly<BoardInput> {
  readonly closed?: boolean;
  readonly path: readonly SquareRef[];
}

/** Every square of a board once, in order, by legal moves. */
export interface Tour extends Readonly<BoardDescription> {
  readonly rows: number;
  readonly cols: number;
  /** Whether it has three squares or more, and its last is one move from its first. */
  readonly closed: boolean;
  /** Its squares in order, made when first asked for. */
  readonly path: Square[];
  /** The step on each square, from 1, row by row from the top, with null for a hole. */
  readonly grid: (number | null)[][];
  /** Its squares in order as `row * cols + col`, far smaller than `path`. Do not write to it. */
  readonly cells: Uint32Array;
  toJSON(): TourJson;
}

/**
 * The library's own tours. The constructor trusts its cells, and keeps them. All but `path` and
 * `grid` are own fields, which is what `structuredClone` copies.
 */
export class BoardTour implements Tour {
  readonly #board: Board;
  #path: Square[] | undefined;
  #grid: Tour["grid"] | undefined;
  readonly rows: number;
  readonly cols: number;
  readonly holes: Square[];
  readonly leaper: Leaper;
  declare readonly leapers?: Leaper[];
  declare readonly wrap?: Wrap;
  readonly closed: boolean;
  readonly cells: Uint32Array;

  constructor(board: Board, cells: Uint32Array) {
    this.#board = board;
    this.rows = board.rows;
    this.cols = board.cols;
    const { holes, leaper, leapers, wrap } = board.described;
    this.holes = holes;
    this.leaper = leaper;
    if (leapers) this.leapers = leapers;
    if (wrap) this.wrap = wrap;
    this.closed = cells.length >= 3 && board.isMove(cells[0], cells[cells.length - 1]);
    this.cells = cells;
  }

  get board(): Board {
    return this.#board;
  }

  get path(): Square[] {
    this.#path ??= Array.from(this.cells, (cell) => this.#board.squareOf(cell));
    return this.#path;
  }

  get grid(): Tour["grid"] {
    if (this.#grid) return this.#grid;
    const { rows, cols, cells } = this;
    const grid = Array.from({ length: rows }, () => Array<number | null>(cols).fill(null));
    for (const [i, cell] of cells.entries()) grid[Math.floor(cell / cols)][cell % cols] = i + 1;
    this.#grid = grid;
    return grid;
  }

  /** The plain form, less its path. */
  get heading(): Omit<TourJson, "path"> {
    return {
      rows: this.rows,
      cols: this.cols,
      ...(this.#board.holes.size > 0 && { holes: this.holes }),
      ...((this.leaper[0] !== 1 || this.leaper[1] !== 2) && { leaper: this.leaper }),
      ...(this.leapers && { leapers: this.leapers }),
      ...(this.wrap && { wrap: this.wrap }),
      closed: this.closed,
    };
  }

  toJSON(): TourJson {
    return { ...this.heading, path: this.path };
  }

  /** The same closed tour, started on another of its cells. */
  startedAt(cell: number): BoardTour {
    const at = this.cells.indexOf(cell);
    if (at === 0) return this;
    const cells = new Uint32Array(this.cells.length);
    cells.set(this.cells.subarray(at));
    cells.set(this.cells.subarray(0, at), cells.length - at);
    return new BoardTour(this.#board, cells);
  }
}

/** The squares of a caller's tour: its `path`, or the `cells` that a structured clone has instead. */
export function pathOf(tour: unknown): Pick<readonly SquareRef[], "length" | "at"> | undefined {
  const { path, cells, cols = 1 } = (tour ?? {}) as Partial<Tour>;
  if (Array.isArray(path)) return path;
  if (!ArrayBuffer.isView(cells)) return undefined;
  return { length: cells.length, at: (i) => [Math.floor(cells[i] / cols), cells[i] % cols] };
}

/** A caller's tour, checked unless the library made it. */
export function toTour(tour: TourLike): BoardTour {
  if (tour instanceof BoardTour) return tour;
  const refuse = (fault: string): never => {
    throw new TourError("BAD_TOUR", `not a tour: ${fault}`);
  };
  const path = pathOf(tour) ?? refuse(`expected rows, cols and a path, not ${quote(tour)}`);
  const board = new Board(tour);
  if (path.length !== board.size) {
    refuse(`its path has ${figure(path.length)} squares and its board ${figure(board.size)}`);
  }
  const cells = new Uint32Array(board.size);
  const seen = new Uint8Array(board.area);
  for (let i = 0; i < path.length; i++) {
    try {
      cells[i] = board.cellOf(path.at(i) as SquareRef, "the square");
    } catch (error) {
      refuse(`at step ${i + 1}, ${(error as TourError).message}`);
    }
    if (seen[cells[i]]++) refuse(`step ${i + 1} returns to ${board.nameOf(cells[i])}`);
    if (i > 0 && !board.isMove(cells[i - 1], cells[i])) {
      refuse(`step ${i + 1}, ${board.nameOf(cells[i])}, is not one move from step ${i}`);
    }
  }
  return new BoardTour(board, cells);
}

/** Whether a tour of the puzzle's board has the symmetry that the puzzle asks for, if any. */
export function hasSymmetry(
  { board, symmetry }: CheckedPuzzle,
  cells: Uint32Array,
  closed: boolean,
) {
  if (!symmetry) return true;
  const map = mapOf(board, symmetry);
  return map !== undefined && keepsDrawing(map, cells, closed);
}

/** The tour as the puzzle lists it, or undefined where it is not one of the puzzle's tours. */
export function asListed(puzzle: CheckedPuzzle, tour: BoardTour): BoardTour | undefined {
  const { board, kind, pins } = puzzle;
  if (!board.equals(tour.board)) return undefined;
  if (kind !== "any" && tour.closed !== (kind === "closed")) return undefined;
  for (const [step, cell] of pins) if (tour.cells[step - 1] !== cell) return undefined;
  if (!hasSymmetry(puzzle, tour.cells, tour.closed)) return undefined;
  const listed = asksForCycles(puzzle) ? tour.startedAt(board.firstCell) : tour;
  return keepsRules(puzzle, listed.cells) ? listed : undefined;
}

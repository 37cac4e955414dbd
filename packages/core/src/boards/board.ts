import { quote, TourError } from "../engine/error.js";
import { LIMITS } from "../engine/limits.js";
import type { Remedy } from "../engine/remedy.js";
import { figure } from "../engine/wording.js";
import { checkChoice } from "./fields.js";
import { isLeap, type Leaper, type Move, movesOf, parseLeapers } from "./leaper.js";
import { fileName, parseSquare, type Square, type SquareRef } from "./square.js";
import { movesOn, type Wrap } from "./wrap.js";

/** The fields of a puzzle or a tour that give its board and piece, as a caller may write them. */
export interface BoardInput<Name extends string = string> {
  rows: number;
  /** By default, as many as `rows`. */
  cols?: number;
  /** Squares that are not part of the board. */
  holes?: readonly SquareRef[];
  /** The piece. By default, the knight. */
  leaper?: Readonly<Leaper> | Name;
  /** In place of `leaper`: the piece may make any of these leaps. */
  leapers?: readonly (Readonly<Leaper> | Name)[];
  /** Which edges are joined. By default, none. */
  wrap?: Wrap;
}

/** A board's holes, piece and edges, as the library writes them. */
export interface BoardDescription {
  holes: Square[];
  /** The piece's leaper, or the first of its `leapers`. */
  leaper: Leaper;
  /** Given where the piece has several. */
  leapers?: Leaper[];
  /** Given where edges are joined. */
  wrap?: Wrap;
}

/** Where a move lands that leaves the board. */
export const OUTSIDE = -1;

/**
 * A checked board and its piece, which together are a graph of moves. Inner code knows a square by
 * its **cell**, `row * cols + col`, so cells run in reading order and holes have cells too.
 */
export class Board {
  readonly rows: number;
  readonly cols: number;
  readonly wrap: Wrap | undefined;
  readonly leapers: readonly Readonly<Leaper>[];
  /** In the order that numbers tours. No two land on the same square, and none stays put. */
  readonly moves: readonly Move[];
  /** The cells of the holes, ascending. */
  readonly holes: ReadonlySet<number> = new Set();
  /** Rows × columns. */
  readonly area: number;
  /** The area less the holes: the steps of a tour. */
  readonly size: number;
  #described: BoardDescription | undefined;

  constructor({ rows, cols, holes, leaper, leapers, wrap }: BoardInput) {
    this.rows = side("rows", rows);
    this.cols = side("columns", cols ?? rows);
    this.area = this.rows * this.cols;
    this.requireArea(LIMITS.boardSquares, "a board");
    this.wrap = checkChoice("wrap", wrap);
    this.leapers = parseLeapers(leapers ?? [leaper ?? "knight"]);
    const moves = this.leapers.flatMap(movesOf);
    this.moves = this.wrap ? movesOn(this, moves) : moves;
    const cells = Array.from(listOf("holes", holes), (hole) => this.cellOf(hole, "the hole"));
    this.holes = new Set(cells.sort((x, y) => x - y));
    this.size = this.area - this.holes.size;
    if (this.size === 0) {
      throw new TourError("BAD_PUZZLE", `every square of the ${this} board is a hole: leave one`);
    }
  }

  /** Its parts are copies, which all its tours share. */
  get described(): BoardDescription {
    const { leapers, wrap } = this;
    this.#described ??= {
      holes: Array.from(this.holes, (cell) => this.squareOf(cell)),
      leaper: [...leapers[0]],
      ...(leapers.length > 1 && { leapers: leapers.map(([a, b]): Leaper => [a, b]) }),
      ...(wrap && { wrap }),
    };
    return this.#described;
  }

  /** The piece's leaper, if it has only one and no edges are joined. */
  get plainLeaper(): Readonly<Leaper> | undefined {
    return this.leapers.length === 1 && !this.wrap ? this.leapers[0] : undefined;
  }

  /** Whether the piece is the knight and no edges are joined. */
  get isKnight(): boolean {
    const leaper = this.plainLeaper;
    return leaper?.[0] === 1 && leaper[1] === 2;
  }

  /** The first square in reading order. */
  get firstCell(): number {
    let cell = 0;
    while (this.holes.has(cell)) cell++;
    return cell;
  }

  /** The cells of all its squares, ascending. */
  *cells(): Generator<number> {
    for (let cell = 0; cell < this.area; cell++) if (!this.holes.has(cell)) yield cell;
  }

  has(row: number, col: number): boolean {
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return inside && !this.holes.has(row * this.cols + col);
  }

  /** The cell of a caller's square, which must be on the board. `role` names it in the error. */
  cellOf(square: SquareRef, role: string): number {
    const [row, col] = parseSquare(square, this.rows);
    if (this.has(row, col)) return row * this.cols + col;
    const inside = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    const range = `a1 to ${this.nameOf(this.cols - 1)}, or 0,0 to ${this.rows - 1},${this.cols - 1}`;
    const fault = inside ? "is a hole" : `is off the ${this} board, whose squares are ${range}`;
    throw new TourError("BAD_PUZZLE", `${role} ${String(square).trim()} ${fault}`);
  }

  squareOf(cell: number): Square {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  nameOf(cell: number): string {
    return `${fileName(cell % this.cols)}${this.rows - Math.floor(cell / this.cols)}`;
  }

  /** The cell, be it a hole, on which one of `moves` lands; or `OUTSIDE`. */
  landing(row: number, col: number, move: Move): number {
    const { rows, cols, wrap } = this;
    const toRow = wrap === "torus" ? (row + move[0] + rows) % rows : row + move[0];
    const toCol = wrap ? (col + move[1] + cols) % cols : col + move[1];
    return toRow >= 0 && toRow < rows && toCol >= 0 && toCol < cols
      ? toRow * cols + toCol
      : OUTSIDE;
  }

  isMove(from: number, to: number): boolean {
    const { cols } = this;
    const row = Math.floor(from / cols);
    const col = from % cols;
    if (!this.wrap) return isLeap(this.leapers, Math.floor(to / cols) - row, (to % cols) - col);
    for (const move of this.moves) if (this.landing(row, col, move) === to) return true;
    return false;
  }

  /** The cells one move away, in the order of `moves`. */
  neighbours(cell: number): number[] {
    const [row, col] = this.squareOf(cell);
    return this.moves
      .map((move) => this.landing(row, col, move))
      .filter((next) => next !== OUTSIDE && !this.holes.has(next));
  }

  equals(other: Board): boolean {
    return (
      this.rows === other.rows &&
      this.cols === other.cols &&
      this.wrap === other.wrap &&
      this.size === other.size &&
      this.leapers.length === other.leapers.length &&
      this.leapers.every(([a, b], i) => a === other.leapers[i][0] && b === other.leapers[i][1]) &&
      [...this.holes].every((cell) => other.holes.has(cell))
    );
  }

  /** Refuses a board too large for `task`, with advice in words or as a remedy. */
  requireArea(limit: number, task: string, advice: string | Remedy = "use a smaller board"): void {
    if (this.area <= limit) return;
    const summary = `${this} has ${figure(this.area)} squares, and the limit for ${task} is ${figure(limit)}`;
    if (typeof advice === "string") throw new TourError("PAST_LIMIT", `${summary}: ${advice}`);
    throw new TourError("PAST_LIMIT", summary, undefined, [advice]);
  }

  toString(): string {
    return `${this.rows}x${this.cols}`;
  }
}

function side(what: string, value: number): number {
  if (Number.isInteger(value) && value >= 1) return value;
  throw new TourError(
    "BAD_PUZZLE",
    `a board cannot have ${quote(value)} ${what}: give a whole number, 1 or more`,
  );
}

/** An optional list of a puzzle, checked to be one. */
export function listOf<T>(field: string, list: readonly T[] | undefined): readonly T[] {
  if (Array.isArray(list ?? [])) return list ?? [];
  throw new TourError("BAD_PUZZLE", `${field} must be an array, not ${quote(list)}`);
}

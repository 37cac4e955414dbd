import type { Board, BoardInput } from "../../boards/board.js";
import { isLeap, type Leaper, movesOf, parseLeapers } from "../../boards/leaper.js";
import { type CheckedPuzzle, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { parseSquare, type Square } from "../../boards/square.js";
import { landAlike } from "../../boards/wrap.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { oneOf, optionalBoolean, quote, TourError } from "../../engine/error.js";

/** The options of `parseTours`. */
export interface ParseOptions extends WorkOptions {
  /** The puzzle that tours are held to. Without `rows`, the board comes from the text. */
  puzzle?: Partial<Puzzle>;
  /** What a grid calls its first step. It also settles pairs and cells that could count from either. */
  firstStep?: 0 | 1;
  /** Reads the text in this form alone. By default, in whichever makes a tour. */
  as?: TextForm;
  /** With no board given, a grid's squares that have no step are holes. Only `parseTours` assumes so. */
  inferHoles?: boolean;
}

/**
 * How a text writes a tour: a `grid` of step numbers, or its squares in order as chess `names`, as
 * `pairs` of a row and a column, or as `cells`, which are numbered row by row from the top left.
 * Two forms are read only on request: the cell that follows each square, as `successors`, and
 * `moves` from and to, in any order.
 */
export type TextForm = (typeof TEXT_FORMS)[number];

export const TEXT_FORMS = ["grid", "names", "pairs", "cells", "successors", "moves"] as const;

/** The meter is consulted after this many characters or tokens, which take about a millisecond. */
const WORK_PER_TICK = 10_000;

export type Size = { rows: number; cols: number };

/** What the caller has said about the tours in a text, checked, and the budget for reading them. */
export class ParseContext {
  readonly meter: Meter;
  /** The board, where the caller has given it. */
  readonly board?: Board;
  readonly firstStep?: 0 | 1;
  readonly as?: TextForm;
  readonly infersHoles: boolean;

  /** Whether the caller has said which squares are holes, or what the piece is. */
  readonly knowsHoles: boolean;
  readonly knowsPiece: boolean;
  /** Whether the piece moves along rows, so that a row of a grid can count 1, 2, 3. */
  readonly movesAlongRows: boolean;
  readonly #leapers: Leaper[];
  readonly #puzzle: Partial<Puzzle>;
  readonly #given?: CheckedPuzzle;
  readonly #puzzles = new Map<string, CheckedPuzzle>();
  #work = 0;

  constructor(options: ParseOptions, purpose: "parse" | "check") {
    const own = purpose === "check" ? ["number", "finish", "missing"] : [];
    this.meter = new Meter(options, "puzzle", "firstStep", "as", "inferHoles", ...own);
    const { puzzle, firstStep, as, inferHoles } = options;
    if (firstStep != null && firstStep !== 0 && firstStep !== 1) {
      throw new TourError("BAD_OPTION", `firstStep is 0 or 1, not ${quote(firstStep)}`);
    }
    this.firstStep = firstStep ?? undefined;
    this.as = as == null ? undefined : oneOf("form", as, TEXT_FORMS);

    this.infersHoles = optionalBoolean("inferHoles", inferHoles) ?? purpose === "parse";
    this.#puzzle = puzzle ?? {};
    if (typeof this.#puzzle !== "object" || (puzzle?.rows ?? puzzle?.cols) != null) {
      this.#given = checkPuzzle(puzzle as Puzzle);
    }
    this.board = this.#given?.board;
    const { holes, leaper, leapers, wrap } = this.#puzzle;
    this.#leapers = parseLeapers(leapers ?? [leaper ?? "knight"]);
    this.knowsHoles = (this.board ?? holes) != null;
    this.knowsPiece = (leaper ?? leapers) != null;
    this.movesAlongRows = this.#leapers[0][0] === 0 || wrap != null;
  }

  /** Whether the piece may move so many rows and columns, on a board of this size. */
  isLeap(down: number, across: number, { rows, cols }: Size): boolean {
    if (isLeap(this.#leapers, down, across)) return true;
    const { wrap } = this.#puzzle;
    const landsThere = (move: Readonly<Leaper>) =>
      landAlike({ rows, cols, wrap }, move, [down, across]);
    return wrap != null && this.#leapers.flatMap(movesOf).some(landsThere);
  }

  /** Whether a board is given, and has this size. */
  fits({ rows, cols }: Size): boolean {
    return this.board?.rows === rows && this.board.cols === cols;
  }

  /** Whether a square of a grid of this size is a hole of the given board. */
  isHole({ row, col }: { row: number; col: number }, size: Size): boolean {
    return this.fits(size) && !this.board?.has(row, col);
  }

  /** The given start, on a board of this size. */
  startOn({ rows }: Size): Square | undefined {
    if (!this.#given) {
      const start = this.#puzzle.start ?? this.#puzzle.prefix?.[0];
      return start == null ? undefined : parseSquare(start, rows);
    }
    const cell = this.#given.pins.get(1);
    return cell === undefined ? undefined : this.#given.board.squareOf(cell);
  }

  /** The puzzle for a tour whose text shows this board. Tours of one board share one. */
  puzzleOn({ rows, cols, holes = [], leaper, leapers, wrap }: BoardInput): CheckedPuzzle {
    if (this.#given) return this.#given;
    const key = JSON.stringify([rows, cols, holes, leaper, leapers, wrap]);
    const puzzle =
      this.#puzzles.get(key) ??
      checkPuzzle({
        ...this.#puzzle,
        rows,
        cols,
        holes: this.#puzzle.holes ?? holes,
        ...(!this.knowsPiece && {
          leapers: parseLeapers(leapers ?? [leaper ?? "knight"]),
        }),
        wrap: this.#puzzle.wrap ?? wrap,
      });
    this.#puzzles.set(key, puzzle);
    return puzzle;
  }

  /** Counts work, reports progress, and throws when the time is up. */
  spend(work: number): void {
    this.#work += work;
    if (this.#work < WORK_PER_TICK) return;
    this.#work = 0;
    this.meter.tick();
  }
}

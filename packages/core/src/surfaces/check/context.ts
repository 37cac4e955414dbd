import type { Board, BoardInput } from "../../boards/board.js";
import {
  isLeap,
  type Leaper,
  type Move,
  movesOf,
  parseLeaper,
  parseLeapers,
} from "../../boards/leaper.js";
import { type CheckedPuzzle, checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { landAlike } from "../../boards/wrap.js";
import type { WorkOptions } from "../../engine/budget.js";
import { oneOf, quote, TourError } from "../../engine/error.js";

/**
 * The options of `parseTours`.
 *
 * @example
 * const classic: ParseOptions = { puzzle: { rows: 5, start: "a5" } };
 * const anyBoard: ParseOptions = { puzzle: { leaper: "camel" }, firstStep: 1 };
 */
export interface ParseOptions extends WorkOptions {
  /** The puzzle that tours are held to. Without `rows`, the board comes from the text. */
  puzzle?: Partial<Puzzle>;
  /** What a grid calls its first step. It also settles pairs and cells that could count from either. */
  firstStep?: 0 | 1;
  /** Reads the text in this form alone. By default, in whichever makes a tour. */
  as?: TextForm;
}

/**
 * How a text writes a tour: a `grid` of step numbers, or its squares in order as chess `names`, as
 * `pairs` of a row and a column, or as `cells`, which are numbered row by row from the top left.
 *
 * @example
 * const as: TextForm = "cells";
 * checkTour("0 17 34", { as, puzzle: { rows: 8 } }).problem?.code; // "UNFINISHED"
 */
export type TextForm = (typeof TEXT_FORMS)[number];

export const TEXT_FORMS = ["grid", "names", "pairs", "cells"] as const;

export const PARSE_OPTIONS = ["puzzle", "firstStep", "as"];

/** What the caller has said about the tours in a text, checked. */
export class ParseContext {
  /** The board, where the caller has given it. */
  readonly board?: Board;
  readonly firstStep?: 0 | 1;
  readonly as?: TextForm;
  readonly leapers: Leaper[];
  readonly #moves: Move[];
  readonly #puzzle: Partial<Puzzle>;
  readonly #given?: CheckedPuzzle;
  readonly #problems = new Map<string, CheckedPuzzle>();

  constructor({ puzzle, firstStep, as }: ParseOptions) {
    if (firstStep != null && firstStep !== 0 && firstStep !== 1) {
      throw new TourError("BAD_OPTION", `firstStep is 0 or 1, not ${quote(firstStep)}`);
    }
    this.firstStep = firstStep ?? undefined;
    this.as = as == null ? undefined : oneOf("form", as, TEXT_FORMS);
    this.#puzzle = puzzle ?? {};
    if (typeof this.#puzzle !== "object" || (puzzle?.rows ?? puzzle?.cols) != null) {
      this.#given = checkPuzzle(puzzle as Puzzle);
    }
    this.board = this.#given?.board;
    const { leaper, leapers } = this.#puzzle;
    this.leapers = parseLeapers(leapers ?? [parseLeaper(leaper ?? "knight")]);
    this.#moves = this.leapers.flatMap(movesOf);
  }

  /** Whether the piece moves along rows, so that a row of a grid can count 1, 2, 3. */
  get movesAlongRows(): boolean {
    return this.leapers[0][0] === 0 || this.wraps;
  }

  get wraps(): boolean {
    return this.#puzzle.wrap != null;
  }

  /** Whether the piece may move so many rows and columns, on a board of this size. */
  isLeap(down: number, across: number, rows: number, cols: number): boolean {
    if (isLeap(this.leapers, down, across)) return true;
    const { wrap } = this.#puzzle;
    if (wrap == null) return false;
    return this.#moves.some((move) => landAlike({ rows, cols, wrap }, move, [down, across]));
  }

  /** The problem for a tour whose text shows this board. Tours of one board share one. */
  problemOn({ rows, cols, holes = [], leaper, leapers, wrap }: BoardInput): CheckedPuzzle {
    if (this.#given) return this.#given;
    const key = JSON.stringify([rows, cols, holes, leaper, leapers, wrap]);
    let problem = this.#problems.get(key);
    if (!problem) {
      const puzzle = this.#puzzle;
      const knowsPiece = (puzzle.leaper ?? puzzle.leapers) != null;
      problem = checkPuzzle({
        ...puzzle,
        rows,
        cols,
        holes: puzzle.holes ?? holes,
        ...(!knowsPiece && { leapers: parseLeapers(leapers ?? [parseLeaper(leaper ?? "knight")]) }),
        wrap: puzzle.wrap ?? wrap,
      });
      this.#problems.set(key, problem);
    }
    return problem;
  }

  /** Whether the caller has said which squares are holes, so that the text cannot. */
  get knowsHoles(): boolean {
    return this.#given !== undefined || this.#puzzle.holes != null;
  }
}

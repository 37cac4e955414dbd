import type { Board } from "../../boards/board.js";
import type { Leaper } from "../../boards/leaper.js";
import type { CheckedPuzzle } from "../../boards/puzzle.js";
import type { Square } from "../../boards/square.js";
import type { Wrap } from "../../boards/wrap.js";
import type { TextForm } from "./context.js";
import type { Fault, Place } from "./fault.js";

/**
 * What was read as one tour, right or wrong. Every function that takes a tour takes a right one.
 */
export interface ParsedTour {
  readonly rows: number;
  readonly cols: number;
  readonly holes: Square[];
  readonly leaper: Leaper;
  /** As a `Tour` has them, where they apply. */
  readonly leapers?: Leaper[];
  readonly wrap?: Wrap;
  /** Its squares in order, up to the first step that has no one square on the board. */
  readonly path: Square[];
  /** What the reading rests on, such as holes taken from the text. Show these before a verdict. */
  readonly notes: string[];
  /** The form in which its text was read. A tour in the library's JSON has none. */
  readonly readAs?: TextForm;
  /** The line of the text on which it begins, from 1. */
  readonly line?: number;
}

/** Where a step is written, and how, unless that is as its number or its chess name. */
export interface Citation {
  place: Place;
  text?: string;
}

/** Someone's try at a tour, and the puzzle that it is held to. */
export interface Reading {
  puzzle: CheckedPuzzle;
  /** The cell of each step, up to the fault. They are inside the rectangle, and may be holes. */
  cells: Uint32Array;
  /** What stopped the reading. */
  fault?: Fault;
  /** A grid's numbers as written, by cell, for drawing a fault in them. */
  written?: Map<number, number>;
  /** What the text calls step 1. */
  firstStep?: number;
  notes: string[];
  readAs?: TextForm;
  line?: number;
  cite?: (step: number) => Citation;
}

export class ReadTour implements ParsedTour {
  readonly #reading: Reading;
  #path: Square[] | undefined;
  readonly rows: number;
  readonly cols: number;
  readonly notes: string[];
  readonly readAs?: TextForm;
  readonly line?: number;

  constructor(reading: Reading) {
    this.#reading = reading;
    this.rows = this.#board.rows;
    this.cols = this.#board.cols;
    this.notes = reading.notes;
    this.readAs = reading.readAs;
    this.line = reading.line;
  }

  get #board(): Board {
    return this.#reading.puzzle.board;
  }

  get reading(): Reading {
    return this.#reading;
  }

  get holes(): Square[] {
    return Array.from(this.#board.holes, (cell) => this.#board.squareOf(cell));
  }

  get leaper(): Leaper {
    return [...this.#board.leapers[0]];
  }

  get leapers(): Leaper[] | undefined {
    return this.#board.described.leapers;
  }

  get wrap(): Wrap | undefined {
    return this.#board.wrap;
  }

  get path(): Square[] {
    this.#path ??= Array.from(this.#reading.cells, (cell) => this.#board.squareOf(cell));
    return this.#path;
  }

  toJSON(): ParsedTour {
    const { rows, cols, holes, leaper, leapers, wrap, path, notes, readAs, line } = this;
    return {
      rows,
      cols,
      holes,
      leaper,
      ...(leapers && { leapers }),
      ...(wrap && { wrap }),
      path,
      notes,
      readAs,
      line,
    };
  }
}

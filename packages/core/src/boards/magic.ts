/**
 * The rule that keeps a search to magic tours: those whose steps have one sum in every **line**,
 * which is a row or a column.
 *
 * Idea: that sum is known beforehand, as 1 + 2 + … + n is shared equally. A line's empty squares must
 * make up what it lacks, from the steps that are still to come. So a branch ends when even the
 * earliest of those steps would give the line too much, or the latest too little.
 *
 * Invariant: `lacks` and `empty` describe the first `length` cells of `placed`.
 *
 * Example: each row of 6×6 makes 111. Say that a row has 60 after step 24, and two empty squares.
 * A knight always leaves its row, so they get 25 and 27 at the least. That makes 112: too much.
 */
import type { Rule, RuleMaker } from "../engine/rule.js";
import { figure } from "../engine/wording.js";
import type { Board } from "./board.js";
import { graphOf } from "./graph.js";

/** The lines in which a tour's steps must all have one sum. */
export type Magic = "rows" | "columns" | "both";

/** A board's rows, or its columns. */
export interface Lines {
  readonly name: "row" | "column";
  readonly count: number;
  /** What each must add up to. If that is a fraction, there is no magic tour. */
  readonly sum: number;
  /** The line that a cell is in. */
  of(cell: number): number;
}

export function magicLines({ rows, cols, size }: Board, magic: Magic | undefined): Lines[] {
  const total = (size * (size + 1)) / 2;
  const both: Lines[] = [
    { name: "row", count: rows, sum: total / rows, of: (cell) => Math.floor(cell / cols) },
    { name: "column", count: cols, sum: total / cols, of: (cell) => cell % cols },
  ];
  return both.filter(({ name }) => magic === "both" || magic === `${name}s`);
}

export function magicRules(board: Board, magic: Magic | undefined): RuleMaker[] {
  return magicLines(board, magic).map((lines) => () => new SumRule(board, lines));
}

/** Why the steps cannot be shared equally among the lines, if they cannot. */
export function whyUnequal({ size }: Board, { name, count, sum }: Lines): string | undefined {
  if (Number.isInteger(sum)) return undefined;
  const total = figure((size * (size + 1)) / 2);
  return `the steps add up to ${total}, which ${figure(count)} ${name}s cannot share equally`;
}

class SumRule implements Rule {
  readonly #size: number;
  readonly #lineOf: Int32Array;
  /** By cell. A board that has no two colours is all colour 0. */
  readonly #colourOf: Uint8Array;
  readonly #hasColours: boolean;
  /** Whether every move leaves its line, so that a line's steps are at least two apart. */
  readonly #isSpaced: boolean;
  /** By line: its sum less the steps that it has. */
  readonly #lacks: Float64Array;
  /** At `2 * line + colour`: how many of the line's squares of that colour have no step yet. */
  readonly #empty: Int32Array;
  readonly #placed: Uint32Array;
  #length = 0;

  constructor(board: Board, lines: Lines) {
    const { size, area, moves } = board;
    const colouring = graphOf(board).colouring();
    this.#size = size;
    this.#lineOf = new Int32Array(area).map((_, cell) => lines.of(cell));
    this.#colourOf = new Uint8Array(area).map((_, cell) => colouring?.of(cell) ?? 0);
    this.#hasColours = colouring !== undefined;
    this.#isSpaced = moves.every(([down, across]) => (lines.name === "row" ? down : across) !== 0);
    this.#lacks = new Float64Array(lines.count).fill(lines.sum);
    this.#empty = new Int32Array(2 * lines.count);
    this.#placed = new Uint32Array(size);
    for (const cell of board.cells()) this.#empty[2 * lines.of(cell) + this.#colourOf[cell]]++;
  }

  allows(path: Uint32Array, length: number): boolean {
    while (this.#length >= length) this.#takeBack();
    const head = path[length - 1];
    this.#place(head);
    if (length === 1 && !this.#suitsStart(head)) return false;
    // Each step raises the least that every line can get, but only its own line's most has changed.
    const lacks = this.#lacks;
    for (let line = 0; line < lacks.length; line++) {
      if (lacks[line] < this.#least(line)) return false;
    }
    return this.#canFill(this.#lineOf[head]);
  }

  allowsNext(cell: number): boolean {
    this.#place(cell);
    const canFill = this.#canFill(this.#lineOf[cell]);
    this.#takeBack();
    return canFill;
  }

  #place(cell: number): void {
    this.#placed[this.#length++] = cell;
    this.#lacks[this.#lineOf[cell]] -= this.#length;
    this.#empty[2 * this.#lineOf[cell] + this.#colourOf[cell]]--;
  }

  #takeBack(): void {
    const cell = this.#placed[this.#length - 1];
    this.#lacks[this.#lineOf[cell]] += this.#length--;
    this.#empty[2 * this.#lineOf[cell] + this.#colourOf[cell]]++;
  }

  /** The squares of the start's colour get the odd steps, which makes each line's sum odd or even. */
  #suitsStart(start: number): boolean {
    return this.#lacks.every((lack, line) => {
      const oddSteps = this.#empty[2 * line + this.#colourOf[start]];
      return this.#canFill(line) && (!this.#hasColours || (lack - oddSteps) % 2 === 0);
    });
  }

  /** The least that a line's empty squares can get: steps from the next one up. */
  #least(line: number): number {
    const squares = this.#empty[2 * line] + this.#empty[2 * line + 1];
    return squares * (this.#length + 1) + this.#spread(line, squares, this.#length + 1);
  }

  /** Whether a line's empty squares can get as much as it lacks, with steps from the last one down. */
  #canFill(line: number): boolean {
    const squares = this.#empty[2 * line] + this.#empty[2 * line + 1];
    return this.#lacks[line] <= squares * this.#size - this.#spread(line, squares, this.#size);
  }

  /**
   * The least that the steps of a line's empty squares can lie from `step`, added up: 0 + 1 + 2…, or
   * 0 + 2 + 4… if they are spaced. Spaced squares of the wrong colour for `step` lie one further each.
   */
  #spread(line: number, squares: number, step: number): number {
    if (!this.#isSpaced) return (squares * (squares - 1)) / 2;
    const wrongColour = this.#colourOf[this.#placed[0]] ^ (step & 1);
    return squares * (squares - 1) + (this.#hasColours ? this.#empty[2 * line + wrongColour] : 0);
  }
}

/** A puzzle with the steps that the visitor has filled in. It never changes. */
import { boardOf, type Clue, nextSteps, type Puzzle, type SquareRef } from "@knights-tour/core";
import { cellOf, squareOf } from "../squares";

/** Each square is a button, and has to be large enough to press. */
const MAX_SIDE = 14;

export type Placed = [step: number, cell: number];

export class Worksheet {
  /** The puzzle alone, with every step that it gives as a clue. */
  readonly puzzle: Puzzle;
  readonly rows: number;
  readonly cols: number;
  readonly holes: ReadonlySet<number>;
  readonly size: number;
  /** The cell of each step that the puzzle gives, and of each that is filled in, oldest first. */
  readonly given = new Map<number, number>();
  readonly filled = new Map<number, number>();

  /** For a checked puzzle. A filled step that does not fit it is left out. */
  constructor({ start, end, prefix = [], clues = [], ...rules }: Puzzle, filled: Placed[] = []) {
    const { rows, cols = rows, holes = [] } = rules;
    if (Math.max(rows, cols) > MAX_SIDE) {
      throw new Error(
        `this page takes boards up to ${MAX_SIDE}×${MAX_SIDE}, and the playground larger ones`,
      );
    }
    this.rows = rows;
    this.cols = cols;
    this.holes = new Set(holes.map((hole) => cellOf(this, hole)));
    this.size = rows * cols - this.holes.size;
    const give = (step: number, square: SquareRef | undefined): void => {
      if (square) this.given.set(step, cellOf(this, square));
    };
    give(1, start);
    for (const [i, square] of prefix.entries()) give(i + 1, square);
    for (const { step, square } of clues) give(step, square);
    give(this.size, end);
    this.puzzle = { ...rules, cols, holes, clues: this.cluesOf(this.given) };
    for (const [step, cell] of filled) {
      if (!this.refusalOf(step, cell) && !this.stepOn(cell)) this.filled.set(step, cell);
    }
  }

  cluesOf(steps: Iterable<Placed>): Clue[] {
    return Array.from(steps, ([step, cell]) => ({ step, square: squareOf(this, cell) }));
  }

  /** The puzzle, with the filled steps as more clues. */
  get soFar(): Puzzle {
    return { ...this.puzzle, clues: this.cluesOf([...this.given, ...this.filled]) };
  }

  get steps(): number[] {
    return Array.from({ length: this.size }, (_, i) => i + 1);
  }

  cellOf(step: number): number | undefined {
    return this.given.get(step) ?? this.filled.get(step);
  }

  stepOn(cell: number): number | undefined {
    return [...this.given, ...this.filled].find(([, other]) => other === cell)?.[0];
  }

  isMissing(step: number): boolean {
    return step >= 1 && step <= this.size && this.cellOf(step) === undefined;
  }

  /** The nearest known step before a step and the nearest after it, where there are any. */
  sidesOf(step: number): number[] {
    const known = this.steps.filter((other) => !this.isMissing(other));
    const sides = [known.findLast((other) => other < step), known.find((other) => other > step)];
    return sides.filter((side) => side !== undefined);
  }

  movesFrom(cell: number): number[] {
    const onward = nextSteps({ ...boardOf(this.puzzle), start: squareOf(this, cell) });
    return onward.map((square) => cellOf(this, square));
  }

  /** Each filled step that is not one move from the step before or after it, with that step. */
  get illegalMoves(): [filled: number, beside: number][] {
    return [...this.filled].flatMap(([step, cell]) => {
      const moves = this.movesFrom(cell);
      return this.sidesOf(step)
        .filter((side) => Math.abs(side - step) === 1)
        .filter((side) => !moves.includes(this.cellOf(side) as number))
        .map((side): [number, number] => [step, side]);
    });
  }

  /** How many steps are missing, or are not one move from their neighbours. */
  get stepsLeft(): number {
    const illegal = new Set(this.illegalMoves.map(([step]) => step));
    return this.size - this.given.size - this.filled.size + illegal.size;
  }

  /** Why a step cannot be written on a square, if it cannot. */
  refusalOf(step: number, cell: number): string | undefined {
    if (!(step >= 1 && step <= this.size)) return `The steps run from 1 to ${this.size}.`;
    if (this.given.has(step)) return `Step ${step} is a clue already.`;
    const isOnBoard = cell >= 0 && cell < this.rows * this.cols && !this.holes.has(cell);
    if (isOnBoard && !this.given.has(this.stepOn(cell) ?? 0)) return undefined;
    return "That square cannot be changed.";
  }
}

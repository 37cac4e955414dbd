/** The puzzle that the visitor has set up, and the ways to change it. */
import {
  boardOf,
  formatPuzzle,
  type Leaper,
  type Puzzle,
  parseLeapers,
  type Square,
  type SquareRef,
  type TourLike,
} from "@knights-tour/core";
import { cellOf, squareOf } from "../squares";
import { figure } from "../wording";
import { MAX_SQUARES } from "./limits";

/** What a click can make of a square. A number is a clue for that step. */
export type Role = "hole" | "start" | "end" | number;

/** The fields of a puzzle that name no square, which are those that the form sets. */
export interface Fields
  extends Omit<Puzzle, "holes" | "leaper" | "start" | "end" | "prefix" | "clues"> {
  cols: number;
  leapers: Leaper[];
}

/** A puzzle less its prefix. */
export interface Setup extends Fields {
  roles: ReadonlyMap<number, Role>;
}

export function cellsWith({ roles }: Setup, role: Role): number[] {
  return [...roles.keys()].filter((cell) => roles.get(cell) === role);
}

export function sizeOf(setup: Setup): number {
  return setup.rows * setup.cols - cellsWith(setup, "hole").length;
}

/** Checks a puzzle, which must also be small enough to draw. */
export function setupOf(puzzle: Puzzle): Setup {
  const { holes = [], leaper = "knight", start, end, prefix, clues = [], ...fields } = puzzle;
  const { rows, cols = rows, leapers = [leaper] } = fields;
  if (rows * cols > MAX_SQUARES) {
    throw new Error(
      `${rows}×${cols} has ${figure(rows * cols)} squares, and the playground draws up to ${figure(MAX_SQUARES)}: use the command line for larger boards`,
    );
  }
  formatPuzzle(puzzle); // throws unless the puzzle is well formed
  const roles = new Map<number, Role>();
  const give = (square: SquareRef, role: Role) => roles.set(cellOf({ rows, cols }, square), role);
  for (const hole of holes) give(hole, "hole");
  for (const { square, step } of clues) give(square, step);
  if (end) give(end, "end");
  if (start) give(start, "start");
  return { ...fields, cols, leapers: parseLeapers(leapers), roles };
}

/** The core's form of a setup, with these cells as its first steps. */
export function puzzleOf(setup: Setup, prefix: readonly number[] = []): Puzzle {
  const { roles, ...fields } = setup;
  const square = (cell: number): Square => squareOf(setup, cell);
  const [start] = cellsWith(setup, "start").map(square);
  const [end] = cellsWith(setup, "end").map(square);
  return {
    ...fields,
    holes: cellsWith(setup, "hole").map(square),
    start,
    end,
    prefix: prefix.length > (start ? 1 : 0) ? prefix.map(square) : [],
    clues: [...roles].flatMap(([cell, step]) =>
      typeof step === "number" ? { step, square: square(cell) } : [],
    ),
  };
}

/** The core's form of a tour of the setup's board. */
export function tourOf(setup: Setup, cells: readonly number[]): TourLike {
  return { ...boardOf(puzzleOf(setup)), path: cells.map((cell) => squareOf(setup, cell)) };
}

/** Gives a square a role in place of its old one, or takes away the role that it has. */
export function withRole(setup: Setup, cell: number, role: Role): Setup {
  // Any role but a hole belongs to one square at a time.
  const roles = new Map([...setup.roles].filter(([, other]) => other === "hole" || other !== role));
  if (setup.roles.get(cell) === role) roles.delete(cell);
  else roles.set(cell, role);
  return setupOf(puzzleOf({ ...setup, roles }));
}

/** Changes some fields. A board of another size keeps what fits, counting from the top left. */
export function withFields(setup: Setup, fields: Partial<Fields>): Setup {
  const roles = new Map<number, Role>();
  const changed = { ...setup, ...fields, roles };
  for (const [cell, role] of setup.roles) {
    const [row, col] = squareOf(setup, cell);
    if (row < changed.rows && col < changed.cols) roles.set(row * changed.cols + col, role);
  }
  const size = sizeOf(changed);
  for (const [cell, role] of roles) if (typeof role === "number" && role > size) roles.delete(cell);
  return setupOf(puzzleOf(changed));
}

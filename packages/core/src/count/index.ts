import { Meter, type WorkOptions } from "../budget.js";
import { oneOf, quote, TourError } from "../error.js";
import { asksForCycles, type Problem, type Puzzle, toProblem, withPin } from "../puzzle.js";
import { Random } from "../random.js";
import { listTours } from "../search/index.js";
import type { Square } from "../square.js";
import { shapeOf } from "../symmetry.js";
import { asListed, type Tour, type TourLike, toTour } from "../tour.js";

export type Equivalence = "none" | "reversal" | "symmetry";
export interface CountOptions extends WorkOptions {
  upTo?: Equivalence;
}
export interface StartCount {
  square: Square;
  count: bigint;
}
export interface RandomOptions extends WorkOptions {
  seed?: number;
}

export function countProblem(problem: Problem, meter: Meter): bigint {
  let count = 0n;
  for (const _ of listTours(problem, meter)) count++;
  return count;
}

export function countTours(puzzle: Puzzle, options: CountOptions = {}): bigint {
  const problem = toProblem(puzzle);
  const meter = new Meter(options);
  const upTo = oneOf("upTo", options.upTo ?? "none", ["none", "reversal", "symmetry"]);
  if (upTo === "none") return countProblem(problem, meter);
  if (problem.pins.size > 0) throw new TourError("BAD_OPTION", "upTo cannot go with a clue");
  if (upTo === "reversal") return (countProblem(problem, meter) + 1n) / 2n;
  const shapes = new Set<string>();
  for (const tour of listTours(problem, meter)) {
    shapes.add(shapeOf(tour, { cycle: asksForCycles(problem) }).cells.join());
  }
  return BigInt(shapes.size);
}

export function countsByStart(puzzle: Puzzle, options: WorkOptions = {}): StartCount[] {
  const problem = toProblem(puzzle);
  const meter = new Meter(options);
  const pinned = new Set(problem.pins.values());
  return [...problem.board.cells()].map((cell) => {
    const start = problem.pins.get(1);
    const allowed = start === undefined ? !pinned.has(cell) : start === cell;
    const count = allowed ? countProblem(withPin(problem, 1, cell), meter) : 0n;
    return { square: problem.board.squareOf(cell), count };
  });
}

export function tourAt(
  puzzle: Puzzle,
  number: number | bigint,
  options: WorkOptions = {},
): Tour | undefined {
  if (!(typeof number === "bigint" || Number.isSafeInteger(number)) || number < 1) {
    throw new TourError("BAD_OPTION", `tours are numbered from 1, not ${quote(number)}`);
  }
  let left = BigInt(number);
  for (const tour of listTours(toProblem(puzzle), new Meter(options)))
    if (--left === 0n) return tour;
  return undefined;
}

export function numberOf(
  puzzle: Puzzle,
  tour: TourLike,
  options: WorkOptions = {},
): bigint | undefined {
  const problem = toProblem(puzzle);
  const wanted = asListed(problem, toTour(tour));
  if (!wanted) return undefined;
  let number = 0n;
  for (const { cells } of listTours(problem, new Meter(options))) {
    number++;
    if (cells.every((cell, i) => cell === wanted.cells[i])) break;
  }
  return number;
}

export function randomTour(puzzle: Puzzle, options: RandomOptions = {}): Tour | undefined {
  const random = new Random(options.seed ?? Math.floor(Math.random() * 2 ** 53));
  const count = countTours(puzzle, options);
  return count === 0n ? undefined : tourAt(puzzle, random.bigBelow(count) + 1n, options);
}

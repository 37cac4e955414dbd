/** The core's answers, as plain data that can leave the worker. */
import {
  countTours,
  type Equivalence,
  findTour,
  type Puzzle,
  randomTour,
  type TourLike,
  tours,
  type WorkOptions,
} from "@knights-tour/core";

export function* find({ puzzle, seed }: { puzzle: Puzzle; seed: number }, work: WorkOptions) {
  const result = findTour(puzzle, { ...work, seed });
  yield result.status === "found" ? { status: result.status, cells: result.tour.cells } : result;
}

export function* random({ puzzle, seed }: { puzzle: Puzzle; seed: number }, work: WorkOptions) {
  yield randomTour(puzzle, { ...work, seed })?.cells;
}

export function* count({ puzzle, upTo }: { puzzle: Puzzle; upTo: Equivalence }, work: WorkOptions) {
  yield countTours(puzzle, { ...work, upTo });
}

export function* list(
  { puzzle, after, limit }: { puzzle: Puzzle; after?: TourLike; limit: number },
  work: WorkOptions,
) {
  let listed = 0;
  for (const tour of tours(puzzle, { ...work, after })) {
    yield tour.cells;
    if (++listed === limit) return;
  }
}

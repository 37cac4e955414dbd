/** Which drawings to show where there is no room for all: spiky ones, no two much alike. */
import { findTour, type Puzzle, relativesOf, shapeOf, type Tour } from "@knights-tour/core";

/** How many tours are found for a choice to be made from. */
const SEEDS = 1000;

/** The corners of a drawing at which its two moves make an acute angle. */
function sharpCorners({ path }: Tour): number {
  return path.filter(([row, col], i) => {
    const [before, after] = [path[i - 1], path[i + 1]];
    if (!before || !after) return false;
    return (before[0] - row) * (after[0] - row) + (before[1] - col) * (after[1] - col) > 0;
  }).length;
}

export function sharpestFirst(tours: readonly Tour[]): Tour[] {
  return tours
    .map((tour) => ({ tour, corners: sharpCorners(tour) }))
    .sort((x, y) => y.corners - x.corners)
    .map(({ tour }) => tour);
}

/** The shapes of the closed tours that `findTour` gives for the first seeds, each once. */
function foundShapes(puzzle: Puzzle): Tour[] {
  const shapes = new Map<string, Tour>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const result = findTour(puzzle, { seed });
    if (result.status !== "found") throw new Error(result.reason.message);
    const shape = shapeOf(result.tour, { cycle: true });
    shapes.set(shape.cells.join(), shape);
  }
  return [...shapes.values()];
}

/** A closed tour's moves, each as one number that is the same in both directions. */
function movesOf({ cells }: Tour): number[] {
  return Array.from(cells, (cell, i) => {
    const next = cells[(i + 1) % cells.length];
    return Math.min(cell, next) * cells.length + Math.max(cell, next);
  });
}

/**
 * `count` shapes of a closed puzzle, from the sharper third of those found. The sharpest is first,
 * and each next one shares the fewest moves with any turn or mirror of those before it.
 */
export function chooseShapes(puzzle: Puzzle, count: number): Tour[] {
  const found = sharpestFirst(foundShapes(puzzle));
  const candidates = found
    .slice(0, Math.max(count, found.length / 3))
    .map((shape) => ({ shape, moves: movesOf(shape), shared: 0 }));
  return Array.from({ length: Math.min(count, candidates.length) }, () => {
    const { shape } = candidates.reduce((best, next) => (next.shared < best.shared ? next : best));
    for (const { tour } of relativesOf(shape)) {
      const drawn = new Set(movesOf(tour));
      for (const other of candidates) {
        other.shared = Math.max(other.shared, other.moves.filter((move) => drawn.has(move)).length);
      }
    }
    return shape;
  });
}

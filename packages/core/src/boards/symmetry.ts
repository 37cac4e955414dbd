import { requireOptions, TourError } from "../engine/error.js";
import type { Board } from "./board.js";
import { BoardTour, type Tour, type TourLike, toTour } from "./tour.js";
import { boardSymmetries, keepsDrawing, type Transform } from "./transform.js";

/** A tour turned or mirrored, and then perhaps walked backwards. */
export interface Relative {
  transform: Transform;
  reversed: boolean;
  tour: Tour;
}

/**
 * The tour under each turn and mirror of its board, forwards and reversed; the tour itself comes
 * first. A symmetric tour is among its relatives more than once.
 *
 * @example
 * relativesOf(tourAt({ rows: 5 }, 1)!).length; // 16
 */
export function relativesOf(tour: TourLike): Relative[] {
  const { board, cells } = toTour(tour);
  return [false, true].flatMap((reversed) =>
    boardSymmetries(board).map(({ transform, map }) => {
      const image = reversed ? cells.map(map).reverse() : cells.map(map);
      return { transform, reversed, tour: new BoardTour(board, image) };
    }),
  );
}

/**
 * The tour that stands for this one's shape: the relative that `tours` lists first. With `cycle`,
 * a closed tour also has the shape of itself started elsewhere, as in a count of closed shapes.
 * A tour of a board that wraps has no shape, and is refused.
 *
 * @example
 * const shapes = [...tours({ rows: 5 })].map((tour) => formatTour(shapeOf(tour), "algebraic"));
 * new Set(shapes).size; // 112
 */
export function shapeOf(tour: TourLike, options: { cycle?: boolean } = {}): Tour {
  requireOptions(options, "cycle");
  const checked = toTour(tour);
  requireShapes(checked.board);
  const restart = options.cycle && checked.closed;
  return relativesOf(checked)
    .map((relative) => toTour(relative.tour))
    .map((relative) => (restart ? relative.startedAt(checked.board.firstCell) : relative))
    .reduce((first, relative) => (comesBefore(relative, first) ? relative : first));
}

/** Refuses a board on which people disagree about which tours have one shape. */
export function requireShapes({ wrap }: Board): void {
  if (!wrap) return;
  throw new TourError(
    "BAD_OPTION",
    `shapes are not defined on a ${wrap}, where a tour can also be slid round the board: take its tours up to reversal, and not up to symmetry`,
  );
}

function comesBefore({ board, cells }: BoardTour, other: BoardTour): boolean {
  const fork = cells.findIndex((cell, i) => cell !== other.cells[i]);
  if (fork <= 0) return cells[0] < other.cells[0];
  const choices = board.neighbours(cells[fork - 1]);
  return choices.indexOf(cells[fork]) < choices.indexOf(other.cells[fork]);
}

/**
 * The turns and mirrors that leave the tour's drawing as it is; most tours have none. The drawing
 * of a closed tour includes the move back to its start.
 *
 * @example
 * const [ring] = tours({ rows: 3, holes: ["b2"] });
 * symmetriesOf(ring).length; // 7
 */
export function symmetriesOf(tour: TourLike): Transform[] {
  const { board, cells, closed } = toTour(tour);
  return boardSymmetries(board)
    .filter(({ transform, map }) => transform !== "identity" && keepsDrawing(map, cells, closed))
    .map(({ transform }) => transform);
}

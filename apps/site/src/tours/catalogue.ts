import { formatSquare, shapeOf, type Tour, tours } from "@knights-tour/core";
import { link } from "../link";

/** A tour of the 5×5 board, with what its page and its tile say about it. */
export interface Entry {
  number: number;
  tour: Tour;
  /** The names of its squares, in order. */
  names: string[];
  start: string;
  end: string;
  /** The number of the first tour of the same shape. */
  shape: number;
}

export const SIDE = 5;

const listed = [...tours({ rows: SIDE })];
const numbers = new Map(listed.map((tour, i) => [tour.cells.join(), i + 1]));

/** All the board's tours, in order. */
export const CATALOGUE: readonly Entry[] = listed.map((tour, i) => {
  const names = tour.path.map((square) => formatSquare(square, SIDE));
  const [start, end] = [names[0], names[names.length - 1]];
  return { number: i + 1, tour, names, start, end, shape: numberIn(shapeOf(tour)) };
});

/** A 5×5 tour's number, without a search. */
export function numberIn(tour: Tour): number {
  return numbers.get(tour.cells.join()) as number;
}

export function pageOf(number: number): string {
  return link(`/tours/${number}/`);
}

/** Astro's routes for something made once for each tour. */
export function tourRoutes(): { params: { number: string }; props: Entry }[] {
  return CATALOGUE.map((entry) => ({ params: { number: `${entry.number}` }, props: entry }));
}

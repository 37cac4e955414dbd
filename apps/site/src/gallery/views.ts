/** The gallery's main views, which are prebuilt and so need no script. */
import { symmetriesOf } from "@knights-tour/core";
import { link } from "../link";
import { CATALOGUE, type Entry } from "../tours/catalogue";
import { applyFilter, formatFilter } from "./filter";

export const STARTS = [...new Set(CATALOGUE.map((entry) => entry.start))];
export const SHAPES = applyFilter(CATALOGUE, { shapes: true });
export const SYMMETRIC = CATALOGUE.filter(({ tour }) => symmetriesOf(tour).length > 0);

export function toursFrom(start: string): Entry[] {
  return applyFilter(CATALOGUE, { start });
}

export function pageFrom(start: string): string {
  return link(`/gallery/from/${start}/`);
}

/** How many tiles each filter leaves, by its query, but for the filters that leave none. */
export function filterCounts(): Record<string, number> {
  const squares = [undefined, ...STARTS];
  const filters = squares.flatMap((start) =>
    squares.flatMap((end) => [false, true].map((shapes) => ({ start, end, shapes }))),
  );
  const counts = filters.map((filter) => [
    formatFilter(filter),
    applyFilter(CATALOGUE, filter).length,
  ]);
  return Object.fromEntries(counts.filter(([, count]) => count !== 0));
}

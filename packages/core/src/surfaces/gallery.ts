import { checkPuzzle } from "../boards/puzzle.js";

/** The tours that have a page each on the project's site. */
export const GALLERY = checkPuzzle({ rows: 5 });

/** The address of such a tour's page, by its number. */
export function galleryPage(number: bigint): string {
  return `/tours/${number}/`;
}

/**
 * Goes between a tour and its number by counting completions.
 *
 * Idea: tours with the same first steps stand together in the order. So a tour's number is 1 plus,
 * for each of its steps, the tours that took an earlier move there; and tour N is found by taking,
 * at each step, the move whose tours include the Nth.
 *
 * Example: on 5×5, 304 tours start on a5, none on b5 and 56 on c5. So tour 310 is the 6th from c5.
 */

import { type CountContext, partOf } from "../../engine/count/index.js";
import { LIMITS } from "../../engine/limits.js";
import type { Random } from "../../engine/random.js";
import { guidedSearch } from "../find/index.js";
import { refute } from "../proof/index.js";
import { anchored, type CheckedPuzzle, withPrefix } from "../puzzle.js";
import { BoardTour } from "../tour.js";
import { Catalogue } from "./catalogue.js";
import { countPuzzle, forNumbering } from "./count.js";
import { Tree } from "./tree.js";

/** A tour this near the front of its branch is tried for by search, with this many placements. */
const LISTED_TOURS = 2000n;
const LISTED_PLACEMENTS = 100_000;
/** Tour 1 is searched for with this many for each square. */
const FIRST_TOUR_PLACEMENTS = 50_000;

export function numberedTour(
  puzzle: CheckedPuzzle,
  number: bigint,
  context: CountContext,
): BoardTour | undefined {
  const catalogue = Catalogue.of(puzzle, context.progress.meter);
  const cells = catalogue ? catalogue.cellsAt(number) : cellsAt(anchored(puzzle), number, context);
  return cells && new BoardTour(puzzle.board, cells);
}

/** Each of the puzzle's tours is as likely as any other. */
export function randomTourOf(
  puzzle: CheckedPuzzle,
  random: Random,
  context: CountContext,
): { tour: BoardTour; number: bigint } | undefined {
  const { board } = puzzle;
  const count =
    Catalogue.of(puzzle, context.progress.meter)?.count ??
    countPuzzle(puzzle, forNumbering(board, board.size, partOf(context, 0, 0.1)));
  if (count === 0n) return undefined;
  const number = random.bigBelow(count) + 1n;
  const tour = numberedTour(puzzle, number, partOf(context, 0.1, 1));
  return tour && { tour, number };
}

/** The number of a tour of the puzzle, given as the puzzle lists it. */
export function numberOfCells(
  puzzle: CheckedPuzzle,
  cells: Uint32Array,
  context: CountContext,
): bigint {
  const catalogue = Catalogue.of(puzzle, context.progress.meter);
  if (catalogue) return catalogue.numberOf(cells);
  const tree = new Tree(anchored(puzzle), context);
  let number = 1n;
  for (const cell of cells) {
    for (const other of tree.choices.slice(0, tree.choices.indexOf(cell)))
      number += tree.count(other);
    tree.take(cell);
  }
  return number;
}

function cellsAt(
  puzzle: CheckedPuzzle,
  number: bigint,
  context: CountContext,
): Uint32Array | undefined {
  if (refute(puzzle, context.progress.meter)) return undefined;
  const tree = new Tree(puzzle, context);
  const stem = stemOf(puzzle, number, context);
  if (stem && number === 1n) return stem;
  for (const cell of stem ?? []) tree.take(cell);
  // Once the tour is known to lie in the branch, the last choice there needs no count.
  let isInside = stem !== undefined;
  for (let left = number; ; isInside = true) {
    const listed =
      left <= LISTED_TOURS && nthListed(tree.branch(), left, LISTED_PLACEMENTS, context);
    if (listed) return listed;
    const next = tree.choices.find((cell, i, { length }) => {
      if (isInside && i === length - 1) return true;
      const count = tree.count(cell);
      if (left <= count) return true;
      left -= count;
      return false;
    });
    if (next === undefined) return isInside ? tree.path : undefined;
    tree.take(next);
  }
}

/**
 * Steps of tour 1 that tour `number` shares, found by counting ever larger branches from the far
 * end. An early tour of a board that is too large to count is reached this way.
 */
function stemOf(
  puzzle: CheckedPuzzle,
  number: bigint,
  context: CountContext,
): Uint32Array | undefined {
  const cap = Math.min(FIRST_TOUR_PLACEMENTS * puzzle.board.size, LIMITS.defaultPlacements);
  const first = nthListed(puzzle, 1n, cap, context);
  if (!first || number === 1n) return first;
  for (let free = 16; free < first.length; free += Math.ceil(free / 8)) {
    const stem = first.subarray(0, first.length - free);
    if (countPuzzle(withPrefix(puzzle, stem), partOf(context, 0, 0)) >= number) return stem;
  }
  return undefined;
}

function nthListed(
  puzzle: CheckedPuzzle,
  n: bigint,
  cap: number,
  context: CountContext,
): Uint32Array | undefined {
  const search = guidedSearch(puzzle);
  let left = Number(n);
  while (left > 0 && search.nextWithin(cap + puzzle.board.size, context.progress.meter)) left--;
  return left === 0 ? search.tour() : undefined;
}

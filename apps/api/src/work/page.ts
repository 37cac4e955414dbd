// A page of a list. It is made on a worker, since a cursor can take long to read or to write.
import {
  boardOf,
  LIMITS,
  type ListOptions,
  numberedTours,
  type Puzzle,
  type Tour,
  type TourLike,
  tourAt,
  tours,
  type WorkOptions,
} from "@knights-tour/core";
import { type CursorFields, cellsAt, cursorFieldsOf, forged } from "./cursor-fields.js";

export interface PageInput extends Omit<ListOptions, "after" | "from"> {
  /** The most tours to give, 1 or more. */
  size: number;
  /** The page begins just past this tour, or else at the number `from`, or else at an end. */
  past?: CursorFields;
  from?: string;
}

export interface ListedTour {
  number: string;
  tour: Tour;
  cursor: CursorFields;
}

/** The tours in the order in which they are met. */
export function page(work: WorkOptions, puzzle: Puzzle, input: PageInput): ListedTour[] {
  const { size, past, ...options } = input;
  const after = past && { number: BigInt(past.number), tour: tourOf(puzzle, past, work) };
  const from = input.from === undefined ? undefined : BigInt(input.from);
  const listed: ListedTour[] = [];
  for (const { tour, ...it } of numberedTours(puzzle, { ...options, ...work, after, from })) {
    const number = `${it.number}`;
    if (listed.push({ number, tour, cursor: cursorFieldsOf(tour, number) }) >= size) break;
  }
  return listed;
}

function tourOf(puzzle: Puzzle, cursor: CursorFields, work: WorkOptions): TourLike {
  const board = boardOf(puzzle);
  const area = board.rows * board.cols;
  if (cursor.version === 1 || cursor.squares) {
    // This is the form of a tour's structured clone, which the core checks before it trusts it.
    return { ...board, cells: cellsAt(cursor, area) } as unknown as TourLike;
  }
  let left = BigInt(cursor.number);
  if (area <= LIMITS.countSquares) {
    const tour = tourAt(puzzle, left, work);
    if (tour) return tour;
  } else {
    // A board too large to count was paged from its first tour, and can be listed that far again.
    for (const tour of tours(puzzle, work)) if (--left === 0n) return tour;
  }
  throw forged();
}

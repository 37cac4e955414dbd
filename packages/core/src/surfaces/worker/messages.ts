/** What passes between a page and its worker. Only plain data can: a class loses its methods. */
import { Board } from "../../boards/board.js";
import { BoardTour, type Tour } from "../../boards/tour.js";
import type { Progress } from "../../engine/budget.js";
import type { TourError } from "../../engine/error.js";
import type { QuestionName } from "./connect.js";

export interface Request {
  name: QuestionName;
  args: unknown[];
  options: object;
  wantsProgress: boolean;
}

export type Reply =
  { progress: Progress } | { answer: unknown } | { error: ReturnType<TourError["toJSON"]> };

/** A copy of a request or an answer that can be posted. A tour needs no change, and stays small. */
export function toPosted(value: unknown): unknown {
  return replaced(value, (part) =>
    "cells" in part ? part : (part as { toJSON?: () => object }).toJSON?.(),
  );
}

/** A posted answer, with its tours made whole again. They were checked on the other side. */
export function fromPosted(answer: unknown): unknown {
  // The tours of one board share its array of holes, and still do after posting.
  const boards = new Map<Tour["holes"], Board>();
  return replaced(answer, (part) => {
    if (!("cells" in part)) return undefined;
    const tour = part as Tour;
    const board = boards.get(tour.holes) ?? new Board(tour);
    boards.set(tour.holes, board);
    return new BoardTour(board, tour.cells);
  });
}

/** A copy in which each object is what `replace` gives for it, if it gives anything. */
function replaced(value: unknown, replace: (part: object) => object | undefined): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => replaced(item, replace));
  return (
    replace(value) ??
    Object.fromEntries(Object.entries(value).map(([key, part]) => [key, replaced(part, replace)]))
  );
}

import type { Board } from "./board.js";
import type { Square } from "./square.js";

/**
 * What the message of a reason or a fault speaks of, as plain data: for an app that marks the
 * squares, or says it in its own words. The manual lists what each code gives.
 */
export interface Details {
  squares: Square[];
  /** Counted from 1. */
  steps: number[];
  /** Other figures, by name. */
  numbers: Record<string, number>;
}

/** Details whose squares are given as cells. */
export function detailsOf(
  board: Board,
  cells: readonly number[] = [],
  steps: number[] = [],
  numbers: Details["numbers"] = {},
): Details {
  return { squares: cells.map((cell) => board.squareOf(cell)), steps, numbers };
}

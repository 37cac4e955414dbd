import type { Problem } from "../puzzle.js";

export interface Reason {
  code: string;
  message: string;
}

/** A cheap proof that the problem has no tour, where one is known. */
export function refute({ board, kind }: Problem): Reason | undefined {
  if (kind === "closed" && board.size % 2 === 1) {
    return { code: "ODD_CYCLE", message: "a closed tour has an even number of squares" };
  }
  return undefined;
}

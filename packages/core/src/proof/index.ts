import type { Problem } from "../puzzle.js";
import type { Reason } from "./reason.js";

export { namesOf, type Reason, type ReasonCode } from "./reason.js";

/** A cheap proof that the problem has no tour, where one is known. */
export function refute({ board, kind }: Problem): Reason | undefined {
  if (kind === "closed" && board.size % 2 === 1) {
    return { code: "COLOUR_COUNT", message: "a closed tour has an even number of squares" };
  }
  return undefined;
}

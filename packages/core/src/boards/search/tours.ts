import type { Meter } from "../../engine/budget.js";
import { Search } from "../../engine/search/index.js";
import { refute } from "../proof/index.js";
import { anchored, type CheckedPuzzle } from "../puzzle.js";
import { lacksSymmetry } from "../symmetric/index.js";
import { BoardTour } from "../tour.js";
import { searchProblem } from "./problem.js";

/** The tours that a search stops on. `begin` makes it, unless a proof shows that there are none. */
export function* listTours(
  puzzle: CheckedPuzzle,
  meter: Meter,
  begin = (listed: CheckedPuzzle): Search => new Search(searchProblem(listed, meter), { meter }),
  triesProofs = true,
): Generator<BoardTour, void> {
  if (triesProofs ? refute(puzzle, meter) : lacksSymmetry(puzzle)) return;
  const search = begin(anchored(puzzle));
  while (search.next(meter)) yield new BoardTour(puzzle.board, search.tour());
}

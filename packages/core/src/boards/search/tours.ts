import type { Meter } from "../../engine/budget.js";
import { refute } from "../proof/index.js";
import { anchored, type CheckedPuzzle } from "../puzzle.js";
import { BoardTour } from "../tour.js";
import { Search } from "./search.js";

/** Small tours are cut from a shared buffer: one buffer each would cost more than finding them. */
const SLAB_CELLS = 2048;

/** The tours that a search stops on. `begin` makes it, unless there is a proof that it has none. */
export function* listTours(
  problem: CheckedPuzzle,
  meter: Meter,
  begin = (listed: CheckedPuzzle): Search => new Search(listed),
): Generator<BoardTour, void> {
  if (refute(problem, meter)) return;
  const { board } = problem;
  const search = begin(anchored(problem));
  let slab = new ArrayBuffer(0);
  for (let used = 0; search.next(meter); used += 4 * board.size) {
    if (used + 4 * board.size > slab.byteLength) {
      slab = new ArrayBuffer(4 * Math.max(SLAB_CELLS, board.size));
      used = 0;
    }
    const cells = new Uint32Array(slab, used, board.size);
    cells.set(search.cells);
    yield new BoardTour(board, cells);
  }
}

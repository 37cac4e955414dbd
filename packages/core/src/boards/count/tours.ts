/** What a board lends the engine for a count: orders of its squares, its symmetries, fewer ends. */
import type { Meter } from "../../engine/budget.js";
import { type Cycles, cyclesOf, type Tours } from "../../engine/count/index.js";
import { anchored, type CheckedPuzzle } from "../puzzle.js";
import { searchProblem } from "../search/index.js";
import { boardSymmetries } from "../transform.js";
import { thinnedEnds } from "./ends.js";
import { lineOrders } from "./line-order.js";

export const IN_REACH = {
  width: "knight boards with a side of at most 9, the wazir to about 16x16",
  search: "those on boards to about 6x7; a start, an end or a prefix on far larger ones",
};

/** The ways to count a puzzle that `refute` has passed. A symmetry is a rule, which only search follows. */
export function puzzleTours(puzzle: CheckedPuzzle): Tours {
  return {
    cycles(isPlain, meter) {
      const isFree = isPlain && puzzle.kind === "any" && puzzle.pins.size === 0;
      const thinned = isFree ? thinnedEnds(puzzle.board) : undefined;
      const cycles = boardCycles(puzzle, meter, thinned?.cells);
      return cycles && { ...cycles, toursPerCycle: cycles.toursPerCycle * (thinned?.weight ?? 1n) };
    },
    problem: (meter) => searchProblem(anchored(puzzle), meter),
    inReach: IN_REACH,
  };
}

/** `ends` are the cells on which a tour may end, in place of those that colours allow. */
export function boardCycles(
  puzzle: CheckedPuzzle,
  meter: Meter,
  ends?: number[],
): Cycles | undefined {
  const cycles = cyclesOf(searchProblem(puzzle, meter), { ends, meter });
  if (!cycles) return undefined;
  const { graph, apex } = cycles;
  const symmetries = boardSymmetries(puzzle.board)
    .slice(1)
    .map(({ transform, map }) => ({
      name: transform,
      map: (v: number) => (v === apex ? v : map(v)),
    }));
  const orders = lineOrders(puzzle.board, (cell) => (graph.gaps.has(cell) ? -1 : cell));
  return { ...cycles, orders, symmetries: ends ? [] : symmetries };
}

import { chooseOrder } from "../src/boards/count/line-order.js";
import { reduce } from "../src/boards/count/network.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { Meter } from "../src/engine/budget.js";
import { parsePuzzle } from "../src/index.js";
import tables from "./fixtures/published-counts.json" with { type: "json" };

/** Every published count, with the sweep's own guess at its cost, cheapest first. */
export const published = tables
  .flatMap(({ source, leaper, kind, upTo, counts }) =>
    Object.entries(counts).map(([text, count]) => {
      const puzzle = { ...parsePuzzle(text), leaper, kind };
      const reduction = reduce(checkPuzzle(puzzle));
      const states = reduction
        ? (chooseOrder(reduction.network, new Meter())?.totalStates ?? Infinity)
        : 0;
      const name = `${text} ${kind} by ${leaper} up to ${upTo} (${source})`;
      return { name, puzzle, upTo, count: BigInt(count), states: count === "0" ? 0 : states };
    }),
  )
  .sort((x, y) => x.states - y.states);

/** Counts guessed to cost more than this are left to the slow tests. */
export const QUICK_STATES = 7e6;

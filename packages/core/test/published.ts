import { formulaOf } from "../src/boards/count/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { Meter } from "../src/engine/budget.js";
import { countContext } from "../src/engine/count/index.js";
import { sweepOf } from "../src/engine/count/method.js";
import { parsePuzzle } from "../src/index.js";
import tables from "./fixtures/published-counts.json" with { type: "json" };

/** Every published count, with the sweep's own guess at its cost, cheapest first. */
export const published = tables
  .flatMap(({ source, leaper, kind, upTo, counts }) =>
    Object.entries(counts).map(([text, count]) => {
      const puzzle = { ...parsePuzzle(text), leaper, kind };
      const [term] = formulaOf(checkPuzzle(puzzle), "none").terms;
      const sweep = sweepOf(term, countContext(new Meter()));
      const states = sweep?.guess.total ?? (term.cycles?.(false, new Meter()) ? Infinity : 0);
      const name = `${text} ${kind} by ${leaper} up to ${upTo} (${source})`;
      return { name, puzzle, upTo, count: BigInt(count), states: count === "0" ? 0 : states };
    }),
  )
  .sort((x, y) => x.states - y.states);

/** Counts guessed to cost more than this are left to the slow tests. */
export const QUICK_STATES = 2e6;

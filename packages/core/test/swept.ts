import { countContext, evaluate, formulaOf } from "../src/boards/count/index.js";
import { methodOf } from "../src/boards/count/method.js";
import { sweepAll } from "../src/boards/count/sweeping.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { Meter } from "../src/engine/budget.js";

const context = countContext(new Meter());

/** A count with every term that has a sweep made by it, however small. */
export function sweptCount(puzzle, upTo, onSweep) {
  return evaluate(formulaOf(checkPuzzle(puzzle), upTo), (term) => {
    const method = methodOf(term, context, true);
    if (!("order" in method)) return method.count();
    const [{ count }] = sweepAll({ method, term: term.name }, context);
    if (count > 0n) onSweep(term.name.split(" ")[0]);
    return count;
  });
}

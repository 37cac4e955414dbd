import { formulaOf } from "../src/boards/count/index.js";
import { checkPuzzle } from "../src/boards/puzzle.js";
import { Meter } from "../src/engine/budget.js";
import { countContext, countTerm, evaluate, sweepAll } from "../src/engine/count/index.js";
import { joins, plainSweeps } from "../src/engine/order/index.js";

const meter = new Meter();
const context = countContext(meter);

/** The cheapest plain sweep of a term, and up to so many of its joins. */
export function sweepsOf(term, most) {
  const [plainCycles, cycles] = [true, false].map((isPlain) => term.cycles?.(isPlain, meter));
  const plain = plainCycles ? plainSweeps(plainCycles, meter) : [];
  if (plain.length === 0) return [];
  const joined = joins(cycles, plain, meter).slice(0, most);
  return [{ ...plain[0], cycles: plainCycles }, ...joined.map((join) => ({ ...join, cycles }))];
}

export const countBy = (method) => [...sweepAll({ ...method, term: "" }, context)][0];

/** A count with every term that has a sweep made by it, however small, and again by its best join. */
export function sweptCount(puzzle, upTo, onSweep) {
  return evaluate(formulaOf(checkPuzzle(puzzle), upTo), (term) => {
    const [count, joined = count] = sweepsOf(term, 1).map(countBy);
    if (count === undefined) return countTerm(term, context);
    if (joined !== count) throw new Error(`${term.name} is ${count}, but ${joined} by a join`);
    if (count > 0n) onSweep(term.name.split(" ")[0]);
    return count;
  });
}

/** The three whole searches, for the build: every figure in the page's text comes from them. */
import { type SearchMethod, traceSearch } from "@knights-tour/core";
import { CLASSIC } from "./recording";

interface Totals {
  placements: number;
  /** The placements that reached a tour. */
  tours: number[];
  /** The step of each placement, from 1. */
  steps: number[];
}

function totalsOf(method: SearchMethod): Totals {
  const [steps, tours]: number[][] = [[0], []];
  for (const { type, step, reached, placements } of traceSearch(CLASSIC, { method })) {
    if (type === "place") steps.push(step);
    if (reached === "tour") tours.push(placements);
  }
  return { placements: steps.length - 1, tours, steps };
}

export const SEARCHES = {
  plain: totalsOf("plain"),
  pruned: totalsOf("pruned"),
  warnsdorff: totalsOf("warnsdorff"),
};

// Questions about a graph. A box is given by its sides, and its edges are made here, on the worker.
import type { WorkOptions } from "@knights-tour/core";
import {
  boxGraph,
  countTours,
  findTour,
  type GraphCountOptions,
  type GraphListOptions,
  type GraphPuzzle,
  type GraphTour,
  tours,
} from "@knights-tour/core/graph";

export type GraphOrBox = Partial<GraphPuzzle> & { box?: Parameters<typeof boxGraph> };

function puzzleOf({ box, ...given }: GraphOrBox): GraphPuzzle {
  return { ...given, ...(box && boxGraph(...box)) } as GraphPuzzle;
}

/** The functions, each held to a call's budget. */
export function graphFunctions(work: WorkOptions) {
  return {
    countGraph: (graph: GraphOrBox, options: GraphCountOptions) =>
      countTours(puzzleOf(graph), { ...options, ...work }),
    findInGraph: (graph: GraphOrBox, options: { seed?: number }) =>
      findTour(puzzleOf(graph), { ...options, ...work }),
    /** `size` is 1 or more. */
    listGraph(graph: GraphOrBox, size: number, options: GraphListOptions): GraphTour[] {
      const listed: GraphTour[] = [];
      for (const tour of tours(puzzleOf(graph), { ...options, ...work })) {
        if (listed.push(tour) === size) break;
      }
      return listed;
    },
  };
}

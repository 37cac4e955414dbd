/**
 * Hamiltonian paths and cycles of any undirected graph, and of boxes in three dimensions.
 *
 * @module
 */
import { Box } from "../../boards/box.js";
import type { Leaper, PieceName } from "../../boards/leaper.js";
import { Meter, type WorkOptions } from "../../engine/budget.js";
import { countContext } from "../../engine/count/index.js";
import { requireOptions, TourError } from "../../engine/error.js";
import {
  checkGraphPuzzle,
  count,
  find,
  type GraphCountOptions,
  type GraphFindResult,
  type GraphListOptions,
  type GraphPuzzle,
  type GraphTour,
  type GraphVerdict,
  judge,
  list,
  readTours,
  type TourInput,
} from "../any-graph/index.js";

export type {
  GraphCountOptions,
  GraphFault,
  GraphFindResult,
  GraphInput,
  GraphListOptions,
  GraphPuzzle,
  GraphReason,
  GraphTour,
  GraphVerdict,
  TourInput,
  Vertex,
} from "../any-graph/index.js";
export { parseGraph } from "../any-graph/index.js";

/**
 * How many tours a graph has, exactly. A tour has a direction. With `kind: "closed"` and nothing
 * pinned, a cycle counts once for each direction, whatever its start.
 *
 * @example
 * const cube = boxGraph([2, 2, 2], { leapers: ["wazir"] });
 * countTours({ ...cube, kind: "closed" }, { upTo: "reversal" }); // 6n
 */
export function countTours(puzzle: GraphPuzzle, options: GraphCountOptions = {}): bigint {
  const meter = new Meter(options, "upTo");
  return count(checkGraphPuzzle(puzzle, meter), options, countContext(meter));
}

/**
 * A graph's tours, lazily and in their permanent order: that of the vertices, step by step. A list
 * that ends is complete: a spent budget throws `BUDGET_SPENT`.
 *
 * @example
 * const [first] = tours({ edges: [["a", "b"], ["b", "c"]] });
 * first; // { path: ["a", "b", "c"], closed: false }
 */
export function tours(
  puzzle: GraphPuzzle,
  options: GraphListOptions = {},
): Generator<GraphTour, void> {
  const meter = new Meter(options, "upTo", "after", "backwards");
  return list(checkGraphPuzzle(puzzle, meter), options, meter);
}

/**
 * One tour of a graph, or the reason why there is none. The same puzzle and `seed` give the same
 * tour within a release.
 *
 * @example
 * findTour({ ...boxGraph([4, 4, 4]), kind: "closed" }).status; // "found"
 * findTour({ ...boxGraph([5, 5, 5]), kind: "closed" }).status; // "impossible"
 */
export function findTour(
  puzzle: GraphPuzzle,
  options: WorkOptions & { seed?: number } = {},
): GraphFindResult {
  const meter = new Meter(options, "seed");
  return find(() => checkGraphPuzzle(puzzle, meter), meter, options.seed);
}

/**
 * Whether something is a tour of the puzzle, or else its first fault. It may be data, or a text of
 * names. A closed tour may have its first vertex again at its end.
 *
 * @example
 * const puzzle = { edges: [["a", "b"], ["b", "c"]] };
 * checkTour("c b a", { puzzle }).valid; // true
 * checkTour(["a", "c", "b"], { puzzle }).problem?.code; // "ILLEGAL_MOVE"
 */
export function checkTour(
  tour: TourInput | string,
  options: { puzzle: GraphPuzzle },
): GraphVerdict {
  requireOptions(options, "puzzle");
  const checked = checkGraphPuzzle(options.puzzle);
  const [only, ...others] = typeof tour === "string" ? readTours(tour, checked.graph) : [tour];
  if (others.length === 0) return judge(checked, only);
  throw new TourError("AMBIGUOUS_TEXT", `the text holds ${others.length + 1} tours: give one`);
}

/**
 * The graph of a box of layers × rows × columns, in which a leaper moves along any two axes. By
 * default it is the knight. A vertex is named by its layer, row and column, each from 0.
 *
 * @example
 * boxGraph([1, 2, 3]).edges; // [["0,0,0", "0,1,2"], ["0,0,2", "0,1,0"]]
 */
export function boxGraph(
  sides: readonly number[],
  options: { leapers?: readonly (Readonly<Leaper> | PieceName)[] } = {},
): { vertices: string[]; edges: [string, string][] } {
  requireOptions(options, "leapers");
  const box = new Box(sides, options.leapers ?? undefined);
  const [vertices, pairs] = [box.names(), box.pairs()];
  const edgeAt = (_: unknown, i: number): [string, string] => [
    vertices[pairs[2 * i]],
    vertices[pairs[2 * i + 1]],
  ];
  return { vertices, edges: Array.from({ length: pairs.length / 2 }, edgeAt) };
}

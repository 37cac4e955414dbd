/** The engine's answers to a checked puzzle, with its vertices by name. */
import type { Reason } from "../../boards/proof/index.js";
import type { Meter, WorkOptions } from "../../engine/budget.js";
import { type CountContext, countFormula, pathTerms } from "../../engine/count/index.js";
import { oneOf, optionalBoolean, TourError } from "../../engine/error.js";
import { Finder, GuidedSearch } from "../../engine/find/index.js";
import { refute } from "../../engine/proof/index.js";
import { Random } from "../../engine/random.js";
import type { Vertex } from "./named-graph.js";
import {
  anchored,
  asksForCycles,
  type CheckedGraphPuzzle,
  type GraphTour,
  tourOf,
} from "./puzzle.js";
import { judge, type TourInput } from "./verdict.js";

/** The options of `countTours`. */
export interface GraphCountOptions extends WorkOptions {
  /** `"reversal"` takes a tour and its reverse as one. It cannot go with a start, end or prefix. */
  upTo?: "none" | "reversal";
}

/** The options of `tours`. With `upTo`, it keeps the earlier of a tour and its reverse. */
export interface GraphListOptions extends GraphCountOptions {
  /** Start just past this tour of the puzzle. */
  after?: TourInput;
  /** Go towards tour 1: from `after`, or else from the last tour. */
  backwards?: boolean;
}

/** Why `findTour` has no tour to give. Its codes are those of boards. */
export interface GraphReason extends Omit<Reason, "details"> {
  /** What the message speaks of, as data. */
  details: { vertices: Vertex[]; steps: number[]; numbers: Record<string, number> };
}

/** A tour, a proof that there is none, or an admission that the budget ran out first. */
export type GraphFindResult =
  { status: "found"; tour: GraphTour } | { status: "impossible" | "gave-up"; reason: GraphReason };

export function count(
  puzzle: CheckedGraphPuzzle,
  { upTo }: GraphCountOptions,
  context: CountContext,
): bigint {
  const divisor = mergesReverses(puzzle, upTo) ? 2n : 1n;
  return countFormula({ terms: pathTerms(puzzle, context.progress.meter), divisor }, context);
}

/** The options are checked at once, and the search begins with the first tour that is asked for. */
export function list(
  puzzle: CheckedGraphPuzzle,
  options: GraphListOptions,
  meter: Meter,
): Generator<GraphTour, void> {
  const { graph } = puzzle;
  const merges = mergesReverses(puzzle, options.upTo);
  const backwards = optionalBoolean("backwards", options.backwards);
  const after = options.after == null ? undefined : listedForm(puzzle, options.after);
  // A tour and its reverse part at their first step, or on a cycle at their second.
  const parting = Number(asksForCycles(puzzle));

  function* listed(): Generator<GraphTour, void> {
    if (refute(puzzle, meter)) return;
    const search = new GuidedSearch(anchored(puzzle), { after, backwards, meter });
    for (let passed = 0; search.next(meter); ) {
      const path = search.prefix;
      if (!merges || path[parting] < path[graph.size - 1]) {
        passed = 0;
        yield tourOf(graph, path);
      } else if (++passed > meter.budget.placements) throw meter.spent("placements");
    }
  }
  return listed();
}

/** The puzzle is checked within the search, so that a budget spent on a large graph is `gave-up` too. */
export function find(
  checkedPuzzle: () => CheckedGraphPuzzle,
  meter: Meter,
  seed?: number,
): GraphFindResult {
  const finder = new Finder(meter, new Random(seed ?? 0));
  try {
    const puzzle = checkedPuzzle();
    const { graph } = puzzle;
    const answer = refute(puzzle, meter) ?? finder.find(anchored(puzzle));
    if (answer instanceof Uint32Array) return { status: "found", tour: tourOf(graph, answer) };
    const { code, message, vertices = [], steps = [], numbers = {} } = answer;
    const details = { vertices: vertices.map((vertex) => graph.names[vertex]), steps, numbers };
    return { status: "impossible", reason: { code, message, details } };
  } catch (thrown) {
    const { numbers, ...excuse } = finder.excuse(thrown);
    return {
      status: "gave-up",
      reason: { ...excuse, details: { vertices: [], steps: [], numbers } },
    };
  }
}

/** The tour of a single vertex is its own reverse, and so has none to be merged with. */
function mergesReverses({ graph, pins }: CheckedGraphPuzzle, upTo: unknown): boolean {
  if (oneOf("upTo", upTo ?? "none", ["none", "reversal"]) === "none") return false;
  if (pins.size === 0) return graph.size > 1;
  const message =
    "up to reversal, tours are merged that a start, end or prefix tells apart: drop one or the other";
  throw new TourError("BAD_OPTION", message);
}

/** A tour of the puzzle as the search meets it: a cycle starts on the first vertex. */
function listedForm(puzzle: CheckedGraphPuzzle, tour: TourInput): Uint32Array {
  const verdict = judge(puzzle, tour);
  if (!verdict.valid) {
    const message = `the tour given as \`after\` is not one of this puzzle's tours: ${verdict.problem.message}`;
    throw new TourError("BAD_TOUR", message);
  }
  const path = verdict.tour.path.map((name) => puzzle.graph.numberOf(name) as number);
  const start = asksForCycles(puzzle) ? path.indexOf(0) : 0;
  return Uint32Array.from(path.slice(start).concat(path.slice(0, start)));
}

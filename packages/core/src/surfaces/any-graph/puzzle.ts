import type { Meter } from "../../engine/budget.js";
import { oneOf, quote, TourError } from "../../engine/error.js";
import { type PathProblem, type TourKind, withPrefix } from "../../engine/path-problem.js";
import { checkPins } from "../../engine/pins.js";
import { checkGraph, type GraphInput, type NamedGraph, type Vertex } from "./named-graph.js";

/** A graph, and what is asked of the tour. Every question about a graph takes one. */
export interface GraphPuzzle extends GraphInput {
  /** By default, `"any"`. */
  kind?: TourKind;
  start?: Vertex;
  end?: Vertex;
  /** The first steps. */
  prefix?: readonly Vertex[];
}

/** A Hamiltonian path. It is `closed` if it has three vertices or more, and an edge joins its ends. */
export interface GraphTour {
  path: Vertex[];
  closed: boolean;
}

export interface CheckedGraphPuzzle extends PathProblem {
  readonly graph: NamedGraph;
}

const FIELDS = ["edges", "vertices", "kind", "start", "end", "prefix"];

export function checkGraphPuzzle(puzzle: GraphPuzzle, meter?: Meter): CheckedGraphPuzzle {
  if (typeof puzzle !== "object" || puzzle === null || Array.isArray(puzzle)) {
    const message = `a graph is an object such as { edges: [["a", "b"]] }, not ${quote(puzzle)}`;
    throw new TourError("BAD_PUZZLE", message);
  }
  for (const field of Object.keys(puzzle)) oneOf("graph field", field, FIELDS, "BAD_PUZZLE");
  return puzzleOn(checkGraph(puzzle, meter), puzzle);
}

export function puzzleOn(graph: NamedGraph, asked: Omit<GraphPuzzle, "edges">): CheckedGraphPuzzle {
  const { start, end } = asked;
  const prefix = asked.prefix ?? [];
  const kind = oneOf("kind", asked.kind ?? "any", ["any", "closed", "open"], "BAD_PUZZLE");
  if (!Array.isArray(prefix)) {
    throw new TourError("BAD_PUZZLE", `prefix must be an array, not ${quote(prefix)}`);
  }
  const pin = (step: number, name: Vertex, role: string): [number, number] => {
    const vertex = graph.numberOf(name);
    if (vertex !== undefined) return [step, vertex];
    const sample = graph.size > 0 ? `, whose first is ${graph.nameOf(0)}` : "";
    throw new TourError(
      "BAD_PUZZLE",
      `${role} ${quote(name)} is not a vertex of the graph${sample}`,
    );
  };
  const pins = checkPins(graph, [
    ...(start == null ? [] : [pin(1, start, "the start")]),
    ...(end == null ? [] : [pin(graph.size, end, "the end")]),
    ...Array.from(prefix, (name, i) => pin(i + 1, name, "the prefix's")),
  ]);
  return { graph, kind, pins };
}

/** Whether the puzzle asks for cycles: closed, with no pin to give them a start. */
export function asksForCycles({ kind, pins }: PathProblem): boolean {
  return kind === "closed" && pins.size === 0;
}

/** The puzzle as it is listed and found: cycles start on the first vertex. */
export function anchored(puzzle: CheckedGraphPuzzle): CheckedGraphPuzzle {
  return asksForCycles(puzzle) ? withPrefix(puzzle, [0]) : puzzle;
}

export function tourOf(graph: NamedGraph, path: Uint32Array): GraphTour {
  const closed = path.length >= 3 && graph.hasEdge(path[0], path[path.length - 1]);
  return { path: Array.from(path, (vertex) => graph.names[vertex]), closed };
}

/** Judges a path on any graph: its moves, its repeats, its pins, and what it leaves out. */
import type { TourKind } from "../../boards/puzzle.js";
import type { Graph } from "../../engine/graph.js";
import { figure } from "../../engine/wording.js";
import type { FaultCode } from "./fault.js";

/** A fault that speaks of vertices. The first of them is the one to look at. */
export interface PathFault {
  code: FaultCode;
  step: number;
  message: string;
  vertices: number[];
  steps: number[];
  numbers: Record<string, number>;
}

/** What a path is held to. `pins` has the vertex of each pinned step, from 1. */
export interface PathRules {
  graph: Graph;
  kind: TourKind;
  pins: ReadonlyMap<number, number>;
}

/** What a message calls a step, the vertex on a step, and a move. */
export interface PathWords {
  step?(step: number): string;
  vertexAt?(step: number): string;
  move?(): string;
}

/** A message names this many vertices of a longer list. */
const NAMED = 8;

/**
 * The first fault in the order of the steps, in time that grows with the path and not the graph.
 * A path that returns to its start must be given without that last vertex: see `withoutReturn`.
 */
export function pathFault(
  { graph, kind, pins }: PathRules,
  path: Uint32Array,
  words: PathWords = {},
): PathFault | undefined {
  const nameAt = (step: number) => words.vertexAt?.(step) ?? graph.nameOf(path[step - 1]);
  const faultAt = (code: FaultCode, step: number, what: string, ...others: number[]) => {
    const message = `${words.step?.(step) ?? `step ${step}`}, ${nameAt(step)}, ${what}`;
    const vertices = [path[step - 1], ...others];
    return { code, step, message, vertices, steps: [step], numbers: {} };
  };
  const pinnedSteps = new Map<number, number>();
  for (const [step, vertex] of pins) pinnedSteps.set(vertex, step);
  const seen = flagsFor(graph.limit, path.length);
  for (let step = 1; step <= path.length; step++) {
    const vertex = path[step - 1];
    const before = step > 1 ? path[step - 2] : vertex;
    if (graph.gaps.has(vertex)) return faultAt("OFF_BOARD", step, "is a hole");
    const closes = step > graph.size && vertex === path[0];
    if (step > 1 && (closes || !seen[vertex]) && !graph.hasEdge(before, vertex)) {
      const what = `is not one ${words.move?.() ?? "move"} from ${nameAt(step - 1)}`;
      return { ...faultAt("ILLEGAL_MOVE", step, what, before), steps: [step, step - 1] };
    }
    if (seen[vertex]) {
      const [left, earlier] = [unvisited(graph, path), path.indexOf(vertex) + 1];
      const what = `was already step ${earlier}${left.words}`;
      const fault = faultAt("REPEATED_SQUARE", step, what, ...left.named);
      return { ...fault, steps: [step, earlier], numbers: { unvisited: left.count } };
    }
    seen[vertex] = 1;
    if (pins.size === 0) continue;
    const due = pins.get(step) ?? vertex;
    if (due !== vertex) {
      return faultAt("BROKEN_CLUE", step, `should be ${graph.nameOf(due)} in this puzzle`, due);
    }
    const later = pinnedSteps.get(vertex) ?? step;
    if (later !== step) {
      const what = `comes too early: the puzzle needs it for step ${later}`;
      return { ...faultAt("BROKEN_CLUE", step, what), steps: [step, later] };
    }
  }

  const { length } = path;
  if (length < graph.size) {
    const isStuck = length > 0 && graph.neighbours(path[length - 1]).every((next) => seen[next]);
    const left = unvisited(graph, path);
    const message =
      `every move is legal, but it ${isStuck ? "is stuck" : "stops"} after ${figure(length)} of ` +
      `${figure(graph.size)} ${graph.nouns[1]}${length > 0 ? `, at ${nameAt(length)}` : ""}${left.words}`;
    const [vertices, steps] = [[...path.subarray(-1), ...left.named], length > 0 ? [length] : []];
    const numbers = { visited: length, unvisited: left.count };
    return { code: "UNFINISHED", step: length + 1, message, vertices, steps, numbers };
  }
  const isClosed = length >= 3 && graph.hasEdge(path[0], path[length - 1]);
  if (kind === "any" || isClosed === (kind === "closed")) return undefined;
  const what = `makes the tour ${isClosed ? "closed" : "open"}, and the puzzle asks for ${kind} ones`;
  return faultAt("WRONG_KIND", length, what);
}

/** A closed tour may be written with its first vertex again at its end. This leaves that out. */
export function withoutReturn(graph: Graph, path: Uint32Array): Uint32Array {
  const { size } = graph;
  const returns = path.length === size + 1 && size >= 3 && path[size] === path[0];
  return returns && graph.hasEdge(path[size - 1], path[0]) ? path.subarray(0, size) : path;
}

/** A flag for each vertex, in memory that grows with the steps and not with a far larger graph. */
function flagsFor(limit: number, steps: number): Record<number, number> {
  return limit <= 8 * steps ? new Uint8Array(limit) : {};
}

/** The first few of `count` vertices, and the words that name them. */
export function firstFew(graph: Pick<Graph, "nameOf">, vertices: Iterable<number>, count: number) {
  const named: number[] = [];
  for (const vertex of vertices) if (named.push(vertex) === NAMED) break;
  const more = count > named.length ? ` and ${figure(count - named.length)} more` : "";
  return { named, words: named.map((vertex) => graph.nameOf(vertex)).join(" ") + more };
}

function unvisited(graph: Graph, path: Uint32Array) {
  const visited = new Set(path.filter((vertex) => !graph.gaps.has(vertex)));
  function* others(): Generator<number> {
    for (const vertex of graph.vertices()) if (!visited.has(vertex)) yield vertex;
  }
  const count = graph.size - visited.size;
  const { named, words } = firstFew(graph, others(), count);
  return { count, named, words: count > 0 ? `; never visited: ${words}` : "" };
}

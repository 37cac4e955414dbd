import { quote, TourError } from "../../engine/error.js";
import { type FaultCode, pathFault, withoutReturn } from "../check/index.js";
import type { NamedGraph, Vertex } from "./named-graph.js";
import { type CheckedGraphPuzzle, type GraphTour, tourOf } from "./puzzle.js";

/** A tour as data: its vertices in order, alone or as a `path`. */
export type TourInput = readonly Vertex[] | { path: readonly Vertex[]; closed?: boolean };

/** The first thing that is wrong with a tour. Its codes are those of boards. */
export interface GraphFault {
  code: FaultCode;
  /** The first step that is wrong or absent, from 1. */
  step: number;
  message: string;
  /** What the message speaks of, as data. */
  details: { vertices: Vertex[]; steps: number[]; numbers: Record<string, number> };
}

/** Whether something is a tour. `valid` tells which fields it has. */
export type GraphVerdict =
  | { valid: true; tour: GraphTour; problem?: undefined }
  | { valid: false; problem: GraphFault; tour?: undefined };

export function judge(puzzle: CheckedGraphPuzzle, tour: TourInput): GraphVerdict {
  const { graph } = puzzle;
  const { path: names, closed } = Array.isArray(tour)
    ? { path: tour, closed: undefined }
    : { ...(tour as GraphTour) };
  if (!Array.isArray(names) || names.length === 0) {
    throw new TourError("BAD_TOUR", `a tour is a list of one or more vertices, not ${quote(tour)}`);
  }
  const numbers = Array.from(names, (name) => graph.numberOf(name) ?? -1);
  const unknown = numbers.indexOf(-1);
  const path = withoutReturn(
    graph,
    Uint32Array.from(unknown < 0 ? numbers : numbers.slice(0, unknown)),
  );
  const fault = pathFault(puzzle, path);
  if (unknown >= 0 && !(fault && fault.step <= unknown)) {
    return faultAt(
      "OFF_BOARD",
      unknown + 1,
      `${quote(names[unknown])}, is not a vertex of the graph`,
    );
  }
  if (fault) {
    const { code, step, message, vertices, steps, numbers } = fault;
    const details = { vertices: vertices.map((vertex) => graph.names[vertex]), steps, numbers };
    return { valid: false, problem: { code, step, message, details } };
  }
  const judged = tourOf(graph, path);
  if (typeof closed !== "boolean" || closed === judged.closed) return { valid: true, tour: judged };
  const what = `makes the tour ${judged.closed ? "closed" : "open"}, but it says otherwise`;
  return faultAt("WRONG_KIND", path.length, `${graph.nameOf(path[path.length - 1])}, ${what}`);
}

function faultAt(code: FaultCode, step: number, what: string): GraphVerdict {
  const details = { vertices: [], steps: [step], numbers: {} };
  return { valid: false, problem: { code, step, message: `step ${step}, ${what}`, details } };
}

/**
 * The tours in a text: JSON, a line of names for each, or the names of one over any number of lines,
 * as in TSPLIB's files of tours. The `[layer, row, col]` of a box's JSON stands for its cell's name.
 */
export function readTours(text: string, graph: NamedGraph): TourInput[] {
  const section = text.split("TOUR_SECTION")[1]?.split(/\s(?:-1|EOF)\b/)[0];
  const lines = (section ?? text).split(/[\r\n]+/).filter((line) => !/^\s*(#|$)/.test(line));
  if (lines.length === 0) throw new TourError("BAD_TEXT", "the text holds no tour");
  const whole = fromJson(text);
  if (whole) return [whole];
  const rows = lines.map((line) => fromJson(line) ?? namesIn(line, graph));
  const isTour = (row: TourInput): boolean => !Array.isArray(row) || row.length >= graph.size;
  return rows.some(isTour) ? rows : [(rows as Vertex[][]).flat()];
}

function fromJson(text: string): TourInput | undefined {
  try {
    const data = JSON.parse(text);
    const path = (data.path ?? data).map((name: unknown) =>
      Array.isArray(name) ? name.join() : name,
    );
    return { path, closed: data.closed };
  } catch {
    return undefined;
  }
}

/** Names are parted by spaces. What is no name as it stands may also have commas, arrows or brackets. */
export function namesIn(line: string, graph: NamedGraph): Vertex[] {
  return (line.match(/"(?:[^"\\]|\\.)*"|[^\s"]+/g) ?? []).flatMap((word) => {
    if (word.startsWith('"')) return (fromJson(`[${word}]`) as GraphTour | undefined)?.path ?? word;
    if (graph.numberOf(word) !== undefined) return word;
    return word.split(/-*>|→|^-+$|[,;()[\]']/).filter((part) => part !== "");
  });
}

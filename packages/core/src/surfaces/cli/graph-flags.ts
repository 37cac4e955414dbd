import type { Command } from "commander";
import { Box } from "../../boards/box.js";
import type { Meter } from "../../engine/budget.js";
import { TourError } from "../../engine/error.js";
import {
  type CheckedGraphPuzzle,
  checkGraph,
  NamedGraph,
  namesIn,
  parseGraph,
  puzzleOn,
} from "../any-graph/index.js";
import { readInput } from "./input.js";

export interface GraphFlags {
  graph?: string;
  leaper?: string[];
  closed?: boolean;
  open?: boolean;
  start?: string;
  end?: string;
  prefix?: string;
}

/** What a command is asked about. A box is a graph whose tours are printed as grids. */
export interface Subject {
  readonly puzzle: CheckedGraphPuzzle;
  readonly box?: Box;
}

export function addGraphFlags(command: Command): Command {
  return command
    .optionsGroup("Puzzle:")
    .option("--graph <file>", "an edge list, CSV, DIMACS, HCP, graph6 or JSON; - is standard input")
    .option(
      "--leaper <piece>",
      "for a box: a name, or legs such as 1,3 (repeatable)",
      (piece, earlier: string[] = []) => [...earlier, piece],
    )
    .option("--closed", "only tours that end one move from their start")
    .option("--open", "only tours that do not")
    .option("--start <vertex>", "the first vertex; in a box, LAYER,ROW,COL from 0,0,0")
    .option("--end <vertex>", "the last vertex")
    .option("--prefix <vertices>", 'the first vertices: "a b c"');
}

/** The flags take the place of what a JSON file says of the kind and the pins. */
export async function subjectOf(
  sides: string | undefined,
  flags: GraphFlags,
  meter?: Meter,
): Promise<Subject> {
  const { graph: file, leaper, closed, open, start, end, prefix } = flags;
  if (closed && open) refuse("a tour cannot be both --closed and --open: drop one or both");
  if (sides !== undefined && file !== undefined) refuse("give a board or --graph, not both");
  if (leaper && file !== undefined) refuse("--leaper goes with a box, not with --graph");
  const box = sides === undefined ? undefined : new Box(sides.split(/[x×]/i).map(Number), leaper);
  const given = box ? { edges: [] } : parseGraph(await readInput(file === "-" ? undefined : file));
  const graph = box
    ? new NamedGraph(box.names(), box.pairs(meter), meter)
    : checkGraph(given, meter);
  const puzzle = puzzleOn(graph, {
    kind: closed ? "closed" : open ? "open" : given.kind,
    start: start ?? given.start,
    end: end ?? given.end,
    prefix: prefix === undefined ? given.prefix : namesIn(prefix, graph),
  });
  return { puzzle, box };
}

function refuse(message: string): never {
  throw new TourError("BAD_PUZZLE", message);
}

/** Tours of graphs and boxes, as the command prints them and reads them back. */
import { TourError } from "../../engine/error.js";
import { counted } from "../../engine/wording.js";
import { type GraphTour, readTours, type TourInput } from "../any-graph/index.js";
import type { Subject } from "./graph-flags.js";

/** Without its line end: JSON, a line of names, or for a box a grid of steps for each layer. */
export function graphTourText({ puzzle, box }: Subject, tour: GraphTour, format: string): string {
  const { graph } = puzzle;
  const cells = tour.path.map((name) => graph.numberOf(name) as number);
  if (format === "json") return JSON.stringify(jsonOf({ puzzle, box }, tour));
  if (!box || format === "names") return cells.map((cell) => graph.nameOf(cell)).join(" ");
  const [, rows, cols] = box.sides;
  const steps: string[] = Array(box.size).fill("");
  for (const [i, cell] of cells.entries()) {
    const before =
      cell % cols > 0 ? " " : cell === 0 ? "" : cell % (rows * cols) > 0 ? "\n" : "\n\n";
    steps[cell] = before + String(i + 1).padStart(String(box.size).length);
  }
  return steps.join("");
}

export function jsonOf({ box }: Subject, tour: GraphTour): object {
  if (!box) return tour;
  const path = tour.path.map((name) => String(name).split(",").map(Number));
  return { sides: box.sides, path, closed: tour.closed };
}

/** For a box, a text of bare numbers is its grids, one tour after another, from step 0 or 1. */
export function toursIn(text: string, { puzzle, box }: Subject): TourInput[] {
  const { graph } = puzzle;
  if (!box || !/^[\d\s]+$/.test(text) || text.trim() === "") return readTours(text, graph);
  const steps = text.trim().split(/\s+/).map(Number);
  if (steps.length % box.size !== 0) {
    const message = `the grids have ${counted(steps.length, "number")}, but ${box.sides.join("x")} has ${counted(box.size, "cell")}`;
    throw new TourError("BAD_TEXT", message);
  }
  return Array.from({ length: steps.length / box.size }, (_, tour) => {
    const own = steps.slice(tour * box.size, (tour + 1) * box.size);
    const firstStep = own.includes(box.size) || !own.includes(0) ? 1 : 0;
    const cellAt = new Map(own.map((step, cell) => [step, cell]));
    const path = [];
    for (let step = firstStep; cellAt.has(step); step++)
      path.push(graph.names[cellAt.get(step) as number]);
    return path;
  });
}

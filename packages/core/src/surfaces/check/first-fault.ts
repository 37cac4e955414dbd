import { graphOf } from "../../boards/graph.js";
import { formatLeapers } from "../../boards/leaper.js";
import { magicLines, whyUnequal } from "../../boards/magic.js";
import type { CheckedPuzzle } from "../../boards/puzzle.js";
import { hasSymmetry } from "../../boards/tour.js";
import { mapOf, SYMMETRY_NAMES, type Transform } from "../../boards/transform.js";
import { figure } from "../../engine/wording.js";
import { type Fault, fault, stepName } from "./fault.js";
import { type PathFault, type PathWords, pathFault } from "./path-fault.js";
import type { Reading } from "./reading.js";

/** Programs disagree on where a board's first square is, and on which coordinate comes first. */
const MISORIENTED: [Transform, string][] = [
  [
    "mirror-top-bottom",
    "the board turned upside down: here a1 is the bottom left, and 0,0 the top left",
  ],
  ["mirror-diagonal", "rows and columns swapped"],
  ["turn-180", "the board turned upside down, by a half turn"],
];

/** The first fault of a reading, in the order of its steps. */
export function firstFault(reading: Reading): Fault | undefined {
  const { puzzle, cells, firstStep, cite } = reading;
  const { board } = puzzle;
  const found = faultOf(puzzle, cells, {
    step: (step) => stepName(step, firstStep),
    vertexAt(step) {
      const [written, name] = [cite?.(step).text, board.nameOf(cells[step - 1])];
      return written && !written.includes(name)
        ? `${written.replace(/\s+/g, " ")} = ${name}`
        : name;
    },
    move: () =>
      `${formatLeapers(board.leapers)
        .join(" or ")
        .replace(/^(knight|king)$/, "$1's")} move`,
  });
  // What stopped the reading comes after its last step, so that is why the path seems to end.
  if (reading.fault && (!found || ["UNFINISHED", "WRONG_KIND"].includes(found.code))) {
    return reading.fault;
  }
  if (!found) return undefined;
  const { code, step, message, vertices, steps, numbers } = found;
  const squares = vertices.map((cell) => board.squareOf(cell));
  const isPlaced = code === "BROKEN_CLUE" || code === "OFF_BOARD";
  const advice = isPlaced && cells.length === board.size ? orientationAdvice(reading) : "";
  const [square, place] = steps.length > 0 ? [squares[0], cite?.(steps[0]).place] : [];
  return fault(code, step, message + advice, { square, place, squares, steps, numbers });
}

function faultOf(puzzle: CheckedPuzzle, cells: Uint32Array, words?: PathWords) {
  const { board, kind, pins } = puzzle;
  return (
    pathFault({ graph: graphOf(board), kind, pins }, cells, words) ??
    symmetryFault(puzzle, cells) ??
    sumFault(puzzle, cells)
  );
}

function orientationAdvice({ puzzle, cells }: Reading): string {
  const [, words] =
    MISORIENTED.find(([transform]) => {
      const map = mapOf(puzzle.board, transform);
      return map && !faultOf(puzzle, cells.map(map));
    }) ?? [];
  return words ? `; it would be right with ${words}` : "";
}

/** For a whole tour: the first of its moves whose image it lacks, if its puzzle wants a symmetry. */
function symmetryFault(puzzle: CheckedPuzzle, cells: Uint32Array): PathFault | undefined {
  const { board, symmetry } = puzzle;
  const closed = cells.length >= 3 && board.isMove(cells[0], cells[cells.length - 1]);
  if (!symmetry || hasSymmetry(puzzle, cells, closed)) return undefined;
  const faultAt = (steps: number[], vertices: number[], words: string): PathFault => {
    const message = `${SYMMETRY_NAMES[symmetry]} does not keep the tour: ${words}`;
    return { code: "WRONG_SYMMETRY", step: steps[0], message, vertices, steps, numbers: {} };
  };
  const map = mapOf(board, symmetry);
  if (!map) {
    return faultAt([1], [cells[0]], `it swaps rows with columns, and ${board} is not square`);
  }
  const stepOf = new Uint32Array(board.area);
  for (const [i, cell] of cells.entries()) stepOf[cell] = i + 1;
  const lost = cells.findIndex((cell) => stepOf[map(cell)] === 0);
  if (lost >= 0) {
    const squares = [cells[lost], map(cells[lost])];
    const [from, to] = squares.map((cell) => board.nameOf(cell));
    return faultAt([lost + 1], squares, `it takes ${from} to the hole ${to}`);
  }
  const isDrawn = (from: number, to: number): boolean => {
    const apart = Math.abs(stepOf[from] - stepOf[to]);
    return apart === 1 || (closed && apart === board.size - 1);
  };
  const i = cells.findIndex((cell, at) => at > 0 && !isDrawn(map(cells[at - 1]), map(cell)));
  const squares = [cells[i], cells[i - 1], map(cells[i]), map(cells[i - 1])];
  const [to, from, toImage, fromImage] = squares.map((cell) => board.nameOf(cell));
  const words = `it has the move ${from}-${to}, but not its image ${fromImage}-${toImage}`;
  return faultAt([i + 1, i], squares, words);
}

/** For a whole tour: its first row or column whose sum is wrong, if its puzzle wants them magic. */
function sumFault({ board, magic }: CheckedPuzzle, cells: Uint32Array): PathFault | undefined {
  for (const lines of magicLines(board, magic)) {
    const sums = new Float64Array(lines.count);
    for (const [i, cell] of cells.entries()) sums[lines.of(cell)] += i + 1;
    const line = sums.findIndex((sum) => sum !== lines.sum && sum > 0);
    if (line < 0) continue;
    // The line's squares, from the one that completes it back to its first.
    const vertices = Array.from(cells.filter((cell) => lines.of(cell) === line)).reverse();
    const step = cells.indexOf(vertices[0]) + 1;
    const wanted = whyUnequal(board, lines) ?? `every ${lines.name} must make ${figure(lines.sum)}`;
    const message = `${board.nameOf(vertices[0])} completes a ${lines.name} that makes ${figure(sums[line])}, but ${wanted}`;
    const numbers = { sum: sums[line] };
    return { code: "WRONG_SUM", step, message, vertices, steps: [step], numbers };
  }
  return undefined;
}

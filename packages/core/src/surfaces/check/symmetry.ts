import { detailsOf } from "../../boards/details.js";
import { hasSymmetry } from "../../boards/tour.js";
import { mapOf, SYMMETRY_NAMES } from "../../boards/transform.js";
import type { Fault } from "./fault.js";
import type { Reading } from "./reading.js";

/** For a whole tour: the first of its moves whose image it lacks, if its puzzle wants a symmetry. */
export function symmetryFault(reading: Reading, closed: boolean): Fault | undefined {
  const { problem, cells } = reading;
  const { board, symmetry } = problem;
  if (!symmetry || hasSymmetry(problem, cells, closed)) return undefined;
  const faultAt = (steps: number[], squares: number[], words: string): Fault => ({
    code: "WRONG_SYMMETRY",
    step: steps[0],
    square: board.squareOf(squares[0]),
    ...reading.placeOf?.(steps[0]),
    message: `${SYMMETRY_NAMES[symmetry]} does not keep the tour: ${words}`,
    details: detailsOf(board, squares, steps),
  });
  const map = mapOf(board, symmetry);
  if (!map)
    return faultAt([1], [cells[0]], `it swaps rows with columns, and ${board} is not square`);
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

import { formatSquare, type Square } from "../../boards/square.js";
import { type Fault, fault, type Place, stepName } from "./fault.js";

/** A square of a grid, with its number `x` and the offset `at` which that is written. */
export interface GridSquare {
  row: number;
  col: number;
  token: { x: number; at: number };
}

export interface Grid {
  rows: number;
  cols: number;
  firstStep: number;
  /** The square of each step, up to the highest, with a gap for each that is absent. */
  path: (GridSquare | undefined)[];
  /** The squares whose number is a repeat, or far too high. */
  misplaced: GridSquare[];
  /** A row, from 1, that is not as long as most. */
  ragged?: { row: number; length: number; at: number };
}

/** What is wrong with a grid's numbers, of which `steps` follow on from the first. */
export function gridFault(grid: Grid, steps: number, placeAt: (at: number) => Place): Fault {
  const { rows, cols, firstStep, path, misplaced, ragged } = grid;
  const stepOf = ({ token }: GridSquare): number => token.x + 1 - firstStep;
  const squareOf = ({ row, col }: GridSquare): Square => [row, col];
  const nameOf = (square: GridSquare): string => formatSquare(squareOf(square), rows);
  const on = (square: GridSquare) => ({
    place: placeAt(square.token.at),
    square: squareOf(square),
  });
  const absent = `${stepName(steps + 1, firstStep)} is absent`;
  if (ragged) {
    const { row, length, at } = ragged;
    const lost = steps < path.length ? [steps + 1] : [];
    const message = `row ${row} has ${length} squares and the others ${cols}${lost[0] ? `; ${absent}` : ""}`;
    const details = { place: placeAt(at), steps: lost, numbers: { row, length, cols } };
    return fault("RAGGED_ROWS", lost[0] ?? 1, message, details);
  }
  const [lowest] = misplaced.toSorted((one, other) => stepOf(one) - stepOf(other));
  const twin = lowest && path[stepOf(lowest) - 1];
  if (twin && stepOf(twin) <= steps) {
    const message = `${stepName(stepOf(twin), firstStep)} is on both ${nameOf(twin)} and ${nameOf(lowest)}`;
    const squares = [twin, lowest].map(squareOf);
    return fault("REPEATED_STEP", stepOf(twin), message, { ...on(lowest), squares });
  }
  const instead = lowest ?? path.slice(rows * cols).find(Boolean);
  if (!instead) {
    const nearest = path[steps - 1] ?? (path.find(Boolean) as GridSquare);
    return fault("MISSING_STEP", steps + 1, absent, { place: placeAt(nearest.token.at) });
  }
  const written = instead.token.x;
  const message = `${absent}, and ${nameOf(instead)} has ${written}${twin ? " a second time" : ""}`;
  return fault("MISSING_STEP", steps + 1, message, { ...on(instead), numbers: { written } });
}

import type { Meter } from "../../engine/budget.js";
import { TourError } from "../../engine/error.js";
import type { Graph } from "../../engine/graph.js";
import { LIMITS } from "../../engine/limits.js";
import { figure } from "../../engine/wording.js";

/** In a list of each step's cell: a step that is not known. */
export const MISSING = -1;

/**
 * For each step, counted from 0, the cells on which the routes between the known steps can put it.
 * A route may come back to a square, so this keeps every true cell and some false ones.
 *
 * Example: on 5×5 with step 1 on a1 and step 3 on d4, step 2 has b3 and c2. With step 3 on a5 it
 * has only b3, since c2 is not one move from a5.
 */
export function cellsOnRoutes(
  { first, targets }: Graph,
  squares: readonly number[],
  known: Int32Array,
  meter: Meter,
): number[][] {
  const isTaken = new Uint8Array(first.length);
  for (const cell of known) if (cell !== MISSING) isTaken[cell] = 1;
  const empty = squares.filter((cell) => !isTaken[cell]);

  // A cell is one move from the latest list of cells if it bears that list's stamp.
  const stamps = new Int32Array(first.length);
  let stamp = 0;
  let total = 0;
  const emptyNeighbours = (cells: readonly number[]): number[] => {
    const reached: number[] = [];
    stamp++;
    for (const cell of cells) {
      for (let i = first[cell]; i < first[cell + 1]; i++) {
        if (stamps[targets[i]] !== stamp && !isTaken[targets[i]]) reached.push(targets[i]);
        stamps[targets[i]] = stamp;
      }
    }
    if (stamp % 256 === 0 || reached.length > 1000) meter.tick();
    return reached;
  };

  const layers = Array.from(known, (cell): number[] => (cell === MISSING ? empty : [cell]));
  const narrow = (step: number, from: number): void => {
    if (known[step] !== MISSING || layers[from] === empty) return;
    const reached = emptyNeighbours(layers[from]);
    const isFirstVisit = layers[step] === empty;
    layers[step] = isFirstVisit ? reached : layers[step].filter((cell) => stamps[cell] === stamp);
    if (isFirstVisit) total += reached.length;
    requireRoom(total);
  };
  for (let step = 1; step < known.length; step++) narrow(step, step - 1);
  for (let step = known.length - 2; step >= 0; step--) narrow(step, step + 1);
  if (layers[0] === empty) requireRoom(empty.length ** 2);
  return layers;
}

function requireRoom(candidates: number): void {
  if (candidates <= LIMITS.candidates) return;
  const message = `the missing steps have more than ${figure(LIMITS.candidates)} possible squares among them, the limit for reasoning: give more clues`;
  throw new TourError("PAST_LIMIT", message);
}

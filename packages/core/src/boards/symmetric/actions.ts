/**
 * A symmetry that keeps a tour's drawing moves the tour's steps, by one of three **actions**:
 *
 *     open       it runs an open tour backwards         step s ↔ step n + 1 − s
 *     carried    it carries a closed tour along itself  step s → step s + n/2, or s ± n/4
 *     reversed   it runs a closed tour backwards        step s ↔ step m − s, for some m
 *
 * Each asks something of the board and of the pins. Where all are ruled out, there is no tour.
 *
 * Example: a quarter turn of 8×8 can only carry a closed tour, 16 steps on or back. Sixteen moves
 * end on the colour that they began on, but the turn takes a8 to h8, which has the other colour.
 */

import { namesOf } from "../../engine/proof/index.js";
import { counted, figure } from "../../engine/wording.js";
import { type Details, detailsOf } from "../details.js";
import { graphOf } from "../graph.js";
import type { Action, CheckedPuzzle } from "../puzzle.js";
import { type Orbits, orbitsOf } from "./orbits.js";

/** Why an action is impossible, as a clause in which "it" is the symmetry. */
export interface Obstacle {
  words: string;
  details: Details;
}

type Pins = Map<number, number>;

/** The actions that a puzzle's kind and ends allow. */
export function actionsOf(puzzle: CheckedPuzzle, { order }: Orbits): Action[] {
  const { board, pins, action } = puzzle;
  if (action) return [action];
  const [start, end] = [pins.get(1), pins.get(board.size)];
  let { kind } = puzzle;
  if (kind === "any" && start !== undefined && end !== undefined) {
    kind = board.isMove(start, end) ? "closed" : "open";
  }
  const closed: Action[] = order === 2 ? ["carried", "reversed"] : ["carried"];
  return kind === "open" ? ["open"] : kind === "closed" ? closed : ["open", ...closed];
}

/** Those of them that nothing is known to rule out. */
export function possibleActions(puzzle: CheckedPuzzle, orbits: Orbits): Action[] {
  return actionsOf(puzzle, orbits).filter((action) => !obstacleTo(action, puzzle, orbits));
}

export function obstacleTo(
  action: Action,
  puzzle: CheckedPuzzle,
  orbits: Orbits,
): Obstacle | undefined {
  const onBoard = boardObstacle(action, puzzle, orbits);
  if (onBoard) return onBoard;
  const outcomes = pinsUnder(action, puzzle, orbits);
  return outcomes.some((outcome) => outcome instanceof Map) ? undefined : (outcomes[0] as Obstacle);
}

/** The pins and their images, where only one way is left for the symmetry to move the steps. */
export function impliedPins(puzzle: CheckedPuzzle): CheckedPuzzle["pins"] {
  const orbits = orbitsOf(puzzle);
  if (!orbits || puzzle.pins.size === 0) return puzzle.pins;
  const possible = actionsOf(puzzle, orbits)
    .filter((action) => !boardObstacle(action, puzzle, orbits))
    .flatMap((action) => pinsUnder(action, puzzle, orbits))
    .filter((outcome) => outcome instanceof Map);
  return possible.length === 1 ? new Map([...possible[0]].sort(([x], [y]) => x - y)) : puzzle.pins;
}

/** The same tours, by more pins. */
export function withImpliedPins(puzzle: CheckedPuzzle): CheckedPuzzle {
  return { ...puzzle, pins: impliedPins(puzzle) };
}

function boardObstacle(
  action: Action,
  { board }: CheckedPuzzle,
  orbits: Orbits,
): Obstacle | undefined {
  const { map, order, fixed, hinges } = orbits;
  const because = (words: string, cells: readonly number[] = [], numbers = {}): Obstacle => ({
    words,
    details: detailsOf(board, cells, [], numbers),
  });
  const leaves = `it leaves ${namesOf(board, fixed)} in place`;
  if (action === "carried") {
    const shift = board.size / order;
    const lead = `to carry a closed tour along itself, it would move every step`;
    if (fixed.length > 0) return because(`${lead}, but ${leaves}`, fixed);
    const colouring = graphOf(board).colouring();
    if (!colouring) return undefined;
    const [cell, image] = [board.firstCell, map(board.firstCell)];
    const keepsColour = colouring.of(cell) === colouring.of(image);
    if (keepsColour === (shift % 2 === 0)) return undefined;
    const pattern = colouring.pattern ? ` (${colouring.pattern})` : "";
    return because(
      `${lead} ${figure(shift)} on${order === 4 ? " or back" : ""}, and ${counted(shift, "move")} ` +
        `would end on the ${keepsColour ? "other" : "same"} colour, but it takes ${board.nameOf(cell)} ` +
        `to ${board.nameOf(image)}, which has the ${keepsColour ? "same" : "other"} colour${pattern}`,
      [cell, image],
      { shift },
    );
  }
  if (action === "reversed") {
    const lead = "to run a closed tour backwards, it would keep just two of its squares or moves";
    if (fixed.length > 2) return because(`${lead}, but ${leaves}`, fixed);
    const kept = fixed.length + hinges.length;
    return kept < 2 ? because(`${lead}, but it keeps ${kept ? "only one" : "none"}`) : undefined;
  }
  const lead = "to keep an open tour, it would swap the two ends";
  if (order === 4) return because(`${lead}, but it moves squares round in fours`);
  if (fixed.length > 1) {
    return because(`${lead} and keep only the middle step, but ${leaves}`, fixed);
  }
  if (fixed.length + hinges.length > 0) return undefined;
  return because(`${lead} and keep the middle move, but no move joins a square to its own image`);
}

/** For each way in which an action may move the steps: the pins and their images, or their clash. */
function pinsUnder(action: Action, puzzle: CheckedPuzzle, orbits: Orbits): (Pins | Obstacle)[] {
  const { board, pins } = puzzle;
  const { size } = board;
  const onCycle = (step: number): number => ((step - 1 + 2 * size) % size) + 1;
  const spread = (lead: string, move: (step: number) => number) =>
    spreadPins(puzzle, orbits, action, lead, (step) => onCycle(move(step)));
  if (action === "open") return [spread("running an open tour backwards", (s) => size + 1 - s)];
  if (action === "carried") {
    const shifts = orbits.order === 2 ? [size / 2] : [size / 4, (3 * size) / 4];
    const lead = orbits.order === 2 ? "along itself" : "along itself, either way round";
    return shifts.map((shift) => spread(`carrying a closed tour ${lead}`, (s) => s + shift));
  }
  // It takes a square and its image, both pinned, to say where a closed tour turns round.
  const stepOf = new Map(Array.from(pins, ([step, cell]) => [cell, step]));
  for (const [step, cell] of pins) {
    const other = stepOf.get(orbits.map(cell));
    if (other) return [spread("running a closed tour backwards", (s) => step + other - s)];
  }
  return [new Map(pins)];
}

function spreadPins(
  { board, pins: given }: CheckedPuzzle,
  { map }: Orbits,
  action: Action,
  lead: string,
  move: (step: number) => number,
): Pins | Obstacle {
  const pins = new Map(given);
  const stepOf = new Map(Array.from(pins, ([step, cell]) => [cell, step]));
  const at = (step: number, cell: number): string => `step ${figure(step)}, ${board.nameOf(cell)}`;
  for (const [step, cell] of pins) {
    const [next, image] = [move(step), map(cell)];
    const [rival, other] = [pins.get(next) ?? image, stepOf.get(image) ?? next];
    if (rival !== image || other !== next) {
      const [clashStep, clashCell] = rival !== image ? [next, rival] : [other, image];
      return {
        words:
          `${lead}, it would take ${at(step, cell)}, to ${at(next, image)}, ` +
          `but step ${figure(clashStep)} has to be ${board.nameOf(clashCell)}`,
        details: detailsOf(board, [cell, image, clashCell], [step, next, clashStep]),
      };
    }
    pins.set(next, image);
    stepOf.set(image, next);
  }
  const [start, end] = [pins.get(1), pins.get(board.size)];
  if (action !== "open" || start === undefined || !board.isMove(start, end as number)) return pins;
  return {
    words: `${lead}, it would put the ends on ${namesOf(board, [start, map(start)])}, which are one move apart and close the tour`,
    details: detailsOf(board, [start, map(start)], [1, board.size]),
  };
}

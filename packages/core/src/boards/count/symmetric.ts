/**
 * Counts a puzzle that asks for a symmetry: the tours of each of its actions are the cycles of one
 * folded board. Pins on consecutive steps only take moves away, so that the cycles must follow them.
 *
 * Example: a half turn of 3×10 carries some closed tours along themselves and runs others
 * backwards. Their count has a term for each, and a start or a prefix changes neither's method.
 */
import type { Cycles, Term } from "../../engine/count/index.js";
import { refute } from "../proof/index.js";
import type { Action, CheckedPuzzle } from "../puzzle.js";
import {
  actionsOf,
  Drawing,
  impliedPins,
  type Orbits,
  obstacleTo,
  orbitsOf,
} from "../symmetric/index.js";
import { FoldedBoard } from "./folded-board.js";
import { puzzleTours } from "./tours.js";

/** A board of so few squares may fold to fewer vertices than a cycle needs. */
export const TOO_FEW_TO_FOLD = 12;

/** The terms whose sum is the count of a puzzle that `refute` has let through. */
export function symmetricTerms(puzzle: CheckedPuzzle, orbits: Orbits): Term[] {
  const { board, kind, pins } = puzzle;
  const parts = puzzlesByAction(puzzle, orbits);
  if (parts.some((part) => !canFold(part)))
    return [{ ...puzzleTours(puzzle), name: kind, weight: 1n }];
  return parts.flatMap((part) => {
    const starts = kind === "any" && pins.size === 0 && part.kind === "closed" ? board.size : 1;
    const last = runOf(part)?.at(-1) as number;
    if (part.kind === "open" || pins.size !== 2) return actionTerm(part, starts);
    // It takes a square between two pins to force its moves, so each next step is a term.
    const pinned = [...pins.values()];
    return board
      .neighbours(pins.get(last) as number)
      .filter((cell) => !pinned.includes(cell))
      .flatMap((cell) => {
        const longer = [...pins, [(last % board.size) + 1, cell] as const].sort(
          ([x], [y]) => x - y,
        );
        return actionTerm({ ...part, pins: new Map(longer) }, 1, ` by ${board.nameOf(cell)}`);
      });
  });
}

/** The cycles of a term's folded board, unless it has to be searched. */
function foldedCycles(part: CheckedPuzzle): Cycles | undefined {
  const { board, action, pins } = part;
  const orbits = orbitsOf(part) as Orbits;
  const start = action === "open" ? impliedPins(part).get(1) : undefined;
  const drawing = new Drawing(part, orbits);
  const isPinned = action === "open" ? start !== undefined : pins.size > 1;
  // Pins that the drawing refutes are as quickly refuted by a search.
  if (board.size - pins.size < 3 || (isPinned && !drawing.begin(start))) return undefined;
  const folded = new FoldedBoard(board, orbits, (from, to) =>
    drawing.isPossible(drawing.arcOf(from, to)),
  );
  const cycles = {
    open: () => folded.openPaths(start),
    carried: () => folded.carriedCycles(),
    reversed: () => folded.reversedCycles(),
  }[action as Action]();
  return cycles && { ...cycles, toursPerCycle: isPinned ? 1n : 2n };
}

/** The puzzle, once for each action that is possible. */
export function puzzlesByAction(puzzle: CheckedPuzzle, orbits: Orbits): CheckedPuzzle[] {
  return actionsOf(puzzle, orbits)
    .filter((action) => !obstacleTo(action, puzzle, orbits))
    .map((action) => ({ ...puzzle, kind: action === "open" ? "open" : "closed", action }));
}

export function actionTerm(part: CheckedPuzzle, weight: number, detail = ""): Term[] {
  if (refute(part)) return [];
  const tours = { ...puzzleTours(part), cycles: () => foldedCycles(part) };
  return [{ ...tours, name: `${part.action as Action}${detail}`, weight: BigInt(weight) }];
}

function canFold(part: CheckedPuzzle): boolean {
  return part.board.size > TOO_FEW_TO_FOLD && runOf(part) !== undefined;
}

/** The pinned steps in order, if they are one run round the cycle. An open tour's holds an end. */
function runOf({ board, kind, pins }: CheckedPuzzle): number[] | undefined {
  const steps = [...pins.keys()];
  const firsts = steps.filter((step) => !pins.has(step === 1 ? board.size : step - 1));
  const hasEnd = pins.size === 0 || pins.has(1) || pins.has(board.size);
  if (firsts.length > 1 || (kind === "open" && !hasEnd)) return undefined;
  const at = Math.max(0, steps.indexOf(firsts[0]));
  return [...steps.slice(at), ...steps.slice(0, at)];
}

/**
 * Counts a puzzle that asks for a symmetry: the tours of each of its actions are the cycles of one
 * folded board. Pins on consecutive steps only take moves away, so that the cycles must follow them.
 *
 * Example: a half turn of 3×10 carries some closed tours along themselves and runs others
 * backwards. Their count has a term for each, and a start or a prefix changes neither's method.
 */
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
import { boardSymmetries, preserves } from "../transform.js";
import { Folding } from "./folding.js";
import type { Formula, Term } from "./formula.js";
import type { Reduction } from "./network.js";

/** A board of so few squares may fold to fewer vertices than a cycle needs. */
const SEARCHED_SQUARES = 12;

/** The terms whose sum is the count of a problem that `refute` has let through. */
export function foldedTerms(problem: CheckedPuzzle, orbits: Orbits): Term[] {
  const { board, kind, pins } = problem;
  const parts = problemsByAction(problem, orbits);
  if (parts.some((part) => !canFold(part))) return [{ name: kind, weight: 1n, tours: problem }];
  return parts.flatMap((part) => {
    const starts = kind === "any" && pins.size === 0 && part.kind === "closed" ? board.size : 1;
    const last = runOf(part)?.at(-1) as number;
    if (part.kind === "open" || pins.size !== 2) return termOf(part, starts);
    // It takes a square between two pins to force its moves, so each next step is a term.
    const pinned = [...pins.values()];
    return board
      .neighbours(pins.get(last) as number)
      .filter((cell) => !pinned.includes(cell))
      .flatMap((cell) => {
        const longer = [...pins, [(last % board.size) + 1, cell] as const].sort(
          ([x], [y]) => x - y,
        );
        return termOf({ ...part, pins: new Map(longer) }, 1, ` by ${board.nameOf(cell)}`);
      });
  });
}

/**
 * The shapes among a problem's tours, by Burnside's lemma over the symmetries that preserve its own.
 * Undefined where a tour might have a second mirror, or where two symmetries move the squares alike.
 */
export function foldedShapes(problem: CheckedPuzzle, orbits: Orbits): Formula | undefined {
  const { board, kind } = problem;
  const symmetries = boardSymmetries(board);
  const others = symmetries.flatMap(({ transform }) => {
    return transform === "identity" ? [] : { ...problem, symmetry: transform };
  });
  const reverses = (other: CheckedPuzzle): boolean => {
    const own = orbitsOf(other) as Orbits;
    return own.order === 2 && !obstacleTo("reversed", other, own);
  };
  if (board.size <= SEARCHED_SQUARES || !others.every(orbitsOf)) return undefined;
  // A cycle with a symmetry beyond those that carry it along is run backwards by two at least.
  if (kind !== "open" && others.filter(reverses).length >= 2) return undefined;

  const { order, fixed } = orbits;
  const terms = problemsByAction(problem, orbits).flatMap((part) => {
    if (kind !== "any" || part.kind === "open") return termOf(part, order);
    // A closed tour has a start here, and is kept only where it is cut at a move that stays.
    return termOf(part, board.size + (part.action === "reversed" ? 2 - fixed.length : 0));
  });
  const quarter = others.find(({ symmetry }) => symmetry === "turn-90");
  if (kind === "closed" && problem.symmetry === "turn-180" && quarter) {
    terms.push(...termOf({ ...quarter, action: "carried" }, 2, " by turn-90"));
  }
  const group = symmetries.filter((symmetry) => preserves(symmetry, problem.symmetry));
  return { terms, divisor: 2n * BigInt(group.length) };
}

/** The folded board of a term, unless it has to be searched. */
export function reduceFolded(problem: CheckedPuzzle, orbits: Orbits): Reduction | undefined {
  const { board, action, pins } = problem;
  if (!action) return undefined;
  const start = action === "open" ? impliedPins(problem).get(1) : undefined;
  const drawing = new Drawing(problem, orbits);
  const isPinned = action === "open" ? start !== undefined : pins.size > 1;
  // Pins that the drawing refutes are as quickly refuted by a search.
  if (isPinned && !drawing.begin(start)) return undefined;
  const folding = new Folding(board, orbits.map, (cell) =>
    board.neighbours(cell).filter((to) => drawing.isPossible(drawing.arcOf(cell, to))),
  );
  const network = {
    open: () => folding.openPaths(start),
    carried: () => folding.carriedCycles(),
    reversed: () => folding.reversedCycles(),
  }[action]();
  return network && { network, toursPerCycle: isPinned ? 1n : 2n };
}

/** The problem, once for each action that is possible. */
function problemsByAction(problem: CheckedPuzzle, orbits: Orbits): CheckedPuzzle[] {
  return actionsOf(problem, orbits)
    .filter((action) => !obstacleTo(action, problem, orbits))
    .map((action) => ({ ...problem, kind: action === "open" ? "open" : "closed", action }));
}

function termOf(part: CheckedPuzzle, weight: number, detail = ""): Term[] {
  if (refute(part)) return [];
  return [{ name: `${part.action as Action}${detail}`, weight: BigInt(weight), tours: part }];
}

function canFold(part: CheckedPuzzle): boolean {
  return part.board.size > SEARCHED_SQUARES && runOf(part) !== undefined;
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

/**
 * Counts shapes by Burnside's lemma: their number is the average, over the symmetries, of the
 * undirected tours that each leaves alone. In directed tours, which the terms count, that is
 *
 *     shapes = Σ over the symmetries of the tours that each keeps ÷ (2 × symmetries)
 */
import type { Meter } from "../../engine/budget.js";
import type { Cycles, Formula, Term } from "../../engine/count/index.js";
import { TourError } from "../../engine/error.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { listTours } from "../search/index.js";
import { type Orbits, obstacleTo, orbitsOf } from "../symmetric/index.js";
import { shapeOf } from "../symmetry.js";
import { boardSymmetries, preserves } from "../transform.js";
import { FoldedBoard } from "./folded-board.js";
import { actionTerm, puzzlesByAction, TOO_FEW_TO_FOLD } from "./symmetric.js";
import { IN_REACH } from "./tours.js";

/** Where the shapes of symmetric tours have to be told apart one by one, this many tours are. */
const LISTED_TOURS = 200_000;

/** `all` are the terms of the puzzle's directed tours. */
export function shapeFormula(puzzle: CheckedPuzzle, all: Term[]): Formula {
  const { board, symmetry } = puzzle;
  const own = orbitsOf(puzzle);
  if (board.size <= TOO_FEW_TO_FOLD || (own && mayHaveSecondSymmetry(puzzle))) {
    const count = (meter: Meter): bigint => listShapes(puzzle, meter);
    return { terms: [{ name: "shapes", weight: 1n, count }], divisor: 1n };
  }
  const group = boardSymmetries(board).filter((other) => !own || preserves(other, symmetry));
  const terms = new Map<string, Term>();
  for (const { transform } of group) {
    const orbits = orbitsOf({ board, symmetry: transform === "identity" ? undefined : transform });
    // Besides the identity, a mirror leaves every tour alone if all the squares lie on its axis.
    const kept = !orbits ? all : own ? keptWith(own, puzzle, orbits, all) : keptBy(puzzle, orbits);
    for (const term of kept) {
      terms.set(term.name, { ...term, weight: term.weight + (terms.get(term.name)?.weight ?? 0n) });
    }
  }
  return { terms: [...terms.values()], divisor: 2n * BigInt(group.length) };
}

/** The tours that a symmetry keeps, of a puzzle that asks for none. */
function keptBy({ board, kind }: CheckedPuzzle, orbits: Orbits): Term[] {
  const folded = new FoldedBoard(board, orbits);
  const term = (what: string, weight: bigint, cycles?: Cycles): Term[] => {
    const name = `${orbits.transform} ${what}`;
    return cycles
      ? [{ name, weight, cycles: () => cycles, isSubset: true, inReach: IN_REACH }]
      : [];
  };
  if (kind === "closed") {
    return [
      ...term("carried cycles", 2n, folded.carriedCycles()),
      ...term("reversed cycles", 2n, folded.reversedCycles()),
    ];
  }
  // Cut at either of its hinges, if both are moves, a reversed cycle is a path that is not open.
  const closed = kind === "open" && orbits.fixed.length === 0 ? folded.reversedCycles() : undefined;
  return [...term("paths", 2n, folded.paths()), ...term("reversed cycles", -4n, closed)];
}

/** The same, of a puzzle whose tours have a symmetry of their own, and no second one but a quarter turn. */
function keptWith(own: Orbits, puzzle: CheckedPuzzle, { transform }: Orbits, all: Term[]): Term[] {
  const isTurn = transform.startsWith("turn");
  const isOwn = transform === own.transform || (isTurn && own.order === 4);
  if (puzzle.kind !== "any" && isOwn) return all;
  if (puzzle.kind === "closed" && isTurn && own.transform === "turn-180") {
    return actionTerm({ ...puzzle, symmetry: "turn-90", action: "carried" }, 1, " by turn-90");
  }
  // A closed tour has a start here, and is kept only where it is cut at a move that stays.
  return (isOwn ? puzzlesByAction(puzzle, own) : []).flatMap((part) => {
    const weights = { open: 1, reversed: 2 - own.fixed.length, carried: 0 };
    return actionTerm(part, weights[part.action ?? "open"]);
  });
}

/** True also where two symmetries move the squares alike. */
function mayHaveSecondSymmetry(puzzle: CheckedPuzzle): boolean {
  const others = boardSymmetries(puzzle.board).flatMap(({ transform }) =>
    transform === "identity" ? [] : { ...puzzle, symmetry: transform },
  );
  const reverses = (other: CheckedPuzzle): boolean => {
    const orbits = orbitsOf(other) as Orbits;
    return orbits.order === 2 && !obstacleTo("reversed", other, orbits);
  };
  // A cycle with a symmetry beyond those that carry it along is run backwards by two at least.
  return !others.every(orbitsOf) || (puzzle.kind !== "open" && others.filter(reverses).length >= 2);
}

function listShapes(puzzle: CheckedPuzzle, meter: Meter): bigint {
  const cycle = puzzle.kind === "closed";
  const shapes = new Set<string>();
  let listed = 0;
  for (const tour of listTours(puzzle, meter)) {
    if (puzzle.symmetry && ++listed > LISTED_TOURS) {
      const why =
        "its tours may have a second symmetry, so their shapes are told apart one by one, and there are too many";
      const message = `this count is out of reach: ${why}. In reach: the same count up to reversal`;
      throw new TourError("PAST_LIMIT", message);
    }
    shapes.add(shapeOf(tour, { cycle }).cells.join());
    meter.tick();
  }
  return BigInt(shapes.size);
}

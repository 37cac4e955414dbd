import { detailsOf } from "../details.js";
import type { CheckedPuzzle } from "../puzzle.js";
import { actionsOf, lacksSymmetry, obstacleTo, orbitsOf } from "../symmetric/index.js";
import { mapOf, SYMMETRY_NAMES } from "../transform.js";
import type { Reason } from "./reason.js";

/** The board lacks the symmetry, or there is an obstacle to each of its actions on a tour. */
export function wrongSymmetry(puzzle: CheckedPuzzle): Reason | undefined {
  const { board, symmetry } = puzzle;
  if (!symmetry) return undefined;
  const name = SYMMETRY_NAMES[symmetry];
  if (lacksSymmetry(puzzle)) {
    const map = mapOf(board, symmetry);
    const hole = map && [...board.holes].find((cell) => !board.holes.has(map(cell)));
    const cells = map && hole !== undefined ? [hole, map(hole)] : [];
    const [from, to] = cells.map((cell) => board.nameOf(cell));
    const fault = map
      ? `it takes the hole ${from} to the square ${to}`
      : `it swaps rows with columns, and ${board.rows === board.cols ? "a cylinder joins only its columns" : `${board} is not square`}`;
    const message = `${name} does not keep even the board: ${fault}`;
    return { code: "WRONG_SYMMETRY", message, details: detailsOf(board, cells) };
  }
  const orbits = orbitsOf(puzzle);
  if (!orbits) return undefined;
  const actions = actionsOf(puzzle, orbits);
  const obstacles = actions.flatMap((action) => obstacleTo(action, puzzle, orbits) ?? []);
  if (obstacles.length < actions.length) return undefined;
  const details = obstacles.map((obstacle) => obstacle.details);
  return {
    code: "WRONG_SYMMETRY",
    message: `${name} keeps no such tour: ${obstacles.map(({ words }) => words).join("; and ")}`,
    details:
      details.find(({ steps }) => steps.length > 0) ??
      details.find(({ squares }) => squares.length > 0) ??
      details[0],
  };
}

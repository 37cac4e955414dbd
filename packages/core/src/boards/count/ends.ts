/**
 * Fewer edges to the apex, for a plain sweep of the tours with no pins.
 *
 * Idea: on an even number of squares, a tour has one end of each colour. Squares that a symmetry
 * exchanges are the ends of equally many tours, so of colour 1 only one square from each such
 * **orbit** needs an edge, counted as often as the orbit is large. If that square is the one swept
 * last, most layers have a loose end less.
 *
 * Example: four symmetries of 8×8 keep the colours. The dark squares of its right-hand quarter get
 * two edges each, those on a diagonal one, and every cycle then stands for two undirected tours.
 *
 * Records of shards depend on which square is chosen, so that must never change.
 */
import type { Board } from "../board.js";
import { graphOf } from "../graph.js";
import { boardSymmetries } from "../transform.js";

export interface ThinnedEnds {
  /** A square is here once for each of its edges. */
  readonly cells: number[];
  /** The undirected tours that each cycle stands for. */
  readonly weight: bigint;
}

export function thinnedEnds(board: Board): ThinnedEnds | undefined {
  const colouring = graphOf(board).colouring();
  if (!colouring || board.size % 2 === 1) return undefined;
  const ofColour = (colour: number): number[] =>
    [...board.cells()].filter((cell) => colouring.of(cell) === colour);
  const held = ofColour(1);
  const maps = boardSymmetries(board)
    .map(({ map }) => map)
    .filter((map) => held.every((cell) => colouring.of(map(cell)) === 1));
  // By columns on a board that is not higher than it is wide, and otherwise by rows.
  const place = (cell: number): number =>
    board.rows > board.cols
      ? cell
      : (cell % board.cols) * board.rows + Math.floor(cell / board.cols);
  const orbits = held
    .filter((cell) => maps.every((map) => place(map(cell)) <= place(cell)))
    .map((cell) => ({ cell, size: new Set(maps.map((map) => map(cell))).size }));
  const least = orbits.reduce((min, { size }) => Math.min(min, size), maps.length);
  return {
    cells: [...ofColour(0), ...orbits.flatMap(({ cell, size }) => Array(size / least).fill(cell))],
    weight: BigInt(least),
  };
}

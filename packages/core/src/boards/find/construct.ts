/**
 * A knight's tour of a large board, grown from the tour of a small part of it in linear time.
 *
 * A corner has two moves, so a tour uses both unless it ends there. Cut one, and its two squares
 * are each a move from a fixed square of the block next door. A tour of that block between those
 * two squares mends the cut, and brings corners of its own for the next block:
 *
 *     . . A | . .      A–B is cut, and the tour runs A, a, … through the block …, b, B
 *     . . . | b .
 *     . B . | a .
 *
 * The **root** is a rectangle round the pins and holes, with whole blocks to spare on every side. Chains
 * of blocks run left and right from it, and up and down from it and from each of those. A chain
 * repeats one block, so a board of any size takes nine small searches at most.
 *
 * On four rows a tour falls into two halves, each of one colour in the outer rows and the other in
 * the inner. There each half gets a chain of its own, from the top and the bottom corner.
 */
import { Board } from "../board.js";
import { type CheckedPuzzle, prefixOf } from "../puzzle.js";
import type { Square } from "../square.js";
import { type Chain, type Joint, unroll } from "./chain.js";

/** Finds a tour of a small puzzle, with good but not certain success. */
export type Solve = (puzzle: CheckedPuzzle) => Uint32Array | undefined;

/** The length of a block along its chain. */
const BLOCK = 8;
/** A root whose free end falls on a corner that has to be cut is tried again. */
const ROOT_TRIES = 100;

/** Rows, then columns: the first of each, and one past the last. */
type Rectangle = [from: number, to: number][];

/** A side of a rectangle: it lies across `axis`, at the end that `way` (1 or -1) points to. */
interface Side {
  axis: number;
  way: number;
  /** Whether it is measured from its second corner, for the other half of four rows. */
  mirrored: boolean;
}

/** The cells of a tour, or undefined where the puzzle does not suit this method. */
export function construct(puzzle: CheckedPuzzle, solve: Solve): Uint32Array | undefined {
  const { board, kind, pins } = puzzle;
  if (!board.isKnight) return undefined;
  const lengths = [board.rows, board.cols];
  const halved = lengths.includes(4);
  const cellOf = ([row, col]: Square): number => row * board.cols + col;

  const room = (rectangle: Rectangle, { axis, way }: Side): number =>
    (way > 0 ? lengths[axis] - rectangle[axis][1] : rectangle[axis][0]) / BLOCK;
  const sidesOf = (rectangle: Rectangle, axes: number[]): Side[] =>
    axes
      .flatMap((axis) => [1, -1].map((way) => ({ axis, way, mirrored: false })))
      .flatMap((side) => (halved ? [side, { ...side, mirrored: true }] : [side]))
      .filter((side) => room(rectangle, side) > 0);

  /** The cell so far out from a side (0 is just outside the rectangle), and so far along it. */
  const cellBy = (
    rectangle: Rectangle,
    { axis, way, mirrored }: Side,
    out: number,
    along: number,
  ): number => {
    const far = way > 0 ? rectangle[axis][1] + out : rectangle[axis][0] - 1 - out;
    const wide = mirrored ? rectangle[1 - axis][1] - 1 - along : rectangle[1 - axis][0] + along;
    return cellOf(axis === 0 ? [far, wide] : [wide, far]);
  };

  /** Solves a rectangle on its own, taking and giving the cells of the whole board. */
  const solveRectangle = (
    rectangle: Rectangle,
    holes: number[],
    ends: Iterable<[number, number]>,
    part = kind,
  ) => {
    const [[top, bottom], [left, right]] = rectangle;
    const cols = right - left;
    const local = (cell: number): Square => [
      Math.floor(cell / board.cols) - top,
      (cell % board.cols) - left,
    ];
    const small = new Board({ rows: bottom - top, cols, holes: holes.map(local) });
    const moved = Array.from(ends, ([step, cell]): [number, number] => [
      step > 0 ? step : small.size + step,
      small.cellOf(local(cell), "the pin"),
    ]);
    const cells = solve({ board: small, kind: part, pins: new Map(moved) });
    return cells?.map((cell) => cellOf([top + Math.floor(cell / cols), left + (cell % cols)]));
  };

  /** Where a path crosses the corner move of a side, if it does. */
  const cut = (
    rectangle: Rectangle,
    side: Side,
    cells: Uint32Array,
  ): Omit<Joint, "chain"> | undefined => {
    const [corner, inner] = [cellBy(rectangle, side, -1, 0), cellBy(rectangle, side, -2, 2)];
    const at = cells.indexOf(corner);
    const wrap = (i: number): number => (kind === "closed" ? (i + cells.length) % cells.length : i);
    if (cells[wrap(at + 1)] === inner) return { after: at, forwards: true };
    return cells[wrap(at - 1)] === inner ? { after: wrap(at - 1), forwards: false } : undefined;
  };

  /** The joints of a path with the chains beyond its sides. `own` is left for its own next block. */
  const jointsOf = (rectangle: Rectangle, cells: Uint32Array, sides: Side[], own?: Side) => {
    const cuts = sides.map((side) => cut(rectangle, side, cells));
    if (cuts.includes(undefined)) return undefined;
    const joints: Joint[] = [];
    for (const [i, side] of sides.entries()) {
      const chain = side === own ? undefined : chainBeyond(rectangle, side);
      if (side !== own && !chain) return undefined;
      const { after, forwards } = cuts[i] as Joint;
      joints.push({ after, forwards, chain });
    }
    return joints.sort((x, y) => x.after - y.after);
  };

  const chainBeyond = (parent: Rectangle, side: Side): Chain | undefined => {
    const { axis, way } = side;
    const edge = parent[axis][way > 0 ? 1 : 0];
    const rectangle = parent.with(axis, way > 0 ? [edge, edge + BLOCK] : [edge - BLOCK, edge]);
    const at = (out: number, along: number): number => cellBy(parent, side, out, along);
    const otherHalf = Array.from({ length: halved ? BLOCK : 0 }, (_, out) => [
      at(out, out % 2 === 0 ? 0 : 2),
      at(out, out % 2 === 0 ? 1 : 3),
    ]);
    const ends = new Map([
      [1, at(0, 2)],
      [0, at(0, halved ? 3 : 1)],
    ]);
    const cells = solveRectangle(rectangle, otherHalf.flat(), ends, "any");
    const joints =
      cells && jointsOf(rectangle, cells, [side, ...sidesOf(rectangle, axis ? [0] : [])], side);
    const stride = at(BLOCK, 0) - at(0, 0);
    return cells && joints && { cells, joints, blocks: room(parent, side), stride };
  };

  const ends = endsOf(puzzle);
  const root = rootOf(board, [...pins.values(), ...board.holes]);
  const sides = sidesOf(root, [0, 1]);
  if (!ends || sides.length === 0) return undefined;
  for (let tries = 0; tries < ROOT_TRIES; tries++) {
    const cells = solveRectangle(root, [...board.holes], ends);
    if (!cells) return undefined;
    const joints = jointsOf(root, cells, sides);
    if (joints) return unroll({ cells, joints, blocks: 1, stride: 0 });
  }
  return undefined;
}

/**
 * The pins, with those at the far end counted back from it: 0 is the last step. Undefined if one
 * is in mid-tour, where every block added before it would move it.
 */
function endsOf(puzzle: CheckedPuzzle): [number, number][] | undefined {
  const { board, pins } = puzzle;
  const head = prefixOf(puzzle).length;
  const ends = Array.from(pins, ([step, cell]): [number, number] => [
    step > head ? step - board.size : step,
    cell,
  ]);
  return ends.every(([step]) => step > head - pins.size) ? ends : undefined;
}

function rootOf(board: Board, cells: number[]): Rectangle {
  // Six a side give a tour from any start. Narrow boards need ten, and holes or more pins like room.
  const margin = cells.length <= 1 && Math.min(board.rows, board.cols) >= 6 ? 5 : 9;
  return [board.rows, board.cols].map((length, axis) => {
    const places = cells.length > 0 ? cells.map((cell) => board.squareOf(cell)[axis]) : [0];
    const spare = (free: number): number => BLOCK * Math.floor(Math.max(0, free - margin) / BLOCK);
    const least = places.reduce((x, y) => Math.min(x, y));
    const most = places.reduce((x, y) => Math.max(x, y));
    return [spare(least), length - spare(length - 1 - most)];
  });
}

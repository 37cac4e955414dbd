import { quote, TourError } from "../engine/error.js";
import { LIMITS } from "../engine/limits.js";

/** A piece that jumps `a` squares one way and `b` the other. The knight is `[1, 2]`. */
export type Leaper = [a: number, b: number];

/** The leapers that have names. */
export type LeaperName =
  "knight" | "camel" | "zebra" | "giraffe" | "antelope" | "wazir" | "ferz" | "dabbaba" | "alfil";

/** The pieces that have names. The `king` is 0,1 and 1,1, and the `fiveleaper` 0,5 and 3,4. */
export type PieceName = LeaperName | "king" | "fiveleaper";

/** A jump, in rows and columns. */
export type Move = readonly [rows: number, cols: number];

const PIECES = new Map<string, string[]>(
  Object.entries({
    knight: ["1,2"],
    camel: ["1,3"],
    zebra: ["2,3"],
    giraffe: ["1,4"],
    antelope: ["3,4"],
    wazir: ["0,1"],
    ferz: ["1,1"],
    dabbaba: ["0,2"],
    alfil: ["2,2"],
    king: ["0,1", "1,1"],
    fiveleaper: ["0,5", "3,4"],
  } satisfies Record<PieceName, string[]>),
);

export const PIECE_NAMES = [...PIECES.keys()];

/**
 * The names that are written as well as read. Stored cursors, journals and identifiers hold a
 * puzzle's text, so this list is permanent.
 */
const WRITTEN_NAMES = ["knight", "camel", "zebra", "giraffe", "antelope", "wazir"];

/**
 * Reads a leaper from its name, its text or its pair, and puts the shorter leg first.
 *
 * @example
 * parseLeaper("camel"); // [1, 3]
 * parseLeaper("2,1"); // [1, 2]
 */
export function parseLeaper(leaper: Readonly<Leaper> | string): Leaper {
  const [only, other] = leapsOf(leaper);
  if (other) {
    const message = `${quote(leaper)} is two leapers, ${only} and ${other}: name it in leapers`;
    throw new TourError("BAD_PUZZLE", message);
  }
  const legs =
    typeof only === "string" ? /^(\d+) *, *(\d+)$/.exec(only.trim())?.slice(1).map(Number) : only;
  const isLeg = (leg: number): boolean => Number.isSafeInteger(leg) && leg >= 0;
  if (!Array.isArray(legs) || legs.length !== 2 || !isLeg(legs[0]) || !isLeg(legs[1])) {
    throw new TourError(
      "BAD_PUZZLE",
      `${quote(leaper)} is not a leaper: give two whole numbers such as 1,3, or one of ${PIECE_NAMES.join(", ")}`,
    );
  }
  if (legs[0] + legs[1] === 0) {
    throw new TourError("BAD_PUZZLE", "the leaper 0,0 cannot move: make one of its legs 1 or more");
  }
  return [Math.min(...legs), Math.max(...legs)];
}

/** The leaps that a name stands for. Anything else stands for itself. */
function leapsOf(piece: Readonly<Leaper> | string): (Readonly<Leaper> | string)[] {
  return (typeof piece === "string" && PIECES.get(piece.trim().toLowerCase())) || [piece];
}

/**
 * A leaper's name, or else its legs. The ferz, dabbaba and alfil are written as their legs.
 *
 * @example
 * formatLeaper([1, 3]); // "camel"
 * formatLeaper([2, 5]); // "2,5"
 */
export function formatLeaper(leaper: Readonly<Leaper>): string {
  const legs = parseLeaper(leaper).join();
  return WRITTEN_NAMES.find((name) => PIECES.get(name)?.[0] === legs) ?? legs;
}

/**
 * Reads the leapers of a piece, and gives each once, by its shorter leg and then its longer.
 *
 * @example
 * parseLeapers(["knight", "king"]); // [[0, 1], [1, 1], [1, 2]]
 */
export function parseLeapers(leapers: readonly (Readonly<Leaper> | string)[]): Leaper[] {
  if (!Array.isArray(leapers) || leapers.length === 0 || leapers.some(Number.isFinite)) {
    const message = `leapers is an array of one or more, such as ["king"] or [[0, 3], [2, 2]], not ${quote(leapers)}`;
    throw new TourError("BAD_PUZZLE", message);
  }
  const sorted = Array.from(leapers)
    .flatMap(leapsOf)
    .map(parseLeaper)
    .sort((x, y) => x[0] - y[0] || x[1] - y[1])
    .filter(([a, b], i, all) => a !== all[i - 1]?.[0] || b !== all[i - 1][1]);
  const moves = sorted.reduce((sum, [a, b]) => sum + (a === 0 || a === b ? 4 : 8), 0);
  if (moves <= LIMITS.moves) return sorted;
  throw new TourError(
    "PAST_LIMIT",
    `these leapers have ${moves} moves, and the limit for a piece is ${LIMITS.moves}: drop some`,
  );
}

/**
 * The fewest names for the leapers of a piece.
 *
 * @example
 * formatLeapers([[1, 2], [1, 1], [0, 1]]); // ["king", "knight"]
 */
export function formatLeapers(leapers: readonly (Readonly<Leaper> | string)[]): string[] {
  const names = parseLeapers(leapers).map(formatLeaper);
  const others = names.filter((name) => name !== "wazir" && name !== "1,1");
  return others.length + 2 === names.length ? ["king", ...others] : names;
}

/** Whether one of the leapers jumps so many rows and columns. */
export function isLeap(
  leapers: readonly Readonly<Leaper>[],
  down: number,
  across: number,
): boolean {
  const short = Math.min(Math.abs(down), Math.abs(across));
  const long = Math.max(Math.abs(down), Math.abs(across));
  for (let i = 0; i < leapers.length; i++) {
    if (leapers[i][0] === short && leapers[i][1] === long) return true;
  }
  return false;
}

/** A leaper's moves, in the order that numbers its tours. This order is permanent. */
export function movesOf([a, b]: Readonly<Leaper>): Move[] {
  // biome-ignore format: a circle of moves reads best on one line
  const all: Move[] = [[b, a], [a, b], [-a, b], [-b, a], [-b, -a], [-a, -b], [a, -b], [b, -a]];
  return all.filter(([r, c], i) => all.findIndex((move) => move[0] === r && move[1] === c) === i);
}

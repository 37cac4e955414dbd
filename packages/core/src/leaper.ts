import { quote, TourError } from "./error.js";

/**
 * A piece that jumps `a` squares one way and `b` the other.
 *
 * @example
 * const knight: Leaper = [1, 2];
 */
export type Leaper = [a: number, b: number];

/**
 * The leapers that have names.
 *
 * @example
 * const piece: LeaperName = "camel";
 */
export type LeaperName = "knight" | "camel" | "zebra" | "giraffe" | "antelope" | "wazir";

/** A jump, in rows and columns. */
export type Move = readonly [rows: number, cols: number];

const NAMED = new Map<string, Readonly<Leaper>>(
  Object.entries({
    knight: [1, 2],
    camel: [1, 3],
    zebra: [2, 3],
    giraffe: [1, 4],
    antelope: [3, 4],
    wazir: [0, 1],
  } satisfies Record<LeaperName, Leaper>),
);

/**
 * Reads a leaper from its name, its text or its pair, and puts the shorter leg first.
 *
 * @example
 * parseLeaper("camel"); // [1, 3]
 * parseLeaper("2,1"); // [1, 2]
 */
export function parseLeaper(leaper: Readonly<Leaper> | string): Leaper {
  const legs = typeof leaper === "string" ? legsIn(leaper.trim().toLowerCase()) : leaper;
  const isLeg = (leg: number): boolean => Number.isSafeInteger(leg) && leg >= 0;
  if (!Array.isArray(legs) || legs.length !== 2 || !legs.every(isLeg)) {
    const names = [...NAMED.keys()].join(", ");
    throw new TourError(
      "BAD_PUZZLE",
      `${quote(leaper)} is not a leaper: give two whole numbers such as 1,3, or one of ${names}`,
    );
  }
  if (legs[0] + legs[1] === 0) {
    throw new TourError("BAD_PUZZLE", "the leaper 0,0 cannot move: make one of its legs 1 or more");
  }
  return [Math.min(...legs), Math.max(...legs)];
}

function legsIn(text: string): readonly number[] | undefined {
  return NAMED.get(text) ?? /^(\d+) *, *(\d+)$/.exec(text)?.slice(1).map(Number);
}

/**
 * A leaper's name, or its legs where it has none.
 *
 * @example
 * formatLeaper([1, 3]); // "camel"
 * formatLeaper([2, 5]); // "2,5"
 */
export function formatLeaper(leaper: Readonly<Leaper>): string {
  const [a, b] = parseLeaper(leaper);
  for (const [name, legs] of NAMED) if (legs[0] === a && legs[1] === b) return name;
  return `${a},${b}`;
}

/** A leaper's moves, in the order that numbers its tours. This order is permanent. */
export function movesOf([a, b]: Readonly<Leaper>): Move[] {
  // biome-ignore format: a circle of moves reads best on one line
  const all: Move[] = [[b, a], [a, b], [-a, b], [-b, a], [-b, -a], [-a, -b], [a, -b], [b, -a]];
  return all.filter(([r, c], i) => all.findIndex((move) => move[0] === r && move[1] === c) === i);
}

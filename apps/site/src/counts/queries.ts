import { type Equivalence, formatPuzzle, type Puzzle } from "@knights-tour/core";
import { PAGES } from "../gallery/board-pages";

/** One count that the site shows. */
export interface CountQuery {
  puzzle: Puzzle & { cols: number };
  upTo: Equivalence;
}

const widths = (rows: number, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, i) => ({ rows, cols: from + i }));

/** The table's boards, in groups of the same depth. */
export const BOARDS = [
  widths(3, 3, 12),
  widths(4, 4, 10),
  widths(5, 5, 10),
  widths(6, 6, 10),
  widths(7, 7, 10),
  widths(8, 8, 10),
];

/** What is counted of each board. The other figures of its rows follow from these. */
const COUNTED = [
  { kind: "any", upTo: "none" },
  { kind: "closed", upTo: "reversal" },
  { kind: "any", upTo: "symmetry" },
  { kind: "closed", upTo: "symmetry" },
] as const;

export const TABLE_QUERIES: CountQuery[] = BOARDS.flat().flatMap((board) =>
  COUNTED.map(({ kind, upTo }) => ({ puzzle: { ...board, kind }, upTo })),
);

/** What `pnpm counts` computes ahead of the build: for the table, and for the boards' galleries. */
export const COMPUTED_QUERIES: CountQuery[] = [
  ...TABLE_QUERIES.filter(isCounted),
  ...PAGES.flatMap(({ puzzle }) =>
    (["symmetry", "reversal", "none"] as const).map((upTo) => ({ puzzle, upTo })),
  ),
];

/** The sides of the square boards that have a heat map. */
export const MAPPED_SIDES = [5, 6, 7, 8];

/** The arguments of `knights-tour count` that give a query: its key in the two data files. */
export function keyOf({ puzzle, upTo }: CountQuery): string {
  return formatPuzzle(puzzle) + (upTo === "none" ? "" : ` --up-to ${upTo}`);
}

export function mapKeyOf(side: number): string {
  return `${side}x${side} --by-start`;
}

/** Whether we count a query of the table. The others would take too long, or too much memory. */
export function isCounted({ puzzle: { rows, cols, kind } }: CountQuery): boolean {
  return rows <= 7 || cols <= 8 || kind === "closed";
}

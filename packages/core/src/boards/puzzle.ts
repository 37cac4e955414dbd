import { oneOf, quote, TourError } from "../engine/error.js";
import { type Pins, prefixOf, type TourKind, withPrefix } from "../engine/path-problem.js";
import { checkPins } from "../engine/pins.js";
import type { RuleMaker } from "../engine/rule.js";
import { Board, type BoardInput, listOf } from "./board.js";
import { checkChoice, PUZZLE_FIELDS } from "./fields.js";
import { graphOf } from "./graph.js";
import type { PieceName } from "./leaper.js";
import { type Magic, magicRules } from "./magic.js";
import type { Square, SquareRef } from "./square.js";
import type { Symmetry, Transform } from "./transform.js";

export { prefixOf, type TourKind, withPrefix };

/** A square pinned to a step, counted from 1. */
export interface Clue {
  step: number;
  square: SquareRef;
}

/** A board, a piece and what is asked of the tour. Every question takes one. */
export interface Puzzle extends BoardInput<PieceName> {
  /** By default, `"any"`. */
  kind?: TourKind;
  /** Only the tours whose `symmetriesOf` has this turn or mirror, which cannot be `"identity"`. */
  symmetry?: Transform;
  /** Only the tours whose steps have one sum in every row, in every column, or both. */
  magic?: Magic;
  start?: SquareRef;
  end?: SquareRef;
  /** The first steps. */
  prefix?: readonly SquareRef[];
  clues?: readonly Clue[];
}

/** What a symmetry does to a tour that it keeps. `symmetric/actions.ts` explains the three. */
export type Action = "open" | "carried" | "reversed";

/** A checked puzzle, the only form that inner code sees. */
export interface CheckedPuzzle {
  readonly board: Board;
  readonly kind: TourKind;
  readonly symmetry?: Symmetry;
  /** For a term of a count: only the tours on which the symmetry acts in this way. */
  readonly action?: Action;
  /** Start, end, prefix and clues alike: the cell for each pinned step (from 1), in step order. */
  readonly pins: ReadonlyMap<number, number>;
  /** What some of its `rules` stand for. */
  readonly magic?: Magic;
  /** Any other conditions on its tours, which only a search can follow. */
  readonly rules?: readonly RuleMaker[];
}

/** The compiler holds the table to having every field of a puzzle. */
const FIELDS = Object.keys(PUZZLE_FIELDS satisfies Record<keyof Puzzle, unknown>);

export function checkPuzzle(puzzle: Puzzle): CheckedPuzzle {
  if (typeof puzzle !== "object" || puzzle === null) {
    throw new TourError(
      "BAD_PUZZLE",
      `a puzzle is an object such as { rows: 5 }, not ${quote(puzzle)}`,
    );
  }
  // `{ rows: 6, closed: true }` would otherwise get the answer to another question.
  for (const field of Object.keys(puzzle)) oneOf("puzzle field", field, FIELDS, "BAD_PUZZLE");
  if (puzzle.leaper != null && puzzle.leapers != null) {
    throw new TourError("BAD_PUZZLE", "a puzzle has a leaper or leapers, not both: drop one");
  }
  const board = new Board(puzzle);
  const kind = checkChoice("kind", puzzle.kind) ?? "any";
  const symmetry = checkChoice("symmetry", puzzle.symmetry as Symmetry | undefined);
  const magic = checkChoice("magic", puzzle.magic);
  const rules = magicRules(board, magic);
  return { board, kind, symmetry, pins: pinsOf(puzzle, board), magic, rules };
}

function pinsOf({ start, end, prefix, clues }: Puzzle, board: Board): Pins {
  const pin = (step: number, square: SquareRef, role: string) =>
    [step, board.cellOf(square, role)] as const;
  const given = [
    ...(start == null ? [] : [pin(1, start, "the start")]),
    ...(end == null ? [] : [pin(board.size, end, "the end")]),
    ...Array.from(listOf("prefix", prefix), (square, i) => pin(i + 1, square, "the square")),
    ...Array.from(listOf("clues", clues), (clue) => pin(clue?.step, clue?.square, "the clue")),
  ];
  return checkPins(graphOf(board), given);
}

/**
 * The board and the piece of a tour or a puzzle, as a puzzle that asks nothing more.
 *
 * @example
 * const [tour] = tours({ rows: 3, leapers: ["king"], start: "b2" });
 * countTours(boardOf(tour)); // 784n
 */
export function boardOf(subject: BoardInput): Puzzle & { cols: number; holes: Square[] } {
  const { rows, cols, described } = new Board(subject ?? {});
  const { holes, leaper, leapers, wrap } = described;
  return { rows, cols, holes, ...(leapers ? { leapers } : { leaper }), ...(wrap && { wrap }) };
}

/** Whether the puzzle asks for cycles: closed, with no clue or sums to give them a start. */
export function asksForCycles({ kind, pins, magic }: CheckedPuzzle): boolean {
  return kind === "closed" && pins.size === 0 && !magic;
}

/** The puzzle as it is listed, numbered and counted: cycles start on the first square. */
export function anchored(puzzle: CheckedPuzzle): CheckedPuzzle {
  return asksForCycles(puzzle) ? withPrefix(puzzle, [puzzle.board.firstCell]) : puzzle;
}

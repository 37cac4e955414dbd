/** A tour reaches every square, and has a way into and a way out of all but its two ends. */

import type { Meter } from "../../engine/budget.js";
import { LIMITS } from "../../engine/limits.js";
import { type Board, OUTSIDE } from "../board.js";
import { detailsOf } from "../details.js";
import type { Leaper } from "../leaper.js";
import { type CheckedPuzzle, prefixOf } from "../puzzle.js";
import { namesOf } from "../square-names.js";
import type { Reason } from "./reason.js";

/** Squares between two looks at the clock. */
const TICK_SQUARES = 1 << 16;

/** Whether the leaper could reach every square of an endless board. */
function isFree(leaper: Readonly<Leaper>): boolean {
  let [a, b] = leaper;
  while (a > 0) [a, b] = [b % a, a];
  return b === 1 && (leaper[0] + leaper[1]) % 2 === 1;
}

/** Whether the bare rectangle is wide enough not to be worth a look. Skipping one is always safe. */
function isRoomy({ rows, cols, area, leapers, plainLeaper }: Board): boolean {
  if (!plainLeaper && area > LIMITS.searchSquares) return true;
  // More leapers and joined edges only add moves.
  return leapers.some(
    ([a, b]) => isFree([a, b]) && Math.min(rows, cols) >= a + b && Math.max(rows, cols) >= 2 * b,
  );
}

/** A leaper that is not free can never reach the square next door, unless edges are joined. */
export function offLattice({ board }: CheckedPuzzle): Reason | undefined {
  const leaper = board.plainLeaper;
  if (!leaper || board.size === 1 || board.holes.size > 0 || isFree(leaper)) return undefined;
  const [a, b] = leaper;
  const why = (a + b) % 2 === 1 ? "has a common factor in its legs" : "never changes colour";
  const [from, to] = [0, 1].map((cell) => board.nameOf(cell));
  return {
    code: "UNREACHABLE",
    message: `the leaper ${a},${b} ${why}, so no moves lead from ${from} to ${to}`,
    details: detailsOf(board, [0, 1]),
  };
}

/** Floods the board from the end of the prefix. */
export function unreachable(problem: CheckedPuzzle, meter?: Meter): Reason | undefined {
  const { board } = problem;
  const { cols, area, holes, moves } = board;
  const prefix = prefixOf(problem);
  const bare = holes.size === 0 && prefix.length < 2;
  if (isRoomy(board) && (bare || area > LIMITS.searchSquares)) return undefined;
  const source = prefix.at(-1) ?? board.firstCell;
  const seen = new Uint8Array(area);
  for (const cell of [...holes, ...prefix, source]) seen[cell] = 1;
  for (let stack = [source], looked = 1; stack.length > 0; looked++) {
    if (looked % TICK_SQUARES === 0) meter?.tick();
    const cell = stack.pop() as number;
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    for (const move of moves) {
      const next = board.landing(row, col, move);
      if (next === OUTSIDE || seen[next] === 1) continue;
      seen[next] = 1;
      stack.push(next);
    }
  }
  const missed = seen.indexOf(0);
  if (missed < 0) return undefined;
  const route = `from ${board.nameOf(source)} to ${board.nameOf(missed)}`;
  const proviso = prefix.length > 1 ? " without landing on a visited square" : "";
  return {
    code: "UNREACHABLE",
    message: `no moves lead ${route}${proviso}`,
    details: detailsOf(board, [source, missed]),
  };
}

/** Counts each square's neighbours that the pins have not used up. */
export function tooFewNeighbours(
  { board, kind, pins }: CheckedPuzzle,
  meter?: Meter,
): Reason | undefined {
  const { size } = board;
  if (size < 3) return undefined;
  const closed = kind === "closed";
  /** For each pinned cell, how many of its moves are still to be chosen. */
  const wants = new Map<number, number>();
  const isOpen = (step: number): boolean =>
    closed
      ? !pins.has(((step + size - 1) % size) + 1)
      : step >= 1 && step <= size && !pins.has(step);
  for (const [step, cell] of pins) wants.set(cell, +isOpen(step - 1) + +isOpen(step + 1));

  const spent = [...board.holes, ...pins.values()].filter((cell) => !wants.get(cell));
  const suspects =
    isRoomy(board) && board.moves.length * spent.length < size
      ? new Set(spent.flatMap((cell) => board.neighbours(cell)))
      : board.cells();
  const freeEnds = closed ? 0 : +!pins.has(1) + +!pins.has(size);
  const ends: number[] = [];
  const because = (message: string, cells: number[], freeNeighbours: number): Reason => ({
    code: "TOO_FEW_NEIGHBOURS",
    message,
    details: detailsOf(board, cells, [], { freeNeighbours }),
  });
  let looked = 0;
  for (const cell of suspects) {
    if (++looked % TICK_SQUARES === 0) meter?.tick();
    const ways = board.neighbours(cell).filter((next) => wants.get(next) !== 0).length;
    if (ways >= (wants.get(cell) ?? 2)) continue;
    if (ways === 0 || wants.has(cell)) {
      const left = ways === 0 ? "no free neighbour" : "one free neighbour";
      const need = ways === 0 ? "a move to or from it" : "a move to it and a move from it";
      return because(
        `${board.nameOf(cell)} has ${left}, and the tour still needs ${need}`,
        [cell],
        ways,
      );
    }
    if (ends.push(cell) <= freeEnds) continue;
    const [have, each] = ends.length > 1 ? ["each have", "each"] : ["has", "it"];
    const room = closed
      ? "a closed tour has no ends"
      : ["both ends are taken", "one end is taken", "a tour has two"][freeEnds];
    return because(
      `${namesOf(board, ends)} ${have} only one free neighbour, so ${each} must be an end, ` +
        `but ${room}`,
      ends,
      1,
    );
  }
  return undefined;
}

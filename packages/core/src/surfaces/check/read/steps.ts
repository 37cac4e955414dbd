import { firstFault } from "../fault.js";
import { GridNumbers, readGrid } from "../grid.js";
import type { Reading } from "../reading.js";
import { type Candidate, WEAK } from "./evidence.js";
import type { Layout } from "./layout.js";
import type { Printout } from "./printout.js";
import { KIND } from "./tokens.js";

/** Weighs each layout as a grid of step numbers. A single 0 is its first step; several are blanks. */
export function* weighGrid(layouts: Iterable<Layout>, printout: Printout): Generator<Candidate> {
  const [{ context }, { board }, { value }] = [printout, printout.context, printout.tokens];
  for (const layout of layouts) {
    const { rows, cols, ragged, note } = layout;
    const zeros: number[] = [];
    for (const row of rows) for (const token of row) if (value[token] === 0) zeros.push(token);
    const zero = context.firstStep === undefined && zeros.length === 1 ? zeros[0] : undefined;
    const grid = numbersOf(layout, context.firstStep ?? (zero === undefined ? 1 : 0), printout);
    const { cellOf, steps, placed, last } = grid;
    // A few numbers many times over, with no first step, are some other table, such as degrees.
    if (cellOf[0] < 0 && placed <= WEAK * steps) continue;
    let [legal, faults] = [0, 2 * (steps - placed)];
    for (let i = 1; i < cellOf.length; i++) {
      const [from, to] = [cellOf[i - 1], cellOf[i]];
      if (from < 0 || to < 0) continue;
      const down = Math.floor(to / cols) - Math.floor(from / cols);
      if (context.isLeap(down, (to % cols) - (from % cols), rows.length, cols)) legal++;
      else faults++;
    }
    const fits = board && board.rows === rows.length && board.cols === cols;
    if (last > placed || ragged !== undefined) faults += 2;
    if (fits === false) faults += 2 * cols;
    const isGrid =
      fits || Math.min(rows.length, cols) > 1 || cellOf.length === 1 || context.movesAlongRows;
    const hasSteps = isGrid && placed > WEAK * steps;
    const isTourShaped = hasSteps && (legal > 0 || steps >= printout.smallest);
    const isPlain = isTourShaped || (hasSteps && cellOf[0] >= 0);
    const spans = (token: number): boolean => value[token] <= last;
    const read = (): Reading => {
      if (placed < cellOf.length && !context.as) refuseHiddenSteps(layout, printout);
      const reading = readGrid(grid, context, printout.source);
      return zero === undefined ? reading : settleZero(reading, zero, layout, printout);
    };
    const [area, missing] = [cellOf.length, Math.max(0, last - steps)];
    yield { steps, area, legal, faults, missing, spans, isTourShaped, isPlain, note, read };
  }
}

/** Steps that seem absent may have run together, as in 99100, or be drawn as the piece or start. */
function refuseHiddenSteps({ rows, cols, ragged }: Layout, printout: Printout): void {
  const refuse = (token: number | undefined, advice: string): void => {
    if (token === undefined) return;
    throw printout.ambiguous([token], `${printout.textOf(token)} may be ${advice}`);
  };
  const joined = rows[ragged ?? -1]?.find((t) => printout.numberOf(t) >= 10 * rows.length * cols);
  refuse(joined, "steps that run together: print a space between the steps");
  const piece = rows.flat().find((token) => /^[KNS]$/.test(printout.textOf(token)));
  refuse(piece, "a step or a square with none: print its number, or a dot");
}

/** A 0 that is no legal first step may be a hole. */
function settleZero(fromZero: Reading, zero: number, layout: Layout, printout: Printout): Reading {
  const wrong = firstFault(fromZero);
  const grid = wrong && numbersOf(layout, 1, printout);
  if (!grid?.steps || !wrong) return fromZero;
  const fromOne = readGrid(grid, printout.context, printout.source);
  if (printout.context.knowsHoles) {
    if (wrong.code === "OFF_BOARD" && wrong.step === 1) return fromOne;
  } else if (!firstFault(fromOne)) {
    throw printout.ambiguous(
      [zero],
      `the 0 may be a hole, and then this is a tour; or a square not visited; or the first step, ` +
        `and then ${wrong.message}. Say that the first step is 1 for a hole, also give the board ` +
        `for a square not visited, or say that it is 0 (firstStep)`,
    );
  }
  const note = "The 0 is read as the first step. If it is no step, say that the first step is 1.";
  if (wrong.step <= 2) fromZero.notes.push(note);
  return fromZero;
}

function numbersOf(
  { rows, cols, columns, ragged }: Layout,
  firstStep: number,
  printout: Printout,
): GridNumbers {
  const { kind, value, at } = printout.tokens;
  const grid = new GridNumbers(rows.length, cols, firstStep, at[rows[0][0]]);
  if (ragged !== undefined)
    grid.ragged = { row: ragged + 1, length: rows[ragged].length, at: at[rows[ragged][0]] };
  for (let row = 0; row < rows.length; row++) {
    printout.spend(cols);
    for (let index = 0; index < rows[row].length; index++) {
      const token = rows[row][index];
      if (kind[token] === KIND.mark) continue;
      const cell = row * cols + Math.min(columns?.[row][index] ?? index, cols - 1);
      grid.add(
        cell,
        printout.isNumber(token) ? value[token] : Number.NaN,
        at[token],
        printout.tokens.end[token],
      );
    }
  }
  return grid;
}

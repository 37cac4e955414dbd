import { figure, quote, TourError } from "../../error.js";
import { LIMITS } from "../../limits.js";
import type { Square } from "../../square.js";
import type { Reading } from "../attempt.js";
import { type FaultCode, firstFlaw, someSquares, stepName } from "../fault.js";
import { wrongBoard } from "../path.js";
import type { Setting } from "../setting.js";
import type { Block } from "./blocks.js";
import { type Layout, layOut } from "./layout.js";
import { requireWithin, type Source } from "./source.js";
import { isNumber, type Token } from "./tokens.js";

/** Reads a grid of step numbers, deciding what its zeros mean. */
export function readGrid(block: Block, source: Source, setting: Setting): Reading {
  const layout = layOut(block, source.text, setting);
  requireGrid(layout, source, setting);
  const zeros = layout.rows.flatMap((row) => row.filter((t) => isNumber(t) && t.value === 0));
  const from = (firstStep: number): Reading => readSteps(layout, firstStep, source, setting);
  if (setting.firstStep !== undefined || zeros.length !== 1) return from(setting.firstStep ?? 1);

  const fromZero = from(0);
  const flaw = firstFlaw(fromZero);

  if (!flaw || !layout.rows.some((row) => row.some(({ value }) => value > 0))) return fromZero;
  const fromOne = from(1);
  if (setting.knowsHoles) {
    if (flaw.code === "OFF_BOARD" && flaw.step === 1) return fromOne;
  } else if (!firstFlaw(fromOne)) {
    throw source.ambiguous(
      zeros[0].at,
      `the 0 may be a hole, and then this is a tour; or a square not visited; or the first step, ` +
        `and then ${flaw.message}. Choose with --first-step 1 for a hole, --first-step 1 and ` +
        `--board for a square not visited, or --first-step 0 (firstStep and puzzle)`,
    );
  }
  if (flaw.step <= 2) {
    fromZero.notes.push("The 0 is read as the first step: --first-step 1 reads it as no step.");
  }
  return fromZero;
}

/** Refuses numbers that make no grid, and could stand for squares in more than one way. */
function requireGrid({ rows, cols }: Layout, source: Source, setting: Setting): void {
  const { at } = rows[0][0];
  const codes = rows.every((row) =>
    row.every(({ value }) => value < 100 && value > 10 && value % 10 > 0),
  );
  if (codes && rows.length * cols > 5) {
    throw source.ambiguous(
      at,
      "with no step 1, two-digit numbers may be squares as row then column from the top left, or as " +
        "file then rank from the bottom left: write pairs such as (1,4), or chess names such as a4",
    );
  }
  const flat = Math.min(rows.length, cols) === 1 && rows.length * cols > 1;
  const meant =
    setting.straight || (setting.board?.rows === rows.length && setting.board.cols === cols);
  if (flat && !meant) {
    throw source.ambiguous(
      at,
      "one run of numbers may be a grid's steps row by row, or numbered squares in the order of a " +
        "tour: put each row of the grid on its own line, or write the squares as pairs or chess names",
    );
  }
  requireWithin(rows.length * cols, LIMITS.textNumbers, "numbers in one tour");
}

function readSteps(layout: Layout, firstStep: number, source: Source, setting: Setting): Reading {
  const { rows, cols, columnOf, ragged, short } = layout;
  const area = rows.length * cols;
  const written = new Int32Array(area).fill(-1);
  /** For each step: its cell plus 1, and its offset in the text. */
  const [cellOf, offsets] = [new Uint32Array(area + 1), new Uint32Array(area + 1)];
  let last = 0;
  let twice: { step: number; cell: number; at: number } | undefined;
  let unreadable: { cell: number; token: Token } | undefined;
  for (const [row, tokens] of rows.entries()) {
    for (const [index, token] of tokens.entries()) {
      const { kind, value, at } = token;
      const cell = row * cols + Math.min(columnOf(row, index), cols - 1);
      if (kind === "mark" || (kind === "number" && (value === -1 || value === firstStep - 1)))
        continue;
      if (kind !== "number" || !Number.isInteger(value) || value < 0 || value > 1e9) {
        unreadable ??= { cell, token };
        continue;
      }
      const step = value + 1 - firstStep;
      written[cell] = value;
      last = Math.max(last, step);
      if (step > area) continue;
      if (cellOf[step - 1] === 0) [cellOf[step - 1], offsets[step - 1]] = [cell + 1, at];
      else if (!twice || step < twice.step) twice = { step, cell, at };
    }
  }
  const missing = cellOf.indexOf(0) + 1;
  const absent = missing <= last ? `${stepName(missing, firstStep)} is absent` : "";

  const holes: Square[] = [];
  // Where a number is lost, a blank is more likely its place than a hole.
  if (!setting.knowsHoles && last > 0 && !absent && !unreadable && ragged === undefined) {
    for (let cell = 0; cell < area; cell++) {
      if (written[cell] < 0) holes.push([Math.floor(cell / cols), cell % cols]);
    }
  }
  const problem = setting.problemOn({ rows: rows.length, cols, holes });
  const { board } = problem;
  const notes =
    holes.length > 0
      ? [
          `Squares with no step are read as holes: ${someSquares(board, board.holes, holes.length)}. ` +
            `If they are only not visited, give the board (--board ${board}).`,
        ]
      : [];
  const placeOf = (step: number) => (step > 0 ? source.placeAt(offsets[step - 1]) : undefined);
  const stop = (
    code: FaultCode,
    step: number,
    message: string,
    at?: number,
    cell?: number,
  ): Reading => {
    const flaw = {
      code,
      step,
      message,
      cell,
      place: at === undefined ? undefined : source.placeAt(at),
    };
    const cells = cellOf.slice(0, code === "RAGGED_ROWS" ? 0 : step - 1).map((cell) => cell - 1);
    return { problem, cells, flaw, written, firstStep, notes, placeOf };
  };

  const misfit = wrongBoard(problem, { rows: rows.length, cols });
  if (misfit && ragged === undefined)
    return { problem, cells: new Uint32Array(), flaw: misfit, notes };
  const uneven = ragged ?? (absent ? short : undefined);
  if (uneven !== undefined) {
    const message = `row ${uneven + 1} has ${figure(rows[uneven].length)} squares and the others ${figure(cols)}`;
    return stop(
      "RAGGED_ROWS",
      absent ? missing : 1,
      absent ? `${message}; ${absent}` : message,
      rows[uneven][0].at,
    );
  }
  if (twice && twice.step < missing) {
    const { step, cell, at } = twice;
    const both = `${board.nameOf(cellOf[step - 1] - 1)} and ${board.nameOf(cell)}`;
    return stop("REPEATED_STEP", step, `${stepName(step, firstStep)} is on both ${both}`, at, cell);
  }
  if (unreadable) {
    const { cell, token } = unreadable;
    const text = source.text.slice(token.at, token.end);
    return stop(
      "UNREADABLE",
      missing,
      `${quote(text)} on ${board.nameOf(cell)} is not a step number`,
      token.at,
      cell,
    );
  }
  if (absent) {
    // The cell to look at holds a step that comes twice, or one past the end.
    const stray = twice?.cell ?? written.findIndex((value) => value + 1 - firstStep > area);
    const why =
      stray < 0
        ? ""
        : `, and ${board.nameOf(stray)} has ${written[stray]}${twice ? " a second time" : ""}`;
    const at = twice?.at ?? (missing > 1 ? offsets[missing - 2] : rows[0][0].at);
    return stop("MISSING_STEP", missing, absent + why, at, stray < 0 ? undefined : stray);
  }
  if (last === 0)
    throw new TourError(
      "BAD_TEXT",
      `line ${source.placeAt(rows[0][0].at).line}: the grid has no steps`,
    );
  const cells = cellOf.subarray(0, last);
  for (let i = 0; i < last; i++) cells[i]--;
  return { problem, cells, written, firstStep, notes, placeOf };
}

/** Lays a grid on its board, finds what is wrong with its numbers, and refuses to guess. */
import type { Board } from "../../../boards/board.js";
import { formatSquare, type Square } from "../../../boards/square.js";
import { quote } from "../../../engine/error.js";
import { counted, figure } from "../../../engine/wording.js";
import { type Fault, fault, stepName } from "../fault.js";
import { onWrongBoard } from "../path.js";
import { firstFew } from "../path-fault.js";
import type { Reading } from "../reading.js";
import { movesOf, SMALLEST_TOUR, type Step } from "./evidence.js";
import type { Layout } from "./layouts.js";
import { tokensOf } from "./lines.js";
import { type Row, spanOf } from "./notation.js";
import { type Source, setting } from "./source.js";
import { isMark, KIND, type Token } from "./tokens.js";

export type GridSquare = Step & { token: Token };

export interface Grid {
  layout: Layout;
  /** The squares on which anything is written. */
  squares: GridSquare[];
  firstStep: number;
  /** The square of each step, up to the highest, with a gap for each that is absent. */
  path: (GridSquare | undefined)[];
  /** The squares whose number is a repeat, or far too high. */
  misplaced: GridSquare[];
}

/** Marks that mean no step, and those that do if holes are expected. Others may be the knight. */
const [NO_STEP, HOLE] = [/^(?:[-._?·–—#]+|none|null|nil|nan?|n\/a|undefined)$/i, /^[x*■█]+$/i];

export function readGrid(grid: Grid, isLegal: boolean, rows: Row[], source: Source): Reading {
  const { context } = source;
  const { layout, squares, firstStep, path } = grid;
  const size = { rows: layout.rows.length, cols: layout.cols };
  const cellOf = ({ row, col }: Step): number => row * size.cols + col;
  const gap = path.findIndex((square) => !square);
  const steps = path.slice(0, gap < 0 ? undefined : gap) as GridSquare[];
  const notes = layout.note ? [layout.note] : [];

  let holes: Square[] = [];
  if (steps.length < size.rows * size.cols) {
    refuseHiddenSteps(grid, rows, source);
    if (!context.knowsHoles) holes = holesOf(grid, isLegal, rows, source, notes);
  }
  const puzzle = context.puzzleOn({ ...size, holes });
  const misfit = onWrongBoard(puzzle, size, source.placeAt(squares[0].token.at));
  if (misfit) return misfit;

  const wrong = numberFault(grid, steps.length, puzzle.board, source);
  const right = layout.ragged === undefined ? steps.slice(0, wrong && wrong.step - 1) : [];
  const cells = new Uint32Array(right.map(cellOf));
  const cite = source.citing(right.map(({ token }) => token));
  const written = wrong && new Map(squares.map((square) => [cellOf(square), square.token.x]));
  return { puzzle, cells, fault: wrong, written, firstStep, notes, cite };
}

/** Throws where the steps that a grid seems to lack may be there, written in some other way. */
function refuseHiddenSteps(grid: Grid, rows: Row[], source: Source): void {
  const { context } = source;
  const { layout, squares, path, misplaced } = grid;
  const size = { rows: layout.rows.length, cols: layout.cols };
  const refuse = (token: Token | undefined, seen: string): void => {
    if (token) throw source.refusal(token, `${quote(source.textOf(token))} ${seen}`);
  };
  const marks = squares
    .filter(({ row, col, token }) => isMark(token) && !context.isHole(row, col, size))
    .map(({ token }) => token);
  const isBlank = (text: string) => NO_STEP.test(text) || (context.infersHoles && HOLE.test(text));
  const others = tally(marks, source).filter(([token]) => !isBlank(source.textOf(token)));
  const lone = others.find(({ length }) => length === 1)?.[0];
  refuse(lone, "may stand for a step: print its number, a dot if it has none, or # for a hole");

  const words = rows.flatMap(({ line }) => tokensOf(line, KIND.word | KIND.name));
  const word = tally(words, source).find(({ length }) => length % rows.length > 0)?.[0];
  refuse(word, "is among a grid's steps, and is no whole decimal number");

  const area = size.rows * size.cols;
  const high = misplaced.map(({ token }) => token).filter(({ x }) => x > 2 * area);
  const joined = high.find((token) => layout.rows[layout.ragged ?? -1]?.includes(token));
  refuse(joined, "may be steps that run together: print a space between the steps");

  const span = spanOf(rows);
  const rising = squares.filter(({ token }) => token.x >= grid.firstStep);
  rising.sort((one, other) => one.token.x - other.token.x);
  const skips = rising.filter(({ token }, i) => i > 0 && token.x > rising[i - 1].token.x + 1);
  const isMiscounted =
    rising.length >= SMALLEST_TOUR && (rising[0].token.x > 1 || skips.length > 1);
  if (isMiscounted && movesOf(rising, size, context).illegal === 0) {
    const [first, last] = [rising[0], rising[rising.length - 1]].map(({ token }) => token.x);
    const gaps = skips.length > 0 ? `, with ${counted(skips.length, "gap")}` : "";
    const seen = `in rising order the moves are legal, but the steps run from ${first} to ${last}${gaps}`;
    throw source.refusal(span, `${seen}: number them one by one from 0 or 1, in decimal`);
  }
  if (context.board && !context.fits(size) && path.length < area && misplaced.length === 0) {
    const seen = `this ${size.rows}x${size.cols} grid has squares with no step, which may be a border`;
    throw source.refusal(
      span,
      `${seen}, and the board is ${context.board}: print that board alone`,
    );
  }
}

/** Tokens in groups with the same text. Digits count for nothing, so that labels are one group. */
function tally(tokens: Token[], source: Source): Token[][] {
  const groups = new Map<string, Token[]>();
  for (const token of tokens) {
    const text = source.textOf(token).replace(/\d/g, "");
    groups
      .set(text, groups.get(text) ?? [])
      .get(text)
      ?.push(token);
  }
  return [...groups.values()];
}

/** The holes of a grid whose board is not given: each #, and on request each square with no step. */
function holesOf(grid: Grid, isLegal: boolean, rows: Row[], source: Source, notes: string[]) {
  const { layout, squares, path } = grid;
  const [height, { cols }] = [layout.rows.length, layout];
  const drawn = squares.filter(({ token }) => /^#+$/.test(source.textOf(token)));
  const holes = drawn.map(({ row, col }): Square => [row, col]);
  if (!isLegal) return holes;
  const known = new Set([...drawn, ...(path as Step[])].map(({ row, col }) => row * cols + col));
  const blanks: number[] = [];
  for (let cell = 0; cell < height * cols; cell++) if (!known.has(cell)) blanks.push(cell);
  if (blanks.length === 0) return holes;

  const squareOf = (cell: number): Square => [Math.floor(cell / cols), cell % cols];
  const nameOf = (cell: number): string => formatSquare(squareOf(cell), height);
  const { words } = firstFew({ nameOf }, blanks, blanks.length);
  if (source.context.infersHoles) {
    notes.push(`Squares with no step are read as holes: ${words}.`);
    return [...holes, ...blanks.map(squareOf)];
  }
  const zeros = squares.filter(({ token }) => token.x === 0);
  const mayCountFromZero = zeros.length === 1 && source.context.firstStep === undefined;
  const orZero = mayCountFromZero && grid.firstStep === 1;
  throw source.refusal(
    spanOf(rows),
    `every move is legal, but there is no step on ${words}. This is a tour of the ${height}x${cols} ` +
      `board that stops after ${figure(path.length)} of ${figure(path.length + blanks.length)} squares, ` +
      `or a whole tour of a board with ${counted(blanks.length, "hole")}` +
      `${orZero ? ", or a wrong tour that starts on the 0" : ""}. Say which`,
    setting("puzzle"),
    setting("inferHoles", true),
    ...(orZero ? [setting("firstStep", 0)] : []),
  );
}

/** What is wrong with the numbers themselves, of which `steps` follow on from the first. */
function numberFault(grid: Grid, steps: number, board: Board, source: Source): Fault | undefined {
  const { layout, firstStep, path, misplaced } = grid;
  const stepOf = ({ token }: GridSquare): number => token.x + 1 - firstStep;
  const nameOf = ({ row, col }: Step): string => formatSquare([row, col], board.rows);
  const at = ({ row, col, token }: Step) => ({
    place: source.placeAt(token.at),
    square: [row, col] as Square,
  });
  if (steps === path.length && misplaced.length === 0 && layout.ragged === undefined) return;
  const absent = `${stepName(steps + 1, firstStep)} is absent`;

  if (layout.ragged !== undefined) {
    const { length, 0: first } = layout.rows[layout.ragged];
    const numbers = { row: layout.ragged + 1, length, cols: layout.cols };
    const isAbsent = steps < path.length;
    const message = `row ${numbers.row} has ${length} squares and the others ${layout.cols}`;
    const details = {
      place: source.placeAt(first.at),
      steps: isAbsent ? [steps + 1] : [],
      numbers,
    };
    const step = details.steps[0] ?? 1;
    return fault("RAGGED_ROWS", step, isAbsent ? `${message}; ${absent}` : message, details);
  }
  const [lowest] = misplaced.toSorted((one, other) => stepOf(one) - stepOf(other));
  const twin = lowest && path[stepOf(lowest) - 1];
  if (twin && stepOf(twin) <= steps) {
    const message = `${stepName(stepOf(twin), firstStep)} is on both ${nameOf(twin)} and ${nameOf(lowest)}`;
    const squares = [at(twin).square, at(lowest).square];
    return fault("REPEATED_STEP", stepOf(twin), message, { ...at(lowest), squares });
  }
  const instead = lowest ?? path.slice(board.area).find(Boolean);
  if (!instead) {
    const { token } = path[steps - 1] ?? grid.squares[0];
    return fault("MISSING_STEP", steps + 1, absent, { place: source.placeAt(token.at) });
  }
  const message = `${absent}, and ${nameOf(instead)} has ${source.textOf(instead.token)}${twin ? " a second time" : ""}`;
  const details = { ...at(instead), numbers: { written: instead.token.x } };
  return fault("MISSING_STEP", steps + 1, message, details);
}

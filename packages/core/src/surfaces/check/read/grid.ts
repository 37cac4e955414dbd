/** Weighs a grid of step numbers, and lays it on its board. */
import { formatSquare, type Square } from "../../../boards/square.js";
import { quote } from "../../../engine/error.js";
import { counted, figure } from "../../../engine/wording.js";
import { type Grid, gridFault } from "../grid-fault.js";
import { onWrongBoard } from "../path.js";
import { firstFew } from "../path-fault.js";
import type { Reading } from "../reading.js";
import {
  type Candidate,
  movesOf,
  type Refuse,
  SMALLEST,
  set,
  type WrittenStep,
} from "./evidence.js";
import type { Layout } from "./layouts.js";
import type { Source } from "./source.js";
import { isMark, type Token } from "./tokens.js";

type Steps = Layout &
  Pick<Grid, "firstStep"> & { path: (WrittenStep | undefined)[]; misplaced: WrittenStep[] };

/** Marks that mean no step, and those that do if holes are expected. Others may be the knight. */
const [NO_STEP, HOLE] = [/^(?:[-._?·–—#]+|none|null|nil|nan?|n\/a|undefined)$/i, /^[x*■█]+$/i];

/**
 * A 0 is the first step or a square with none. The given start settles which, by holding 0 or 1.
 * Otherwise several zeros are squares with no step, and so is one whose move to 1 is the only fault.
 */
export function weighGrid(layout: Layout, source: Source): Candidate {
  const { context } = source;
  const weigh = (first: number, zero?: WrittenStep) =>
    weighSteps(stepsOf(layout, first, zero), source);
  const { squares } = layout;
  const zeros = squares.filter((each) => each.token.x === 0 && !context.isHole(each, layout));
  if (zeros.length === 0 || context.firstStep === 1) return weigh(context.firstStep ?? 1);
  if (zeros.length > 1 && squares.every(({ token }) => token.x <= 0)) return weigh(1);
  const [row, col] = context.startOn(layout) ?? [];
  const start = squares.find((square) => square.row === row && square.col === col);
  const zero = start?.token.x === 0 ? start : zeros.length === 1 ? zeros[0] : undefined;
  if (context.firstStep === 0 || (zero && zero === start)) return weigh(0, zero);
  const fromOne = weigh(1);
  if (!zero || start?.token.x === 1) return fromOne;
  const fromZero = weigh(0, zero);
  return fromOne.faults === 0 && fromOne.steps > 1 && fromZero.faults > 0 ? fromOne : fromZero;
}

/** Puts the squares in the order of their numbers. If a `zero` is given, no other 0 is a step. */
function stepsOf(layout: Layout, firstStep: number, zero?: WrittenStep, filler?: number): Steps {
  const { rows, cols, squares, ragged, words, note } = layout;
  // A grid that has lost a row or a column has steps beyond its area.
  const [path, misplaced]: WrittenStep[][] = [new Array(rows * cols), []];
  for (const square of squares) {
    const { x } = square.token;
    if (x < firstStep || x === filler || (zero && x === 0 && square !== zero)) continue;
    if (x - firstStep >= 2 * rows * cols || path[x - firstStep]) misplaced.push(square);
    else path[x - firstStep] = square;
  }
  // A number such as 99 on several squares stands for no step.
  const high = misplaced.find(({ token }) => token.x > rows * cols)?.token.x;
  const isFiller = high && !filler && squares.filter(({ token }) => token.x === high).length > 1;
  if (isFiller) return stepsOf(layout, firstStep, zero, high);
  path.length = path.findLastIndex(Boolean) + 1;
  return { rows, cols, squares, ragged, words, note, firstStep, path, misplaced };
}

function weighSteps(grid: Steps, source: Source): Candidate {
  const { context } = source;
  const { rows, cols, path, misplaced, ragged } = grid;
  // The path is a sparse array, and `reduce` passes over its gaps.
  const [area, placed] = [rows * cols, path.reduce((count) => count + 1, 0)];
  const [steps, absent] = [placed + misplaced.length, path.length - placed];
  const moves = movesOf(path, grid, context);
  const misfit = context.board && !context.fits(grid) ? 2 * cols : 0;
  const faults = moves.illegal + 2 * misplaced.length + 3 * (absent || (ragged ? 1 : 0)) + misfit;
  const isWide = Math.min(rows, cols) > 1 || context.movesAlongRows;
  const isBoard = (context.fits(grid) || (isWide && area >= SMALLEST)) && (!ragged || placed > 2);
  return {
    start: path[0],
    steps,
    different: placed,
    area,
    moves,
    faults,
    isComplete: faults === 0 && steps === (context.board?.size ?? area),
    isTourShaped: isBoard && !!path[0] && 3 * (absent + misplaced.length) <= placed,
    lacks: absent > 2 ? Math.max(3, absent / 2) : Infinity,
    read: (refuse) => readGrid(grid, faults === 0, source, refuse),
  };
}

function readGrid(grid: Steps, isLegal: boolean, source: Source, refuse: Refuse): Reading {
  const { context, placeAt } = source;
  const { rows, cols, squares, firstStep, path, misplaced, ragged, note } = grid;
  const cellOf = ({ row, col }: WrittenStep): number => row * cols + col;
  const count = path.includes(undefined) ? path.findIndex((step) => !step) : path.length;
  const notes = note ? [note] : [];
  if (count < rows * cols) refuseHiddenSteps(grid, source, refuse);
  const mayHaveHoles = count < rows * cols && !context.knowsHoles;
  const holes = mayHaveHoles ? holesOf(grid, isLegal, notes, source, refuse) : [];
  const puzzle = context.puzzleOn({ rows, cols, holes });
  const isSound = count === path.length && misplaced.length === 0 && !ragged;
  const fault = isSound ? undefined : gridFault(grid, count, placeAt);
  const steps = path.slice(0, ragged ? 0 : fault ? fault.step - 1 : count) as WrittenStep[];
  const [cells, cite] = [new Uint32Array(steps.length), source.citing(steps)];
  for (let i = 0; i < steps.length; i++) cells[i] = cellOf(steps[i]);
  const written = fault && new Map(squares.map((square) => [cellOf(square), square.token.x]));
  const misfit = context.board && onWrongBoard(puzzle, grid, placeAt(squares[0].token.at));
  return misfit || { puzzle, cells, fault, written, firstStep, notes, cite };
}

/** Refuses where the steps that a grid seems to lack may be there, written in some other way. */
function refuseHiddenSteps(grid: Steps, source: Source, refuse: Refuse): void {
  const { context, textOf } = source;
  const { rows, cols, squares, firstStep, misplaced, ragged, words = [] } = grid;
  /** Refuses the first token whose text, but for its digits, stands a telling number of times. */
  const refuseOdd = (tokens: Token[], isOdd: (times: number) => boolean, seen: string): void => {
    const [texts, times] = [tokens.map((each) => textOf(each).replace(/\d/g, "")), new Map()];
    for (const text of texts) times.set(text, (times.get(text) ?? 0) + 1);
    const odd = tokens.find((_, i) => isOdd(times.get(texts[i])));
    if (odd) refuse(`${quote(textOf(odd))} ${seen}`);
  };
  const isBlank = (text: string) => NO_STEP.test(text) || (context.infersHoles && HOLE.test(text));
  const tokens = squares.filter((each) => !context.isHole(each, grid)).map(({ token }) => token);
  const marks = tokens.filter((token) => isMark(token) && !isBlank(textOf(token)));
  refuseOdd(marks, (times) => times === 1, "may stand for a step: print its number, or a dot");
  refuseOdd(words, (times) => times % rows > 0, "is among the steps, and is no decimal step");
  const joined = tokens.filter(({ x }) => ragged && x > 10 * rows * cols);
  refuseOdd(joined, Boolean, "may be steps that run together: print a space between the steps");
  const wrapped = tokens.filter(
    (each) => each.x < firstStep && `1${textOf(each)}` === `${rows * cols}`,
  );
  refuseOdd(wrapped, (times) => times === 1, `may be step ${rows * cols}: print all its digits`);

  const rising = squares.filter(({ token }) => token.x >= firstStep);
  const numbers = rising.sort((x, y) => x.token.x - y.token.x).map(({ token }) => token.x);
  const gaps = numbers.filter((number, i) => number > numbers[i - 1] + 1).length;
  const { legal, illegal } = movesOf(rising, grid, context);
  if (legal >= SMALLEST - 1 && illegal === 0 && (numbers[0] > 1 || gaps > 1)) {
    const range = `from ${numbers[0]} to ${numbers.at(-1)}, with ${counted(gaps, "gap")}`;
    refuse(`every move is legal, but the steps run ${range}: count one by one from 0 or 1`);
  }
  if (context.board && !context.fits(grid) && misplaced.length === 0) {
    const seen = `this ${rows}x${cols} grid has squares with no step, which may be a border`;
    refuse(`${seen}: print the ${context.board} board alone`);
  }
}

/** The holes of a grid whose board is not given: each #, and on request each square with no step. */
function holesOf(grid: Steps, isLegal: boolean, notes: string[], source: Source, refuse: Refuse) {
  const { rows, cols, squares, firstStep, path } = grid;
  const drawn = squares.filter(({ token }) => /^#+$/.test(source.textOf(token)));
  const holes = drawn.map(({ row, col }): Square => [row, col]);
  if (!isLegal || drawn.length + path.length === rows * cols) return holes;
  const known = new Set(
    [...drawn, ...(path as WrittenStep[])].map(({ row, col }) => row * cols + col),
  );
  const blanks = [...Array(rows * cols).keys()].filter((cell) => !known.has(cell));
  const squareOf = (cell: number): Square => [Math.floor(cell / cols), cell % cols];
  const nameOf = (cell: number): string => formatSquare(squareOf(cell), rows);
  const { words } = firstFew({ nameOf }, blanks, blanks.length);
  notes.push(`Squares with no step are read as holes: ${words}.`);
  if (source.context.infersHoles) return [...holes, ...blanks.map(squareOf)];

  const hasOneZero = firstStep === 1 && squares.filter(({ token }) => token.x === 0).length === 1;
  const orZero = hasOneZero && source.context.firstStep === undefined ? [set("firstStep", 0)] : [];
  const seen =
    `every move is legal, but there is no step on ${words}. This is a tour of the ${rows}x${cols} ` +
    `board that stops after ${figure(path.length)} of ${figure(rows * cols - drawn.length)} squares, ` +
    `or a whole tour of a board with ${counted(blanks.length, "hole")}` +
    `${orZero[0] ? ", or a wrong tour that starts on the 0" : ""}. Say which`;
  return refuse(seen, set("puzzle"), set("inferHoles", true), ...orZero);
}

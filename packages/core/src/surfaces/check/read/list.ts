/** Weighs a list of squares, and lays it on its board. */
import { figure } from "../../../engine/wording.js";
import { fault } from "../fault.js";
import { readPath } from "../path.js";
import type { Reading } from "../reading.js";
import {
  type Candidate,
  FEWEST_STEPS,
  isEvident,
  keyOfPair,
  movesOf,
  SAMPLE,
  SMALLEST_TOUR,
  STRONG,
  type Step,
  strongest,
  WEAK,
} from "./evidence.js";
import type { Frame, Framing } from "./frames.js";
import { tokensOf } from "./lines.js";
import { itemsOf, type Row, spanOf } from "./notation.js";
import { type Source, type Span, setting } from "./source.js";
import { KIND, type Token } from "./tokens.js";

/** Weighs a list as it is written, and then in the order of any step numbers beside its squares. */
export function weighList(rows: Row[], framing: Framing, source: Source): Candidate | undefined {
  const tokens = itemsOf(rows);
  const frames = framing(tokens, source);
  const weigh = (tokens: Token[], frame: Frame) => {
    const { squares, linked, loose } = chained(tokens);
    const list = weighPath(squares.map(frame.stepOf), frame, rows, source, linked);
    return Object.assign(loose ? withLooseMove(list, linked, loose, source) : list, { frame });
  };
  // A sample is enough to choose among the widths of a long list of cells.
  const isLong = tokens.length > SAMPLE && frames.length > 1;
  let best = strongest(frames.map((on) => weigh(isLong ? tokens.slice(0, SAMPLE) : tokens, on)));
  if (best && isLong) best = weigh(tokens, best.frame);
  if (!best || best.faults === 0 || best.steps > 2 * best.area) return best;

  for (const side of isEvident(best, STRONG) ? [-1] : [-1, 1]) {
    const numbers = rows.flatMap((row) => numbersBeside(row, side));
    if (numbers.some(Number.isNaN)) continue;
    // As in a grid, a square with no step has -1, or one of several zeros.
    const lowest = numbers.indexOf(0) === numbers.lastIndexOf(0) ? 0 : 1;
    const order = [...tokens.keys()].filter((i) => numbers[i] >= lowest);
    order.sort((i, j) => numbers[i] - numbers[j]);
    // A few lines out of order are a slip, which sorting would mend.
    if (order.filter((index, i) => index === i).length >= STRONG * order.length) continue;
    const sorted = order.map((i) => tokens[i]);
    const lists = frames.map((frame) => {
      const note = `The squares are read in the order of their numbers. ${frame.note ?? ""}`.trim();
      return weigh(sorted, { ...frame, note });
    });
    const list = strongest(lists);
    if (list && isEvident(list, WEAK) && list.legal > best.legal) best = list;
  }
  return best;
}

/** For each item, the nearest number before it (side -1) or after it (1), or NaN. */
function numbersBeside({ line, items }: Row, side: number): number[] {
  const numbers = tokensOf(line, KIND.number);
  let next = 0;
  return items.map(({ at, end }) => {
    while (numbers[next]?.at < (side < 0 ? at : end)) next++;
    return numbers[side < 0 ? next - 1 : next]?.x ?? Number.NaN;
  });
}

/** Moves from and to, a1-b3 b3-c5, name each square twice. After `linked` steps, one is `loose`. */
function chained(tokens: Token[]): { squares: Token[]; linked: number; loose?: Token } {
  const joins = (i: number) => tokens[i].x === tokens[i - 1].x && tokens[i].y === tokens[i - 1].y;
  // The first square may stand alone, before the first move.
  for (const from of [2, 1]) {
    let [joined, end] = [0, from];
    for (let i = from; i < Math.min(tokens.length, SAMPLE); i += 2) joined += joins(i) ? 1 : -1;
    if (joined <= 0 || tokens.length < FEWEST_STEPS) continue;
    while (end < tokens.length && joins(end)) end += 2;
    const squares = tokens.filter((_, i) => i < from || (i - from) % 2 === 1);
    return { squares, linked: Math.min(squares.length, (from + end) / 2), loose: tokens.at(end) };
  }
  return { squares: tokens, linked: tokens.length };
}

/** A list that is wrong after so many steps, because the next move starts somewhere else. */
export function withLooseMove(list: Candidate, steps: number, from: Span, source: Source) {
  const message = `the move to step ${steps + 1} starts from ${source.textOf(from)}, not from step ${steps}`;
  const read = (): Reading => {
    const reading = list.read();
    const details = { steps: [steps + 1, steps], place: source.placeAt(from.at) };
    return {
      ...reading,
      fault: reading.fault ?? fault("ILLEGAL_MOVE", steps + 1, message, details),
    };
  };
  return { ...list, faults: list.faults + 1, isComplete: false, read };
}

/** Weighs squares in order. Only the first `length` are laid on the board. */
export function weighPath(
  path: Step[],
  frame: Frame,
  rows: Row[],
  source: Source,
  length = path.length,
): Candidate {
  const { context } = source;
  const [seen, repeats] = [new Set<number>(), new Set<number>()];
  for (const [i, { row, col }] of path.entries()) {
    if (seen.size === seen.add(keyOfPair(row, col)).size) repeats.add(i);
  }
  const [steps, different, area] = [path.length, seen.size, frame.rows * frame.cols];
  const last = path[steps - 1];
  if (last.row === path[0].row && last.col === path[0].col) repeats.delete(steps - 1);
  const { legal, illegal, adjacent } = movesOf(path, frame, context, repeats);
  const faults = illegal + 2 * repeats.size;
  const size = context.board?.size ?? area;
  const isTrace = repeats.size > 1 && steps !== size && !context.as;
  const asTrace = `it returns to a square ${figure(repeats.size)} times, as the trace of a search does. Print the tour alone, or have this judged as one`;
  return {
    path,
    steps,
    different,
    area,
    legal,
    illegal,
    adjacent,
    faults,
    isComplete: faults === 0 && different === size,
    isTourShaped: steps >= Math.min(FEWEST_STEPS, size) && (legal > 0 || steps === 1),
    lacks: different < size ? FEWEST_STEPS : Infinity,
    otherThing: isTrace ? () => source.refusal(spanOf(rows), asTrace, setting("as")) : undefined,
    read() {
      if (frame.ambiguity) throw frame.ambiguity(spanOf(rows));
      refuseOffset(path, different, frame, spanOf(rows), source);
      return readSquares(path.slice(0, length), frame, source);
    },
  };
}

function readSquares(path: Step[], { rows, cols, note }: Frame, source: Source): Reading {
  const { context } = source;
  const puzzle = context.puzzleOn({ rows, cols });
  const tokens = path.map(({ token }) => token);
  const cite = source.citing(tokens, note !== undefined && context.as !== "successors");
  const reading = readPath(puzzle, path.length, (i) => [path[i].row, path[i].col], cite);
  if (note) reading.notes.push(note);
  if (!context.board && path.length < puzzle.board.size) {
    const guess = `The board is read as ${puzzle.board}, the smallest that holds the squares.`;
    reading.notes.push(`${guess} If it is another, give the board.`);
  }
  return reading;
}

/** Squares that fill a rectangle away from the corner are numbered from a border, or from a0. */
function refuseOffset(
  path: Step[],
  different: number,
  frame: Frame,
  span: Span,
  source: Source,
): void {
  const { board } = source.context;
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { row, col } of path) {
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row)];
    [left, right] = [Math.min(left, col), Math.max(right, col)];
  }
  const size = { rows: bottom + 1 - top, cols: right + 1 - left };
  const isFull = different >= SMALLEST_TOUR && different === size.rows * size.cols;
  const isInCorner = top === 0 && left === 0 && bottom < frame.rows;
  if (!isFull || isInCorner || (board && !source.context.fits(size))) return;
  const seen = `the squares fill a ${size.rows}x${size.cols} board, but not from its corner`;
  throw source.refusal(span, `${seen}: write that as a1, 0,0 or 1,1`);
}

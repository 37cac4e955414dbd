/** Weighs a list of squares, and lays it on its board. */
import { fault } from "../fault.js";
import { readPath } from "../path.js";
import type { Reading } from "../reading.js";
import {
  type Candidate,
  isEvident,
  keyOf,
  movesOf,
  type Refuse,
  SAMPLE,
  SMALLEST,
  STRONG,
  set,
  strongest,
  WEAK,
  type WrittenStep,
} from "./evidence.js";
import type { Frame, Framing } from "./frames.js";
import { KeySet } from "./key-set.js";
import { itemsOf, type Row, tokensOf } from "./lines.js";
import type { Source } from "./source.js";
import { KIND, type Token } from "./tokens.js";

/** A move that does not start where the path is after so many `steps`, but `from` elsewhere. */
type BrokenChain = { steps: number; from: Token };

/** Weighs a list as it is written, and then in the order of any step numbers beside its squares. */
export function weighList(rows: Row[], framing: Framing, source: Source): Candidate | undefined {
  const tokens = itemsOf(rows);
  const frames = framing(tokens, source.context);
  const weighOn = (tokens: Token[], frame: Frame) => {
    const [squares, broken] = chained(tokens);
    return Object.assign(weighPath(squares.map(frame.stepOf), frame, source, broken), { frame });
  };
  const weigh = (tokens: Token[]) => {
    const best = strongest(frames.map((frame) => weighOn(tokens.slice(0, SAMPLE), frame)));
    return best && tokens.length > SAMPLE ? weighOn(tokens, best.frame) : best;
  };
  let best = weigh(tokens);
  if (!best || best.faults === 0 || best.steps > 2 * best.area) return best;
  for (const side of isEvident(best, STRONG) ? [-1] : [-1, 1]) {
    const numbers = rows.flatMap((row) => numbersBeside(row, side));
    // As in a grid, a square with no step has -1, or one of several zeros.
    const lowest = numbers.indexOf(0) === numbers.lastIndexOf(0) ? 0 : 1;
    const order = [...tokens.keys()].filter((i) => numbers[i] >= lowest);
    order.sort((i, j) => numbers[i] - numbers[j]);
    // A few lines out of order are a slip, which sorting would mend.
    const isSorted = order.filter((index, i) => index === i).length >= STRONG * order.length;
    const list =
      isSorted || numbers.some(Number.isNaN) ? undefined : weigh(order.map((i) => tokens[i]));
    if (!list || !isEvident(list, WEAK) || list.moves.legal <= best.moves.legal) continue;
    best = { ...list, read: (refuse) => noting(list.read(refuse), BY_NUMBER) };
  }
  return best;
}

const BY_NUMBER = "The squares are read in the order of their numbers.";

const noting = (reading: Reading, note?: string): Reading =>
  note ? { ...reading, notes: [...reading.notes, note] } : reading;

/** For each item, the nearest number before it (side -1) or after it (1), or NaN. */
function numbersBeside({ line, items }: Row, side: number): number[] {
  const numbers = tokensOf(line, KIND.number);
  let next = 0;
  return items.map(({ at, end }) => {
    while (numbers[next]?.at < (side < 0 ? at : end)) next++;
    return numbers[side < 0 ? next - 1 : next]?.x ?? Number.NaN;
  });
}

/** Moves from and to, a1-b3 b3-c5, name each square twice. The first square may stand alone. */
function chained(tokens: Token[]): [squares: Token[], broken?: BrokenChain] {
  const joins = (i: number) => tokens[i].x === tokens[i - 1].x && tokens[i].y === tokens[i - 1].y;
  for (const from of tokens.length > 2 ? [2, 1] : []) {
    let [joined, end] = [0, from];
    for (let i = from; i < Math.min(tokens.length, SAMPLE); i += 2) joined += joins(i) ? 1 : -1;
    if (joined <= 0) continue;
    while (end < tokens.length && joins(end)) end += 2;
    const squares = tokens.filter((_, i) => i < from || (i - from) % 2 === 1);
    return [squares, tokens[end] && { steps: (from + end) / 2, from: tokens[end] }];
  }
  return [tokens];
}

export function weighPath(
  path: WrittenStep[],
  frame: Frame,
  source: Source,
  broken?: BrokenChain,
): Candidate {
  const { context } = source;
  const [seen, steps, area] = [new KeySet(path.length), path.length, frame.rows * frame.cols];
  const firstVisits = path.map((step) => (seen.add(keyOf(step.row, step.col)) ? step : undefined));
  const closes = steps > 1 && path[0].row === path.at(-1)?.row && path[0].col === path.at(-1)?.col;
  if (closes) firstVisits[steps - 1] = path[steps - 1];
  const [moves, repeats] = [movesOf(firstVisits, frame, context), steps - seen.size - +closes];
  const faults = moves.illegal + 2 * repeats + (broken ? 1 : 0);
  const size = context.board?.size ?? area;
  const isTrace = repeats > 1 && steps !== size && !context.as;
  const asTrace = `it returns to a square ${repeats} times, as the trace of a search does`;
  return {
    start: path[0],
    steps,
    different: seen.size,
    area,
    moves,
    faults,
    isComplete: faults === 0 && seen.size === size,
    // Two squares are as likely to be a title's "from a1 to h8" as the start of a tour.
    isTourShaped: steps >= Math.min(3, size) && (moves.legal > 0 || steps === 1),
    lacks: seen.size < size ? 3 : Infinity,
    other: isTrace ? [`${asTrace}. Print the tour alone, or give its form`, set("as")] : undefined,
    read(refuse) {
      if (frame.doubt) refuse(...frame.doubt);
      const mayBeOffset = seen.size >= SMALLEST && (context.board || seen.size !== area);
      if (mayBeOffset) refuseOffset(path, seen.size, frame, source, refuse);
      return readSquares(broken ? path.slice(0, broken.steps) : path, frame, source, broken);
    },
  };
}

function readSquares(
  path: WrittenStep[],
  frame: Frame,
  source: Source,
  broken?: BrokenChain,
): Reading {
  const { context } = source;
  const puzzle = context.puzzleOn({ rows: frame.rows, cols: frame.cols });
  const cite = source.citing(path, frame.note !== undefined && context.as !== "successors");
  const reading = readPath(puzzle, path.length, (i) => [path[i].row, path[i].col], cite);
  if (frame.note) reading.notes.push(frame.note);
  if (broken) {
    const { steps, from } = broken;
    const message = `the move to step ${steps + 1} starts from ${source.textOf(from)}, not from step ${steps}`;
    const details = { steps: [steps + 1, steps], place: source.placeAt(from.at) };
    reading.fault ??= fault("ILLEGAL_MOVE", steps + 1, message, details);
  }
  if (context.board || path.length >= puzzle.board.size) return reading;
  const guess = `The board is read as ${puzzle.board}, the smallest that holds the squares.`;
  return noting(reading, `${guess} If it is another, give the board.`);
}

/** Squares that fill a rectangle away from the corner are numbered from a border, or from a0. */
function refuseOffset(
  path: WrittenStep[],
  count: number,
  frame: Frame,
  source: Source,
  refuse: Refuse,
) {
  const { context } = source;
  let [top, left, bottom, right] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { row, col } of path) {
    top = Math.min(top, row);
    left = Math.min(left, col);
    bottom = Math.max(bottom, row);
    right = Math.max(right, col);
  }
  const [rows, cols] = [bottom + 1 - top, right + 1 - left];
  if (count < rows * cols || (top === 0 && left === 0 && bottom < frame.rows)) return;
  if (context.board && !context.fits({ rows, cols })) return;
  refuse(`the squares fill a ${rows}x${cols} board, but not from its corner: call that a1 or 0,0`);
}

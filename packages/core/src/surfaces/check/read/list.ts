import type { Square } from "../../../boards/square.js";
import { fault, flagsFor } from "../fault.js";
import { readPath } from "../path.js";
import type { Reading } from "../reading.js";
import { type Candidate, FEWEST_STEPS, isEvident, MOST, SAMPLE, STRONG, WEAK } from "./evidence.js";
import { type Excerpt, itemsOf } from "./notation.js";
import type { Printout } from "./printout.js";
import { placesAt } from "./source.js";
import { KIND } from "./tokens.js";

/** How tokens stand for squares. Each has two coordinates, x and y, whichever way those run. */
export interface Coordinates {
  x(token: number): number;
  y(token: number): number;
  /** The smallest board for these bounds, and where a token is on a board of some rows. */
  place(
    bounds: { least: number; x: number; y: number },
    squares: number[],
  ): { rows: number; cols: number; squareOf(token: number, rows: number): Square; note?: string };
}

const BY_COLUMNS = "The squares are read down each column in turn.";

/** Weighs a list of squares as it is written, and in the order of any step numbers beside them. */
export function weighList(excerpts: Excerpt[], coordinates: Coordinates, printout: Printout) {
  const tokens = itemsOf(excerpts);
  let best = weighPath(tokens, coordinates, printout);
  if (best.faults === 0 || best.steps > 2 * best.area) return best;
  for (const side of isEvident(best, STRONG) ? [-1] : [-1, 1, 0]) {
    const steps = excerpts.flatMap((excerpt) => numbersBeside(excerpt, side, printout));
    const order = [...tokens.keys()].sort((i, j) => steps[i] - steps[j]);
    // A few lines out of order are a slip, which sorting would mend.
    if (order.filter((index, i) => index === i).length > MOST * order.length) continue;
    const sorted = order.map((i) => tokens[i]);
    const path = weighPath(sorted, coordinates, printout);
    path.note = side ? "The squares are read in the order of their numbers." : BY_COLUMNS;
    // Columns without step numbers may as well give each square twice, so they must make a whole tour.
    const isWhole = path.missing === 0 && path.faults < (1 - STRONG) * path.steps;
    const isLikely =
      isEvident(path, WEAK) && path.steps <= path.area + 1 && (side !== 0 || isWhole);
    if (isLikely && path.legal > best.legal) best = path;
  }
  return best;
}

/** For each item, the nearest number before it (side -1) or after it (1), or its column (0). */
function numbersBeside({ line, items }: Excerpt, side: number, printout: Printout): number[] {
  const numbers = printout.select(line, KIND.number);
  let next = 0;
  return items.map((item, column) => {
    if (side === 0) return column;
    while (numbers[next] < item) next++;
    // After a bare pair comes first its own second number.
    const after = numbers[next] === item ? next + 2 : next;
    return printout.numberOf(numbers[side < 0 ? next - 1 : after]);
  });
}

function weighPath(tokens: number[], coordinates: Coordinates, printout: Printout): Candidate {
  const [{ context }, { x, y, place }] = [printout, coordinates];
  const isSame = (one: number, other: number): boolean =>
    x(one) === x(other) && y(one) === y(other);
  const { squares, linked, loose } = chained(tokens, isSame);
  const [steps, bounds] = [squares.length, { least: 1, x: 0, y: 0 }];
  for (const token of squares) {
    if (x(token) === 0 || y(token) === 0) bounds.least = 0;
    if (x(token) > bounds.x) bounds.x = x(token);
    if (y(token) > bounds.y) bounds.y = y(token);
  }
  const cellOf = (token: number): number => x(token) * (bounds.y + 1) + y(token);
  const seen = flagsFor((bounds.x + 1) * (bounds.y + 1), steps);
  const sides = [bounds.x + 1 - bounds.least, bounds.y + 1 - bounds.least];
  const { board: given } = context;
  // Where edges are joined, it matters which coordinate is the row. Either may be.
  const isLeap = (dx: number, dy: number): boolean =>
    context.isLeap(dx, dy, given?.rows ?? sides[0], given?.cols ?? sides[1]) ||
    (context.wraps && context.isLeap(dy, dx, given?.rows ?? sides[1], given?.cols ?? sides[0]));
  let [legal, faults, different] = [0, 0, 0];
  for (let i = 0; i < steps; i++) {
    const token = squares[i];
    const isNew = !seen[cellOf(token)];
    seen[cellOf(token)] = 1;
    if (isNew) different++;
    printout.spend(1);
    if (i === 0) continue;
    if (!isNew && (i < steps - 1 || !isSame(token, squares[0]))) faults += 2;
    else if (isLeap(x(token) - x(squares[i - 1]), y(token) - y(squares[i - 1]))) legal++;
    else faults++;
  }
  const area = sides[0] * sides[1];
  const missing = Math.max(0, (given?.size ?? area) - different);
  if (missing > 0) faults += 2;
  const spans = (token: number) => !!given || (x(token) <= bounds.x && y(token) <= bounds.y);
  const read = (): Reading => {
    const { rows, cols, squareOf, note } = place(bounds, squares);
    const problem = context.problemOn({ rows: Math.max(rows, 1), cols: Math.max(cols, 1) });
    const { board } = problem;
    const squareAt = (i: number) =>
      Number.isNaN(cellOf(squares[i])) ? undefined : squareOf(squares[i], board.rows);
    const offsets = squares.map((token) => printout.tokens.at[token]);
    const reading = readPath(problem, linked, squareAt, placesAt(offsets, printout.source));
    if (note) reading.notes.push(note);
    if (!context.board && steps < board.size) {
      const guess = `The board is read as ${board}, the smallest that holds the squares.`;
      reading.notes.push(`${guess} If it is another, give the board.`);
    }
    if (loose === undefined || reading.fault) return reading;
    const message = `the move to step ${linked + 1} starts from ${printout.textOf(loose)}, not from step ${linked}`;
    const details = { steps: [linked + 1, linked], place: printout.placeOf(loose) };
    return { ...reading, fault: fault("ILLEGAL_MOVE", linked + 1, message, details) };
  };
  const isTourShaped = steps >= Math.min(FEWEST_STEPS, printout.smallest);
  return { steps, area, legal, faults, missing, spans, isTourShaped, isPlain: true, read };
}

/** Moves from and to, a1-b3 b3-c5, name each square twice. After `linked` steps, one is `loose`. */
function chained(tokens: number[], isSame: (one: number, other: number) => boolean) {
  const joins = (i: number): boolean => isSame(tokens[i], tokens[i - 1]);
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

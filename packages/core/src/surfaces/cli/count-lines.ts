/** What `count` prints for each of its questions. Under --verify, nothing until it is confirmed. */
import { createRequire } from "node:module";
import {
  countByStart,
  countPuzzle,
  countSeriesOf,
  type Equivalence,
  type Series,
} from "../../boards/count/index.js";
import { checkPuzzle, type Puzzle } from "../../boards/puzzle.js";
import { formatSquare } from "../../boards/square.js";
import { type CountContext, partsOf } from "../../engine/count/index.js";
import { countRecords, countWhole, type Shards } from "../journal/index.js";
import { formatPuzzle } from "../text/index.js";
import { remark } from "./counting.js";

export interface AnswerFlags {
  upTo?: Equivalence;
  journal?: string;
  verify?: boolean;
  format: "grid" | "algebraic" | "json";
}

/** Two counts of the same tours differ. */
export class Mismatch extends Error {}

export function totalLines(puzzle: Puzzle, flags: AnswerFlags, context: CountContext): string[] {
  const { upTo = "none", journal, format } = flags;
  const [first, second] = contextsOf(flags, context);
  const count = countWhole({ puzzle, upTo, journal }, first, remark);
  if (second) confirm("the count", count, countPuzzle(checkPuzzle(puzzle), second, upTo));
  return [format === "json" ? json({ count: `${count}`, upTo }, puzzle, flags) : `${count}`];
}

export function* recordLines(
  puzzle: Puzzle,
  shards: Shards,
  { upTo = "none", journal }: AnswerFlags,
  context: CountContext,
): Generator<string> {
  for (const record of countRecords({ puzzle, upTo, journal }, shards, context, remark)) {
    yield JSON.stringify(record);
  }
}

export function* seriesLines(
  puzzle: Puzzle,
  series: Series,
  flags: AnswerFlags,
  context: CountContext,
): Generator<string> {
  const again = flags.verify && countSeriesOf(series, { ...context, isRecount: true });
  for (const { count, ...sides } of countSeriesOf(series, { ...context, repeats: again ? 2 : 1 })) {
    const length = sides.rows ?? sides.cols;
    if (again) confirm(`the count at length ${length}`, count, again.next().value.count);
    const fields = { ...sides, count: `${count}`, upTo: series.upTo };
    yield flags.format === "json"
      ? json(fields, { ...puzzle, ...sides }, flags)
      : `${length} ${count}`;
  }
}

export function startLines(puzzle: Puzzle, flags: AnswerFlags, context: CountContext): string[] {
  const checked = checkPuzzle(puzzle);
  const { rows, cols } = checked.board;
  const [counts, again] = contextsOf(flags, context).map((own) => countByStart(checked, own));
  for (const [i, { square, count }] of (again ?? []).entries()) {
    confirm(`the count from ${formatSquare(square, rows)}`, counts[i].count, count);
  }
  if (flags.format === "json") {
    return counts.map(({ square, count }) => json({ square, count: `${count}` }, puzzle, flags));
  }
  if (flags.format === "algebraic") {
    return counts.map(({ square, count }) => `${formatSquare(square, rows)} ${count}`);
  }
  const grid = Array.from({ length: rows }, (): string[] => Array(cols).fill("."));
  for (const { square, count } of counts) grid[square[0]][square[1]] = `${count}`;
  const width = grid.flat().reduce((widest, text) => Math.max(widest, text.length), 0);
  return grid.map((row) => row.map((text) => text.padStart(width)).join(" "));
}

/** The second count makes no use of symmetries, and takes some times as long. */
function contextsOf({ verify, journal }: AnswerFlags, context: CountContext): CountContext[] {
  if (!verify) return [context];
  const [first, second] = partsOf(context, [1, 4]);
  return [
    first,
    { ...second, isRecount: true, mayBeLong: context.mayBeLong || journal !== undefined },
  ];
}

function confirm(what: string, first: bigint, second: bigint): void {
  if (first !== second)
    throw new Mismatch(`${what} is ${first} by one sweep, and ${second} by another`);
}

/** A verified count is one to cite, so it says what was counted, and by which release. */
function json(fields: object, puzzle: Puzzle, { verify }: AnswerFlags): string {
  if (!verify) return JSON.stringify(fields);
  const { version } = createRequire(import.meta.url)("../../../package.json");
  return JSON.stringify({ ...fields, verified: true, puzzle: formatPuzzle(puzzle), version });
}

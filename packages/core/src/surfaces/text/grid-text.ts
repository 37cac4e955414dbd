// A list prints millions of grids, so they are written as bytes: joining a string for each square
// would take several times as long as finding the tour.
import type { BoardTour } from "../../boards/tour.js";

const [SPACE, NEWLINE, DOT, ZERO] = Array.from(" \n.0", (letter) => letter.charCodeAt(0));
const decoder = new TextDecoder();

/** A small grid's arrays are kept for the next, as making them costs more than filling them. */
const KEPT_SQUARES = 4096;
let keptSteps = new Uint32Array();
let keptBytes = new Uint8Array();

/** The step on each cell, or 0 on a hole. The next call may overwrite it. */
export function stepsOf({ board: { area }, cells }: BoardTour): Uint32Array {
  const steps = keptSteps.length === area ? keptSteps : new Uint32Array(area);
  if (area <= KEPT_SQUARES) keptSteps = steps;
  if (cells.length < area) steps.fill(0);
  for (let i = 0; i < cells.length; i++) steps[cells[i]] = i + 1;
  return steps;
}

/** The cells `from` up to `to` of a grid: a space apart, or if `isClassic` at least four wide. */
export function gridText(
  { board: { cols, size } }: BoardTour,
  steps: Uint32Array,
  isClassic: boolean,
  from = 0,
  to = steps.length,
): string {
  const width = Math.max(isClassic ? 4 : 0, String(size).length + 1);
  const rowStarts = Math.ceil(to / cols) - Math.ceil(from / cols);
  const length = (to - from) * width + (isClassic ? rowStarts : 0) - (from === 0 ? 1 : 0);
  const bytes = keptBytes.length === length ? keptBytes : new Uint8Array(length);
  if (to - from <= KEPT_SQUARES) keptBytes = bytes;
  bytes.fill(SPACE);
  // Each row begins with a newline, which but for a classic grid takes the place of a space.
  for (let cell = from, col = from % cols, end = from === 0 ? -1 : 0; cell < to; cell++) {
    if (col === 0 && cell > 0) bytes[end] = NEWLINE;
    end += col === 0 && isClassic ? width + 1 : width;
    col = col + 1 < cols ? col + 1 : 0;
    let rest = steps[cell] | 0;
    if (rest === 0) bytes[end - 1] = DOT;
    for (let at = end - 1; rest > 0; rest = (rest / 10) | 0) bytes[at--] = ZERO + (rest % 10);
  }
  return decoder.decode(bytes);
}

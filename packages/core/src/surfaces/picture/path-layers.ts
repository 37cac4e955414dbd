/** The layers of the steps that are played: their path, their numbers or ends, and the piece. */
import type { Board } from "../../boards/board.js";
import { type Ink, paint } from "./ink.js";
import { centreOf, rounded, type Segment, segmentsOf } from "./line.js";
import { centredOn, FONT } from "./markup.js";
import { NO_CELL, type Position } from "./position.js";

/** The path is at most this many elements, each of one colour: on a small board, one a move. */
const BANDS = 128;
/** How far short of a clue's centre a move stops, in squares, so that its number can be read. */
const CLUE_MARGIN = 0.42;

export function pathLayer(position: Position, ink: Ink, width: number): string {
  const { board, cells, closed } = position;
  const moves = cells.length - 1;
  const bands = Math.min(BANDS, moves);
  let paths = "";
  for (let band = 0; band < bands; band++) {
    const [from, to] = [band, band + 1].map((edge) => 1 + Math.round((edge * moves) / bands));
    const d = movesBetween(position, from, to);
    if (d) paths += `<path d="${d}" ${paint("stroke", (band + 0.5) / bands, ink)}/>`;
  }
  if (closed) {
    const dots = `stroke-dasharray="0 ${width * 2}"`;
    const d = lineOf(position, board.size, 1, false);
    paths += `<path class="closing" d="${d}" ${paint("stroke", 1, ink)} ${dots}/>`;
  }
  return `<g class="path" fill="none" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round">${paths}</g>`;
}

/** Path data for each move between two steps that has both its squares, and one of them played. */
function movesBetween(position: Position, from: number, to: number): string {
  const { cells, isPlayed } = position;
  const parts: string[] = [];
  let isDrawing = false;
  for (let step = from; step < to; step++) {
    const isKnown = cells[step - 1] !== NO_CELL && cells[step] !== NO_CELL;
    if (!isKnown || !(isPlayed(step) || isPlayed(step + 1))) {
      isDrawing = false;
      continue;
    }
    parts.push(lineOf(position, step, step + 1, isDrawing));
    isDrawing = isPlayed(step + 1);
  }
  return parts.join("");
}

/** Path data for the move between two steps. If `isDrawing`, the pen is already at its start. */
function lineOf(position: Position, from: number, to: number, isDrawing: boolean): string {
  const { board, cells, isPlayed } = position;
  const margins = [isPlayed(from) ? 0 : CLUE_MARGIN, isPlayed(to) ? 0 : CLUE_MARGIN];
  const data = ([[x, y], [toX, toY]]: Segment, i: number): string =>
    `${isDrawing && i === 0 ? " " : `M${x} ${y}l`}${rounded(toX - x)} ${rounded(toY - y)}`;
  return segmentsOf(board, cells[from - 1], cells[to - 1], margins)
    .map(data)
    .join("");
}

/** How far along the tour a step is, from 0 to 1. */
function progressOf(step: number, { size }: Board): number {
  return (step - 1) / Math.max(1, size - 1);
}

export function stepLayer({ board, cells, isPlayed }: Position, ink: Ink): string {
  const digits = String(board.size).length;
  const radius = digits <= 2 ? 25 : 31;
  const steps: string[] = [];
  for (let step = 1; step <= board.size; step++) {
    if (!isPlayed(step)) continue;
    const at = progressOf(step, board);
    const look =
      ink === "black"
        ? `fill="#fff" stroke-width="3" ${paint("stroke", at, ink)}`
        : paint("fill", at, ink);
    steps.push(
      `<g ${centredOn(board, cells[step - 1])}><circle r="${radius}" ${look}/><text dy=".35em">${step}</text></g>`,
    );
  }
  const size = Math.min(26, Math.floor(84 / digits));
  return `<g class="steps" fill="${ink === "black" ? "#000" : "#fff"}" ${FONT} font-size="${size}" font-weight="600" text-anchor="middle">${steps.join("")}</g>`;
}

/** For each run of played steps, a dot on its first square and a ring on its last. */
export function endLayer({ board, cells, isPlayed }: Position, ink: Ink, width: number): string {
  const circle = (name: string, step: number, look: string): string => {
    const [x, y] = centreOf(board, cells[step - 1]);
    return `<circle class="${name}" cx="${x}" cy="${y}" r="${width * 2}" ${look}/>`;
  };
  let [rings, dots] = ["", ""];
  for (let step = 1; step <= board.size; step++) {
    if (!isPlayed(step)) continue;
    const at = progressOf(step, board);
    if (step === 1 || !isPlayed(step - 1)) dots += circle("first", step, paint("fill", at, ink));
    if (step < board.size && isPlayed(step + 1)) continue;
    rings += circle(
      "last",
      step,
      `fill="#fff" stroke-width="${width}" ${paint("stroke", at, ink)}`,
    );
  }
  return `<g class="ends">${rings}${dots}</g>`;
}

/** A knight's outline, in a box 24 units each way. */
const KNIGHT =
  "M6.5 22h13v-2.2h-1.2c.9-6 .4-13-7-15.3L9.8 2 8.7 4.8 7 6.2l-3.7 6.1.5 1.5 2 .9 1.7-1.8 2-.2 2-1.4c.2 3.2-3.7 4.4-3.8 8.5H6.5z";

/** The inner group has no transform of its own, so that CSS can move it. */
export function pieceLayer({ board, cells, isPlayed }: Position, ink: Ink): string {
  const last = cells.findLastIndex((_, i) => isPlayed(i + 1));
  if (last < 0) return "";
  return (
    `<g class="piece" ${centredOn(board, cells[last])} ${paint("fill", progressOf(last + 1, board), ink)}>` +
    `<g><circle r="37"/><path d="${KNIGHT}" fill="#fff" transform="scale(2.5)translate(-11.8 -12.6)"/></g></g>`
  );
}

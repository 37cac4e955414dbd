import type { Board } from "../board.js";
import { LIMITS } from "../limits.js";
import { type BoardTour, type TourLike, toTour } from "../tour.js";

/**
 * The options of `renderSvg`.
 *
 * @example
 * const small: SvgOptions = { numbers: false, title: "Tour 304" };
 */
export interface SvgOptions {
  /** Whether to write the step numbers. By default, on boards of up to 900 squares. */
  numbers?: boolean;
  /** The picture's accessible name. By default, a description of the tour. */
  title?: string;
}

const NUMBERED_SQUARES = 900;
/** The path fades through this many colours, each one element. */
const BANDS = 64;
const FIRST_COLOUR = [13, 110, 120];
const LAST_COLOUR = [200, 70, 30];

/**
 * A tour as a picture that stands alone, in three layers: `.board`, `.path` and `.steps`. One unit
 * is one square. Colours are attributes, so a page's CSS can override them.
 *
 * @example
 * renderSvg(tourAt({ rows: 5 }, 304)!).startsWith("<svg"); // true
 */
export function renderSvg(tour: TourLike, options: SvgOptions = {}): string {
  const checked = toTour(tour);
  const { board, rows, cols, closed } = checked;
  board.requireArea(LIMITS.svgSquares, "a picture", "use a text format");
  const { numbers = board.area <= NUMBERED_SQUARES } = options;
  const title = options.title ?? `${closed ? "A closed" : "An open"} tour of the ${board} board`;
  const pixels = Math.max(4, Math.min(64, Math.floor(1200 / Math.max(rows, cols))));
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${cols} ${rows}" ` +
    `width="${cols * pixels}" height="${rows * pixels}" role="img">` +
    `<title>${title.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</title>` +
    `${boardLayer(board)}${pathLayer(checked)}${numbers ? stepLayer(checked) : ""}</svg>`
  );
}

function boardLayer(board: Board): string {
  const { rows, cols } = board;
  // Each row's dark squares are one dashed line, so the layer grows with the side, not the area.
  let dark = "";
  for (let row = 0; row < rows; row++) dark += `M${(rows - row + 1) % 2} ${row + 0.5}H${cols}`;
  const holes = Array.from(board.holes, (cell) => {
    const [row, col] = board.squareOf(cell);
    return `M${col} ${row}h1v1h-1z`;
  }).join("");
  return (
    `<g class="board"><rect class="light" width="${cols}" height="${rows}" fill="#f7f2e7"/>` +
    `<path class="dark" d="${dark}" stroke="#e6dcc6" stroke-dasharray="1"/>` +
    `${holes && `<path class="holes" d="${holes}" fill="#4a463f"/>`}</g>`
  );
}

function pathLayer({ board, cells, closed }: BoardTour): string {
  const moves = cells.length - 1;
  const line = (stops: ArrayLike<number>): string => {
    let [row, col] = board.squareOf(stops[0]);
    const parts = [`M${col + 0.5} ${row + 0.5}l`];
    for (let i = 1; i < stops.length; i++) {
      const [toRow, toCol] = board.squareOf(stops[i]);
      parts.push(`${toCol - col} ${toRow - row} `);
      [row, col] = [toRow, toCol];
    }
    return parts.join("").trimEnd();
  };
  const bands = Math.min(BANDS, moves);
  let paths = "";
  for (let band = 0; band < bands; band++) {
    const [from, to] = [band, band + 1].map((edge) => Math.round((edge * moves) / bands));
    paths += `<path d="${line(cells.subarray(from, to + 1))}" ${paint("stroke", (band + 0.5) / bands)}/>`;
  }
  if (closed) {
    const back = line([cells[moves], cells[0]]);
    paths += `<path class="closing" d="${back}" ${paint("stroke", 1)} stroke-dasharray=".02 .16"/>`;
  }
  const width = board.area <= NUMBERED_SQUARES ? 0.07 : 0.2;
  return `<g class="path" fill="none" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round">${paths}</g>`;
}

function stepLayer({ board, cells }: BoardTour): string {
  const steps = Array.from(cells, (cell, i) => {
    const [row, col] = board.squareOf(cell);
    const fill = paint("fill", i / Math.max(1, cells.length - 1));
    return (
      `<g transform="translate(${col + 0.5} ${row + 0.5})scale(.01)">` +
      `<circle r="27" ${fill}/><text dy=".35em">${i + 1}</text></g>`
    );
  });
  const size = cells.length < 100 ? 27 : 21;
  return `<g class="steps" fill="#fff" font-family="system-ui,sans-serif" font-size="${size}" font-weight="600" text-anchor="middle">${steps.join("")}</g>`;
}

/** The path's colour, from 0 at the first step to 1 at the last. */
function colourAt(share: number): string {
  const channels = FIRST_COLOUR.map((from, i) =>
    Math.round(from + (LAST_COLOUR[i] - from) * share),
  );
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

function paint(attribute: "fill" | "stroke", share: number): string {
  return `${attribute}="${colourAt(share)}" style="--at:${Number(share.toFixed(3))}"`;
}

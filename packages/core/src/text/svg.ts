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
/** Past this, squares are a few pixels wide and their pattern would only shimmer. */
const CHEQUERED_SQUARES = 10_000;
/** The path is at most this many elements, each of one colour: on a small board, one a move. */
const BANDS = 128;
/** The path's first, middle and last colour. White text can be read on every blend of them. */
const COLOURS = [
  [42, 69, 196],
  [171, 42, 143],
  [200, 67, 10],
];

/**
 * A tour as a picture that stands alone, in three layers: `.board`, `.path`, and either the
 * numbered `.steps` or the `.ends`, a dot on the first square and a ring on the last. One unit is
 * one square. Colours are attributes, so a page's CSS can override them: each coloured mark has
 * the property `--at`, from 0 at the first step to 1 at the last.
 *
 * @example
 * renderSvg(tourAt({ rows: 5 }, 304)!).startsWith("<svg"); // true
 */
export function renderSvg(tour: TourLike, options: SvgOptions = {}): string {
  const checked = toTour(tour);
  const { board, rows, cols, closed } = checked;
  board.requireArea(LIMITS.svgSquares, "a picture", "use a text format");
  const { numbers = board.area <= NUMBERED_SQUARES } = options;
  if (numbers) {
    board.requireArea(LIMITS.numberedSvgSquares, "a numbered picture", "leave the numbers out");
  }
  const title = options.title ?? `${closed ? "A closed" : "An open"} tour of the ${board} board`;
  const fitted = Math.min(64, Math.floor(1200 / Math.max(rows, cols)));
  const pixels = Math.max(numbers ? 40 : 4, fitted);
  const width = numbers ? 0.07 : pixels >= 16 ? 0.11 : 0.25;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${cols} ${rows}" ` +
    `width="${cols * pixels}" height="${rows * pixels}" role="img">` +
    `<title>${asXmlText(String(title))}</title>${boardLayer(board)}${pathLayer(checked, width)}` +
    `${numbers ? stepLayer(checked) : endLayer(checked, width)}</svg>`
  );
}

/** Markup is escaped. What XML cannot hold at all, such as a control character, becomes U+FFFD. */
function asXmlText(text: string): string {
  return text
    .replace(/[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function boardLayer(board: Board): string {
  const { rows, cols } = board;
  // Alternate rows crossed with alternate columns leave the dark squares under the even-odd rule,
  // so the layer grows with the sides and not the area. Dashed lines would paint far more slowly.
  let dark = "";
  if (board.area <= CHEQUERED_SQUARES) {
    for (let row = rows - 1; row >= 0; row -= 2) dark += `M0 ${row}h${cols}v1H0z`;
    for (let col = 1; col < cols; col += 2) dark += `M${col} 0v${rows}h1V0z`;
  }
  const holes = Array.from(board.holes, (cell) => {
    const [row, col] = board.squareOf(cell);
    return `M${col} ${row}h1v1h-1z`;
  }).join("");
  return (
    `<g class="board"><rect class="light" width="${cols}" height="${rows}" fill="#fdfcfa"/>` +
    `${dark && `<path class="dark" d="${dark}" fill="#ede9e0" fill-rule="evenodd"/>`}` +
    `${holes && `<path class="holes" d="${holes}" fill="#3b3d55"/>`}</g>`
  );
}

function pathLayer({ board, cells, closed }: BoardTour, width: number): string {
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
    const stroke = paint("stroke", (band + 0.5) / bands);
    paths += `<path d="${line(cells.subarray(from, to + 1))}" ${stroke}/>`;
  }
  if (closed) {
    const back = line([cells[moves], cells[0]]);
    const dots = `stroke-dasharray="0 ${width * 2}"`;
    paths += `<path class="closing" d="${back}" ${paint("stroke", 1)} ${dots}/>`;
  }
  return `<g class="path" fill="none" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round">${paths}</g>`;
}

function stepLayer({ board, cells }: BoardTour): string {
  const digits = String(cells.length).length;
  const radius = digits <= 2 ? 25 : 31;
  const steps = Array.from(cells, (cell, i) => {
    const [row, col] = board.squareOf(cell);
    const fill = paint("fill", i / Math.max(1, cells.length - 1));
    // Drawn large and scaled down, because browsers round small font sizes.
    return (
      `<g transform="translate(${col + 0.5} ${row + 0.5})scale(.01)">` +
      `<circle r="${radius}" ${fill}/><text dy=".35em">${i + 1}</text></g>`
    );
  });
  const size = Math.min(26, Math.floor(84 / digits));
  return `<g class="steps" fill="#fff" font-family="system-ui,sans-serif" font-size="${size}" font-weight="600" text-anchor="middle">${steps.join("")}</g>`;
}

function endLayer({ board, cells }: BoardTour, width: number): string {
  const circle = (name: string, cell: number, look: string): string => {
    const [row, col] = board.squareOf(cell);
    return `<circle class="${name}" cx="${col + 0.5}" cy="${row + 0.5}" r="${width * 2}" ${look}/>`;
  };
  const ring = `fill="#fff" stroke-width="${width}" ${paint("stroke", 1)}`;
  const last = circle("last", cells[cells.length - 1], ring);
  return `<g class="ends">${last}${circle("first", cells[0], paint("fill", 0))}</g>`;
}

/** The attributes that colour a mark, from 0 at the first step to 1 at the last. */
function paint(attribute: "fill" | "stroke", at: number): string {
  const half = at < 0.5 ? 0 : 1;
  const channels = COLOURS[half].map((from, i) =>
    Math.round(from + (COLOURS[half + 1][i] - from) * (at * 2 - half)),
  );
  const hex = channels.map((channel) => channel.toString(16).padStart(2, "0")).join("");
  return `${attribute}="#${hex}" style="--at:${Number(at.toFixed(2))}"`;
}

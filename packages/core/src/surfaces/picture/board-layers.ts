/** The layers under the path: squares and holes, clues, and coordinates. */
import type { Board } from "../../boards/board.js";
import { fileName } from "../../boards/square.js";
import type { Ink } from "./ink.js";
import { centredOn, FONT, squaresPath } from "./markup.js";
import type { Position } from "./position.js";

/** Past this, squares are a few pixels wide and their pattern would only shimmer. */
const CHEQUERED_SQUARES = 10_000;

const COLOURS = {
  colour: { light: "#fdfcfa", hole: "#3b3d55", clue: "#dfe4fb", text: "#191b33", name: "#55576e" },
  black: { light: "#fff", hole: "#000", clue: "none", text: "#000", name: "#000" },
};

export function boardLayer(board: Board, ink: Ink): string {
  const { rows, cols } = board;
  const { light, hole } = COLOURS[ink];
  const holes = squaresPath(board, board.holes);
  return (
    `<g class="board"><rect class="light" width="${cols}" height="${rows}" fill="${light}"/>` +
    (ink === "black" ? gridLines(board) : darkSquares(board)) +
    `${holes && `<path class="holes" d="${holes}" fill="${hole}"/>`}${joinedEdges(board, ink)}</g>`
  );
}

/** Joined edges are dashed: long dashes for the left and right, short for the top and bottom. */
function joinedEdges({ rows, cols, wrap }: Board, ink: Ink): string {
  if (!wrap) return "";
  const edges = (d: string, dashes: string): string =>
    `<path class="joined" d="${d}" stroke="${COLOURS[ink].name}" stroke-width=".14" stroke-dasharray="${dashes}"/>`;
  const sides = edges(`M0 .125V${rows}M${cols} .125V${rows}`, ".25");
  return wrap === "torus" ? sides + edges(`M.0625 0H${cols}M.0625 ${rows}H${cols}`, ".125") : sides;
}

/**
 * Alternate rows crossed with alternate columns leave the dark squares under the even-odd rule, so
 * the layer grows with the sides and not the area. Dashed lines would paint far more slowly.
 */
function darkSquares({ rows, cols, area }: Board): string {
  if (area > CHEQUERED_SQUARES) return "";
  let stripes = "";
  for (let row = rows - 1; row >= 0; row -= 2) stripes += `M0 ${row}h${cols}v1H0z`;
  for (let col = 1; col < cols; col += 2) stripes += `M${col} 0v${rows}h1V0z`;
  return `<path class="dark" d="${stripes}" fill="#ede9e0" fill-rule="evenodd"/>`;
}

function gridLines({ rows, cols, area }: Board): string {
  const frame = `<rect class="frame" width="${cols}" height="${rows}" fill="none" stroke="#000" stroke-width=".08"/>`;
  if (area > CHEQUERED_SQUARES) return frame;
  let lines = "";
  for (let row = 1; row < rows; row++) lines += `M0 ${row}h${cols}`;
  for (let col = 1; col < cols; col++) lines += `M${col} 0v${rows}`;
  return `<path class="grid" d="${lines}" stroke="#000" stroke-width=".012"/>${frame}`;
}

/** Each clue is a tinted square. It shows its number until the step is played over it. */
export function clueLayer({ board, cells, clues, isPlayed }: Position, ink: Ink): string {
  if (clues.size === 0) return "";
  const { clue, text } = COLOURS[ink];
  const drawn = Array.from(clues, (step) => {
    const number = isPlayed(step) ? "" : `<text dy=".35em">${step}</text>`;
    const tile = `<rect x="-47" y="-47" width="94" height="94" rx="9" fill="${clue}"/>`;
    return `<g ${centredOn(board, cells[step - 1])}>${tile}${number}</g>`;
  });
  const size = Math.min(42, Math.floor(120 / String(board.size).length));
  return `<g class="clues" fill="${text}" ${FONT} font-size="${size}" font-weight="700" text-anchor="middle">${drawn.join("")}</g>`;
}

/** Names stand in the corners of the edge squares, so that the picture keeps the board's size. */
export function coordinateLayer(board: Board, ink: Ink): string {
  const { rows, cols } = board;
  const { light, name } = COLOURS[ink];
  const look = (row: number, col: number): string =>
    board.has(row, col) ? "" : ` class="on-hole" fill="${light}"`;
  let [files, ranks] = ["", ""];
  for (let col = 0; col < cols; col++) {
    files += `<text x="${100 * col + 93}" y="${100 * rows - 8}"${look(rows - 1, col)}>${fileName(col)}</text>`;
  }
  for (let row = 0; row < rows; row++) {
    ranks += `<text x="7" y="${100 * row + 20}"${look(row, 0)}>${rows - row}</text>`;
  }
  return `<g class="coordinates" transform="scale(.01)" fill="${name}" ${FONT} font-size="17"><g text-anchor="end">${files}</g>${ranks}</g>`;
}

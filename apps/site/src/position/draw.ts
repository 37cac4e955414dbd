/**
 * A path that is not yet a tour, with its piece and marks on other squares. The core's `renderSvg`
 * draws whole tours only; this keeps its layers and class names, so one style sheet colours both.
 */
import { KNIGHT } from "../figures/knight";
import { fileOf } from "../squares";

/** Its squares are cells. */
export interface Position {
  rows: number;
  cols: number;
  holes?: readonly number[];
  cells: readonly number[];
  marks?: readonly Mark[];
  /** The cell that the piece is seen to hop from. */
  from?: number;
}

export interface Mark {
  cell: number;
  /** A move to try, one that may be tried, one that fails, a square at fault, a square with a clue. */
  kind: "next" | "open" | "failed" | "fault" | "pin";
  /** The site's own words or figures: it is not escaped. */
  text?: string;
}

/** A larger board gets no names or step numbers. */
const LABELLED_SQUARES = 900;
/** With a longer side the squares are tiny, and the path must be bold to be seen. */
const FINE_SIDE = 30;
const BANDS = 64;

export function drawPosition(position: Position): string {
  const { rows, cols } = position;
  const labelled = rows * cols <= LABELLED_SQUARES;
  return (
    `<svg class="position" viewBox="0 0 ${cols} ${rows}" aria-hidden="true">` +
    boardLayer(position) +
    (labelled ? nameLayer(position) : "") +
    pathLayer(position, Math.max(rows, cols) <= FINE_SIDE ? 0.07 : 0.24) +
    drawMarks(position) +
    (labelled ? stepLayer(position) : "") +
    `${pieceLayer(position)}</svg>`
  );
}

function boardLayer({ rows, cols, holes = [] }: Position): string {
  let stripes = "";
  for (let row = rows - 1; row >= 0; row -= 2) stripes += `M0 ${row}h${cols}v1H0z`;
  for (let col = 1; col < cols; col += 2) stripes += `M${col} 0v${rows}h1V0z`;
  const gaps = holes.map((cell) => `M${cell % cols} ${Math.floor(cell / cols)}h1v1h-1z`);
  return (
    `<g class="board"><rect class="light" width="${cols}" height="${rows}"/>` +
    `<path class="dark" d="${stripes}" fill-rule="evenodd"/><path class="holes" d="${gaps.join("")}"/></g>`
  );
}

function nameLayer({ rows, cols }: Position): string {
  let names = "";
  for (let col = 0; col < cols; col++) {
    names += `<text x="${100 * col + 95}" y="${100 * rows - 6}" text-anchor="end">${fileOf(col)}</text>`;
  }
  for (let row = 0; row < rows; row++) {
    names += `<text x="5" y="${100 * row + 18}">${rows - row}</text>`;
  }
  return `<g class="names" transform="scale(.01)">${names}</g>`;
}

function pathLayer(position: Position, width: number): string {
  const { cols, cells } = position;
  const line = (stops: readonly number[]): string =>
    `M${stops.map((cell) => centre(cell, cols)).join(" ")}`;
  const stride = Math.ceil(sizeOf(position) / BANDS);
  let bands = "";
  for (let from = 0; from < cells.length - 1; from += stride) {
    const d = line(cells.slice(from, from + stride + 1));
    bands += `<path d="${d}" ${tint(from + stride / 2, position)}/>`;
  }
  // It shows only inside an element of the class `closed`.
  if (cells.length === sizeOf(position)) {
    bands += `<path class="closing" d="${line([cells[cells.length - 1], cells[0]])}" style="--at:1"/>`;
  }
  return `<g class="path" stroke-width="${width}">${bands}</g>`;
}

/** The `.marks` layer, which can be replaced on its own. */
export function drawMarks({ cols, marks = [] }: Pick<Position, "cols" | "marks">): string {
  const drawn = marks.map(({ cell, kind, text = "" }) => {
    const shape =
      kind === "pin" ? '<rect x="-45" y="-45" width="90" height="90" rx="9"/>' : '<circle r="33"/>';
    const size = kind === "pin" ? 20 : Math.min(27, Math.floor(84 / text.length));
    const label = `<text dy=".35em" font-size="${size}">${text}</text>`;
    return `<g class="${kind}" ${placed(cell, cols)}>${shape}${label}</g>`;
  });
  return `<g class="marks">${drawn.join("")}</g>`;
}

function stepLayer(position: Position): string {
  const steps = position.cells.slice(0, -1).map((cell, i) => {
    const disc = `<circle r="25"/><text dy=".35em">${i + 1}</text>`;
    return `<g ${placed(cell, position.cols)} ${tint(i, position)}>${disc}</g>`;
  });
  return `<g class="steps" font-size="${sizeOf(position) < 100 ? 25 : 20}">${steps.join("")}</g>`;
}

function pieceLayer(position: Position): string {
  const { cols, cells } = position;
  const head = cells.at(-1);
  if (head === undefined) return "";
  const { from = head } = position;
  const across = (from % cols) - (head % cols);
  const down = Math.floor(from / cols) - Math.floor(head / cols);
  return (
    `<g class="piece" ${placed(head, cols)} ${tint(cells.length - 1, position)}>` +
    `<g style="--hop:${100 * across}px ${100 * down}px"><circle r="37"/>` +
    `<path d="${KNIGHT}" transform="scale(2.5)translate(-11.8 -12.6)"/></g></g>`
  );
}

function sizeOf({ rows, cols, holes = [] }: Position): number {
  return rows * cols - holes.length;
}

function centre(cell: number, cols: number): string {
  return `${cell % cols}.5 ${Math.floor(cell / cols)}.5`;
}

/** Moves a group to a square and makes that 100 units wide: browsers round tiny type sizes. */
function placed(cell: number, cols: number): string {
  return `transform="translate(${centre(cell, cols)})scale(.01)"`;
}

function tint(index: number, position: Position): string {
  return `style="--at:${Math.min(1, index / Math.max(1, sizeOf(position) - 1)).toFixed(3)}"`;
}

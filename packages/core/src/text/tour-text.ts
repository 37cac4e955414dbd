import { oneOf } from "../error.js";
import { type BoardTour, type TourLike, toTour } from "../tour.js";

/**
 * A way to write a tour: a `grid` of step numbers with holes as `.`, the `classic` printout with
 * its heading, `algebraic` square names on one line, or one line of `json`.
 *
 * @example
 * const format: TextFormat = "algebraic";
 */
export type TextFormat = "grid" | "classic" | "algebraic" | "json";

export const TEXT_FORMATS: readonly TextFormat[] = ["grid", "classic", "algebraic", "json"];

/** Squares in one piece of text, so that a large tour never has to be one string. */
const PIECE = 4096;

/**
 * A tour as text, with no newline at its end. `classic` and `json` show its `number`, if given.
 *
 * @example
 * const [tour] = tours({ rows: 3, cols: 4 });
 * formatTour(tour, "algebraic"); // "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2"
 */
export function formatTour(
  tour: TourLike,
  format: TextFormat = "grid",
  { number }: { number?: number | bigint } = {},
): string {
  return [...tourText(toTour(tour), oneOf("format", format, TEXT_FORMATS), number)].join("");
}

/** `formatTour`, piece by piece. */
export function* tourText(
  tour: BoardTour,
  format: TextFormat,
  number?: number | bigint,
): Generator<string> {
  const { board, cells } = tour;
  const digits = String(board.size).length;
  if (format === "grid") {
    yield* gridText(tour, digits, " ");
  } else if (format === "classic") {
    if (number !== undefined) yield `解 ${number}\n`;
    yield* gridText(tour, Math.max(4, digits + 1), "");
  } else if (format === "algebraic") {
    yield* pieces(cells.length, (i) => (i > 0 ? " " : "") + board.nameOf(cells[i]));
  } else {
    const heading = JSON.stringify({ number: number?.toString(), ...tour.heading });
    yield `${heading.slice(0, -1)},"path":[`;
    yield* pieces(cells.length, (i) => {
      const [row, col] = board.squareOf(cells[i]);
      return `${i > 0 ? "," : ""}[${row},${col}]`;
    });
    yield "]}";
  }
}

function gridText({ board, cells }: BoardTour, width: number, gap: string): Generator<string> {
  const steps = new Uint32Array(board.area);
  for (let i = 0; i < cells.length; i++) steps[cells[i]] = i + 1;
  return pieces(board.area, (cell) => {
    const lead = cell === 0 ? "" : cell % board.cols === 0 ? "\n" : gap;
    return lead + String(steps[cell] || ".").padStart(width);
  });
}

function* pieces(count: number, textOf: (index: number) => string): Generator<string> {
  for (let from = 0; from < count; from += PIECE) {
    let text = "";
    for (let i = from; i < Math.min(from + PIECE, count); i++) text += textOf(i);
    yield text;
  }
}

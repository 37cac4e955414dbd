import { type BoardTour, type TourLike, toTour } from "../../boards/tour.js";
import { oneOf, quote, requireOptions, TourError } from "../../engine/error.js";
import { gridText, stepsOf } from "./grid-text.js";

/**
 * A way to write a tour: a `grid` of step numbers with holes as `.`, the `classic` printout with
 * its heading, `algebraic` square names on one line, or one line of `json`.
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
  options: { number?: number | bigint } = {},
): string {
  requireOptions(options, "number");
  const number = options.number ?? undefined;
  // A number that has been through JSON is a decimal string.
  const isWhole =
    ["number", "bigint", "string"].includes(typeof number) && /^\d+$/.test(`${number}`);
  if (number !== undefined && !isWhole) {
    throw new TourError("BAD_OPTION", `a tour's number is a whole number, not ${quote(number)}`);
  }
  return wholeText(toTour(tour), oneOf("format", format, TEXT_FORMATS), number);
}

/** `formatTour` for checked arguments. */
export function wholeText(tour: BoardTour, format: TextFormat, number?: number | bigint): string {
  if (format !== "grid" && format !== "classic")
    return [...tourText(tour, format, number)].join("");
  return headingOf(format, number) + gridText(tour, stepsOf(tour), format === "classic");
}

/** `wholeText`, piece by piece. */
export function* tourText(
  tour: BoardTour,
  format: TextFormat,
  number?: number | bigint,
): Generator<string> {
  const { board, cells } = tour;
  if (format === "algebraic") {
    yield* pieces(cells.length, (i) => (i > 0 ? " " : "") + board.nameOf(cells[i]));
  } else if (format === "json") {
    const heading = JSON.stringify({ number: number?.toString(), ...tour.heading });
    yield `${heading.slice(0, -1)},"path":[`;
    yield* pieces(cells.length, (i) => {
      const [row, col] = board.squareOf(cells[i]);
      return `${i > 0 ? "," : ""}[${row},${col}]`;
    });
    yield "]}";
  } else {
    const steps = stepsOf(tour);
    for (let from = 0; from < board.area; from += PIECE) {
      const to = Math.min(from + PIECE, board.area);
      const heading = from === 0 ? headingOf(format, number) : "";
      yield heading + gridText(tour, steps, format === "classic", from, to);
    }
  }
}

function headingOf(format: TextFormat, number?: number | bigint): string {
  return format === "classic" && number !== undefined ? `解 ${number}\n` : "";
}

function* pieces(count: number, textOf: (index: number) => string): Generator<string> {
  for (let from = 0; from < count; from += PIECE) {
    let text = "";
    for (let i = from; i < Math.min(from + PIECE, count); i++) text += textOf(i);
    yield text;
  }
}

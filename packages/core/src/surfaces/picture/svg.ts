import type { Clue, Puzzle } from "../../boards/puzzle.js";
import type { SquareRef } from "../../boards/square.js";
import type { TourLike } from "../../boards/tour.js";
import { oneOf, optionalBoolean, requireOptions } from "../../engine/error.js";
import { LIMITS } from "../../engine/limits.js";
import { boardLayer, clueLayer, coordinateLayer } from "./board-layers.js";
import { INKS, type Ink } from "./ink.js";
import { type Mark, markLayer } from "./marks.js";
import { asXmlText, requireLabel } from "./markup.js";
import { endLayer, pathLayer, pieceLayer, stepLayer } from "./path-layers.js";
import { positionOf } from "./position.js";

/** The options of `renderSvg`. */
export interface SvgOptions {
  /**
   * Whether to number the steps that are played. By default, on boards of up to 900 squares. A
   * clue always shows its number.
   */
  numbers?: boolean;
  /** Whether to write files and ranks in the squares of the bottom and left edges. */
  coordinates?: boolean;
  /** Whether a knight stands on the last step that is played. */
  piece?: boolean;
  /** By default, `"colour"`. */
  ink?: Ink;
  /** Squares to mark. A bare square gets a ring. */
  marks?: readonly (SquareRef | Mark)[];
  /** Steps of a puzzle that were played in any order. They are drawn like those of its prefix. */
  filled?: readonly Clue[];
  /** Its accessible name: by default, what it shows. An empty one hides it from screen readers. */
  title?: string;
}

const NUMBERED_SQUARES = 900;

/**
 * A tour, or a puzzle with its prefix played, as a picture that stands alone. One unit is one
 * square, from 0,0 at the top left. Its layers are `.board`, `.clues`, `.coordinates`, `.path`,
 * the numbered `.steps` or the `.ends`, `.piece` and `.marks`. Colours are attributes, so a page's CSS can
 * override them: each part of the path has the property `--at`, from 0 at the first step to 1 at
 * the last.
 *
 * @example
 * renderSvg(tourAt({ rows: 5 }, 304)!).startsWith("<svg"); // true
 * renderSvg({ rows: 6, prefix: ["a1", "b3"], clues: [{ step: 13, square: "c3" }] }, { marks: ["c5"] });
 */
export function renderSvg(subject: TourLike | Puzzle, options: SvgOptions = {}): string {
  requireOptions(options, "numbers", "coordinates", "piece", "ink", "marks", "filled", "title");
  const position = positionOf(subject, options.filled);
  const { board, clues } = position;
  const { rows, cols } = board;
  const ink = oneOf("ink", options.ink ?? "colour", INKS);
  const coordinates = optionalBoolean("coordinates", options.coordinates);
  const numbers = optionalBoolean("numbers", options.numbers) ?? board.area <= NUMBERED_SQUARES;
  if (numbers) {
    board.requireArea(LIMITS.numberedSvgSquares, "a numbered picture", {
      action: "set",
      name: "numbers",
      value: false,
    });
  }
  const title = requireLabel("title", options.title ?? position.description);
  const fitted = Math.min(64, Math.floor(1200 / Math.max(rows, cols)));
  // Two clues are the ends, which can be seen at any size. More are there to be read.
  const pixels = Math.max(numbers || coordinates || clues.size > 2 ? 40 : 4, fitted);
  const width = numbers ? (ink === "black" ? 0.04 : 0.07) : pixels >= 16 ? 0.11 : 0.25;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${cols} ${rows}" ` +
    `width="${cols * pixels}" height="${rows * pixels}" ` +
    (title === "" ? 'aria-hidden="true">' : `role="img"><title>${asXmlText(title)}</title>`) +
    boardLayer(board, ink) +
    clueLayer(position, ink) +
    (coordinates ? coordinateLayer(board, ink) : "") +
    pathLayer(position, ink, width) +
    (numbers ? stepLayer(position, ink) : endLayer(position, ink, width)) +
    (optionalBoolean("piece", options.piece) ? pieceLayer(position, ink) : "") +
    `${markLayer(board, options.marks, ink)}</svg>`
  );
}

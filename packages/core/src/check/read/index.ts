/**
 * A tour is written in one of two forms, a grid of step numbers or a list of squares, and all else
 * on the page is decoration. So the reader peels, in one pass:
 *
 *     text     Solution 1:\n[[1, 4, 7, 10], [12, 9, 2, 5], …
 *     tokens   numbers, names, marks, words and brackets
 *     rows     the lines and brackets that hold data, with the gap before each
 *     passages runs of rows that cannot be cut
 *     blocks   the rows of one tour
 *     reading  a grid laid out in columns, or a list laid on its board
 *
 * No stage asks whether the moves are legal, so none can mend a wrong tour. The one exception is a
 * grid's single 0, which is the first step where that makes a tour.
 */
import { TourError } from "../../error.js";
import { LIMITS } from "../../limits.js";
import type { Reading } from "../attempt.js";
import type { Setting } from "../setting.js";
import { type Block, blocksOf, leastSquares } from "./blocks.js";
import { readGrid } from "./grid.js";
import { readJson } from "./json.js";
import { readList } from "./list.js";
import { formOf } from "./passages.js";
import { rowsOf } from "./rows.js";
import { requireWithin, Source } from "./source.js";

/** The tours of a text, at least one. */
export function* readText(text: string, setting: Setting): Generator<Reading> {
  const source = new Source(text);
  const read = (block: Block): Reading => {
    const [first] = block[0].tokens;
    const form = formOf(block[0]);
    const reading =
      form === "json"
        ? readJson(first, source, setting)
        : (form === "grid" ? readGrid : readList)(block, source, setting);
    reading.line = source.placeAt(first.at).line;
    return reading;
  };
  let count = 0;
  /** Too little to be a tour beside others, but read if the text has nothing more. */
  let scrap: Block | undefined;
  for (const block of blocksOf(rowsOf(source.text, setting), setting)) {
    let size = 0;
    for (const { tokens } of block) for (const { kind } of tokens) if (kind !== "mark") size++;
    if (size >= leastSquares(setting) || formOf(block[0]) === "json") {
      requireWithin(++count, LIMITS.textTours, "tours");
      yield read(block);
    } else if (size > 0 && !block[0].label) scrap = block;
  }
  if (count > 0) return;
  if (scrap) return yield read(scrap);
  throw new TourError(
    "BAD_TEXT",
    "the text holds no tour: give a grid of step numbers, or a list of squares such as a1 b3 c5",
  );
}

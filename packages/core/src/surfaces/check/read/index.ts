/**
 * A run of numbers or names whose moves are mostly legal is no accident. So the reader tries each
 * notation on the text, and takes the lines that hold such evidence. It fills no gap with a guess:
 * where a verdict would rest on one, it throws an error that says what it saw.
 *
 *     source      Solution 1:\n[[1, 4, 7, 10], [12, 9, 2, 5], …
 *     lines       its tokens: numbers, names, pairs, marks and words
 *     rows        the items that one notation takes from each line, such as a column of names
 *     blocks      the rows of one tour, with any strays around them
 *     candidate   the reading of a block that has the most legal moves
 *     selection   the candidates that are evidently meant as tours
 *     entries     those in order, and a refusal for whatever else may be one
 */
import { quote, TourError } from "../../../engine/error.js";
import { LIMITS } from "../../../engine/limits.js";
import type { ParseContext } from "../context.js";
import type { Reading } from "../reading.js";
import { entriesOf } from "./entries.js";
import { requireWithin, sourceOf } from "./source.js";

/**
 * How many characters are read at once: at first, and once tours have been found, when a small
 * window lets its tokens be collected cheaply. A window with too few tours grows by `GROWTH` times.
 */
const [FIRST_WINDOW, WINDOW, GROWTH] = [2 ** 15, 2 ** 13, 24];

/** Reads a text piece by piece, in memory that grows with its largest tour and not with their number. */
export class Reader {
  readonly #context: ParseContext;
  /** The text that has not yet been answered, and where it begins. */
  #pending = "";
  #origin = { line: 1, column: 1 };
  #window = FIRST_WINDOW;
  #characters = 0;
  #lines = 1;
  #tours = 0;

  constructor(context: ParseContext) {
    this.#context = context;
  }

  /** Takes the next piece of the text, and gives the tours that no later piece can change. */
  *read(text: string, isLast: boolean): Generator<Reading> {
    if (typeof text !== "string") {
      throw new TourError("BAD_OPTION", `expected text, not ${quote(text)}`);
    }
    this.#characters += text.length;
    requireWithin(this.#characters, LIMITS.textCharacters, "characters");
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.#lines++;
    requireWithin(this.#lines, LIMITS.textLines, "lines");
    if (text.includes("\0")) {
      throw new TourError("BAD_TEXT", "this is not plain text: save it as UTF-8 text or CSV");
    }
    for (let at = 0; at < text.length; at += WINDOW) {
      const piece = text.slice(at, at + WINDOW);
      this.#pending += piece;
      // A line's end may be \r\n, which must not be parted.
      if (this.#pending.length >= this.#window && !piece.endsWith("\r")) yield* this.#answer(false);
    }
    if (isLast) yield* this.#answer(true);
  }

  *#answer(isLast: boolean): Generator<Reading> {
    const source = sourceOf(this.#pending, this.#origin, !isLast, this.#context);
    const entries = entriesOf(source);
    // The last tour may be cut short, and the one before it may go on. Grids side by side overlap.
    const certain = [...entries.keys()].filter((i) => entries[i].isCertain);
    let count = isLast ? entries.length : (certain.at(-2) ?? 0);
    while (count > 0 && entries[count]?.at < entries[count - 1].end) count--;
    for (const entry of entries.slice(0, count)) {
      requireWithin(++this.#tours, LIMITS.textTours, "tours");
      yield entry.read();
    }
    const answered = entries[count - 1]?.end ?? 0;
    this.#pending = source.text.slice(answered);
    this.#origin = source.placeAt(answered);
    this.#window = count > 0 ? WINDOW + 4 * this.#pending.length : GROWTH * this.#window;
  }
}

import { quote, TourError } from "../../../engine/error.js";
import { LIMITS } from "../../../engine/limits.js";
import { figure } from "../../../engine/wording.js";
import type { Place } from "../reading.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with ESC
const UNSEEN = /\x1b\[[\d;]{0,20}m|[\ufeff\u200b-\u200f\u2060]/g;

/** On a Cyrillic keyboard, three of the files are typed with letters that only look like them. */
const CYRILLIC_FILE = /[асеАСЕ](?=\d)/g;

/** A text as it looks on a screen, and the places in it. */
export class Source {
  readonly text: string;
  readonly #lineStarts = [0];

  constructor(raw: string) {
    if (typeof raw !== "string") {
      throw new TourError("BAD_OPTION", `expected text, not ${quote(raw)}`);
    }
    requireWithin(raw.length, LIMITS.textCharacters, "characters");
    if (raw.includes("\0")) {
      throw new TourError("BAD_TEXT", "this is not plain text: save it as UTF-8 text or CSV");
    }
    const text = raw
      .replace(UNSEEN, "")
      .replace(/\r+\n?/g, "\n")
      .normalize("NFKC")
      .replace(CYRILLIC_FILE, (letter) => "aceACE"["асеАСЕ".indexOf(letter)]);
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
      requireWithin(this.#lineStarts.push(at + 1), LIMITS.textLines, "lines");
    }
    this.text = text;
  }

  placeAt(offset: number): Place {
    const starts = this.#lineStarts;
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  }
}

/** The place of each step. Made here, so that a verdict does not keep the reader's tokens alive. */
export function placesAt(offsets: number[], source: Source): (step: number) => Place {
  return (step) => source.placeAt(offsets[step - 1]);
}

export function requireWithin(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  const message = `the text has more than ${figure(limit)} ${what}, the limit: check less at a time`;
  throw new TourError("PAST_LIMIT", message);
}

import { TourError } from "../../../engine/error.js";
import type { Remedy } from "../../../engine/remedy.js";
import { figure } from "../../../engine/wording.js";
import type { ParseContext } from "../context.js";
import type { Place } from "../fault.js";
import type { Citation } from "../reading.js";

/** A stretch of the text, from the offset `at` up to `end`. */
export interface Span {
  at: number;
  end: number;
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with ESC
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\ufeff\u200b-\u200f\u2060]/g;

/** On a Cyrillic keyboard, three of the files are typed with letters that only look like them. */
const CYRILLIC_FILE = /[асеАСЕ](?=\d)/g;

/** The part of a text that is being read, as it looks on a screen. It begins at `origin`. */
export class Source {
  readonly text: string;
  readonly context: ParseContext;
  /** Whether more of the text is to come. */
  readonly goesOn: boolean;
  readonly #origin: Place;
  readonly #lineStarts: number[];

  constructor(raw: string, origin: Place, goesOn: boolean, context: ParseContext) {
    this.text = raw
      .replace(INVISIBLE, "")
      .replace(/\r+\n?/g, "\n")
      .normalize("NFKC")
      .replace(CYRILLIC_FILE, (letter) => "aceACE"["асеАСЕ".indexOf(letter)]);
    this.context = context;
    this.goesOn = goesOn;
    this.#origin = origin;
    this.#lineStarts = [1 - origin.column];
    for (let at = this.text.indexOf("\n"); at >= 0; at = this.text.indexOf("\n", at + 1)) {
      this.#lineStarts.push(at + 1);
    }
  }

  textOf({ at, end }: Span): string {
    return this.text.slice(at, end);
  }

  placeAt(offset: number): Place {
    const starts = this.#lineStarts;
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { line: this.#origin.line + low, column: offset - starts[low] + 1 };
  }

  /** Where each step is written. Only offsets are kept, so that a verdict holds on to no tokens. */
  citing(spans: Span[], isQuoted = false): (step: number) => Citation {
    const [starts, ends] = [spans.map(({ at }) => at), isQuoted && spans.map(({ end }) => end)];
    return (step) => ({
      place: this.placeAt(starts[step - 1]),
      text: ends ? this.text.slice(starts[step - 1], ends[step - 1]) : undefined,
    });
  }

  /** The error for a span that cannot be judged. It says what was seen there. */
  refusal({ at, end }: Span, seen: string, ...remedies: Remedy[]): TourError {
    const [first, last] = [this.placeAt(at).line, this.placeAt(end).line];
    const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    return new TourError("AMBIGUOUS_TEXT", `${lines}: ${seen}`, undefined, remedies);
  }
}

/** The remedy of giving an option. */
export const setting = (name: string, value?: Remedy["value"]): Remedy =>
  value === undefined ? { action: "set", name } : { action: "set", name, value };

export function requireWithin(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  const message = `the text has more than ${figure(limit)} ${what}, the limit: check less at a time`;
  throw new TourError("PAST_LIMIT", message);
}

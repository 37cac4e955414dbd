import { TourError } from "../../../engine/error.js";
import type { Remedy } from "../../../engine/remedy.js";
import { figure } from "../../../engine/wording.js";
import type { ParseContext } from "../context.js";
import type { Place } from "../fault.js";
import type { Citation } from "../reading.js";

/** A stretch of the text, from the offset `at` up to `end`. */
export type Span = { at: number; end: number };

// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with ESC
const INVISIBLE = /\x1b\[[\d;]{0,20}m|[\ufeff\u200b-\u200f\u2060]/g;

/** On a Cyrillic keyboard, three of the files are typed with letters that only look like them. */
const CYRILLIC_FILE = /[асеАСЕ](?=\d)/g;

export type Source = ReturnType<typeof sourceOf>;

/** The part of a text that is being read, as it looks on a screen. If it `goesOn`, more is to come. */
export function sourceOf(raw: string, origin: Place, goesOn: boolean, context: ParseContext) {
  const text = raw
    .replace(INVISIBLE, "")
    .replace(/\r+\n?/g, "\n")
    .normalize("NFKC")
    .replace(CYRILLIC_FILE, (letter) => "aceACE"["асеАСЕ".indexOf(letter)]);
  const starts = [1 - origin.column];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  const textOf = ({ at, end }: Span): string => text.slice(at, end);

  function placeAt(offset: number): Place {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { line: origin.line + low, column: offset - starts[low] + 1 };
  }

  /** Where each step is written. Only offsets are kept, so that a verdict holds on to no tokens. */
  function citing(steps: { token: Span }[], isQuoted = false): (step: number) => Citation {
    const ats = steps.map(({ token }) => token.at);
    const ends = isQuoted ? steps.map(({ token }) => token.end) : undefined;
    return (n) => ({
      place: placeAt(ats[n - 1]),
      text: ends && text.slice(ats[n - 1], ends[n - 1]),
    });
  }

  /** The function that refuses to judge a span, and names its lines. */
  function refusing({ at, end }: Span) {
    return (seen: string, ...remedies: Remedy[]): never => {
      const [first, last] = [placeAt(at).line, placeAt(end).line];
      const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
      throw new TourError("AMBIGUOUS_TEXT", `${lines}: ${seen}`, undefined, remedies);
    };
  }
  return { text, goesOn, context, textOf, placeAt, citing, refusing };
}

export function requireWithin(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  const message = `the text has more than ${figure(limit)} ${what}, the limit: check less at a time`;
  throw new TourError("PAST_LIMIT", message);
}

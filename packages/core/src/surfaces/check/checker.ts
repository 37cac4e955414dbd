import type { CheckedPuzzle } from "../../boards/puzzle.js";
import { asListed, type BoardTour, toTour } from "../../boards/tour.js";
import { ParseContext } from "./context.js";
import { type CheckOptions, type Missing, OptionalAnswers } from "./optional-answers.js";
import { Reader } from "./read/index.js";
import { judge, type Verdict } from "./verdict.js";

/** A verdict with its index among all. A right tour that came before has the index of that one. */
export interface Judged {
  verdict: Verdict;
  index: number;
  sameAs?: number;
}

/** A call takes at most this many arguments here, well within any engine's limit. */
const ARGUMENTS = 10_000;

/** A tour's cells as a string: a character for each, or two where one cannot hold it. */
function keyOf({ board, cells }: BoardTour): string {
  if (board.area <= ARGUMENTS) return Reflect.apply(String.fromCharCode, null, cells);
  const halves = new Uint16Array(cells.buffer, cells.byteOffset, 2 * cells.length);
  let key = "";
  for (let at = 0; at < halves.length; at += ARGUMENTS) {
    key += Reflect.apply(String.fromCharCode, null, halves.subarray(at, at + ARGUMENTS));
  }
  return key;
}

/** Judges a text piece by piece. Of its tours it keeps only a key for each different right one. */
export class Checker {
  readonly #context: ParseContext;
  readonly #answers: OptionalAnswers;
  readonly #reader: Reader;
  readonly #seen = new Map<CheckedPuzzle, Map<string, number>>();
  #count = 0;

  constructor(options: CheckOptions) {
    this.#context = new ParseContext(options, "check");
    this.#answers = new OptionalAnswers(options, this.#context.meter);
    this.#reader = new Reader(this.#context);
  }

  /** Takes the next piece of the text, and judges the tours that no later piece can change. */
  *check(text: string, isLast: boolean): Generator<Judged> {
    for (const reading of this.#reader.read(text, isLast)) {
      const { puzzle, cells } = reading;
      this.#context.spend(cells.length);
      const [verdict, index] = [judge(reading, this.#answers), this.#count++];
      const seen = this.#seen.get(puzzle) ?? new Map<string, number>();
      if (this.#context.board || verdict.valid) this.#seen.set(puzzle, seen);
      const listed = verdict.valid && asListed(puzzle, toTour(verdict.tour));
      const key = listed && keyOf(listed);
      const sameAs = key ? seen.get(key) : undefined;
      if (key && sameAs === undefined) seen.set(key, index);
      yield { verdict, index, sameAs };
    }
  }

  /** After the last piece: what the text lacks, if its tours are of one puzzle. */
  missing(): Missing {
    if (this.#seen.size !== 1) return {};
    const [[puzzle, seen]] = this.#seen;
    return this.#answers.missing(puzzle, seen.size, (tour) => seen.has(keyOf(tour)));
  }
}

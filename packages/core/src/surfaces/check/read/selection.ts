import type { TourError } from "../../../engine/error.js";
import { LIMITS } from "../../../engine/limits.js";
import type { Reading } from "../reading.js";
import { matchesIn } from "./blocks.js";
import { FEWEST_STEPS, isEvident, SMALLEST_TOUR, STRONG, WEAK } from "./evidence.js";
import { readJson } from "./json.js";
import { itemsOf, type Match, type Notation } from "./notation.js";
import { DATA, type Printout } from "./printout.js";
import { requireWithin } from "./source.js";
import { KIND } from "./tokens.js";

/** A note names this many lines. */
const NAMED_LINES = 5;

const IN_DOUBT =
  "no reading makes this a tour, and it may be meant as a grid of steps row by row, as cells " +
  "numbered row by row, as pairs or as chess names: say which form to read (as)";

/** The tours taken from a printout so far, and their lines. The library's JSON is taken first. */
export class Selection {
  readonly firstMatches = new Map<Notation, Match>();
  readonly #printout: Printout;
  readonly #tours: { line: number; reading: Reading; wrong?: Match }[] = [];
  readonly #taken: Uint8Array;

  constructor(printout: Printout) {
    this.#printout = printout;
    this.#taken = Uint8Array.from(printout.kinds, (kinds) => (kinds & KIND.json ? 1 : 0));
    for (let line = 0; line < this.#taken.length; line++) {
      const tours = this.#taken[line] ? printout.select(line, KIND.json) : [];
      for (const json of tours) this.#add(line, json, readJson(json, printout));
    }
  }

  get isEmpty(): boolean {
    return this.#tours.length === 0;
  }

  get lastLine(): number {
    return this.#taken.lastIndexOf(1);
  }

  /** What each notation in turn makes of the lines still free, in blocks of `fewest` or more. */
  *search(notations: Iterable<Notation>, fewest: number): Generator<Match> {
    const [taken, { starts, ends }] = [this.#taken, this.#printout];
    let ranges = [[0, taken.length]];
    for (const notation of notations) {
      const longEnough: number[][] = [];
      for (const [first, end] of ranges) {
        for (let from = first, to = from; from < end; from = ++to) {
          while (to < end && !taken[to]) to++;
          if (to === from || ends[to - 1] - starts[from] < fewest) continue;
          longEnough.push([from, to]);
          yield* matchesIn([from, to], notation, fewest, this.#printout);
        }
      }
      ranges = longEnough;
    }
  }

  isFree({ excerpts }: Match): boolean {
    return !excerpts.some(({ line }) => this.#taken[line]);
  }

  take(match: Match): void {
    const [{ notation, excerpts, faults }, reading] = [match, match.read()];
    for (const { line } of excerpts) this.#taken[line] = 1;
    if (!this.firstMatches.has(notation)) this.firstMatches.set(notation, match);
    const note = excerpts[0].isSideBySide ? "The grids are read side by side." : notation.note;
    reading.notes.unshift(...[note, match.note].filter((each) => each !== undefined));
    reading.readAs = notation.form;
    this.#add(excerpts[0].line, excerpts[0].items[0], reading, faults > 0 ? match : undefined);
  }

  #add(line: number, token: number, reading: Reading, wrong?: Match): void {
    reading.line = this.#printout.placeOf(token).line;
    requireWithin(this.#tours.push({ line, reading, wrong }), LIMITS.textTours, "tours");
  }

  inDoubt({ excerpts }: Match): TourError {
    const tokens = excerpts.map(({ items }) => items[0]);
    return this.#printout.ambiguous(tokens, IN_DOUBT);
  }

  /** The tours in order. Each notes the data passed over before it, and the last also after it. */
  readings(): Reading[] {
    const [printout, tours] = [this.#printout, this.#tours.sort((x, y) => x.line - y.line)];
    const right = tours.find(({ wrong }) => !wrong)?.reading;
    return tours.map(({ reading, line, wrong }, i) => {
      const before = this.#freeLines(tours[i - 1]?.line ?? 0, line);
      const after = wrong || !tours[i + 1] ? this.#freeLines(line, tours[i + 1]?.line) : [];
      if (wrong && !this.#isSurelyWrong(wrong, [...before, ...after], right)) {
        throw this.inDoubt(wrong);
      }
      const passed = (tours[i + 1] ? before : [...before, ...after]).filter(printout.isData);
      const lines = [
        ...new Set(passed.map((line) => printout.placeOf(printout.starts[line]).line)),
      ];
      if (lines.length === 0) return reading;
      const more = lines.length > NAMED_LINES ? ` and ${lines.length - NAMED_LINES} more` : "";
      const named = `line${lines.length > 1 ? "s" : ""} ${lines.slice(0, NAMED_LINES).join(", ")}`;
      reading.notes.push(`Passed over, as no part of a tour: ${named}${more}.`);
      return reading;
    });
  }

  #freeLines(from: number, to = this.#taken.length): number[] {
    const lines: number[] = [];
    for (let line = from; line < to; line++) {
      if (!this.#taken[line] && this.#printout.kinds[line] & DATA) lines.push(line);
    }
    return lines;
  }

  /** Whether the faults of a match are its writer's. `right` is a right tour of the same text. */
  #isSurelyWrong(match: Match, linesAround: number[], right?: Reading): boolean {
    const { notation, excerpts, steps, area, missing, spans } = match;
    if (this.#printout.context.as) return true;
    const isWhole = missing === 0 && steps <= area + 1;
    const isKnown =
      isEvident(match, isWhole ? WEAK : STRONG) || (isWhole && right?.readAs === notation.form);
    if (match.mayBeMisread || !(match.isPlain || isKnown)) return false;
    // With no evidence, only a short list or most of a board is plainly meant as a tour.
    if (!isEvident(match, WEAK) && steps >= SMALLEST_TOUR && 2 * missing > steps) return false;
    // Part of a tour, beside a whole one in another form, may be the trace of the search for it.
    if (right?.readAs && right.readAs !== notation.form && !isWhole) return false;
    // What it lacks may stand unread in another column, or in another band of a wide grid.
    if (missing < FEWEST_STEPS && isEvident(match, WEAK)) return true;
    const lines = [...linesAround, ...(notation.hasRows ? [] : excerpts.map(({ line }) => line))];
    const tokens = lines.flatMap((line) => this.#printout.select(line, notation.kinds));
    const unread = new Set(
      tokens
        .filter(spans)
        .map(notation.keyOf)
        .filter((key) => key >= 0),
    );
    for (const item of itemsOf(excerpts)) unread.delete(notation.keyOf(item));
    return unread.size <= STRONG * missing;
  }
}

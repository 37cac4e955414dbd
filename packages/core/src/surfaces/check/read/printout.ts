import { TourError } from "../../../engine/error.js";
import { LIMITS } from "../../../engine/limits.js";
import type { ParseContext } from "../context.js";
import type { Place } from "../reading.js";
import { resolveBrackets } from "./brackets.js";
import { FEWEST_STEPS, SMALLEST_TOUR } from "./evidence.js";
import { requireWithin, Source } from "./source.js";
import { KIND, scan, type Tokens } from "./tokens.js";

/** The kinds of token that a tour is written with. */
export const DATA = KIND.number | KIND.name | KIND.pair | KIND.json;

/** The meter is consulted after this many characters or tokens, which take about a millisecond. */
const WORK_PER_TICK = 10_000;

/** A text as lines of tokens. The inside of a bracket is a line too, and empty lines are not. */
export class Printout {
  readonly source: Source;
  readonly context: ParseContext;
  readonly tokens: Tokens;
  /** The fewest steps that a whole tour can have. */
  readonly smallest: number;
  /** For each line: its first token, the one after its last, and all their kinds. */
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  readonly kinds: number[] = [];
  /** For each line: how many empty lines, rules and ends of lists come before it in the text. */
  readonly spacing: number[] = [];
  readonly #tick: () => void;
  #work = 0;

  constructor(text: string, context: ParseContext, tick: () => void) {
    [this.source, this.context, this.#tick] = [new Source(text), context, tick];
    this.tokens = scan(this.source.text, context, (work) => this.spend(work));
    this.smallest = Math.min(SMALLEST_TOUR, context.board?.size ?? Infinity);
    resolveBrackets(this.tokens);
    const { count, kind, value, second } = this.tokens;
    let [from, kinds, data, spacing, number, isEmptyLine] = [0, 0, 0, 0, -1, true];
    for (let token = 0; token < count; token++) {
      if (kind[token] < KIND.newline) {
        kinds |= kind[token];
        if (kind[token] & DATA) data++;
        if (kind[token] === KIND.number && number >= from) second[number] = value[token];
        if (kind[token] === KIND.number) number = token;
        continue;
      }
      // What stands before a row's bracket is its title or its label.
      const kept =
        kind[token] === KIND.rowStart ? DATA - KIND.number : DATA | KIND.mark | KIND.word;
      if (kinds & kept) {
        requireWithin(data, LIMITS.textNumbers, "numbers in one tour");
        this.starts.push(from);
        this.ends.push(token);
        this.kinds.push(kinds);
        this.spacing.push(spacing);
        isEmptyLine = false;
      }
      if (kind[token] === KIND.listEnd || (kind[token] === KIND.newline && isEmptyLine)) spacing++;
      isEmptyLine ||= kind[token] === KIND.newline;
      this.spend(token + 1 - from);
      [from, kinds, data] = [token + 1, 0, 0];
    }
  }

  sizeOf(line: number): number {
    return this.ends[line] - this.starts[line];
  }

  /** The tokens of a line that are of these kinds. */
  select(line: number, kinds: number): number[] {
    const selected: number[] = [];
    for (let token = this.starts[line]; token < this.ends[line]; token++) {
      if (this.tokens.kind[token] & kinds) selected.push(token);
    }
    this.spend(this.sizeOf(line));
    return selected;
  }

  /** The same, less a title such as the "Tour 1 from a1:" before a list. */
  untitled(line: number, kinds: number): number[] {
    const tokens = this.select(line, kinds);
    if (tokens.length < FEWEST_STEPS) return tokens;
    const [title, rest, more] = this.textOf(this.starts[line], this.ends[line] - 1).split(":", 3);
    if (rest === undefined || more !== undefined) return tokens;
    const { at } = this.tokens;
    const after = tokens.filter((token) => at[token] > at[this.starts[line]] + title.length);
    return after.length >= FEWEST_STEPS ? after : tokens;
  }

  /** The most numbers in a row, which words part from their title and from a remark after them. */
  readonly longestRun = (tokens: number[]): number[] => {
    const runs: number[][] = [[]];
    for (const token of tokens) {
      if (this.isNumber(token)) runs[runs.length - 1].push(token);
      else if (this.tokens.kind[token] !== KIND.mark) runs.push([]);
    }
    return runs.reduce((x, y) => (y.length > x.length ? y : x));
  };

  /** A line's first word and how many it has, which are the same on each line of a table. */
  wordingOf(line: number): string {
    const words = this.kinds[line] & KIND.word ? this.select(line, KIND.word) : [];
    return words.length > 0 ? this.textOf(words[0]).replace(/\d/g, "") + words.length : "";
  }

  /** Whether a line has more numbers and squares than words, so that it is no sentence. */
  readonly isData = (line: number): boolean =>
    this.select(line, DATA).length > this.select(line, KIND.word).length;

  readonly isNumber = (token: number): boolean => this.tokens.kind[token] === KIND.number;

  readonly numberOf = (token: number): number => this.tokens.value[token];

  /** The text of a token, or from it to another. */
  textOf(token: number, last = token): string {
    return this.source.text.slice(this.tokens.at[token], this.tokens.end[last]);
  }

  placeOf(token: number): Place {
    return this.source.placeAt(this.tokens.at[token]);
  }

  /** The error for tokens that have several readings. */
  ambiguous(tokens: number[], readings: string): TourError {
    const [first, last] = [tokens[0], tokens[tokens.length - 1]].map((t) => this.placeOf(t).line);
    const lines = first === last ? `line ${first}` : `lines ${first} to ${last}`;
    return new TourError("AMBIGUOUS_TEXT", `${lines}: ${readings}`);
  }

  spend(work: number): void {
    this.#work += work;
    if (this.#work < WORK_PER_TICK) return;
    this.#work = 0;
    this.#tick();
  }
}

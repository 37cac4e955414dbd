import { LIMITS } from "../../limits.js";
import type { Setting } from "../setting.js";
import { requireWithin } from "./source.js";
import { counts, isNumber, isSquare, pairOf, type Token, tokensOf } from "./tokens.js";

/** What parts a row from the one before, weakest first. `WIDE` is an empty line or a rule. */
export const GAP = { NONE: 0, LINE: 1, WIDE: 2, PROSE: 3 } as const;

/** The label of a square that is announced as the first, apart from the moves that follow. */
export const START = "start";

/** Brackets nested deeper than this are forgotten, outermost first. */
const DEEPEST = 8;

/** A run of data: a line, the inside of a bracket, or one of the like parts of a line. */
export interface Row {
  /** Numbers and marks; or squares; or one tour in JSON. */
  tokens: Token[];
  gap: number;
  /** The last word among them, such as the "Step" of "Step 3: c5". */
  label: string;
  /** For a whole line: where it starts, and how many delimiters it has. */
  line?: { at: number; fields: number };
}

/** The rows of a text. Titles and rules leave only a wider gap before the next row. */
export function* rowsOf(text: string, setting: Setting): Generator<Row> {
  let tokens: Token[] = [];
  let gap: number = GAP.PROSE;
  let lastLabel = "";
  let lineAt = 0;
  /** For each open bracket: where its tokens start, or -1 once it holds a row or a line end. */
  const opened: number[] = [];
  let lineHasRow = false;
  const textOf = (token?: Token): string => (token ? text.slice(token.at, token.end) : "");
  const labelOf = (all: Token[]): string => {
    const words = all.filter(({ kind }) => kind === "word").map(textOf);
    return words.some((word) => /^(start|begin)/i.test(word)) ? START : (words.at(-1) ?? "");
  };

  const row = (data: Token[], label: string, line?: Row["line"]): Row => {
    // A label that comes again belongs to the data. A new one, or the end of one, is a title.
    const retitled = label ? label !== lastLabel : lastLabel && gap > GAP.NONE;
    const made = { tokens: data, gap: retitled ? GAP.PROSE : gap, label, line };
    if (label || retitled) lastLabel = label;
    [gap, lineHasRow] = [GAP.NONE, true];
    return made;
  };

  function* lineRows(fields: number): Generator<Row> {
    const names = tokens.filter(isSquare);
    const numbers = tokens.filter(isNumber);
    const words = tokens.filter(({ kind }) => kind === "word" || kind === "name");
    if (names.length * 4 > numbers.length) {
      // A spreadsheet's V1 V2 V3 heads columns.
      const heads = names.length > 2 && names.every(({ value }) => value === names[0].value);
      if (heads && !setting.straight && counts(names.map(({ second }) => second))) return;
      // In "Tour from a1: a1 b3 c5", the squares start after the colon.
      const colon = lineAt + text.slice(lineAt, names[names.length - 1].at).lastIndexOf(":");
      const after = names.filter(({ at }) => at > colon);
      yield row(after.length > 2 ? after : names, labelOf(tokens));
      return;
    }
    if (lineHasRow) return;
    // After three numbers, words are a remark beside the row; one among them is a mistyped step.
    const remark =
      words.length > 0 && numbers.length > 2 && words[0].at > (numbers.at(-1)?.at ?? 0);
    const slip = words.length === 1 && numbers.length > 2 && words[0].at > numbers[0].at;
    const label = remark || slip ? "" : textOf(words.at(-1));
    const cells = remark
      ? tokens.filter(({ at }) => at < words[0].at)
      : label
        ? tokens.filter((token) => isNumber(token) || token.at > (words.at(-1)?.at ?? 0))
        : tokens;
    if (numbers.length === 0) {
      const holes = !label && cells.every((cell) => textOf(cell) === textOf(cells[0]));
      if (holes && cells.length > 0 && textOf(cells[0]).length < 3) {
        yield row(cells, "", { at: lineAt, fields });
      } else if (label) [gap, lastLabel] = [GAP.PROSE, ""];
      return;
    }
    const parts = likeParts(cells, text);
    if (!parts) yield row(cells, label, { at: lineAt, fields });
    else for (const part of parts) yield row(part, label);
  }

  for (const token of tokensOf(text, setting)) {
    const { kind } = token;
    if (kind === "open") {
      if (opened.push(tokens.length) > DEEPEST) opened.shift();
    } else if (kind === "json") yield row([token], "");
    else if (kind === "close") {
      const from = opened.pop();
      if (from === -1) gap = Math.max(gap, GAP.WIDE);
      if (from === undefined || from < 0) continue;
      const cells = tokens.slice(from).filter(({ kind }) => kind !== "word");
      if (opened.length > 0 && cells.length > 2 && cells.every(isSquare)) {
        yield row(cells, labelOf(tokens));
        [tokens, gap] = [[], GAP.WIDE];
        opened.fill(-1);
      }
      // A bracket round one number, as in [ 7][12] and int64(3), is decoration.
      if (
        cells.length < 2 ||
        cells.some(isSquare) ||
        !(opened.length > 0 || cells.some(isNumber))
      ) {
        continue;
      }
      const label = labelOf(tokens);
      for (const part of asPair(cells, text) ?? likeParts(cells, text) ?? [cells])
        yield row(part, label);
      tokens = [];
      opened.fill(-1);
    } else if (kind !== "newline") {
      requireWithin(tokens.push(token), LIMITS.textNumbers, "numbers in one tour");
    } else {
      // The row of a nested list may be wrapped.
      const wrapped = opened.length > 1 && opened[opened.length - 1] >= 0;
      if (wrapped && token.end > token.at && tokens.at(-1)?.kind !== "name") continue;
      yield* lineRows(token.field);
      if (opened.length === 0) gap = Math.max(gap, lineHasRow ? GAP.LINE : GAP.WIDE);
      [tokens, lineAt, lineHasRow] = [[], token.end, false];
      opened.fill(-1);
    }
  }
}

/** Two numbers in a bracket are a square, even as (x=2, y=1). */
function asPair(cells: Token[], text: string): Token[][] | undefined {
  const numbers = cells.filter((cell) => isNumber(cell) || !/[="':]/.test(text[cell.end] ?? ""));
  if (numbers.length !== 2 || !numbers.some(isNumber)) return undefined;
  const pair = pairOf(numbers[0], numbers[1]);
  return [[numbers.every(isNumber) ? pair : { ...pair, value: Number.NaN }]];
}

/** The parts of a line such as `1 4 7; 2 5 8` or `0,0 2,1`, where a second separator recurs. */
function likeParts(cells: Token[], text: string): Token[][] | undefined {
  const between = (i: number): string => {
    const separator = text.slice(cells[i - 1].end, cells[i].at);
    return separator === "," ? "tight" : separator.trim();
  };
  if (cells.length < 4) return undefined;
  const inner = between(1);
  let size = 2;
  while (size < cells.length && between(size) === inner) size++;
  if (size === cells.length || cells.length % size > 0) return undefined;
  // Bars and padded commas part the squares of one row.
  if (!(size === 2 ? /^[^|│┃║]*$/ : /[;/\\]/).test(between(size))) return undefined;
  for (let i = size; i < cells.length; i++) {
    if ((between(i) === inner) === (i % size === 0)) return undefined;
  }
  const parts = Array.from({ length: cells.length / size }, (_, i) =>
    cells.slice(i * size, (i + 1) * size),
  );
  if (size > 2) return parts;
  // 1,0;6,0 has decimal commas.
  if (parts.length > 2 && parts.every(([, decimals]) => decimals.value === 0)) {
    return [parts.map(([whole]) => whole)];
  }
  // So can ` 1,12, 3,14` look like pairs, but a column's width keeps its commas in step.
  const padded =
    between(2) === "," &&
    cells.every((cell, i) => i < 2 || cell.end - cells[i - 1].end === cells[1].end - cells[0].end);
  if (padded || (inner === "," && between(2) === "tight")) return undefined;
  return [parts.map(([first, second]) => pairOf(first, second))];
}
